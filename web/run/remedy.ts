import { sum, variance } from "d3-array";
import { type Job, withJob } from "../engine/job.ts";
import type { Options } from "../engine/options.ts";
import type { Work } from "../engine/slices.ts";
import { plainTerms } from "../engine/terms.ts";
import { type Sample, trainingRows } from "./sample.ts";
import type { Session } from "./session.ts";

/** The terms to add or the kernel that would separate the rows; or rows that coincide, so that nothing can. */
export type Remedy = { options: Options; added?: string[] } | { twins: number[] };

const mostColumnsForTerms = 8;
const mostRowsForKernel = 20_000;

/** Simplest first. */
function extraTerms(columns: number): string[][] {
  if (columns > mostColumnsForTerms) return [];
  const plain = plainTerms(columns);
  const squares = plain.map((term) => `${term}^2`);
  const products = plain.flatMap((term, index) => plain.slice(index + 1).map((other) => `${term}*${other}`));
  return columns === 1 ? [squares] : [products, squares, [...products, ...squares]];
}

/** A width of about half the data's own spread. */
export function suitableGamma({ x, columns, trainCount }: Sample, isStandardized = false): number {
  const values = x.subarray(0, Math.min(trainCount, mostRowsForKernel) * columns);
  const spreadOf = (column: number) => variance(values.filter((_, index) => index % columns === column));
  const spread = isStandardized ? columns : sum(plainTerms(columns), (_, column) => spreadOf(column));
  return Number((2 / (spread || 1)).toPrecision(1));
}

function* findRemedy({ sample, options }: Session, job: Job): Work<Remedy | undefined> {
  const kernel = { type: "rbf", gamma: suitableGamma(sample, options.standardize) } as const;
  job.pose({ kernel });
  const withKernel = yield* job.decide(false);
  if (withKernel.separable === false) return { twins: withKernel.witnessRows };
  // Squares of numbers this large overflow.
  const candidates = kernel.gamma < 1e-100 ? [] : extraTerms(sample.columns);
  for (const added of candidates) {
    const features = [...plainTerms(sample.columns), ...added];
    job.pose({ features });
    if ((yield* job.decide(false)).separable) return { options: { features, kernel: undefined }, added };
  }
  return sample.trainCount > mostRowsForKernel ? undefined : { options: { kernel, features: undefined } };
}

export function remedyOf(session: Session): Remedy | undefined {
  if (session.verdict?.separable !== false) return undefined;
  return session.extra("remedy", 0, () =>
    withJob(trainingRows(session.sample), (job) => findRemedy(session, job)),
  );
}
