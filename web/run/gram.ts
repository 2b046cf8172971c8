import { chunk } from "../engine/convert.ts";
import { type Job, scoreRows } from "../engine/job.ts";
import type { Sliced } from "../engine/slices.ts";
import type { Run } from "./run.ts";
import { ranks } from "./tasks.ts";

export const mostGramRows = 12;

/** Row i of the matrix is every row's score under a model made of row i alone. */
function* gramMatrix({ options: { kernel } }: Run, job: Job): Sliced<number[][]> {
  const x = job.trainedRows(0, job.count);
  const matrix: number[][] = [];
  for (const row of chunk(x, job.count)) {
    const columns = row.length;
    const model = {
      bias: 0,
      classes: [-1, 1],
      columns,
      ...(kernel ? { kernel, support: [row], weights: [1] } : { weights: row }),
    };
    matrix.push([...(yield* scoreRows(model, x, columns, job.count)).scores]);
  }
  return matrix;
}

export function gramOf(run: Run): number[][] | undefined {
  const { job, tasks } = run;
  return job && job.count <= mostGramRows
    ? tasks.want("gram", ranks.extra, 0, () => gramMatrix(run, job))
    : undefined;
}
