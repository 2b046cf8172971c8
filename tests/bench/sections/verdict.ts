import { type Bench, type Comparison, compare, type Findings } from "../compare.ts";
import { sizeOf } from "../data.ts";

const shapes = [
  { rows: 1000, columns: 2 },
  { rows: 100_000, columns: 10 },
  { rows: 2000, columns: 100 },
];

export async function verdict(bench: Bench): Promise<Findings> {
  const comparisons: Comparison[] = [];
  for (const shape of shapes) {
    for (const flipped of [0, 0.05]) {
      const name = `${sizeOf(shape)}, ${flipped ? "not separable" : "separable"}`;
      const source = { ...shape, flipped, seed: bench.seed };
      comparisons.push(await compare(bench, name, { task: "verdict", source }));
    }
  }
  return { comparisons };
}
