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

/** The other rules are themselves answers to data that nothing separates. */
export const showsBest = ({ rule = "perceptron" }: Options): boolean =>
  rule === "perceptron" || rule === "batch";

/** Another run on the session's training rows. */
export function trainAside(session: Session, options: Options): Work<Model> {
  return withJob(trainingRows(session.sample), (job) => job.train(options));
}

/**
 * Where nothing separates the rows, the perceptron's last weights mean little. This is the best model met by
 * a pocket run in random order: a short one at first, so that a line follows a drag, then a longer one.
 * An averaged run is tried too, because on many noisy rows it comes much nearer the best.
 */
export function bestModel(session: Session): Model | undefined {
  const { bias, features, kernel, standardize } = session.options;
  if (session.verdict?.separable !== false || !showsBest(session.options)) return undefined;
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
  const search = (name: string, rank: number, limits: Options) =>
    session.extra(name, 0, () => trainAside(session, { ...options, ...limits }), rank);
  const maxEpochs = Math.min(20, Math.ceil(affordable / 40));
  // Each search starts when the one before it has ended.
  const quick = search("quick", ranks.main, {
    maxUpdates: Math.min(quickUpdates, Math.ceil(affordable / 20)),
  });
  if (session.isFleeting) return quick;
  const averaged =
    quick &&
    (kernel ? quick : search("mean", ranks.extra, { rule: "averaged", order: "shuffle", maxEpochs }));
  const maxUpdates = Math.min(mostUpdates, 20 * trainCount + 1000, Math.ceil(affordable));
  const longer = averaged && search("best", ranks.extra, { maxUpdates });
  // Other tie rules count errors in another way.
  const own = session.options.tie ? undefined : session.result;
  const found = [quick, averaged, longer, quick && own].filter((model) => model !== undefined);
  return found.sort((a, b) => a.errors - b.errors)[0];
}
