import { type Classifier, weightRows } from "../../engine/model.ts";

/** With no bias, an RBF model's scores dwindle to nothing away from its points, though one class still leads there. */
export const dwindles = ({ kernel, features, bias }: Classifier): boolean =>
  kernel?.type === "rbf" && !features && [bias].flat().every((each) => each === 0);

/**
 * Such a model's scores at rows of `columns` values. Each row's are divided by its largest kernel value, which
 * is given in `strengths`: that keeps their signs and their order, and lets the boundary be followed to any distance.
 */
export function farScores(model: Classifier, x: Float64Array, columns: number) {
  const { support = [], mean, deviation, kernel } = model;
  const gamma = (kernel as { gamma: number }).gamma;
  const weights = weightRows(model);
  const count = x.length / columns;
  const [scores, strengths] = [new Float64Array(count * weights.length), new Float64Array(count)];
  const predicted = new Int32Array(count);
  const distances = new Float64Array(support.length);
  const rows =
    mean && deviation ? x.map((value, at) => (value - mean[at % columns]) / deviation[at % columns]) : x;
  const counted = support
    .map((_, index) => index)
    .filter((index) => weights.some((each) => each[index] !== 0));
  for (let row = 0; row < count; row++) {
    let nearest = Infinity;
    for (const index of counted) {
      let squared = 0;
      for (let column = 0; column < columns; column++)
        squared += (rows[row * columns + column] - support[index][column]) ** 2;
      distances[index] = squared;
      nearest = Math.min(nearest, squared);
    }
    const own = scores.subarray(row * weights.length, (row + 1) * weights.length);
    for (const index of counted) {
      const likeness = Math.exp(gamma * (nearest - distances[index])) || 0;
      for (let output = 0; output < own.length; output++) own[output] += weights[output][index] * likeness;
    }
    strengths[row] = Math.exp(-gamma * nearest);
    predicted[row] = own.length === 1 ? +(own[0] > 0) : own.indexOf(Math.max(...own));
  }
  return { scores, predicted, strengths };
}
