import type { Options } from "../../../web/engine/index.ts";
import { type Bench, type Comparison, compare, type Findings } from "../compare.ts";
import { sizeOf } from "../data.ts";

const small = { rows: 200, columns: 2, flipped: 0.1 };
const large = { rows: 20_000, columns: 20, flipped: 0.02 };
const kernelLarge = { rows: 2000, columns: 10, flipped: 0.02 };
const maxEpochs = 50;

const variants: { name: string; options: Options; classes?: number; sizes?: (typeof small)[] }[] = [
  { name: "cyclic", options: { maxEpochs } },
  { name: "shuffle", options: { order: "shuffle", maxEpochs } },
  { name: "restart", options: { order: "restart", maxEpochs: 20_000 } },
  { name: "random", options: { order: "random", maxEpochs: 20_000 } },
  { name: "pocket, 1,000 updates", options: { rule: "pocket", maxUpdates: 1000 } },
  { name: "averaged", options: { rule: "averaged", maxEpochs } },
  { name: "batch", options: { rule: "batch", maxEpochs } },
  { name: "Widrow-Hoff", options: { rule: "widrow-hoff", rate: 0.001, maxEpochs } },
  { name: "10 classes", options: { maxEpochs }, classes: 10 },
  {
    name: "cubic kernel",
    options: { kernel: { type: "polynomial", degree: 3 }, maxEpochs },
    sizes: [small, kernelLarge],
  },
  {
    name: "RBF kernel",
    options: { kernel: { type: "rbf", gamma: 0.5 }, maxEpochs },
    sizes: [small, kernelLarge],
  },
];

export async function training(bench: Bench): Promise<Findings> {
  const comparisons: Comparison[] = [];
  for (const { name, options, classes, sizes = [small, large] } of variants) {
    for (const shape of sizes) {
      const source = { ...shape, classes, seed: bench.seed };
      comparisons.push(await compare(bench, `${name}, ${sizeOf(shape)}`, { task: "train", source, options }));
    }
  }
  const nested = {
    task: "trainNested",
    source: { ...large, seed: bench.seed },
    options: { maxEpochs },
  } as const;
  comparisons.push(await compare(bench, `cyclic from nested arrays, ${sizeOf(large)}`, nested));
  return { comparisons };
}
