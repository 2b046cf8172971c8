import { traitsOf } from "../../engine/rules.ts";
import {
  biasName,
  className,
  dualSum,
  dualSymbol,
  isThreshold,
  pointName,
  shownBias,
  sumOf,
  symbolsOf,
  vector,
} from "../../explain/notation.ts";
import * as words from "../../explain/words.ts";
import type { Grid } from "../../marks/grid.ts";
import type { Frame } from "../../run/frame.ts";
import { gram, mostGramRows } from "../../run/gram.ts";
import type { Question } from "../../run/question.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { trainedRows, type Update } from "../../run/trace.ts";
import { showNumber, subscript } from "../../text/number.ts";
import * as stepWords from "../steps/words.ts";

const mostTerms = 4;

/** The rows with a share in the weights; all rows of a small set. */
function rowsWithAlpha({ step: { alphas } }: Frame, most: number): number[] {
  const rows: number[] = [];
  for (let row = 0; row < alphas.length && rows.length < most; row++)
    if (alphas[row] || alphas.length <= mostGramRows) rows.push(row);
  return rows;
}

export function alphaGrid({ scene, run: { sample }, say }: Snapshot, frame: Frame, most: number): Grid {
  const rows = rowsWithAlpha(frame, most);
  return [
    [say(words.point), say(words.label), dualSymbol(scene)],
    ...rows.map((row) => [
      pointName(sample, row),
      className(sample, sample.y[row]),
      showNumber(frame.step.alphas[row]),
    ]),
  ];
}

/** Li Hang's table for the dual form: each α after each update. */
export function alphaStepsGrid(
  { scene, run: { sample }, say }: Snapshot,
  updates: Update[],
): Grid | undefined {
  const names = Array.from(
    updates[0]?.alphas ?? [],
    (_, row) => dualSymbol(scene) + subscript(sample.source[row] + 1),
  );
  const rows = updates.map(({ update, alphas = [] }) => [
    update > 0 ? String(update) : say(stepWords.start),
    ...Array.from(alphas, (value) => showNumber(value)),
  ]);
  return names.length > 0 ? [[say(stepWords.update), ...names], ...rows] : undefined;
}

export function gramGrid({ run, answer, say }: Snapshot): Grid | undefined {
  const matrix = answer(gram);
  const names = matrix?.map((_, row) => pointName(run.sample, row)) ?? [];
  return (
    matrix && [
      [say(words.point), ...names],
      ...matrix.map((values, row) => [names[row], ...values.map((value) => showNumber(value, 3))]),
    ]
  );
}

const rowsInSum = (frame: Frame) => rowsWithAlpha(frame, 1000).filter((row) => frame.step.alphas[row]);

/** The rows that the sum writes out: its first few and its last. */
function writtenRows(frame: Frame) {
  const rows = rowsInSum(frame);
  return trainedRows("rows of the dual sum", [...rows.slice(0, mostTerms + 1), ...rows.slice(-1)]);
}

export const dualQuestions = ({ frame }: Snapshot): Question[] => (frame ? [gram, writtenRows(frame)] : []);

/** w = Σ αᵢyᵢxᵢ and b = Σ αᵢyᵢ with the numbers, for two classes. */
export function dualFormulas({ scene, run, answer }: Snapshot, frame: Frame): string[] {
  const { sample } = run;
  const values = answer(writtenRows(frame));
  if (!values || sample.trainedClasses > 2 || frame.step.alphas.length === 0) return [];
  // Within an epoch a batch's α runs ahead of the weights, so the two are not equal.
  if (frame.at && scene.view.pace === "visit" && traitsOf(scene.options.rule).updatesOncePerEpoch) return [];
  const { start, kernel, bias = true } = scene.options;
  const { alphas, weights } = frame.step;
  const rows = rowsInSum(frame);
  const written = (first: string | undefined, name: (row: number) => string, sign = 1) => {
    const terms = rows.map((row): [number, string] => [
      sign * alphas[row] * (2 * sample.y[row] - 1),
      name(row),
    ]);
    return rows.length > 0 ? `${sumOf(first ? [[1, first], ...terms] : terms, mostTerms)} = ` : "";
  };
  const startWeights = start && vector(start.weights as number[]);
  const startBias = start?.bias ? showNumber(shownBias(scene, start.bias as number)) : undefined;
  const row = (index: number) => vector(values.get(index) ?? []).replace(/^−.*/, "($&)");
  const { weights: w, input } = symbolsOf(scene);
  const b = biasName(scene);
  const biasSum = isThreshold(scene) ? `${startBias ? `${b}⁽⁰⁾ − ` : "−"}` : startBias ? `${b}⁽⁰⁾ + ` : "";
  const biasNow = showNumber(shownBias(scene, weights[weights.length - 1]));
  return [
    ...(kernel
      ? []
      : [
          `${w} = ${start ? `${w}⁽⁰⁾ + ` : ""}${dualSum(scene)}${input}ᵢ = ${written(startWeights, row)}${vector(weights.subarray(0, -1))}`,
        ]),
    ...(bias === true
      ? [
          `${b} = ${biasSum}${dualSum(scene)} = ${written(startBias, () => "", shownBias(scene, 1))}${biasNow}`,
        ]
      : []),
  ];
}
