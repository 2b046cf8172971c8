import { shownBias, weightName } from "../../explain/notation.ts";
import { withShownBias } from "../../explain/start.ts";
import { axisLabels, gridMarks } from "../../marks/axes.ts";
import { type KeyEntry, keyMarks } from "../../marks/key.ts";
import { around, Labels } from "../../marks/labels.ts";
import { colourOf } from "../../marks/looks.ts";
import { arrow, type Canvas, circle, type Mark, type Picture, polygon, polyline } from "../../marks/marks.ts";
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
  weights: number[],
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
  const { bias, margin: least = 0 } = snapshot.scene.options;
  const constant = shownBias(snapshot.scene, +(bias !== false));
  const paths = ["", ""];
  let solutions: Corner[] = whole;
  snapshot.answer(everyRow)?.forEach((values, row) => {
    const [a, b, c = 0] = [...values, constant];
    const margin = ([, , u, v]: number[]) =>
      (2 * sample.y[row] - 1) * (a * u + b * v + c * (weights[2] ?? 0)) - least;
    solutions = clip(solutions, margin);
    if (row % Math.ceil(sample.trainCount / mostDrawnConstraints)) return;
    const side = clip(whole, margin);
    const cut = side.findIndex(({ isCut }) => isCut);
    if (cut >= 0) paths[sample.y[row]] += polyline(side[cut].values, side[(cut + 1) % side.length].values);
  });
  if (isOutcomeHidden(snapshot)) solutions = [];
  const region = { fill: palette.weights, alpha: 0.2 };
  const marks: Mark[] = [
    { d: polygon(...solutions.map(({ values }) => values)), ...region },
    ...paths.map((d, index) => ({
      d,
      stroke: colourOf(palette, sample.looks[index]),
      alpha: sample.trainCount > 30 ? 0.25 : 0.6,
    })),
  ];
  const key: KeyEntry[] = solutions.length ? [{ text: snapshot.say(words.solutions), ring: region }] : [];
  return { marks, key };
}

function spacePicture(snapshot: Snapshot, frame: Frame, canvas: Canvas, held?: Viewport) {
  const { scene, say } = snapshot;
  const { width, palette } = canvas;
  const height = Math.min(canvas.height, width);
  const shown = (values: Float64Array) => withShownBias(scene, values);
  const weights = shown(frame.weights);
  const path = snapshot.answer(measurements) ?? [];
  const ends = [0, 1].flatMap((index) =>
    extentOf([0, weights[index], ...path.map((update) => shown(update.weights)[index])], true, 0.25),
  );
  const viewport = held ?? new Viewport([0, 0, width, height], ends, true);
  const pixelOf = (values: Float64Array) => viewport.toPixels(shown(values));
  const past = path
    .filter(({ update }) => update < frame.progress.updates)
    .map((update) => pixelOf(update.weights));
  const space = { viewport, start: past[0] ?? pixelOf(frame.weights) };
  const count = weights.length - 1;
  const now = pixelOf(frame.weights);
  const constraints = constraintMarks(snapshot, weights, space, canvas);
  const key = [...constraints.key];
  if (weights.length - +(scene.options.bias === false) === 3)
    key.push({ text: say(words.weightSlice, `${weightName(scene, 2, count)} = ${showNumber(weights[2])}`) });
  const isShort = past.length <= 40;
  const hasUpdate =
    frame.at !== undefined &&
    !frame.isHidden &&
    frame.before &&
    frame.progress.updates > frame.before.updates;
  const labels = new Labels(viewport.box);
  for (const pixel of [space.start, now]) labels.avoidPoint(pixel, 8);
  for (const pixel of isShort ? past : []) labels.avoidPoint(pixel, 3);
  const axes = axisLabels(
    viewport,
    palette,
    [0, 1].map((index) => weightName(scene, index, count)),
    labels,
  );
  if (isShort) labels.avoidLines(past.map((pixel, index) => [pixel, past[index + 1] ?? now]));
  const start = { text: say(words.start), fill: palette.ink };
  const marks: Mark[] = [
    ...gridMarks(viewport, palette),
    ...constraints.marks,
    { d: polyline(...past, now), stroke: palette.weights, width: isShort ? 1.75 : 1 },
    { d: isShort ? past.map((pixel) => circle(pixel, 2.5)).join("") : "", fill: palette.weights },
    { d: circle(space.start, 7), fill: palette.paper, stroke: palette.weights, width: 2 },
    { d: circle(now, 5), fill: palette.weights },
    ...(hasUpdate && frame.before
      ? arrow(pixelOf(frame.before.weights), now, { stroke: palette.accent, width: 2.5 })
      : []),
    ...axes.marks,
    ...labels.place(start, around(start, space.start, 9, Math.PI / 2)),
    ...keyMarks(key, labels, palette),
  ];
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
