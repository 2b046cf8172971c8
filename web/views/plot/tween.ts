// What the plot shows part of the way through an update.
import { scoreRows } from "../../engine/job.ts";
import { type Classifier, weightRows } from "../../engine/model.ts";
import { atOnce } from "../../engine/slices.ts";
import { hasNoLine } from "../../explain/notation.ts";
import type { Frame } from "../../run/frame.ts";
import type { Sample } from "../../run/sample.ts";
import { costOf, detail } from "./boundary.ts";

/** The model before this step's update; undefined if the step made none, or a quiz hides it. */
export const modelBefore = ({ before, isHidden, progress }: Frame): Classifier | undefined =>
  before && !isHidden && progress.updates > before.updates ? before.model : undefined;

/** The model whose every score lies `share` of the way from one model's to another's. */
export function modelBetween(from: Classifier, to: Classifier, share: number): Classifier {
  if (share <= 0 || share >= 1) return share <= 0 ? from : to;
  const mix = (was: number, is: number) => (1 - share) * was + share * is;
  const [oldRows, oldBiases] = [weightRows(from), [from.bias].flat()];
  // With a kernel the two may rest on different rows, so the mixture rests on both.
  const rows = weightRows(to).map((row, output) =>
    to.kernel
      ? [...(oldRows[output] ?? []).map((was) => mix(was, 0)), ...row.map((is) => mix(0, is))]
      : row.map((is, term) => mix(oldRows[output][term], is)),
  );
  const biases = [to.bias].flat().map((is, output) => mix(oldBiases[output], is));
  return {
    ...to,
    ...(Array.isArray(to.bias) ? { weights: rows, bias: biases } : { weights: rows[0], bias: biases[0] }),
    ...(to.kernel && { support: [...(from.support ?? []), ...(to.support ?? [])], supportRows: undefined }),
  };
}

const isZero = (model: Classifier) => hasNoLine(model) && [model.bias].flat().every((bias) => bias === 0);

/** Zero weights have no line to move from or to, so there it fades. From 0 to 1. */
export const presenceBetween = (from: Classifier, to: Classifier, share: number): number =>
  isZero(from) ? share : isZero(to) ? 1 - share : 1;

/** The rows that a model in mid-update gets wrong; undefined where finding them would hold up the frame. */
export function mistakesUnder(
  model: Classifier,
  { x, y, columns, trainCount, outputs }: Sample,
): number[] | undefined {
  if (y.length * costOf(model) > detail.quick) return undefined;
  const { scores, predicted } = atOnce(scoreRows(model, x, columns, y.length));
  const isTied = (row: number) => {
    if (outputs === 1) return scores[row] === 0;
    const own = scores.subarray(row * outputs, (row + 1) * outputs);
    return own.some((score, other) => other !== y[row] && score === own[y[row]]);
  };
  return [...y.keys()].filter((row) =>
    row < trainCount && isTied(row) && (model.tie ?? "mistake") === "mistake"
      ? true
      : predicted[row] !== y[row],
  );
}
