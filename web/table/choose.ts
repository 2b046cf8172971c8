import { orderClasses } from "../engine/labels.ts";
import { checkLimit, limits } from "../engine/limits.ts";
import { statedPositive } from "../engine/signs.ts";
import type { Sliced } from "../engine/slices.ts";
import { readNumber } from "../text/number.ts";
import { LabError, quote } from "../text/text.ts";
import { labelKey } from "./cells.ts";
import type { Choice } from "./choice.ts";
import type { Column } from "./column.ts";
import { type Answer, type Doubt, whetherTotals, whetherToUse, whichLabel, whichNumber } from "./doubts.ts";
import { type Feature, mayNumberRows, valuesOf } from "./features.ts";
import { matchFeatures, unseenCategories } from "./like.ts";
import type { Sheet } from "./parse.ts";
import { keyIn, type Profile } from "./profile.ts";
import { because, type Reason, type SkippedRow } from "./reason.ts";
import { chooseFeatures, chooseLabel, offeredFeatures, type Survey, survey, whyIgnored } from "./roles.ts";
import { type Cells, flatRows } from "./rows.ts";
import * as words from "./words.ts";

export { type Answer, type Choice, type Doubt, labelKey, type Reason };

export interface Table {
  /** Row after row, each of `columns` numbers. */
  x: Float64Array;
  columns: number;
  /** Indexes into `classes`. */
  y: Int32Array;
  classes: string[];
  /** The rows in each class. */
  counts: number[];
  /** Indexes into the sheet's columns. */
  label: number;
  features: number[];
  /** One for each of the `columns` numbers, so several for a column of categories: "sky=rain". */
  featureNames: string[];
  usesCategories: boolean;
  /** Whether any column but the label holds categories, used or not. */
  canUseCategories: boolean;
  doubts: Doubt[];
  labelName: string;
  skipped: SkippedRow[];
  ignored: { name: string; column: number; reason: Reason }[];
  notes: Reason[];
}

/** A table whose numbers are still in the sheet's columns. */
type Selection = Omit<Table, "x"> & { x: Cells };

/** The classes that the used spellings stand for, each under its first spelling, and the class of each code. */
function gatherClasses(sheet: Sheet, label: Column, uses: Int32Array) {
  const names = new Map<string, string>();
  const keyOf = keyIn(sheet, label);
  const keys = label.spellings.map((spelling, code) => {
    const value = label.spelledValues[code];
    // "1,0" from a file with decimal commas is the class 1, but "10 mg" keeps its name.
    const isLocal =
      label.numeric && !Number.isNaN(value) && readNumber(spelling) !== value && !/\p{L}\W?$/u.test(spelling);
    const name = isLocal ? String(value) : spelling;
    const key = keyOf(name);
    if (uses[code] && !names.has(key)) names.set(key, name);
    return key;
  });
  const labels = [...names.values()];
  const classes = orderClasses(labels, statedPositive(labels));
  return { classes, classOf: keys.map((key) => classes.indexOf(names.get(key) ?? "")) };
}

function whySkipped(column: Column, row: number): Reason {
  const spelling = column.spellings[column.codes[row]];
  return spelling
    ? because(words.notNumber, column.name, quote(spelling))
    : because(words.missingCell, column.name);
}

/** Keeps the examples that are complete in the label and the features. */
function* keepRows({ sheet, leftOut }: Survey, label: Column, features: Feature[]) {
  const { lines } = sheet;
  const width = features.length;
  checkLimit("features", width);
  checkLimit("cells", width * lines.length);
  const values: Float64Array[] = [];
  for (const feature of features) {
    values.push(valuesOf(sheet, feature));
    yield;
  }
  const mayLack = [...features.keys()].filter((at) => features[at].source.column.numberCount < lines.length);
  const rows = new Int32Array(lines.length);
  const y = new Int32Array(lines.length);
  const uses = new Int32Array(label.spellings.length);
  const skipped = [...sheet.malformed];
  let firstGap: { line: number; name: string } | undefined;
  let kept = 0;

  function keepRow(row: number): void {
    if (leftOut.size > 0 && leftOut.has(row)) return;
    const code = label.codes[row];
    let gap = code ? undefined : label;
    for (let at = 0; at < mayLack.length && !gap; at++) {
      if (Number.isNaN(values[mayLack[at]][row])) gap = features[mayLack[at]].source.column;
    }
    if (gap) {
      firstGap ??= { line: lines[row], name: gap.name };
      skipped.push({ line: lines[row], reason: whySkipped(gap, row) });
    } else {
      rows[kept] = row;
      y[kept++] = code;
      uses[code]++;
    }
  }

  const rowsAtOnce = Math.ceil(20_000 / width);
  for (let row = 0; row < lines.length; row++) {
    keepRow(row);
    if (row % rowsAtOnce === 0) yield;
  }
  if (firstGap && kept === 0) throw new LabError(words.allSkipped, firstGap.line, firstGap.name);
  for (const [row, reason] of leftOut) skipped.push({ line: lines[row], reason: because(reason) });
  if (sheet.malformed.length + leftOut.size > 0) skipped.sort((a, b) => a.line - b.line);
  return { x: { values, rows: rows.subarray(0, kept) }, y: y.subarray(0, kept), uses, skipped };
}

const sourcesOf = (features: Feature[]): Profile[] => [...new Set(features.map(({ source }) => source))];

function* makeTable(found: Survey, labelProfile: Profile, features: Feature[]): Sliced<Selection> {
  const { sheet, profiles, asides, leftOut } = found;
  const label = labelProfile.column;
  const tooManyClasses = () =>
    new LabError(label.numeric ? words.measurement : words.manyClasses, quote(label.name), limits.classes);
  if (label.fullAt) throw tooManyClasses();
  const { x, y, uses, skipped } = yield* keepRows(found, label, features);

  const { classes, classOf } = gatherClasses(sheet, label, uses);
  if (classes.length > limits.classes) throw tooManyClasses();
  const counts = classes.map(() => 0);
  for (let row = 0; row < y.length; row++) {
    y[row] = classOf[y[row]];
    counts[y[row]]++;
    if (row % 65_536 === 0) yield;
  }
  const used = sourcesOf(features);
  const others = profiles.filter((profile) => profile !== labelProfile);
  const coded = sourcesOf(features.filter(({ category }) => category !== undefined));
  const withGaps = coded.find(({ filled, rows }) => filled < rows);
  const unsure = asides.find(({ isSure }) => !isSure);
  return {
    x,
    columns: features.length,
    y,
    classes,
    counts,
    label: labelProfile.index,
    features: used.map(({ index }) => index),
    featureNames: features.map(({ name }) => name),
    usesCategories: coded.length > 0,
    canUseCategories:
      coded.length > 0 || offeredFeatures(sheet, others, true).some(({ holds }) => holds === "text"),
    doubts: [
      ...whichNumber(sheet),
      ...(unsure ? [whetherTotals(sheet.lines[unsure.row], !leftOut.has(unsure.row))] : []),
    ],
    labelName: label.name,
    skipped,
    ignored: others
      .filter((profile) => !used.includes(profile))
      .map((profile) => ({
        name: profile.name,
        column: profile.index,
        reason: because(whyIgnored(sheet, profile)),
      })),
    notes: [
      ...(sheet.notes ?? []),
      ...(withGaps ? [because(words.missingCategory, quote(withGaps.name))] : []),
    ],
  };
}

function labelNotes({ y, classes, labelName }: Selection, { holds, isWhole }: Profile): Reason[] {
  if (classes.length === 1 && y.length > 1)
    return [because(words.oneClass, quote(classes[0]), quote(labelName))];
  const mostClasses = isWhole ? Math.max(y.length > 10 ? 5 : 10, Math.min(26, y.length / 2)) : 2;
  const isMeasurement = holds === "numbers" && classes.length > mostClasses;
  return isMeasurement ? [because(words.measurement, quote(labelName))] : [];
}

/** Gives the sheet's columns their roles, and keeps the rows that are complete in those columns. */
export function* selectTable(sheet: Sheet, choice: Choice = {}): Sliced<Selection> {
  const found = yield* survey(sheet, choice);
  const { label, likelyPair } = chooseLabel(found, choice);
  const features = chooseFeatures(found, label, choice);
  const table = yield* makeTable(found, label, features);
  const { doubts, notes, skipped, y } = table;
  notes.push(...labelNotes(table, label));
  if (likelyPair) doubts.push(whichLabel(likelyPair, label));

  const used = sourcesOf(features);
  const offered = offeredFeatures(sheet, found.profiles, false).filter((profile) => profile !== label);
  const hasOthers = (profile: Profile) => used.some((other) => other !== profile);
  const counter = offered.find(mayNumberRows);
  if (counter && hasOthers(counter)) {
    doubts.push(whetherToUse(because(words.whetherFeature, quote(counter.name)), counter, used));
  }
  if (skipped.length > y.length) {
    const rows = skipped.length + y.length;
    const gaps = ({ holds, rows, filled, column }: Profile) =>
      rows - (holds === "numbers" ? column.numberCount : filled);
    const [worst] = used.filter(({ holds }) => holds !== "text").sort((a, b) => gaps(b) - gaps(a));
    if (worst && gaps(worst) * 4 >= skipped.length && hasOthers(worst)) {
      doubts.push(whetherToUse(because(words.whetherGaps, y.length, rows, quote(worst.name)), worst, used));
    } else notes.push(because(words.fewRowsLeft, y.length, rows));
  }
  return table;
}

/**
 * A test table with exactly these features, or a LabError that says why the sheet cannot give them.
 * Features without names of their own are passed as x1, x2… `choice` is the preview's, for its label.
 */
export function* selectLike(sheet: Sheet, featureNames: string[], choice: Choice = {}): Sliced<Selection> {
  const found = yield* survey(sheet, choice);
  const own = chooseLabel(found, choice).label;
  const others = found.profiles.filter((profile) => profile !== own);
  const chosen = others.filter(({ index, name }) =>
    choice.features?.some((each) => each === index || each === name),
  );
  const guessed = [false, true].map((categories) => offeredFeatures(sheet, others, categories));
  const features = matchFeatures(
    sheet,
    found.profiles,
    featureNames,
    chosen.length > 0 ? [chosen, ...guessed] : guessed,
  );
  const used = sourcesOf(features);
  const label = used.includes(own)
    ? chooseLabel(found, { features: used.map(({ index }) => index) }).label
    : own;
  if (used.includes(label)) throw new LabError(words.lacksLabel);
  const table = yield* makeTable(found, label, features);
  table.notes.push(...unseenCategories(sheet, features));
  return table;
}

function* flattened(work: Sliced<Selection>): Sliced<Table> {
  const selection = yield* work;
  return { ...selection, x: yield* flatRows(selection.x) };
}

export const chooseTable = (sheet: Sheet, choice?: Choice) => flattened(selectTable(sheet, choice));

export const chooseLike = (sheet: Sheet, featureNames: string[], choice?: Choice) =>
  flattened(selectLike(sheet, featureNames, choice));
