import { train } from "../../../web/engine/index.ts";
import { type Bench, checkAgreement, type Findings, type Measure, measure } from "../compare.ts";
import { makeData, sizeOf } from "../data.ts";

const sets = [
  { rows: 1000, flipped: 0.05 },
  { rows: 1000, flipped: 0.5 },
  { rows: 5000, flipped: 0.05 },
];

export async function best({ doors, seed }: Bench): Promise<Findings> {
  const measures: Measure[] = [];
  for (const set of sets) {
    const source = { ...set, columns: 2, seed };
    const name = `${sizeOf(source)}, ${100 * set.flipped}% of labels flipped`;
    const data = makeData(source);
    if (!(await train(data)).proven) throw new Error(`On ${name}, the best line is not proven.`);
    const results = await doors.run({ task: "train", source }, data);
    for (const [door, { milliseconds, answer = [] }] of Object.entries(results)) {
      checkAgreement(`On ${name}, ${door}`, answer, results.Node.answer);
      measures.push(measure(`${name}, ${door}`, milliseconds, "ms"));
    }
  }
  return { measures };
}
