import { lastStep } from "../run/frame.ts";
import type { Snapshot } from "../run/snapshot.ts";

/** What a figure shows at one moment. */
export interface Current {
  /** The place in the run, and how many steps the run has so far. */
  step: number;
  steps: number;
  /** In the data's units, as in a model: by class, of three or more. */
  weights: number[] | number[][];
  bias: number | number[];
  /** How many training points the plot rings as wrong. */
  errors: number;
  /** The row of the data that this step looked at, from 0. Null at the start and at the outcome. */
  row: number | null;
  /** That row's score before the step. Null too while a quiz hides it. */
  score: number | null;
}

export function currentOf({ scene, run, frame }: Snapshot): Current | null {
  if (!frame) return null;
  const steps = lastStep(run, scene.view.pace);
  const { weights, bias } = structuredClone({ weights: frame.model.weights, bias: frame.model.bias });
  return {
    step: frame.at ?? steps,
    steps,
    weights,
    bias,
    errors: (frame.at === undefined ? frame.wrong : frame.train.mistakes).length,
    row: frame.before ? run.sample.source[frame.step.row] : null,
    score: frame.before && !frame.isHidden ? frame.step.score : null,
  };
}
