import { weightName } from "../../explain/notation.ts";
import { axes } from "../../marks/axes.ts";
import { colourOf } from "../../marks/looks.ts";
import { box, type Canvas, circle, type Mark, type Picture, polygon, polyline } from "../../marks/marks.ts";
import { type Corner, clip } from "../../marks/regions.ts";
import { extentOf, Viewport } from "../../marks/viewport.ts";
import type { Frame } from "../../run/frame.ts";
import { type Asker, isOutcomeHidden, type Snapshot } from "../../run/snapshot.ts";
import { measurements, trainedRows } from "../../run/trace.ts";
import { showNumber } from "../../text/number.ts";
import { barsPicture } from "./bars.ts";
import * as words from "./words.ts";

const mostConstraints = 5000;
const mostDrawnConstraints = 150;

export interface WeightSpace {
  viewport: Viewport;
  /** In pixels. */
  start: number[];
}

/** Two weights are shown whole, and three as a slice. */
export function fitsAPlane({ scene, run }: Snapshot, { step }: Frame): boolean {
  const count = step.weights.length - +(scene.options.bias === false);
  const fits = run.sample.trainedClasses === 2 && run.sample.trainCount <= mostConstraints;
  return fits && !scene.options.kernel && count >= 2 && count <= 3;
}

const everyRow = trainedRows("every row");

export const weightQuestions: Asker = (snapshot) =>
  snapshot.frame && fitsAPlane(snapshot, snapshot.frame) ? [everyRow, measurements] : [];

/** Each row allows the weights on one side of a line; the solutions are what all of them leave. */
function constraintMarks(
  snapshot: Snapshot,
  weights: Float64Array,
  { viewport }: WeightSpace,
  { palette }: Canvas,
) {
  const { sample } = snapshot.run;
  const [left, top, right, bottom] = viewport.box;
  const whole = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ].map((pixel) => ({ values: [...pixel, ...viewport.toData(pixel)] }));
  const constant = +(snapshot.scene.options.bias !== false);
  const paths = ["", ""];
  let solutions: Corner[] = whole;
  snapshot.answer(everyRow)?.forEach((values, row) => {
    const [a, b, c = 0] = [...values, constant];
    const margin = ([, , u, v]: number[]) =>
      (2 * sample.y[row] - 1) * (a * u + b * v + c * (weights[2] ?? 0));
    solutions = clip(solutions, margin);
    if (row % Math.ceil(sample.trainCount / mostDrawnConstraints)) return;
    const side = clip(whole, margin);
    const cut = side.findIndex(({ isCut }) => isCut);
    if (cut >= 0) paths[sample.y[row]] += polyline(side[cut].values, side[(cut + 1) % side.length].values);
  });
  if (isOutcomeHidden(snapshot)) solutions = [];
  const marks: Mark[] = [
    { d: polygon(...solutions.map(({ values }) => values)), fill: palette.accent, alpha: 0.3 },
    ...paths.map((d, index) => ({
      d,
      stroke: colourOf(palette, sample.looks[index]),
      alpha: sample.trainCount > 30 ? 0.3 : 0.8,
    })),
  ];
  const legend: Mark[] = [
    { d: box(right - 20, top + 8, right - 8, top + 20), fill: palette.accent, alpha: 0.4 },
    { text: snapshot.say(words.solutions), x: right - 25, y: top + 14, anchor: "end", fill: palette.ink },
  ];
  return solutions.length ? [...marks, ...legend] : marks;
}

function spacePicture(snapshot: Snapshot, frame: Frame, canvas: Canvas, held?: Viewport) {
  const { scene, say } = snapshot;
  const { width, palette } = canvas;
  const height = Math.min(canvas.height, width);
  const weights = frame.weights;
  const path = snapshot.answer(measurements) ?? [];
  const ends = [0, 1].flatMap((index) =>
    extentOf([0, weights[index], ...path.map((update) => update.weights[index])], true, 0.25),
  );
  const viewport = held ?? new Viewport([0, 0, width, height], ends, true);
  const pixelOf = (values: Float64Array) => viewport.toPixels(values);
  const past = path
    .filter(({ update }) => update < frame.progress.updates)
    .map((update) => pixelOf(update.weights));
  const space = { viewport, start: past[0] ?? pixelOf(weights) };
  const count = weights.length - 1;
  const [x, y] = space.start;
  const marks: Mark[] = [
    ...axes(
      viewport,
      palette,
      [0, 1].map((index) => weightName(scene, index, count)),
    ),
    ...constraintMarks(snapshot, weights, space, canvas),
    { d: polyline(...past, pixelOf(weights)), stroke: palette.ink, width: past.length > 40 ? 1 : 1.5 },
    { d: past.length > 40 ? "" : past.map((pixel) => circle(pixel, 2.5)).join(""), fill: palette.ink },
    { d: circle(space.start, 7), fill: palette.paper, stroke: palette.ink, width: 2 },
    { text: say(words.start), x, y: y + 18, fill: palette.ink },
    { d: circle(pixelOf(weights), 5), fill: palette.ink },
  ];
  if (weights.length - +(scene.options.bias === false) === 3) {
    const text = say(words.weightSlice, `${weightName(scene, 2, count)} = ${showNumber(weights[2])}`);
    marks.push({ text, x: 8, y: height - 26, anchor: "start", fill: palette.ink });
  }
  return { ...canvas, height, marks, space };
}

/** Weight space where it can be drawn, else the weights as bars. `held` keeps the axes still during a drag. */
export function weightsPicture(
  snapshot: Snapshot,
  canvas: Canvas,
  held?: Viewport,
): Picture & { space?: WeightSpace } {
  const { frame } = snapshot;
  if (!frame) return { ...canvas, marks: [] };
  return fitsAPlane(snapshot, frame)
    ? spacePicture(snapshot, frame, canvas, held)
    : barsPicture(snapshot, frame, canvas);
}
