import { withJob } from "../engine/job.ts";
import type { Remedy } from "../engine/remedy.ts";
import { atOnce } from "../engine/slices.ts";
import { isGeometric } from "../scene/dataset.ts";
import type { Question, RunState } from "./question.ts";
import { trainingRows } from "./sample.ts";

export const remedy: Question<Remedy | undefined> = {
  name: "remedy",
  applies: ({ verdict, isDragging, isStopped }) => verdict?.separable === false && !isDragging && !isStopped,
  work: ({ state: { sample, options } }) =>
    withJob(trainingRows(sample), (job) => job.remedy(options, { hasNamedColumns: !isGeometric(sample) })),
};

/** For an RBF kernel of about half the training rows' own spread. */
export function suitableGamma({ sample, options, canTrain }: RunState): number {
  if (!canTrain) return 1;
  return atOnce(
    withJob(trainingRows(sample), function* (job) {
      yield;
      return job.suitableGamma(options.standardize);
    }),
  );
}
