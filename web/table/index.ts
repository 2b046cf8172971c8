import { atOnce } from "../engine/slices.ts";
import { badValue } from "../engine/words.ts";
import { readNumber } from "../text/number.ts";
import { LabError, quote, say } from "../text/text.ts";
import { type Doubt, selectLike, selectTable } from "./choose.ts";
import { checkSize, pieceLength } from "./lines.ts";
import type { Reason } from "./reason.ts";
import { nestedRows, pick } from "./rows.ts";
import { isGarbled } from "./sheet.ts";
import { textSheet } from "./sources/index.ts";
import * as words from "./words.ts";

export interface ReadTableOptions {
  /** The label column, by name or by index from 0. The default is a guess. */
  label?: number | string;
  /** The feature columns, likewise. The default is every other column of numbers, except ids. */
  features?: (number | string)[];
  /** Whether the first row names the columns. The default is a guess. */
  header?: boolean;
  /** Whether text columns become 0/1 features such as "sky=rain". By default, only where there is nothing else. */
  categories?: boolean;
  /** Whether rows that look like totals or notes are kept as examples. */
  keepTotals?: boolean;
  /** Settles what 45.000 and 45,000 mean. By default, the other cells do. */
  decimalMark?: "." | ",";
  /** The training table, for a test file that must have exactly its features. */
  like?: { featureNames: string[] };
}

export interface ReadTableResult {
  x: number[][];
  /** Numbers when every label reads as a number. */
  y: number[] | string[];
  featureNames: string[];
  labelName: string;
  /** Rows left out, by their line in the text, counted from 1. */
  skipped: { line: number; reason: string }[];
  /** Columns left out. */
  ignored: { name: string; reason: string }[];
  /** Doubts worth showing, such as a label that looks like a measurement. Absent when there are none. */
  notes?: string[];
}

const inEnglish = ({ text, values }: Reason): string => say("en", text, ...values);

function checkOptions({ categories, keepTotals, decimalMark, like }: ReadTableOptions): void {
  const check = (name: string, value: unknown, allowed: unknown[]) => {
    if (value === undefined || allowed.includes(value)) return;
    throw new LabError(badValue, name, quote(value), allowed.map(quote).join(", "));
  };
  check("categories", categories, [true, false]);
  check("keepTotals", keepTotals, [true, false]);
  check("decimalMark", decimalMark, [".", ","]);
  const names = like?.featureNames;
  const areNames =
    Array.isArray(names) && names.length > 0 && names.every((name) => typeof name === "string");
  if (like && !areNames) throw new LabError(words.badLike);
}

/** A doubt as a note that names the option which settles it; none if that option was given. */
function asNote({ question, answers }: Doubt, options: ReadTableOptions): string[] {
  const taken = answers.find(({ isTaken }) => isTaken) ?? answers[0];
  const [option] = Object.keys(taken.reread ?? taken.choice) as (keyof ReadTableOptions)[];
  if (options[option] !== undefined) return [];
  return [`${inEnglish(question)} ${say("en", words.takenAnswer, inEnglish(taken.label), option)}`];
}

/** Reads CSV and its relatives, ARFF or LIBSVM into data that `train` takes. */
export function readTable(text: string, options?: ReadTableOptions): ReadTableResult {
  if (typeof text !== "string" || isGarbled(text)) throw new LabError(words.notText);
  checkSize(text.length);
  const pieces: string[] = [];
  const afterByteOrderMark = text.startsWith("\ufeff") ? 1 : 0;
  for (let start = afterByteOrderMark; start < text.length; start += pieceLength) {
    pieces.push(text.slice(start, start + pieceLength));
  }
  const given = options ?? {};
  const { header, decimalMark, like } = given;
  checkOptions(given);
  const sheet = atOnce(textSheet(pieces, header, decimalMark));
  const table = atOnce(like ? selectLike(sheet, like.featureNames, given) : selectTable(sheet, given));
  const notes = [...table.doubts.flatMap((doubt) => asNote(doubt, given)), ...table.notes.map(inEnglish)];
  const { classes, featureNames, labelName } = table;
  // A lenient decoder turns different labels into the same run of replacement characters.
  if (classes.some((name) => name.includes("\ufffd"))) throw new LabError(words.notText);

  const values = classes.map(readNumber);
  const labelRows = <Label>(labels: Label[]) => pick(labels, table.y);
  return {
    x: nestedRows(table.x),
    y: values.every(Number.isFinite) ? labelRows(values) : labelRows(classes),
    featureNames,
    labelName,
    skipped: table.skipped.map(({ line, reason }) => ({ line, reason: inEnglish(reason) })),
    ignored: table.ignored.map(({ name, reason }) => ({ name, reason: inEnglish(reason) })),
    ...(notes.length > 0 && { notes }),
  };
}
