// The kernel perceptron by the documented formula, Σ αy·K + b, summed afresh for every score.
import type { Kernel } from "../../../web/engine/options.ts";
import { dot, times } from "./random.ts";
import type { Numbered } from "./twin.ts";

export const similarity = (kernel: Kernel, a: number[], b: number[]) =>
  kernel.type === "rbf"
    ? Math.exp(-kernel.gamma * a.reduce((sum, value, column) => sum + (value - b[column]) ** 2, 0))
    : (dot(a, b) + 1) ** kernel.degree - 1;

export function kernelTwin({ x, y }: Numbered, kernel: Kernel, maxEpochs: number) {
  const classes = Math.max(...y) + 1;
  // Of two classes the first keeps a score of 0.
  const alphas = times(classes, () => x.map(() => 0));
  const bias = times(classes, () => 0);

  /** `isClose`: two scores differ by so little of their own terms that the order of summing decides. */
  function judge(row: number[]) {
    const values = x.map((other) => similarity(kernel, row, other));
    const scores = alphas.map((list, k) => dot(list, values) + bias[k]);
    const sizes = alphas.map((list) => dot(list.map(Math.abs), values.map(Math.abs)));
    const areClose = (a: number, b: number) =>
      scores[a] !== scores[b] &&
      Math.abs(scores[a] - scores[b]) <= 1e-12 * (sizes[a] + sizes[b]) + 1e-15 * Math.abs(bias[a]);
    const isClose = scores.some((_, a) => scores.some((_, b) => areClose(a, b)));
    const label = classes > 2 ? scores.indexOf(Math.max(...scores)) : +(scores[1] >= 0);
    return { scores, isClose, label };
  }

  function visit(row: number) {
    const { scores, isClose } = judge(x[row]);
    const others = scores.with(y[row], -Infinity);
    const rival = others.indexOf(Math.max(...others));
    return { rival, isClose, isMistake: scores[rival] >= scores[y[row]] };
  }

  function add(label: number, row: number, amount: number) {
    if (classes === 2 && label === 0) return;
    alphas[label][row] += amount;
    bias[label] += amount;
  }

  let [updates, epochs, isClean, wasClose] = [0, 0, false, false];
  for (; !isClean && epochs < maxEpochs; epochs++) {
    isClean = true;
    for (const row of x.keys()) {
      const { rival, isClose, isMistake } = visit(row);
      wasClose ||= isClose;
      if (!isMistake) continue;
      add(y[row], row, 1);
      add(rival, row, -1);
      updates++;
      isClean = false;
    }
  }
  const last = x.map((_, row) => visit(row));
  const supportRows = [...x.keys()].filter((row) => alphas.some((list) => list[row] !== 0));
  const weights = alphas.map((list) => supportRows.map((row) => list[row]));
  const errors = last.filter(({ isMistake }) => isMistake).length;
  return {
    model: { updates, epochs, errors, supportRows, weights: classes > 2 ? weights : weights[1] },
    wasClose: wasClose || last.some(({ isClose }) => isClose),
    judge,
  };
}
