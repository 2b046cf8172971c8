import type { Classifier } from "../../engine/model.ts";
import { axisLabels, gridMarks } from "../../marks/axes.ts";
import { type KeyEntry, keyMarks } from "../../marks/key.ts";
import { Labels } from "../../marks/labels.ts";
import { textBox } from "../../marks/lettering.ts";
import { box, type Canvas, type Mark, type Palette, type Picture, polyline } from "../../marks/marks.ts";
import type { Box } from "../../marks/viewport.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { isShown, type Layer } from "../../scene/shape.ts";
import { arrowMarks, type Segment } from "./arrows.ts";
import { noteMarks } from "./notes.ts";
import { comparisonMarks, distanceMarks, witnessMarks } from "./overlays.ts";
import { type Plane, planeOf } from "./plane.ts";
import {
  avoidPoints,
  isThumbnail,
  type Keyed,
  mostShapes,
  numberMarks,
  pointMarks,
  ringMarks,
} from "./points.ts";
import { isOneLine, type Motion, separatorOf, thresholdMarks } from "./separator.ts";
import { layerOf, mostNamedUnits, unitLines, unitMarks, unitNames } from "./unit-lines.ts";
import * as words from "./words.ts";

export type { Motion };

export interface PlotPicture extends Picture {
  plane: Plane;
  /** The model that is drawn, which in mid-move lies between two of the run's. */
  model?: Classifier;
  /** Where the arrow w is drawn, in pixels. */
  arrow?: Segment;
  /** Where the axes are named: across, then up. */
  nameBoxes: Box[];
  /** The same marks by what they show, from back to front. */
  layers: Record<
    | "shading"
    | "grid"
    | "overlays"
    | "units"
    | "line"
    | "clearings"
    | "rings"
    | "points"
    | "arrow"
    | "axes"
    | "numbers"
    | "notes"
    | "key",
    Mark[]
  >;
}

function parabola({ viewport }: Plane, palette: Palette): Mark {
  const [left, right] = viewport.range;
  const xs = Array.from({ length: 81 }, (_, index) => left + ((right - left) * index) / 80);
  return {
    d: polyline(...xs.map((x) => viewport.toPixels([x, x * x]))),
    stroke: palette.muted,
    dash: [2, 4],
  };
}

/** What holds for the whole plot, whatever the step. */
function standingKey({ run: { sample }, say }: Snapshot, { kind }: Plane): KeyEntry[] {
  const hasHollowPoints = sample.trainCount < sample.y.length && sample.y.length <= mostShapes;
  return [
    ...(kind === "slice" ? [{ text: say(words.slice) }] : []),
    ...(hasHollowPoints ? [{ text: say(words.testPoint) }] : []),
  ];
}

/** The main picture: the points, the separator and its sides, and whatever explains them. */
export function plotPicture(snapshot: Snapshot, canvas: Canvas, motion: Motion = {}): PlotPicture {
  const { scene, run } = snapshot;
  const { palette } = canvas;
  const plane = planeOf(snapshot, canvas);
  const { viewport, kind } = plane;
  const frame = snapshot.frame?.isEnd && run.result?.status === "diverged" ? undefined : snapshot.frame;
  const separator = frame && separatorOf(snapshot, frame, plane, palette, motion);
  const hasPoints = kind !== "score" || !!snapshot.frame;
  const has = (layer: Layer) => isShown(scene.view, layer);
  const none: Keyed = { marks: [], key: [] };
  const witnesses = has("rings") ? witnessMarks(snapshot, plane, palette) : none;
  const rivals = frame && comparisonMarks(snapshot, plane, palette);
  const rings = has("rings") ? ringMarks(snapshot, plane, palette, separator?.mistakes ?? []) : none;
  const lines = has("line") ? unitLines(plane, layerOf(snapshot)) : [];
  const units = unitMarks(snapshot, lines, palette);

  // Labels take their places in order of how still they should keep.
  const labels = new Labels(viewport.box);
  if (hasPoints) avoidPoints(snapshot, plane, labels);
  const placeNotes = () => (hasPoints ? noteMarks(snapshot, plane, palette, labels) : []);
  // Where room is short, ticks give way to notes.
  const firstNotes = isThumbnail(plane) ? placeNotes() : undefined;
  const axes = axisLabels(viewport, palette, has("axes") ? plane.names : [], labels);
  // The boundary runs along these lines, so names that keep off them stay still from step to step.
  if (lines.length <= mostNamedUnits)
    labels.avoidLines(lines.map(({ ends }) => ends).filter(({ length }) => length > 0));
  labels.avoidLines(separator?.segments ?? []);
  const notes = firstNotes ?? placeNotes();
  const numbers =
    hasPoints && has("numbers") && !isThumbnail(plane) ? numberMarks(snapshot, plane, palette, labels) : [];
  const namesOfUnits = unitNames(snapshot, plane, lines, palette, labels);
  const entries = [witnesses, rivals, units, separator?.arrows, rings, separator?.line].flatMap(
    (part) => part?.key ?? [],
  );
  const key = keyMarks(
    [...standingKey(snapshot, plane), ...(isThumbnail(plane) ? [] : entries)],
    labels,
    palette,
  );
  const arrow = separator?.arrows ? arrowMarks(separator.arrows, snapshot, palette, labels) : [];
  const isMeasured =
    frame && isOneLine(snapshot, frame, plane) && (frame.isHidden || (motion.phase ?? 1) === 1);

  const layers = {
    shading: separator?.shading ?? [],
    grid: [
      // A number line's grid is its axis too, and the last of those marks.
      ...gridMarks(viewport, palette, kind !== "line").filter((_, index) =>
        has(kind === "line" && index > 0 ? "axes" : "grid"),
      ),
      ...(kind === "lifted" ? [parabola(plane, palette)] : []),
    ],
    overlays: [
      ...witnesses.marks,
      ...(rivals?.marks ?? []),
      ...(isMeasured && scene.view.distances ? distanceMarks(frame, plane, palette, labels) : []),
    ],
    units: [...units.marks, ...namesOfUnits],
    line: [
      ...(separator?.line.marks ?? []),
      ...(isMeasured && kind === "line" && has("line")
        ? thresholdMarks(snapshot, frame, plane, palette, labels)
        : []),
    ],
    // The axes' labels keep still while lines move, so a line passes behind one: through −1 it could leave a 1.
    clearings: axes.marks
      .map(textBox)
      .filter((label) => labels.isCrossed(label))
      .map(([left, top, right, bottom]) => ({
        d: box(left - 2, top - 2, right + 2, bottom + 2),
        fill: palette.paper,
        alpha: 0.85,
      })),
    rings: rings.marks,
    points: hasPoints ? pointMarks(snapshot, plane, palette) : [],
    arrow,
    axes: axes.marks,
    numbers,
    notes,
    key,
  };
  return {
    ...canvas,
    marks: Object.values(layers).flat(),
    layers,
    plane,
    model: separator?.model,
    arrow: separator?.arrows?.w,
    nameBoxes: axes.nameBoxes,
  };
}
