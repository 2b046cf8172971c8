import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Bench, type Comparison, compare, type Findings, measure } from "../compare.ts";
import { makeData, sizeOf, tableText } from "../data.ts";

const shapes = [100, 100_000, 1_000_000].map((rows) => ({ rows, columns: 10 }));
const otherKinds = [
  { style: "quoted", name: "quoted labels", rows: 100_000, columns: 10 },
  { style: "names", name: "a column of names", rows: 100_000, columns: 10 },
  { style: "european", name: "decimal commas", rows: 100_000, columns: 10 },
  { style: "pixels", name: "pixels", rows: 10_000, columns: 784 },
] as const;
const meter = fileURLToPath(new URL("../table-memory.ts", import.meta.url));

export async function table(bench: Bench): Promise<Findings> {
  const comparisons: Comparison[] = [];
  const megabytes: number[] = [];
  for (const shape of shapes) {
    const source = { ...shape, seed: bench.seed };
    comparisons.push(await compare(bench, sizeOf(shape), { task: "read", source }));
    megabytes.push(
      Number(execFileSync(process.execPath, [meter], { input: tableText(makeData(source)) })) / 1e6,
    );
  }
  const [, before, after] = comparisons.map(({ doors }) => doors.Node.milliseconds);
  for (const { style, name, ...shape } of otherKinds) {
    const source = { ...shape, seed: bench.seed };
    comparisons.push(await compare(bench, `${sizeOf(shape)}, ${name}`, { task: "read", source, style }));
  }
  return {
    comparisons,
    measures: [
      ...[1, 2].map((index) => ({
        name: `Memory for ${sizeOf(shapes[index])}`,
        value: megabytes[index],
        unit: "MB",
      })),
      measure("Ten times the rows: time", after / before, "×"),
      measure("Ten times the rows: memory", megabytes[2] / megabytes[1], "×"),
    ],
  };
}
