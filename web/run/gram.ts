import { chunk } from "../engine/convert.ts";
import { type Job, scoreRows } from "../engine/job.ts";
import type { Work } from "../engine/slices.ts";
import type { Session } from "./session.ts";
import { ranks } from "./tasks.ts";

export const mostGramRows = 12;

/** Row i of the matrix is every row's score under a model made of row i alone. */
function* gramMatrix({ options: { kernel } }: Session, job: Job): Work<number[][]> {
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

export function gramOf(session: Session): number[][] | undefined {
  const { job, tasks } = session;
  return job && job.count <= mostGramRows
    ? tasks.want("gram", ranks.extra, 0, () => gramMatrix(session, job))
    : undefined;
}
