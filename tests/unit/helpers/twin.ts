// The perceptron as a book gives it, with no fast path, for the engine to be compared with.
import type { Options, Status } from "../../../web/engine/index.ts";
import { dot, times } from "./random.ts";

/** Labels are class indexes. */
export interface Numbered {
  x: number[][];
  y: number[];
  classes?: number[];
}

function splitMix(seed: bigint, index: number): bigint {
  const low = (bits: bigint) => BigInt.asUintN(64, bits);
  const start = low(seed + BigInt(index + 1) * 0x9e3779b97f4a7c15n);
  const once = low((start ^ (start >> 30n)) * 0xbf58476d1ce4e5b9n);
  const twice = low((once ^ (once >> 27n)) * 0x94d049bb133111ebn);
  return twice ^ (twice >> 31n);
}

/** Fisher–Yates from the front, on a stream of its own for each epoch. */
function shuffled(count: number, seed: number, epoch: number): number[] {
  const stream = splitMix(BigInt(seed), epoch);
  const rows = times(count, (row) => row);
  for (let place = 0; place < count; place++) {
    const other = place + Number(((splitMix(stream, place) >> 32n) * BigInt(count - place)) >> 32n);
    [rows[place], rows[other]] = [rows[other], rows[place]];
  }
  return rows;
}

/** One list for each score: its weights, then its bias. */
type Weights = number[][];

/** Exact wherever the numbers are small multiples of a power of two. It needs a limit. */
export function twin({ x, y, classes: declared }: Numbered, options: Options) {
  const {
    rule = "perceptron",
    order = "cyclic",
    margin = 0,
    rivals = "highest",
    rate = 1,
    seed = 0,
    start,
  } = options;
  const { picks = [], maxEpochs = options.epochs ?? Infinity, maxUpdates = Infinity } = options;
  const isByError = options.updateBy === "error" || options.targets === "0/1";
  const { tie = isByError ? "positive" : "mistake" } = options;
  const classes = declared?.length ?? Math.max(...y) + 1;
  const rows = x.map((row) => [...row, options.bias === false ? 0 : 1]);
  const zeros = (): Weights => times(classes > 2 ? classes : 1, () => rows[0].map(() => 0));
  const plus = (a: Weights, b: Weights) => a.map((list, k) => list.map((value, j) => value + b[k][j]));

  /** What a visit to this row adds to these weights; null if nothing. */
  function correction(weights: Weights, row: number, within = margin): Weights | null {
    const scores = weights.map((list) => dot(list, rows[row]));
    const multiples = (of: (output: number) => number) =>
      weights.map((_, output) =>
        rows[row].map((value, j) =>
          options.bias === "fixed" && j === x[0].length ? 0 : rate * of(output) * value,
        ),
      );
    if (classes > 2) {
      const others = scores.with(y[row], -Infinity);
      const rival = others.indexOf(Math.max(...others));
      const isReduced = (k: number) =>
        ({ highest: k === rival, higher: scores[k] >= scores[y[row]], all: true })[rivals];
      return scores[rival] < scores[y[row]] ? null : multiples((k) => (k === y[row] ? 1 : -isReduced(k)));
    }
    const sign = 2 * y[row] - 1;
    if (rule === "widrow-hoff") return multiples(() => sign - scores[0]);
    if (isByError) {
      const targets = options.targets === "0/1" ? [0, 1] : [-1, 1];
      const output = targets[+(scores[0] > 0 || (scores[0] === 0 && tie === "positive"))];
      return output === targets[y[row]] ? null : multiples(() => targets[y[row]] - output);
    }
    if (within > 0) return sign * scores[0] <= within ? multiples(() => sign) : null;
    const isTieWrong = tie === "mistake" || tie === (sign > 0 ? "negative" : "positive");
    return sign * scores[0] < 0 || (scores[0] === 0 && isTieWrong) ? multiples(() => sign) : null;
  }
  const errorsOf = (weights: Weights) => rows.filter((_, row) => correction(weights, row, 0)).length;

  let weights = zeros();
  if (start) {
    const lists = (classes > 2 ? start.weights : [start.weights]) as number[][];
    weights = lists.map((list, output) => [...list, [start.bias ?? 0].flat()[output]]);
  }
  const steps: { row: number | null; weights: Weights }[] = [];
  const looks: { epoch: number; row: number; scores: number[]; isMistake: boolean; weights: Weights }[] = [];
  let [pocket, total, batch] = [weights, zeros(), zeros()];
  let [visits, epochs] = [0, 0];

  function update(change: Weights, row: number | null) {
    weights = plus(weights, change);
    steps.push({ row, weights });
    if (rule === "pocket" && errorsOf(weights) < errorsOf(pocket)) pocket = weights;
  }

  function visit(row: number): boolean {
    const change = correction(weights, row);
    const scores = weights.map((list) => dot(list, rows[row]));
    if (change && rule === "batch") batch = plus(batch, change);
    else if (change) update(change, row);
    total = plus(total, weights);
    visits++;
    looks.push({ epoch: epochs, row, scores, isMistake: change !== null, weights });
    return change !== null;
  }

  function loop(): Status {
    for (const row of picks) if (visit(row) && steps.length === maxUpdates) return "limit";
    while (epochs < maxEpochs && steps.length < maxUpdates) {
      epochs++;
      const isShuffled = order !== "cyclic" && order !== "restart";
      let isClean = true;
      for (const row of isShuffled
        ? shuffled(rows.length, seed, order === "shuffle-once" ? 1 : epochs)
        : rows.keys()) {
        if (!visit(row)) continue;
        isClean = false;
        if (steps.length === maxUpdates || order === "restart" || order === "random") break;
      }
      const touches = () => rows.some((row) => dot(weights[0], row) === 0);
      if (isClean && epochs < (options.epochs ?? 0)) continue;
      if (isClean) return tie === "correct" && touches() ? "on-boundary" : "converged";
      if (rule === "batch") update(batch, null);
      batch = zeros();
    }
    return "limit";
  }

  const status = loop();
  const kept = rule === "pocket" ? pocket : rule === "averaged" ? total : weights;
  const answer = kept.map((list) => list.map((value) => value / (rule === "averaged" ? visits : 1)));
  return { status, updates: steps.length, epochs, errors: errorsOf(kept), answer, steps, looks };
}
