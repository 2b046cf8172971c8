import { withJob } from "../engine/job.ts";
import type { Model } from "../engine/model.ts";
import type { Options } from "../engine/options.ts";
import { trainingRows } from "./sample.ts";
import type { Session } from "./session.ts";
import { ranks } from "./tasks.ts";

/** The other rules are themselves answers to data that nothing separates. */
export const showsBest = ({ rule = "perceptron" }: Options): boolean =>
  rule === "perceptron" || rule === "batch";

/**
 * Where nothing separates the rows, the perceptron's last weights mean little. This is the best model that
 * the engine's search has met: a quick one at first, so that a line follows a drag, then a thorough one.
 */
export function bestModel(session: Session): Model | undefined {
  const { options, sample } = session;
  if (session.verdict?.separable !== false || !showsBest(options)) return undefined;
  const search = (effort: "quick" | "thorough", rank: number) =>
    session.extra(effort, 0, () => withJob(trainingRows(sample), (job) => job.search(options, effort)), rank);
  const quick = search("quick", ranks.main);
  if (!quick || session.isFleeting) return quick;
  const best = search("thorough", ranks.extra) ?? quick;
  // Other tie rules count errors in another way.
  const own = options.tie ? undefined : session.result;
  return own && own.errors < best.errors ? own : best;
}
