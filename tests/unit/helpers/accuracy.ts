import { type Classifier, type Label, predict } from "../../../web/engine/index.ts";

type Labelled = { x: number[][]; y: Label[] };

/** Of labels that read as numbers. */
export function sortedByClass({ x, y }: Labelled): Labelled {
  const rows = [...y.keys()].sort((a, b) => Number(y[a]) - Number(y[b]));
  return { x: rows.map((row) => x[row]), y: rows.map((row) => y[row]) };
}

export async function accuracy(model: Classifier, { x, y }: Labelled): Promise<number> {
  return (await predict(model, x)).filter((label, row) => label === y[row]).length / y.length;
}
