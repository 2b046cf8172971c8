import { type Bench, type Comparison, compare, type Findings } from "../compare.ts";
import { sizeOf } from "../data.ts";

const shapes = [
  { rows: 100, columns: 2 },
  { rows: 5000, columns: 20 },
  { rows: 100_000, columns: 2 },
  { rows: 100_000, columns: 20 },
  { rows: 5000, columns: 784 },
];

export async function prediction(bench: Bench): Promise<Findings> {
  const comparisons: Comparison[] = [];
  for (const shape of shapes) {
    const job = {
      task: "predict",
      source: { ...shape, seed: bench.seed },
      options: { maxEpochs: 3 },
    } as const;
    comparisons.push(await compare(bench, sizeOf(shape), job));
  }
  return { comparisons };
}
