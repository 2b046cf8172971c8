import { chunk } from "../engine/convert.ts";
import { scoreRows } from "../engine/job.ts";
import type { Sliced } from "../engine/slices.ts";
import type { Question, Workbench } from "./question.ts";

export const mostGramRows = 12;

/** Row i of the matrix is every row's score under a model made of row i alone. */
function* gramMatrix({ job, state }: Workbench): Sliced<number[][]> {
  const { kernel } = state.options;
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

export const gram: Question<number[][]> = {
  name: "gram",
  applies: ({ sample }) => sample.trainCount <= mostGramRows,
  work: gramMatrix,
};
