import { sum, variance } from "d3-array";
import { type Job, withJob } from "../engine/job.ts";
import type { Options } from "../engine/options.ts";
import type { Sliced } from "../engine/slices.ts";
import { plainTerms, productTerms } from "../engine/terms.ts";
import type { Question, RunState } from "./question.ts";
import { type Sample, trainingRows } from "./sample.ts";

/** The terms to add or the kernel that would separate the rows; or rows that coincide, so that nothing can. */
export type Remedy = { options: Options; added?: string[] } | { twins: number[] };

const mostColumnsForTerms = 8;
const mostRowsForKernel = 20_000;

/** Simplest first. */
function extraTerms(columns: number): string[][] {
  if (columns > mostColumnsForTerms) return [];
  const [products, squares] = [productTerms(columns), plainTerms(columns).map((term) => `${term}^2`)];
  return columns === 1 ? [squares] : [products, squares, [...products, ...squares]];
}

/** A width of about half the data's own spread. */
export function suitableGamma({ x, columns, trainCount }: Sample, isStandardized = false): number {
  const values = x.subarray(0, Math.min(trainCount, mostRowsForKernel) * columns);
  const spreadOf = (column: number) => variance(values.filter((_, index) => index % columns === column));
  const spread = isStandardized ? columns : sum(plainTerms(columns), (_, column) => spreadOf(column));
  return Number((2 / (spread || 1)).toPrecision(1));
}

function* findRemedy({ sample, options }: RunState, job: Job): Sliced<Remedy | undefined> {
  const kernel = { type: "rbf" as const, gamma: suitableGamma(sample, options.standardize) };
  job.pose({ kernel });
  const withKernel = yield* job.decide(false);
  if (withKernel.separable === false) return { twins: withKernel.witnessRows };
  const { bias } = options;
  if (bias === false && !options.kernel) {
    job.pose({ features: options.features });
    if ((yield* job.decide(false)).separable) return { options: { bias: undefined }, added: [] };
  }
  // Squares of numbers this large overflow.
  const candidates = kernel.gamma < 1e-100 ? [] : extraTerms(sample.columns);
  for (const added of candidates) {
    const features = [...plainTerms(sample.columns), ...added];
    job.pose({ features, bias });
    // Terms of a file's columns differ so much in size that the run would crawl.
    const standardize = options.standardize || !!sample.names || undefined;
    if ((yield* job.decide(false)).separable)
      return { options: { features, standardize, kernel: undefined }, added };
  }
  if (sample.trainCount > mostRowsForKernel) return undefined;
  // Any width separates in the end, but points of two classes that lie close need a narrow one to get there.
  for (
    let tries = 0;
    tries < 12 && sample.trainCount <= 2000;
    tries++, kernel.gamma = Number((kernel.gamma * 4).toPrecision(1))
  ) {
    const { status } = yield* job.train({ kernel, standardize: options.standardize, maxUpdates: 3000 });
    if (status === "converged") break;
  }
  return { options: { kernel, features: undefined } };
}

export const remedy: Question<Remedy | undefined> = {
  name: "remedy",
  applies: ({ verdict, isDragging, isStopped }) => verdict?.separable === false && !isDragging && !isStopped,
  work: ({ state }) => withJob(trainingRows(state.sample), (job) => findRemedy(state, job)),
};
