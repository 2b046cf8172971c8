import { scoreRows } from "../../engine/job.ts";
import type { Classifier } from "../../engine/model.ts";
import { atOnce } from "../../engine/slices.ts";
import type { Assessment } from "../../engine/types.ts";
import { columnNames } from "../../explain/notation.ts";
import { score } from "../../explain/words.ts";
import type { Canvas } from "../../marks/marks.ts";
import { extentOf, Viewport } from "../../marks/viewport.ts";
import { columnOf } from "../../run/columns.ts";
import { once } from "../../run/once.ts";
import type { Sample } from "../../run/sample.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { isGeometric } from "../../scene/dataset.ts";
import { bestPair } from "./best-pair.ts";
import { dwindles, farScores } from "./far-scores.ts";
import * as words from "./words.ts";

/**
 * The two dimensions that the plot shows.
 * line: one column. lifted: that column against its square. plane: two columns.
 * slice: two of more columns, the others held at their means. score: each row's score against its number.
 */
export type PlaneKind = "line" | "lifted" | "plane" | "slice" | "score";

export interface Plane {
  kind: PlaneKind;
  names: string[];
  /** Where each row of the sample lies. */
  xs: Float64Array;
  ys: Float64Array;
  viewport: Viewport;
  /** The row of inputs at a place. Without it, a place's coordinates are the inputs. */
  inputsAt?(place: number[]): Float64Array;
  /** What a model makes of some places on the plane. Where there are `strengths`, the true scores are multiplied by them. */
  assess(
    model: Classifier,
    places: number[][],
  ): Pick<Assessment, "scores" | "predicted"> & { strengths?: Float64Array };
}

const meansOf = (sample: Sample) =>
  once(sample, "means", () => {
    const { x, columns, trainCount } = sample;
    const means = new Float64Array(columns);
    for (let index = 0; index < trainCount * columns; index++)
      means[index % columns] += x[index] / trainCount;
    return means;
  });

const zerosFor = (sample: Sample) => once(sample, "zeros", () => new Float64Array(sample.y.length));

function rowNumbers({ source }: Sample): Float64Array {
  const numbers = new Float64Array(source);
  for (let row = 0; row < numbers.length; row++) numbers[row]++;
  return numbers;
}

/** Of three or more columns, the two that are plotted, from 0; undefined where the score is. One column named twice asks for the score. */
export function sliceColumns({ scene: { data, view }, run: { sample } }: Snapshot): number[] | undefined {
  if (view.axes?.every((axis) => axis <= data.columns))
    return view.axes[0] === view.axes[1] ? undefined : view.axes.map((axis) => axis - 1);
  // A range that names no axes is a range of the score.
  return sample.trainedClasses > 2 && !view.range ? bestPair(sample) : undefined;
}

export function planeKind(snapshot: Snapshot): PlaneKind {
  const { data, options } = snapshot.scene;
  if (data.columns === 1) return options.features?.join() === "x1,x1^2" ? "lifted" : "line";
  if (data.columns === 2) return "plane";
  return sliceColumns(snapshot) ? "slice" : "score";
}

/** Of three or more classes no one score tells, so it is the own class's lead over the next. */
export function scoresAcross({ run: { sample }, frame }: Snapshot): Float64Array {
  if (!frame) return zerosFor(sample);
  return once(frame, "across", () => {
    const name = sample.trainedClasses > 2 ? "margins" : "scores";
    if (!frame.test) return frame.train[name];
    const values = new Float64Array(sample.y.length);
    values.set(frame.train[name]);
    values.set(frame.test[name], sample.trainCount);
    if (name === "margins") for (const row of frame.testWrong) values[row] = -Math.abs(values[row]);
    return values;
  });
}

export function planeOf(snapshot: Snapshot, { width, height }: Pick<Canvas, "width" | "height">): Plane {
  const { scene, run, say } = snapshot;
  const { sample } = run;
  const kind = planeKind(snapshot);
  const shown = kind === "slice" ? (sliceColumns(snapshot) as number[]) : kind === "plane" ? [0, 1] : [0];
  const columns = columnNames(scene);
  let names = shown.map((column) => columns[column]);
  let [xs, ys] = shown.map((column) => (kind === "score" ? zerosFor(sample) : columnOf(sample, column)));
  if (kind === "line") ys = zerosFor(sample);
  if (kind === "lifted")
    [ys, names] = [once(sample, "squares", () => xs.map((x) => x * x)), [names[0], `${names[0]}²`]];
  if (kind === "score") {
    names = [say(sample.trainedClasses > 2 ? words.lead : score), say(words.row)];
    [xs, ys] = [scoresAcross(snapshot), once(sample, "numbers", () => rowNumbers(sample))];
  }

  const isDrawn = isGeometric(scene.data);
  const fitted = (values: Float64Array, likesOrigin: boolean) =>
    once(values, `fit ${likesOrigin}`, () =>
      extentOf(values, likesOrigin, values.length <= 12 ? 0.25 : 0.12),
    );
  const spansZero = ([low, high]: number[]) => low <= 0 && high >= 0;
  // To stretch one axis to 0 would only crowd the points, if the other leaves the origin out of sight.
  const showsOrigin = () =>
    isDrawn && (kind !== "plane" || [xs, ys].every((axis) => spansZero(fitted(axis, true))));
  const isUnscored = kind === "score" && !snapshot.frame;
  const given = scene.view.range ?? [];
  const across = (
    given.length ? given : isUnscored ? [-1, 1] : fitted(xs, showsOrigin() || kind === "score")
  ).slice(0, 2);
  if (kind === "score" && !given.length)
    across.splice(0, 2, Math.min(across[0], -across[1] / 8), Math.max(across[1], -across[0] / 8));
  let up = given.length > 2 ? given.slice(2) : fitted(ys, showsOrigin() && kind !== "score");
  if (kind === "line") up = [-1, 1.4];
  if (kind === "lifted") up = extentOf([0, ...across.map((end) => Math.min(end * end, 1e300))], true, 0.1);
  const proportion = (across[1] - across[0]) / (up[1] - up[0]);
  const hasEqualUnits = kind === "plane" && isDrawn && proportion < 20 && proportion > 1 / 20;

  const [size, targets] = kind === "lifted" ? [2, [0, 1]] : [sample.columns, shown];
  function rowsAt(places: number[][]) {
    const x = new Float64Array(places.length * size);
    places.forEach((place, index) => {
      if (kind === "slice") x.set(meansOf(sample), index * size);
      for (let axis = 0; axis < targets.length; axis++) x[index * size + targets[axis]] = place[axis];
    });
    return x;
  }

  function assess(model: Classifier, places: number[][]) {
    if (kind === "score")
      return {
        scores: Float64Array.from(places, ([x]) => x),
        predicted: Int32Array.from(places, ([x]) => +(x >= 0)),
      };
    const x = rowsAt(places);
    if (dwindles(model)) return farScores(model, x, size);
    const flat = kind === "lifted" ? { ...model, columns: 2, features: undefined } : model;
    try {
      return atOnce(scoreRows(flat, x, size, places.length));
    } catch {
      // Zoomed out so far that scores overflow, there is no boundary to draw.
      return { scores: new Float64Array(places.length), predicted: new Int32Array(places.length) };
    }
  }
  return {
    kind,
    names,
    xs,
    ys,
    assess,
    inputsAt: (place) => rowsAt([place]),
    viewport: new Viewport([0, 0, width, height], [...across, ...up], hasEqualUnits),
  };
}
