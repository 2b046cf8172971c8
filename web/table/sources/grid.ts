import type { Sliced } from "../../engine/slices.ts";
import { pieceLength } from "../lines.ts";
import { parseSheet, type Sheet } from "../parse.ts";

/** An empty string is a missing cell. */
export type Cell = string | number;

/** Cells that did not come from delimited text. */
export interface Grid {
  /** Absent where the first row may or may not name the columns. */
  names?: string[];
  rows: Cell[][];
  /** For each row, the number by which the user can find it. */
  lines: number[];
  /** Whether those numbers count rows, because rows share a line. */
  isByPosition?: boolean;
}

const written = (cell: Cell): string =>
  typeof cell === "number" ? String(cell) : `"${cell.replace(/[\r\n]+/g, " ").replaceAll('"', '""')}"`;

/** Reads the cells as CSV, so that they get the same guesses as a file. */
export function* gridSheet({ names, rows, lines }: Grid, header?: boolean): Sliced<Sheet> {
  const pieces = [names ? `${names.map(written).join()}\n` : ""];
  for (const row of rows) {
    pieces[pieces.length - 1] += `${row.map(written).join()}\n`;
    if (pieces[pieces.length - 1].length < pieceLength) continue;
    pieces.push("");
    yield;
  }
  const sheet = yield* parseSheet(pieces, names ? true : header);
  const inSource = (line: number) => lines[line - (names ? 2 : 1)];
  return {
    ...sheet,
    lines: sheet.lines.map(inSource),
    malformed: sheet.malformed.map((row) => ({ ...row, line: inSource(row.line) })),
  };
}
