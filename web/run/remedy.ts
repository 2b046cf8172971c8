import { withJob } from "../engine/job.ts";
import type { Options } from "../engine/options.ts";
import type { Remedy } from "../engine/remedy.ts";
import { traitsOf } from "../engine/rules.ts";
import { atOnce } from "../engine/slices.ts";
import { isGeometric } from "../scene/dataset.ts";
import type { Scene } from "../scene/scene.ts";
import { withSuggested } from "../scene/settings.ts";
import type { Question, RunState } from "./question.ts";
import { trainingRows } from "./sample.ts";

export const remedy: Question<Remedy | undefined> = {
  name: "remedy",
  applies: ({ verdict, isDragging, isStopped }) => verdict?.separable === false && !isDragging && !isStopped,
  work: ({ state: { sample, options } }) =>
    withJob(trainingRows(sample), (job) => job.remedy(options, { hasNamedColumns: !isGeometric(sample) })),
};

/** The scene under a remedy's options, less whatever would keep its run from the separator. */
export function remedied(scene: Scene, options: Options): Scene {
  const { rule, bias } = scene.options;
  return withSuggested(scene, {
    ...options,
    ...(bias === "fixed" && { bias: undefined }),
    ...(!traitsOf(rule).seeksSeparator && { rule: undefined, rate: undefined }),
    epochs: undefined,
    maxEpochs: undefined,
    maxUpdates: undefined,
    picks: undefined,
    rivals: scene.options.rivals === "all" ? undefined : scene.options.rivals,
  });
}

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
