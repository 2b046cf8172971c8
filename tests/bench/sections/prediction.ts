import { type Bench, type Comparison, compare, type Findings, measure } from "../compare.ts";
import { makeData, sizeOf } from "../data.ts";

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
  const source = { rows: 5000, columns: 10, classes: 100, seed: bench.seed };
  const job = { task: "longestPause", source, options: { maxEpochs: 3 } } as const;
  const { Node, Chromium } = await bench.doors.run(job, makeData(source));
  const measures = Object.entries({ Node, Chromium }).map(([door, { milliseconds }]) =>
    measure(`Longest pause in predicting 2,000,000 × 10 in 100 classes, ${door}`, milliseconds, "ms"),
  );
  return { comparisons, measures };
}
