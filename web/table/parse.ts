import { checkLimit, limits } from "../engine/limits.ts";
import type { Sliced } from "../engine/slices.ts";
import { LabError } from "../text/text.ts";
import { arffLayout } from "./arff.ts";
import { cleanCell, type DecimalMark } from "./cells.ts";
import { Column } from "./column.ts";
import { delimitedLayout } from "./delimited.ts";
import type { Layout } from "./layout.ts";
import { libsvmLayout } from "./libsvm.ts";
import { commentMark, isFiller, type Lines, splitLines } from "./lines.ts";
import { because, type Reason, type SkippedRow } from "./reason.ts";
import { fits, readRecord } from "./records.ts";
import { openScanner } from "./scanner.ts";
import * as words from "./words.ts";

/** A file's cells, before any column is given a role. */
export interface Sheet {
  columns: Column[];
  hasHeader: boolean;
  /** The first rows, for a preview. */
  head: string[][];
  /** For each row, the line of the file on which it begins, counted from 1. */
  lines: Int32Array;
  /** Rows that do not fit the columns, whichever of them are chosen. */
  malformed: SkippedRow[];
  keepsCase?: boolean;
  /** The first number that could have been read another way, and how it was read. */
  ambiguousNumber?: [cell: string, value: number];
  /** Remarks on how code or a workbook was read. */
  notes?: Reason[];
}

const headRows = 5;

function makeColumns(names: string[], capacity: number): Column[] {
  // Two columns may be the label and an id. The features are counted exactly once they are chosen.
  checkLimit("features", names.length - 2);
  checkLimit("cells", capacity * (names.length - 2));
  const taken = new Set<string>();
  return names.map((given, index) => {
    let name = given.replace(/\s+/g, " ") || `x${index + 1}`;
    while (taken.has(name)) name += `_${index + 1}`;
    taken.add(name);
    return new Column(name, given !== "", capacity);
  });
}

/** A bound on the rows. Empty lines and comments are discounted only where they could decide a limit. */
function* mostRows(lines: Lines, { start, names }: Layout): Sliced<number> {
  let rows = lines.length - start;
  if (rows * names.length <= limits.cells) return rows;
  for (let line = start; line < lines.length; line++) {
    if (isFiller(lines.at(line))) rows--;
    if (line % 4096 === 0) yield;
  }
  return rows;
}

export function* parseSheet(
  pieces: string[],
  header?: boolean,
  onShare?: (share: number) => void,
  decimalMark?: DecimalMark,
): Sliced<Sheet> {
  const lines = yield* splitLines(pieces);
  const layout =
    arffLayout(lines) ?? (yield* libsvmLayout(lines)) ?? (yield* delimitedLayout(lines, header, decimalMark));
  const { names, hasHeader, start, split, numbers } = layout;
  const capacity = yield* mostRows(lines, layout);
  const columns = makeColumns(names, capacity);
  const width = columns.length;
  const rowLines = new Int32Array(capacity);
  const head: string[][] = [];
  const malformed: SkippedRow[] = [];
  const scan = openScanner(lines, layout, columns);
  let rows = 0;

  /** Reads about a millisecond's worth of lines. Engines optimise a plain function better than a generator. */
  function readSome(from: number): number {
    let line = from;
    for (let cost = 0; cost < 20_000 && line < lines.length; ) {
      const scanned = scan && rows >= headRows ? scan(line, rows) : 0;
      for (const end = line + scanned; line < end; ) rowLines[rows++] = ++line;
      cost += scanned * width;
      if (scanned > 0) continue;
      const text = lines.at(line++);
      cost += text.length + width;
      if (isFiller(text)) continue;
      const [cells, next] = readRecord(lines, line - 1, split);
      if (cells && fits(cells, width)) {
        for (let column = 0; column < width; column++) columns[column].set(rows, cells[column], numbers);
        if (rows < headRows) head.push(cells.slice(0, width).map(cleanCell));
        rowLines[rows++] = line;
      } else if (!commentMark.test(text)) {
        const reason = cells ? because(words.wrongWidth, cells.length, width) : because(words.malformed);
        malformed.push({ line, reason });
      }
      line = next;
    }
    return line;
  }

  for (let line = start; line < lines.length; ) {
    const counted = rows;
    line = readSome(line);
    for (const column of columns) column.count(counted, rows);
    onShare?.(line / lines.length);
    yield;
  }
  checkLimit("rows", rows);
  if (rows === 0) throw new LabError(words.noTable);
  const { keepsCase } = layout;
  return {
    columns,
    hasHeader,
    head,
    lines: rowLines.subarray(0, rows),
    malformed,
    keepsCase,
    ambiguousNumber: numbers.doubt,
  };
}
