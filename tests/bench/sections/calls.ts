import { type Bench, compare, type Findings, measure } from "../compare.ts";
import { makeData } from "../data.ts";

export async function calls(bench: Bench): Promise<Findings> {
  const { seed } = bench;
  const source = { rows: 100, columns: 2, seed };
  const job = { task: "train", source: { ...source, gap: 0.05 }, options: { maxEpochs: 1000 } } as const;
  const comparison = await compare(bench, "100 × 2", job);
  const { Node, Chromium } = await bench.doors.run(
    { task: "repeat", source, options: { seed } },
    makeData(source),
  );
  return {
    comparisons: [comparison],
    measures: [
      measure("1,000 runs on fresh sets of 100 points, Node", Node.milliseconds, "ms"),
      measure("The same, Chromium", Chromium.milliseconds, "ms"),
      { name: "Their mean length", value: Node.answer?.[0] ?? Number.NaN, unit: "updates" },
    ],
  };
}
