import { orderClasses } from "../engine/labels.ts";
import { checkLimit, limits } from "../engine/limits.ts";
import { statedPositive } from "../engine/signs.ts";
import type { Sliced } from "../engine/slices.ts";
import { readNumber } from "../text/number.ts";
import { LabError, quote } from "../text/text.ts";
import { labelKey } from "./cells.ts";
import type { Column } from "./column.ts";
import { guessLabel, objection } from "./guess.ts";
import type { Sheet } from "./parse.ts";
import { because, type Reason, type SkippedRow } from "./reason.ts";
import * as words from "./words.ts";

export { labelKey, type Reason };

/** Columns by name, or by index from 0. Whatever is left out is guessed. */
export interface Choice {
  label?: number | string;
  features?: (number | string)[];
  /** Whether columns of categories become 0/1 features. By default, only where there is no other feature. */
  categories?: boolean;
  /** Whether rows that look like totals are kept as data. */
  keepTotals?: boolean;
}

export interface Answer {
  label: Reason;
  /** To be spread over the present choice. A key that is `undefined` goes back to being guessed. */
  choice: Choice;
  /** Present when the file must first be read again, with these among the options of `readSheet`. */
  reread?: { decimalMark: "." | "," };
  isTaken: boolean;
}

/** Two likely readings, one of which was taken. */
export interface Doubt {
  question: Reason;
  answers: Answer[];
}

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

function findColumn({ columns }: Sheet, wanted: number | string): Column {
  const found =
    typeof wanted === "number"
      ? columns[wanted]
      : (columns.find(({ name }) => name === wanted) ??
        columns.find(({ name }) => typeof wanted === "string" && labelKey(name) === labelKey(wanted)));
  if (found) return found;
  const names = columns.map(({ name }, index) => (index < 20 ? quote(name) : "…")).slice(0, 21);
  throw new LabError(words.unknownColumn, quote(wanted), names.join(", "));
}

function* chooseColumns(sheet: Sheet, choice: Choice): Sliced<[label: Column, features: Column[]]> {
  const asked = choice.features && [choice.features].flat().map((wanted) => findColumn(sheet, wanted));
  const others = sheet.columns.filter((column) => !asked?.includes(column));
  const label =
    choice.label === undefined
      ? ((yield* guessLabel(sheet, others)) ?? findColumn(sheet, sheet.columns.length - 1))
      : findColumn(sheet, choice.label);
  const features = asked ?? others.filter((column) => column !== label && !objection(sheet, column));
  const unfit = features.find(
    (column, index) => column === label || column.numberCount === 0 || features.indexOf(column) < index,
  );
  if (unfit) throw new LabError(words.badFeature, quote(unfit.name));
  if (features.length === 0) throw new LabError(words.noFeatures, quote(label.name));
  checkLimit("features", features.length);
  checkLimit("cells", features.length * sheet.lines.length);
  return [label, features];
}

/** The classes that the used spellings stand for, each under its first spelling, and the class of each code. */
function gatherClasses(label: Column, uses: Int32Array) {
  const names = new Map<string, string>();
  const keys = label.spellings.map((spelling, code) => {
    const value = label.spelledValues[code];
    // "1,0" from a file with decimal commas is the class 1.
    const isLocal = label.numeric && !Number.isNaN(value) && readNumber(spelling) !== value;
    const name = isLocal ? String(value) : spelling;
    const key = labelKey(name);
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

/** Gives the sheet's columns their roles, and keeps the rows that are complete in those columns. */
export function* chooseTable(sheet: Sheet, choice: Choice = {}): Sliced<Table> {
  const [label, features] = yield* chooseColumns(sheet, choice);
  const labelName = quote(label.name);
  const tooManyClasses = () =>
    new LabError(label.numeric ? words.measurement : words.manyClasses, labelName, limits.classes);
  if (label.fullAt) throw tooManyClasses();

  const { lines } = sheet;
  const width = features.length;
  const x = new Float64Array(lines.length * width);
  const y = new Int32Array(lines.length);
  const uses = new Int32Array(label.spellings.length);
  const skipped = [...sheet.malformed];
  let kept = 0;

  function copyRow(row: number): void {
    const code = label.codes[row];
    let gap = code ? undefined : label;
    for (let feature = 0; feature < width && !gap; feature++) {
      const value = features[feature].values[row];
      x[kept * width + feature] = value;
      if (Number.isNaN(value)) gap = features[feature];
    }
    if (gap) skipped.push({ line: lines[row], reason: whySkipped(gap, row) });
    else {
      y[kept++] = code;
      uses[code]++;
    }
  }

  const rowsAtOnce = Math.ceil(20_000 / width);
  for (let row = 0; row < lines.length; row++) {
    copyRow(row);
    if (row % rowsAtOnce === 0) yield;
  }
  if (kept === 0) {
    const { line, reason } = skipped[sheet.malformed.length];
    throw new LabError(words.allSkipped, line, reason.values[0]);
  }
  if (sheet.malformed.length > 0) skipped.sort((a, b) => a.line - b.line);

  const { classes, classOf } = gatherClasses(label, uses);
  if (classes.length > limits.classes) throw tooManyClasses();
  const counts = classes.map(() => 0);
  for (let row = 0; row < kept; row++) {
    y[row] = classOf[y[row]];
    counts[y[row]]++;
    if (row % 65_536 === 0) yield;
  }
  const isMeasurement =
    label.numeric && classes.length > (label.isWhole ? Math.max(5, Math.min(26, kept / 2)) : 2);
  const indexOf = (column: Column) => sheet.columns.indexOf(column);
  return {
    x: x.subarray(0, kept * width),
    columns: width,
    y: y.subarray(0, kept),
    classes,
    counts,
    label: indexOf(label),
    features: features.map(indexOf),
    featureNames: features.map(({ name }) => name),
    usesCategories: false,
    canUseCategories: false,
    doubts: [],
    labelName: label.name,
    skipped,
    ignored: sheet.columns
      .filter((column) => column !== label && !features.includes(column))
      .map((column) => ({
        name: column.name,
        column: indexOf(column),
        reason: because(objection(sheet, column) ?? words.notChosen),
      })),
    notes: isMeasurement ? [...sheet.notes, because(words.measurement, labelName)] : sheet.notes,
  };
}

/**
 * A test table with exactly these features, or a LabError that says why the sheet cannot give them.
 * Features without names of their own are passed as x1, x2… `choice` is the preview's, for its label.
 */
export function* chooseLike(sheet: Sheet, featureNames: string[], choice: Choice = {}): Sliced<Table> {
  return yield* chooseTable(sheet, { ...choice, features: featureNames });
}
