import { withJob } from "../engine/job.ts";
import type { Model } from "../engine/model.ts";
import type { Options } from "../engine/options.ts";
import { conventionsOf, traitsOf } from "../engine/rules.ts";
import type { Ask, Question, RunState } from "./question.ts";
import { trainingRows } from "./sample.ts";
import { type Rank, ranks } from "./tasks.ts";

/** The other rules are themselves answers to data that nothing separates. */
export function showsBest({ rule }: Options): boolean {
  const { seeksSeparator, returnsLastWeights } = traitsOf(rule);
  return seeksSeparator && returnsLastWeights;
}

const search = (effort: "quick" | "thorough", rank: Rank): Question<Model> => ({
  name: `${effort} search`,
  rank,
  applies: ({ isStopped }) => !isStopped,
  work: ({ state }) => withJob(trainingRows(state.sample), (job) => job.search(state.options, effort)),
});

/**
 * Where nothing separates the rows, the perceptron's last weights mean little. This is the best model that
 * the engine's search has met: a quick one at first, so that a line follows a drag, then a thorough one.
 */
export function bestModel({ options, verdict, result, isDragging }: RunState, ask: Ask): Model | undefined {
  if (verdict?.separable !== false || !showsBest(options)) return undefined;
  const quick = ask(search("quick", ranks.main));
  if (!quick || isDragging) return quick;
  const best = ask(search("thorough", ranks.extra)) ?? quick;
  // Other tie rules count errors in another way.
  const own = conventionsOf(options).tie === "mistake" ? result : undefined;
  return own && own.errors < best.errors ? own : best;
}
