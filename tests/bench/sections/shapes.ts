import { type Bench, type Comparison, compare, type Findings } from "../compare.ts";
import { sizeOf } from "../data.ts";
import { digits } from "../digits.ts";

const narrow = [
  { rows: 30_000, columns: 1, flipped: 0.02 },
  { rows: 4000, columns: 7, flipped: 0.15 },
];

export async function shapes(bench: Bench): Promise<Findings> {
  const comparisons: Comparison[] = [];
  for (const shape of narrow) {
    const source = { ...shape, seed: bench.seed };
    const name = `${sizeOf(shape)}, ${100 * shape.flipped}% flipped`;
    comparisons.push(await compare(bench, name, { task: "train", source, options: { maxEpochs: 100 } }));
  }
  const job = { source: digits(bench.seed), options: { maxEpochs: 20 } };
  comparisons.push(await compare(bench, "10,000 digits as doubles", { ...job, task: "train" }));
  comparisons.push(await compare(bench, "10,000 digits as bytes", { ...job, task: "trainBytes" }));
  return { comparisons };
}
