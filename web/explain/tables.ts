// The table views as plain text, for the page and for every export alike.
import { chunk } from "../engine/convert.ts";
import type { Frame } from "../run/frame.ts";
import { gramOf, mostGramRows } from "../run/gram.ts";
import type { Snapshot } from "../run/snapshot.ts";
import type { Update } from "../run/trace.ts";
import { showNumber } from "../text/number.ts";
import {
  className,
  isAugmented,
  mostShown,
  pointName,
  rowSymbol,
  scoreFormula,
  sumOf,
  trainedNames,
  vector,
  weightName,
} from "./notation.ts";
import * as words from "./words.ts";

/** The header, then the rows. */
export type Grid = string[][];

const mostClassColumns = 10;

function weightColumns({ scene, run }: Snapshot, most: number) {
  const { kernel, bias = true } = scene.options;
  const names = trainedNames(scene);
  const isJoined = isAugmented(scene) && bias && !kernel;
  const isMany = run.sample.trainedClasses > 2;
  const joinedName = `(${["w₀", ...names.slice(0, 2).map((_, index) => weightName(scene, index, 9))].join(", ")}${names.length > 2 ? ", …" : ""})`;
  const columns: [title: string, write: (weights: number[], bias: number) => string][] = [];
  if (isJoined) columns.push([joinedName, (weights, b) => vector([b, ...weights], most)]);
  else if (!kernel) columns.push(["w", (weights) => vector(weights, most)]);
  if (bias && !isJoined) columns.push([weightName(scene, 0, 0), (_, b) => showNumber(b)]);
  if (!kernel && !isMany && (names.length <= 2 || most > mostShown)) {
    const title = `w·${rowSymbol(scene)}${bias && !isJoined ? " + b" : ""}`;
    columns.push([title, (weights, b) => scoreFormula(scene, weights, b, names, most)]);
  }
  return columns;
}

/** The books' table. `most` is how many entries of a vector are written out. */
export function stepsGrid(snapshot: Snapshot, updates: Update[], most = mostShown): Grid {
  const { scene, run, say } = snapshot;
  const { sample } = run;
  const columns = weightColumns(snapshot, most);
  const outputs = sample.trainedClasses > 2 ? sample.trainedClasses : 1;
  const shown = most > mostShown ? outputs : mostClassColumns;
  const owners =
    outputs > 1
      ? sample.classes.slice(0, Math.min(outputs, shown)).map((_, index) => `[${className(sample, index)}]`)
      : [""];
  const header = [
    "#",
    say(words.point),
    say(words.score),
    ...owners.flatMap((owner) => columns.map(([title]) => title + owner)),
  ];
  const rows = updates.map(({ update, row, score, weights }) => {
    const hasPoint = update > 0 && scene.options.rule !== "batch";
    const cells = chunk(weights, outputs)
      .slice(0, shown)
      .flatMap((values) => columns.map(([, write]) => write(values.slice(0, -1), values[values.length - 1])));
    return [
      String(update),
      hasPoint ? pointName(sample, row) : "",
      hasPoint ? showNumber(score) : "",
      ...cells,
    ];
  });
  // The formula only repeats the weights, so it gives way where a row would not fit on screen.
  const isCrowded =
    most <= mostShown && header.at(-1)?.startsWith("w·") && rows.some((row) => row.join("").length > 42);
  return [header, ...rows].map((row) => (isCrowded ? row.slice(0, -1) : row));
}

/** The rows with a share in the weights; all rows of a small set. */
function rowsWithAlpha({ step: { alphas } }: Frame, most: number): number[] {
  const rows: number[] = [];
  for (let row = 0; row < alphas.length && rows.length < most; row++)
    if (alphas[row] || alphas.length <= mostGramRows) rows.push(row);
  return rows;
}

export function alphaGrid({ run: { sample }, say }: Snapshot, frame: Frame, most: number): Grid {
  const rows = rowsWithAlpha(frame, most);
  return [
    ["", say(words.label), "α"],
    ...rows.map((row) => [
      pointName(sample, row),
      className(sample, sample.y[row]),
      showNumber(frame.step.alphas[row]),
    ]),
  ];
}

/** Li Hang's table for the dual form: each α after each update. */
export function alphaStepsGrid({ run: { sample } }: Snapshot, updates: Update[]): Grid | undefined {
  const names = Array.from(updates[0]?.alphas ?? [], (_, row) => pointName(sample, row).replace("x", "α"));
  const rows = updates.map(({ update, alphas = [] }) =>
    [update, ...alphas].map((value) => showNumber(value)),
  );
  return names.length > 0 ? [["#", ...names], ...rows] : undefined;
}

export function gramGrid({ run }: Snapshot): Grid | undefined {
  const matrix = gramOf(run);
  const names = matrix?.map((_, row) => pointName(run.sample, row)) ?? [];
  return (
    matrix && [
      ["G", ...names],
      ...matrix.map((values, row) => [names[row], ...values.map((value) => showNumber(value, 3))]),
    ]
  );
}

/** w = Σ αᵢyᵢxᵢ and b = Σ αᵢyᵢ with the numbers, for two classes. */
export function dualFormulas({ scene, run }: Snapshot, frame: Frame): string[] {
  const { job, sample } = run;
  if (!job || sample.trainedClasses > 2 || frame.step.alphas.length === 0) return [];
  const { start, kernel, bias = true } = scene.options;
  const { alphas, weights } = frame.step;
  const rows = rowsWithAlpha(frame, 1000).filter((row) => alphas[row]);
  const written = (first: string | undefined, name: (row: number) => string) => {
    const terms = rows.map((row): [number, string] => [alphas[row] * (2 * sample.y[row] - 1), name(row)]);
    return rows.length > 0 ? `${sumOf(first ? [[1, first], ...terms] : terms, 4)} = ` : "";
  };
  const startWeights = start && vector(start.weights as number[]);
  const startBias = start?.bias ? showNumber(start.bias as number) : undefined;
  const row = (index: number) => vector(job.trainedRows(index, 1)).replace(/^−.*/, "($&)");
  const [w, b] = [weights.subarray(0, -1), weights.subarray(-1)].map((values) => vector(values));
  const biasName = weightName(scene, 0, 0);
  return [
    ...(kernel
      ? []
      : [`w = ${start ? "w⁽⁰⁾ + " : ""}Σ αᵢyᵢ${rowSymbol(scene)}ᵢ = ${written(startWeights, row)}${w}`]),
    ...(bias
      ? [`${biasName} = ${startBias ? `${biasName}⁽⁰⁾ + ` : ""}Σ αᵢyᵢ = ${written(startBias, () => "")}${b}`]
      : []),
  ];
}

/** True classes down, predicted ones across. */
export function confusionGrid({ run: { sample }, say }: Snapshot, frame: Frame, ofTest: boolean): Grid {
  const predicted = (ofTest ? frame.test : frame.train)?.predicted ?? [];
  const names = sample.classes.map((_, index) => className(sample, index));
  const counts = names.map(() => Array<number>(sample.trainedClasses).fill(0));
  for (let row = 0; row < predicted.length; row++)
    counts[sample.y[row + (ofTest ? sample.trainCount : 0)]][predicted[row]]++;
  const rows = counts.map((row, index) => [names[index], ...row.map(String)]);
  return [
    [say(words.trueByPredicted), ...names.slice(0, sample.trainedClasses)],
    ...rows.filter((_, index) => index < sample.trainedClasses || counts[index].some(Boolean)),
  ];
}
