import { withJob } from "../engine/job.ts";
import type { Model } from "../engine/model.ts";
import type { Options } from "../engine/options.ts";
import type { Run } from "./run.ts";
import { trainingRows } from "./sample.ts";
import { ranks } from "./tasks.ts";

/** The other rules are themselves answers to data that nothing separates. */
export const showsBest = ({ rule = "perceptron" }: Options): boolean =>
  rule === "perceptron" || rule === "batch";

/**
 * Where nothing separates the rows, the perceptron's last weights mean little. This is the best model that
 * the engine's search has met: a quick one at first, so that a line follows a drag, then a thorough one.
 */
export function bestModel(run: Run): Model | undefined {
  const { options, sample } = run;
  if (run.verdict?.separable !== false || !showsBest(options)) return undefined;
  const search = (effort: "quick" | "thorough", rank: number) =>
    run.extra(effort, 0, () => withJob(trainingRows(sample), (job) => job.search(options, effort)), rank);
  const quick = search("quick", ranks.main);
  if (!quick || run.isDragging) return quick;
  const best = search("thorough", ranks.extra) ?? quick;
  // Other tie rules count errors in another way.
  const own = options.tie ? undefined : run.result;
  return own && own.errors < best.errors ? own : best;
}
