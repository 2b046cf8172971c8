import { type Bench, checkAgreement, type Findings, measure } from "../compare.ts";
import { makeData } from "../data.ts";
import { seeks } from "../tasks.ts";

const years = { x: [2019, 2020, 2021, 2022].map((year) => [year, 1]), y: [0, 0, 1, 1] };

export async function seeking({ doors }: Bench): Promise<Findings> {
  const results = await doors.run({ task: "seek", source: years }, makeData(years));
  const [updates, bytes] = results.Node.answer ?? [];
  const times = Object.entries(results).map(([door, { milliseconds, answer = [] }]) => {
    checkAgreement(`On the length of the run, ${door}`, [answer[0]], [updates]);
    return measure(`The slowest of ${seeks} seeks, ${door}`, milliseconds, "ms");
  });
  return {
    measures: [
      { name: "The run", value: updates, unit: "updates" },
      ...times,
      measure("Its history", bytes / 1e6, "MB"),
    ],
  };
}
