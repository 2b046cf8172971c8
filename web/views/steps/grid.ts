import { chunk } from "../../engine/convert.ts";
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
} from "../../explain/notation.ts";
import { point, score as scoreTitle } from "../../explain/words.ts";
import type { Grid } from "../../marks/grid.ts";
import type { Sample } from "../../run/sample.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Update } from "../../run/trace.ts";
import { showNumber } from "../../text/number.ts";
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

interface WeightColumn {
  title: string;
  /** No update changes it. */
  isFixed?: boolean;
  write(weights: number[], bias: number): string;
}

/** The columns that one score's weights take, in the scene's notation. */
export function weightColumns({ scene, run }: Snapshot, { most, hasFormula }: Detail): WeightColumn[] {
  const { kernel, bias = true } = scene.options;
  const symbols = symbolsOf(scene);
  const names = trainedNames(scene);
  const biasName = weightName(scene, 0, 0);
  const isJoined = isAugmented(scene) && bias && !kernel;
  const entries = names.slice(0, 2).map((_, index) => weightName(scene, index, names.length));
  const lastName = weightName(scene, names.length, names.length);
  const joinedName = `(${withBias(scene, names.length > 2 ? [...entries, "…"] : entries, lastName).join(", ")})`;
  const columns: WeightColumn[] = [];
  if (isJoined)
    columns.push({ title: joinedName, write: (weights, b) => vector(withBias(scene, weights, b), most) });
  else if (!kernel) columns.push({ title: symbols.weights, write: (weights) => vector(weights, most) });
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

/** One score's weights and its bias, as far as they are written out. */
export function roundedParts(values: number[], { most, hasFormula, digits }: Detail): [number[], number] {
  // One entry more than is written tells vector() to end with "…".
  const entries = values.slice(0, -1).slice(0, hasFormula ? undefined : most + 1);
  return [entries.map((value) => rounded(value, digits)), rounded(values[values.length - 1], digits)];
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
  const { outputs } = sample;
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
    const cells = chunk(weights, outputs)
      .slice(0, owners.length)
      .flatMap((values) => columns.map(({ write }) => write(...roundedParts(values, detail))));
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
