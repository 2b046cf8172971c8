import { withJob } from "../engine/job.ts";
import type { Model } from "../engine/model.ts";
import type { Options } from "../engine/options.ts";
import { conventionsOf, traitsOf } from "../engine/rules.ts";
import type { Trained } from "../engine/trained.ts";
import { weighsColumns } from "./inputs.ts";
import type { Ask, Question, RunState } from "./question.ts";
import { trainingRows } from "./sample.ts";
import { type Rank, ranks } from "./tasks.ts";

/** The other rules are themselves answers to data that nothing separates. */
export function showsBest({ rule }: Options): boolean {
  const { seeksSeparator, returnsLastWeights } = traitsOf(rule);
  return seeksSeparator && returnsLastWeights;
}

const search = (effort: "quick" | "thorough", rank: Rank): Question<Trained> => ({
  name: `${effort} search`,
  rank,
  applies: ({ isStopped }) => !isStopped,
  work: ({ state }) => withJob(trainingRows(state.sample), (job) => job.search(state.options, effort)),
});

/**
 * The search counts a point on the line as an error. Another tie rule can do better where the line cannot
 * move off that point, or where every tie is right.
 */
function provenErrors(options: Options, { proven, errors }: Trained): number | undefined {
  const { tie } = conventionsOf(options);
  const isCountedAlike = tie === "mistake" || (tie !== "correct" && options.bias !== false);
  return proven && isCountedAlike ? errors : undefined;
}

/** Up to this size the exact search fits in a frame, so the score to reach stays up during a drag. */
const mostRowsInDrag = 500;

/** The fewest errors that any line can make, if proven: for the best line, or as the score to reach by hand. */
export function fewestErrors(state: RunState, ask: Ask): number | undefined {
  const { options, sample, verdict, isByHand, isDragging } = state;
  // The engine says whether its answer is proven. This only spares a search that cannot be.
  if (sample.columns > 2 || sample.trainedClasses > 2 || !weighsColumns(options)) return undefined;
  const isWanted = isByHand
    ? options.bias !== "fixed" && (!isDragging || sample.trainCount <= mostRowsInDrag)
    : verdict?.separable === false && showsBest(options) && !isDragging;
  const best = isWanted ? ask(search("thorough", isByHand ? ranks.main : ranks.extra)) : undefined;
  return best && provenErrors(options, best);
}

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
