import { traitsOf } from "../../engine/rules.ts";
import {
  className,
  isAugmented,
  isThreshold,
  mostShown,
  pointName,
  scoreFormula,
  shownBias,
  symbolsOf,
  trainedNames,
  vector,
  weightName,
  withBias,
  withoutResidue,
} from "../../explain/notation.ts";
import { point, score as scoreTitle } from "../../explain/words.ts";
import type { Grid } from "../../marks/grid.ts";
import { weighsColumns } from "../../run/inputs.ts";
import type { Sample } from "../../run/sample.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Update } from "../../run/trace.ts";
import { showNumber, subscript } from "../../text/number.ts";
import { hasPictures } from "../pictures.ts";
import * as words from "./words.ts";

const mostClassColumns = 10;

/** How much of the weights a table writes out. */
export interface Detail {
  /** How many entries of a vector. */
  most: number;
  /** Li Hang's column, w·x + b with the numbers. */
  hasFormula?: boolean;
  /** Rounds the decimals that would otherwise be shown whole. */
  digits?: number;
}

/** The columns that come before the weights: update, point and score. */
export const leadingColumns = 3;

export function rounded(value: number, digits?: number): number {
  if (!digits) return value;
  return Math.abs(value) >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits));
}

/** Where the entries that are written out begin. A picture's first pixels are blank, so there it is at the middle. */
export function firstEntry({ scene }: Snapshot, { most }: Detail): number {
  if (most > mostShown || !hasPictures(scene) || !weighsColumns(scene.options)) return 0;
  const side = Math.sqrt(scene.data.columns);
  return Math.floor(side / 2) * (side + 1) - Math.floor(most / 2);
}

/** A vector's title and its cells, which say so if they leave out its first entries. */
export function vectorColumn(symbol: string, first: number, { most }: Detail) {
  return {
    title: first > 0 ? `${symbol}${subscript(first + 1)}…` : symbol,
    write: (entries: number[]) => vector(entries, most).replace("(", first > 0 ? "(…, " : "("),
  };
}

interface WeightColumn {
  title: string;
  /** No update changes it. */
  isFixed?: boolean;
  write(weights: number[], bias: number): string;
}

/** The columns that one score's weights take, in the scene's notation. */
export function weightColumns(snapshot: Snapshot, detail: Detail): WeightColumn[] {
  const { scene, run } = snapshot;
  const { most, hasFormula } = detail;
  const first = firstEntry(snapshot, detail);
  const { kernel, bias = true } = scene.options;
  const symbols = symbolsOf(scene);
  const names = trainedNames(scene);
  const biasName = weightName(scene, 0, 0);
  const isJoined = isAugmented(scene) && bias && !kernel && first === 0;
  const entries = names.slice(0, 2).map((_, index) => weightName(scene, index, names.length));
  const lastName = weightName(scene, names.length, names.length);
  const joinedName = `(${withBias(scene, names.length > 2 ? [...entries, "…"] : entries, lastName).join(", ")})`;
  const columns: WeightColumn[] = [];
  if (isJoined)
    columns.push({ title: joinedName, write: (weights, b) => vector(withBias(scene, weights, b), most) });
  else if (!kernel) columns.push(vectorColumn(symbols.weights, first, detail));
  if (bias && !isJoined)
    columns.push({
      title: biasName,
      isFixed: bias === "fixed",
      write: (_, b) => showNumber(shownBias(scene, b)),
    });
  if (hasFormula && !kernel && run.sample.outputs === 1) {
    const sign = isThreshold(scene) ? "−" : "+";
    const title = `${symbols.weights}·${symbols.input}${bias && !isJoined ? ` ${sign} ${biasName}` : ""}`;
    columns.push({ title, write: (weights, b) => scoreFormula(scene, weights, b, names, most) });
  }
  return columns;
}

/** What follows a title for each score that gets columns: its class's name, where there are several. */
export function ownersOf(sample: Sample, { most }: Detail): string[] {
  const shown = Math.min(sample.outputs, most > mostShown ? Infinity : mostClassColumns);
  return shown > 1 ? sample.classes.slice(0, shown).map((_, index) => `[${className(sample, index)}]`) : [""];
}

/** One entry more than is written tells vector() to end with "…". */
export const roundedEntries = (
  values: Float64Array,
  first: number,
  { most, hasFormula, digits }: Detail,
): number[] =>
  [...values.subarray(first, hasFormula ? undefined : first + most + 1)].map((value) =>
    rounded(value, digits),
  );

const mayBeResidue = (value: number) => value !== 0 && Math.abs(value) < 1e-6;

/** Of all the scores' weights and biases, one score's, as far as they are written out. */
export function roundedParts(
  snapshot: Snapshot,
  all: Float64Array,
  output: number,
  detail: Detail,
): [number[], number] {
  const size = all.length / snapshot.run.sample.outputs;
  const own = all.subarray(output * size, (output + 1) * size);
  const first = firstEntry(snapshot, detail);
  const parts = (values: Float64Array): [number[], number] => [
    roundedEntries(values.subarray(0, -1), first, detail),
    rounded(values[size - 1], detail.digits),
  ];
  const written = parts(own);
  if (!written.flat().some(mayBeResidue)) return written;
  return parts(Float64Array.from(withoutResidue(snapshot.scene, [...own.subarray(0, -1)], own[size - 1])));
}

/** The start has no point, and neither has an update that adds up a whole epoch. */
export const hasPoint = ({ scene }: Snapshot, { update }: Update): boolean =>
  update > 0 && !traitsOf(scene.options.rule).updatesOncePerEpoch;

/** The books' table. Given counts by update, it ends with how many points are then wrong. */
export function detailedGrid(
  snapshot: Snapshot,
  updates: Update[],
  detail: Detail,
  wrong?: Map<number, number>,
): Grid {
  const { run, say } = snapshot;
  const { sample } = run;
  const columns = weightColumns(snapshot, detail);
  const owners = ownersOf(sample, detail);
  const header = [
    say(words.update),
    say(point),
    say(scoreTitle),
    ...owners.flatMap((owner) => columns.map(({ title }) => title + owner)),
    ...(wrong ? [say(words.wrong)] : []),
  ];
  const rows = updates.map((line) => {
    const { update, row, score, weights } = line;
    const cells = owners.flatMap((_, output) => {
      const parts = roundedParts(snapshot, weights, output, detail);
      return columns.map(({ write }) => write(...parts));
    });
    return [
      update > 0 ? String(update) : say(words.start),
      ...(hasPoint(snapshot, line)
        ? [pointName(sample, row), showNumber(rounded(score, detail.digits))]
        : ["", ""]),
      ...cells,
      ...(wrong ? [String(wrong.get(update) ?? "…")] : []),
    ];
  });
  return [header, ...rows];
}

/** The table as a document holds it. `most` is how many entries of a vector are written out. */
export const stepsGrid = (
  snapshot: Snapshot,
  updates: Update[],
  most = mostShown,
  wrong?: Map<number, number>,
): Grid =>
  detailedGrid(
    snapshot,
    updates,
    { most, hasFormula: most > mostShown || trainedNames(snapshot.scene).length <= 2 },
    wrong,
  );
