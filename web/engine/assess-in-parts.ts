import type { Sliced } from "./slices.ts";
import type { Assessment } from "./types.ts";

/** Joins the assessments of `atOnce` rows at a time, as they come, so that no pause is long. */
export function* assessInParts(
  count: number,
  atOnce: number,
  assessFrom: (row: number) => Assessment,
): Sliced<Assessment> {
  let part = assessFrom(0);
  const outputs = part.scores.length / atOnce;
  const scores = new Float64Array(count * outputs);
  const predicted = new Int32Array(count);
  const margins = new Float64Array(part.margins.length && count);
  const mistakes = new Int32Array(count);
  let [mistakeCount, criterion, squaredError] = [0, 0, 0];
  for (let from = 0; from < count; from += atOnce) {
    if (from > 0) part = assessFrom(from);
    scores.set(part.scores, from * outputs);
    predicted.set(part.predicted, from);
    if (margins.length > 0) margins.set(part.margins, from);
    mistakes.set(part.mistakes, mistakeCount);
    mistakeCount += part.mistakes.length;
    criterion += part.criterion;
    squaredError += part.squaredError;
    yield;
  }
  return { scores, predicted, margins, mistakes: mistakes.slice(0, mistakeCount), criterion, squaredError };
}
