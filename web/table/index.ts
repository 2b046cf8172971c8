import { atOnce } from "../engine/slices.ts";
import { readNumber } from "../text/number.ts";
import { LabError, say } from "../text/text.ts";
import { chooseTable } from "./choose.ts";
import { checkSize, pieceLength } from "./lines.ts";
import { nestRows, pick } from "./nest.ts";
import { parseSheet } from "./parse.ts";
import type { Reason } from "./reason.ts";
import { isGarbled } from "./sheet.ts";
import * as words from "./words.ts";

export interface ReadTableOptions {
  /** The label column, by name or by index from 0. The default is a guess. */
  label?: number | string;
  /** The feature columns, likewise. The default is every other column of numbers, except ids. */
  features?: (number | string)[];
  /** Whether the first row names the columns. The default is a guess. */
  header?: boolean;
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

/** Reads CSV and its relatives, ARFF or LIBSVM into data that `train` takes. */
export function readTable(text: string, options?: ReadTableOptions): ReadTableResult {
  if (typeof text !== "string" || isGarbled(text)) throw new LabError(words.notText);
  if (text.startsWith("PK\x03\x04")) throw new LabError(words.workbook);
  checkSize(text.length);
  const pieces: string[] = [];
  const afterByteOrderMark = text.startsWith("\ufeff") ? 1 : 0;
  for (let start = afterByteOrderMark; start < text.length; start += pieceLength) {
    pieces.push(text.slice(start, start + pieceLength));
  }
  const table = atOnce(chooseTable(atOnce(parseSheet(pieces, options?.header)), options ?? {}));
  const { classes, columns, featureNames, labelName } = table;
  // A lenient decoder turns different labels into the same run of replacement characters.
  if (classes.some((name) => name.includes("\ufffd"))) throw new LabError(words.notText);

  const values = classes.map(readNumber);
  const labelRows = <Label>(labels: Label[]) => pick(labels, table.y);
  return {
    x: nestRows(table.x, columns),
    y: values.every(Number.isFinite) ? labelRows(values) : labelRows(classes),
    featureNames,
    labelName,
    skipped: table.skipped.map(({ line, reason }) => ({ line, reason: inEnglish(reason) })),
    ignored: table.ignored.map(({ name, reason }) => ({ name, reason: inEnglish(reason) })),
    ...(table.notes.length > 0 && { notes: table.notes.map(inEnglish) }),
  };
}
