import { existsSync, readFileSync } from "node:fs";
import { readTable } from "../../../web/table/index.ts";
import { type Bench, type Comparison, compare, type Findings, measure } from "../compare.ts";
import { type Source, sizeOf } from "../data.ts";

const generated = [
  { rows: 100_000, columns: 2, flipped: 0, maxEpochs: 25 },
  { rows: 10_000, columns: 2, flipped: 0.1, maxEpochs: 200 },
  { rows: 20_000, columns: 20, flipped: 0, maxEpochs: 1671 },
  { rows: 5000, columns: 784, flipped: 0.05, maxEpochs: 20 },
];

function readSonar(file: string): Source {
  const { x, y } = readTable(readFileSync(file, "utf8"));
  return { x, y: y.map((label) => +(label === y[0])) };
}

export async function workloads(bench: Bench): Promise<Findings> {
  const comparisons: Comparison[] = [];
  async function add(about: string, source: Source, maxEpochs: number) {
    comparisons.push(await compare(bench, about, { task: "train", source, options: { maxEpochs } }));
  }
  for (const { maxEpochs, ...shape } of generated) {
    const labels = shape.flipped ? `${100 * shape.flipped}% flipped` : "separable";
    await add(`${sizeOf(shape)}, ${labels}`, { ...shape, seed: bench.seed }, maxEpochs);
  }
  const hasSonar = existsSync(bench.sonarFile);
  if (hasSonar) await add("sonar, 208 × 60", readSonar(bench.sonarFile), 1e6);

  const mean = comparisons.reduce((product, { ratio }) => product * ratio, 1) ** (1 / comparisons.length);
  const name = `Geometric mean of the ${comparisons.length} ratios`;
  return {
    comparisons,
    measures: [measure(name, mean, "×")],
    warnings: hasSonar ? [] : ["Sonar is left out. Name its file with `--sonar=FILE`."],
  };
}
