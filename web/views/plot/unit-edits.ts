// Changes to the hidden units. Any of them writes random units out, so that the others stay where they are.
import { type Start, startOf, startRows } from "../../engine/options.ts";
import type { Units } from "../../engine/units.ts";
import { termNames } from "../../explain/notation.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { patch, startingAt, withOptions, withView } from "../../scene/scene.ts";
import type { Store } from "../../store/store.ts";
import { canDragWeights, canEdit } from "../editing.ts";
import { type Grips, gripsOn, HeldLine, roundWithin } from "./hand-line.ts";
import type { Plane } from "./plane.ts";
import type { PlotState } from "./state.ts";
import { layerOf, unitLine } from "./unit-lines.ts";

/** The layer, if the reader may move its lines. A slice shows too little of a unit to set it by. */
export const movableLayer = (store: Store, snapshot: Snapshot): Units | undefined =>
  snapshot.scene.data.columns <= 2 && (canEdit(store) || canDragWeights(store, snapshot))
    ? layerOf(snapshot)
    : undefined;

/** The unit with the handles. An undo may have taken away the one that was chosen. */
export const chosenUnit = ({ unit }: PlotState, { bias }: Units): number => Math.min(unit, bias.length - 1);

/** `carry` gives a score's weights and bias for the new layer, so that a start, or weights set by hand, last. */
function setLayer(store: Store, units: Units, carry = (row: number[]) => row, gesture?: object): void {
  const { scene } = store;
  const carried = (start?: Start) => start && startOf(startRows(start).map(carry));
  const start = carried(scene.options.start);
  const options = patch(scene.options, { units, picks: undefined });
  const shown = withView(scene, {
    step: undefined,
    example: undefined,
    weights: carried(scene.view.weights),
  });
  store.edit({ ...shown, options: start ? startingAt(options, start) : options }, gesture);
}

function setUnit(store: Store, layer: Units, unit: number, row: number[], gesture?: object): void {
  if (!row.every(Number.isFinite)) return;
  // Adding 0 turns −0 into 0.
  const values = row.map((value) => value + 0);
  const weights = layer.weights.with(unit, values.slice(0, -1));
  setLayer(store, { weights, bias: layer.bias.with(unit, values[values.length - 1]) }, undefined, gesture);
}

/** The chosen unit, or else the output's own line, for one drag or key press. */
export function holdLine(plot: PlotState, plane: Plane): HeldLine | undefined {
  const { store } = plot;
  const snapshot = store.snapshot();
  const layer = movableLayer(store, snapshot);
  if (!layer) return plot.grips && HeldLine.ofSeparator(store, snapshot, plane, plot.grips);
  const unit = chosenUnit(plot, layer);
  return new HeldLine(plane, unitGrips(plot, plane, layer), {
    weights: layer.weights[unit],
    bias: layer.bias[unit],
    hasBias: true,
    set: (weights, bias, gesture) => setUnit(store, layer, unit, [...weights, bias], gesture),
  });
}

export const unitGrips = (plot: PlotState, plane: Plane, layer: Units): Grips =>
  gripsOn(plane, unitLine(plane, layer, chosenUnit(plot, layer)).ends);

export function chooseUnit(plot: PlotState, unit: number): void {
  plot.set({ unit, announcement: termNames(plot.store.scene)[unit] });
}

/** The golden angle, so that no new line lies along an earlier one. */
const turnBetweenUnits = Math.PI * (3 - Math.sqrt(5));

function addUnit(plot: PlotState, layer: Units): void {
  const { viewport, kind } = plot.now()?.plane ?? {};
  if (!viewport) return;
  const count = layer.bias.length;
  const [, , width, height] = viewport.box;
  const way = [Math.cos, Math.sin].map((part) => part(count * turnBetweenUnits));
  const through = viewport.toData([width * (0.5 + way[0] / 5), height * (0.5 - way[1] / 8)]);
  const slope = kind === "line" ? [1] : way.map((part, axis) => part * viewport.scale[axis]);
  const steepest = Math.max(...slope.map(Math.abs));
  const weights = slope.map((part) => Number((part / steepest).toPrecision(2)));
  const level = weights.reduce((all, weight, axis) => all + weight * through[axis], 0);
  const bias = roundWithin(-level, 10 / Math.max(...viewport.scale.slice(0, weights.length))) + 0;
  const units = { weights: [...layer.weights, weights], bias: [...layer.bias, bias] };
  setLayer(plot.store, units, (row) => row.toSpliced(count, 0, 0));
  chooseUnit(plot, count);
}

function removeUnit(plot: PlotState, layer: Units): void {
  const { store } = plot;
  const unit = chosenUnit(plot, layer);
  const units = { weights: layer.weights.toSpliced(unit, 1), bias: layer.bias.toSpliced(unit, 1) };
  if (units.bias.length > 0) setLayer(store, units, (row) => row.toSpliced(unit, 1));
  else {
    store.edit(withOptions(store.scene, { units: undefined }));
    plot.set({ isLineSelected: false });
  }
}

function flipUnit(plot: PlotState, layer: Units): void {
  const unit = chosenUnit(plot, layer);
  setUnit(
    plot.store,
    layer,
    unit,
    [...layer.weights[unit], layer.bias[unit]].map((value) => -value),
  );
}

const edits = {
  add: addUnit,
  remove: removeUnit,
  flip: flipUnit,
  next: (plot: PlotState, layer: Units) =>
    chooseUnit(plot, (chosenUnit(plot, layer) + 1) % layer.bias.length),
};

export type UnitEdit = keyof typeof edits;

/** Returns whether there is a layer to edit. */
export function editUnits(plot: PlotState, edit: UnitEdit): boolean {
  const layer = movableLayer(plot.store, plot.store.snapshot());
  if (layer) edits[edit](plot, layer);
  return !!layer;
}
