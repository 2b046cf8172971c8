import { withJob } from "../engine/job.ts";
import type { Model } from "../engine/model.ts";
import type { Options } from "../engine/options.ts";
import type { Work } from "../engine/slices.ts";
import { trainingRows } from "./sample.ts";
import type { Session } from "./session.ts";
import { ranks } from "./tasks.ts";

const quickUpdates = 300;
const mostUpdates = 30_000;
const multiplyAddsAllowed = 1e9;

/** Another run on the session's training rows. */
export function trainAside(session: Session, options: Options): Work<Model> {
  return withJob(trainingRows(session.sample), (job) => job.train(options));
}

/**
 * Where nothing separates the rows, the perceptron's last weights mean little. This is the best model met by
 * a pocket run in random order: a short one at first, so that a line follows a drag, then a longer one.
 */
export function bestModel(session: Session): Model | undefined {
  const { rule = "perceptron", bias, features, kernel, standardize } = session.options;
  if (session.verdict?.separable !== false || (rule !== "perceptron" && rule !== "batch")) return undefined;
  const { trainCount, columns, trainedClasses } = session.sample;
  // Outside a kernel, standardising changes which lines the search meets, and not which exist.
  const options: Options = {
    rule: "pocket",
    order: "random",
    bias,
    features,
    kernel,
    standardize: !kernel || standardize,
  };
  const affordable = Math.ceil(multiplyAddsAllowed / (trainCount * (columns + 8) * (trainedClasses - 1)));
  const search = (name: string, rank: number, maxUpdates: number) =>
    session.extra(name, 0, () => trainAside(session, { ...options, maxUpdates }), rank);
  const quick = search("quick best", ranks.main, Math.min(quickUpdates, Math.ceil(affordable / 10)));
  const longer =
    quick && search("best", ranks.extra, Math.min(mostUpdates, 20 * trainCount + 1000, affordable + 20));
  const found = longer ?? quick;
  return found && session.result && session.result.errors < found.errors ? session.result : found;
}
