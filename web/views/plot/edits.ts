// What the pointer and the keyboard can do to the plot. Places are in the plot's pixels.
import { gridStep } from "../../marks/axes.ts";
import type { Point } from "../../marks/marks.ts";
import type { Sample } from "../../run/sample.ts";
import { changePoint } from "../../scene/dataset.ts";
import { withChangedRows, withoutRows, withPoints } from "../../scene/rows.ts";
import { type Scene, withView } from "../../scene/scene.ts";
import { type View, viewTable } from "../../scene/view.ts";
import type { Store } from "../../store/store.ts";
import { canEdit } from "../editing.ts";
import { type Plane, sliceColumns } from "./plane.ts";
import { pixelOf } from "./points.ts";
import type { PlotState } from "./state.ts";

export const canDraw = (store: Store): boolean => canEdit(store) && store.scene.data.columns <= 2;

/** A range as the scene holds it, with the columns that it is a range of. */
function framing(store: Store, range: number[]): View {
  const { columns } = store.scene.data;
  const slice = columns > 2 ? sliceColumns(store.snapshot()) : undefined;
  return {
    range: range.slice(0, columns === 1 ? 2 : 4),
    ...(slice && { axes: slice.map((column) => column + 1) }),
  };
}

/** A place's coordinates, with no more digits than a pixel can tell apart. */
export function coordinatesAt({ scene }: Store, { viewport }: Plane, pixel: Point): number[] {
  const values = viewport.toData(pixel).slice(0, scene.data.columns);
  return values.map((value, axis) => {
    // A grid of twos would put the odd numbers out of reach.
    const grid = Number(gridStep(viewport, axis).toExponential(0).replace(/^2/, "1"));
    const step = scene.view.snap ? grid : 10 ** -Math.ceil(Math.log10(viewport.scale[axis]));
    return Number((Math.round(value / step) * step).toPrecision(15)) + 0;
  });
}

/** The axes stay where they are, or each new point would move the plot under the pointer. */
function draw(store: Store, plane: Plane, scene: Scene, gesture?: object): void {
  store.edit(scene.view.range ? scene : withView(scene, framing(store, plane.viewport.range)), gesture);
}

export function addPoints(
  store: Store,
  plane: Plane,
  pixels: Point[],
  classIndex: number,
  gesture?: object,
): void {
  const { scene } = store;
  const points = pixels.map((pixel) => coordinatesAt(store, plane, pixel));
  store.attempt(() => draw(store, plane, withPoints(scene, points, classIndex), gesture));
}

/** `row` is a row of the scene's data. */
export function movePoint(store: Store, plane: Plane, row: number, pixel: Point, gesture?: object): void {
  const { scene } = store;
  draw(
    store,
    plane,
    withChangedRows(scene, changePoint(scene.data, row, coordinatesAt(store, plane, pixel))),
    gesture,
  );
}

export function removePoints(store: Store, plane: Plane, rows: number[], gesture?: object): void {
  if (rows.length > 0) draw(store, plane, withoutRows(store.scene, rows), gesture);
}

/** The rows of the scene's data that are drawn within reach of a pixel. */
export function rowsNear({ source }: Sample, plane: Plane, [x, y]: Point, reach: number): number[] {
  const isNear = (_: number, row: number) => {
    const pixel = pixelOf(plane, row);
    return Math.hypot(pixel[0] - x, pixel[1] - y) <= reach;
  };
  return [...source.filter(isNear)];
}

export function setRange(store: Store, range: number[]): void {
  if (viewTable.range.accepts(range)) store.look(framing(store, range));
}

export function zoom({ store, plane }: PlotState, factor: number, around?: Point): void {
  const viewport = plane?.viewport;
  const centre = around ?? [(viewport?.box[2] ?? 0) / 2, (viewport?.box[3] ?? 0) / 2];
  if (viewport) setRange(store, viewport.moved(centre, centre, factor));
}
