// What the pointer and the keyboard can do to the plot. Places are in the plot's pixels.
import { areCompatible } from "../../engine/job.ts";
import { gridStep } from "../../plot/axes.ts";
import type { Point } from "../../plot/marks.ts";
import type { Plane } from "../../plot/plane.ts";
import { pixelOf } from "../../plot/points.ts";
import { momentOf } from "../../run/moment.ts";
import { changePoint } from "../../scene/dataset.ts";
import { withChangedRows, withoutRows, withPoints } from "../../scene/rows.ts";
import { type Scene, withView } from "../../scene/scene.ts";
import { viewTable } from "../../scene/view.ts";
import type { Figure } from "../figure.ts";

export const canDraw = ({ isReadonly, scene }: Figure): boolean => !isReadonly && scene.data.columns <= 2;

const storedRange = ({ scene }: Figure, range: number[]) => range.slice(0, scene.data.columns === 1 ? 2 : 4);

/** A place's coordinates, with no more digits than a pixel can tell apart. */
export function coordinatesAt({ scene }: Figure, { viewport }: Plane, pixel: Point): number[] {
  const values = viewport.toData(pixel).slice(0, scene.data.columns);
  return values.map((value, axis) => {
    // A grid of twos would put the odd numbers out of reach.
    const grid = Number(gridStep(viewport, axis).toExponential(0).replace(/^2/, "1"));
    const step = scene.view.snap ? grid : 10 ** -Math.ceil(Math.log10(viewport.scale[axis]));
    return Number((Math.round(value / step) * step).toPrecision(15)) + 0;
  });
}

/** The axes stay where they are, or each new point would move the plot under the pointer. */
function draw(figure: Figure, plane: Plane, scene: Scene, gesture?: object): void {
  const range = scene.view.range ?? storedRange(figure, plane.viewport.range);
  figure.edit(withView(scene, { range }), gesture);
}

export function addPoints(
  figure: Figure,
  plane: Plane,
  pixels: Point[],
  classIndex: number,
  gesture?: object,
): void {
  const { scene } = figure;
  const points = pixels.map((pixel) => coordinatesAt(figure, plane, pixel));
  figure.attempt(() => draw(figure, plane, withPoints(scene, points, classIndex), gesture));
}

/** `row` is a row of the scene's data. */
export function movePoint(figure: Figure, plane: Plane, row: number, pixel: Point, gesture?: object): void {
  const { scene } = figure;
  draw(
    figure,
    plane,
    withChangedRows(scene, changePoint(scene.data, row, coordinatesAt(figure, plane, pixel))),
    gesture,
  );
}

export function removePoints(figure: Figure, plane: Plane, rows: number[], gesture?: object): void {
  if (rows.length > 0) draw(figure, plane, withoutRows(figure.scene, rows), gesture);
}

/** The rows of the scene's data that are drawn within reach of a pixel. */
export function rowsNear(figure: Figure, plane: Plane, [x, y]: Point, reach: number): number[] {
  const isNear = (_: number, row: number) => {
    const pixel = pixelOf(plane, row);
    return Math.hypot(pixel[0] - x, pixel[1] - y) <= reach;
  };
  return [...(figure.currentSession?.sample.source.filter(isNear) ?? [])];
}

/** The rows that a tap would pick: the mistakes, while paused inside the run. */
export function pickable({
  currentSession: session,
  view,
  player,
  isReadonly,
}: Figure): Int32Array | undefined {
  if (!session?.job || isReadonly || player.isPlaying || view.step === undefined) return undefined;
  const moment = momentOf(session, view, player.revealed);
  const takesPicks = areCompatible({ ...session.options, picks: [0] }, session.sample.trainedClasses);
  return takesPicks && !moment?.isHidden && moment?.train.mistakes.length ? moment.train.mistakes : undefined;
}

export function setRange(figure: Figure, range: number[]): void {
  if (viewTable.range.accepts(range)) figure.look({ range: storedRange(figure, range) });
}

export function zoom(figure: Figure, factor: number, around?: Point): void {
  const viewport = figure.plane?.viewport;
  const centre = around ?? [(viewport?.box[2] ?? 0) / 2, (viewport?.box[3] ?? 0) / 2];
  if (viewport) setRange(figure, viewport.moved(centre, centre, factor));
}
