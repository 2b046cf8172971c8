import { type Bench, checkAgreement, type Findings, type Measure, measure } from "../compare.ts";
import { makeData, type Source } from "../data.ts";
import { digits } from "../digits.ts";
import type { Doors } from "../doors.ts";

/** What the verdict adds to a run that converges, and what it costs alone, in multiples of that run. */
export async function waiting({ doors, seed }: Bench): Promise<Findings> {
  const sets: Record<string, Source> = {
    "1,500 × 150 in 8 classes": { rows: 1500, columns: 150, classes: 8, seed },
    "10,000 digits": digits(seed),
  };
  const measures: Measure[] = [];
  for (const [name, source] of Object.entries(sets)) {
    console.error(`  ${name}`);
    const data = makeData(source);
    const limited = await doors.run({ task: "train", source, options: { maxEpochs: 1e6 } }, data);
    const unlimited = await doors.run({ task: "train", source, options: { rule: "perceptron" } }, data);
    const verdict = await doors.run({ task: "verdict", source }, data);
    for (const door of Object.keys(limited) as (keyof Doors)[]) {
      const time = (results: Doors) => results[door]?.milliseconds ?? Number.NaN;
      checkAgreement(`On ${name}, ${door}`, unlimited[door]?.answer ?? [], limited.Node.answer);
      checkAgreement(`On ${name}, the verdict in ${door}`, verdict[door]?.answer ?? [], [1]);
      measures.push(
        measure(`${name}, ${door}: the run with a limit`, time(limited), "ms"),
        measure("… with no limit", time(unlimited) / time(limited), "×"),
        measure("… `separability`", time(verdict) / time(limited), "×"),
      );
    }
  }
  return { measures };
}
