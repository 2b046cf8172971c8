// Features and labels that come apart, as X and y.
import type { Sliced } from "../../engine/slices.ts";
import { readNumber } from "../../text/number.ts";
import { LabError } from "../../text/text.ts";
import type { Sheet } from "../parse.ts";
import type { Reason } from "../reason.ts";
import { type Cell, type Grid, gridSheet } from "./grid.ts";
import * as words from "./words.ts";

/** What one file holds: delimited text or a grid, labels, or both. */
export interface Source {
  pieces?: string[];
  grid?: Grid;
  labels?: Cell[];
  /** Whether the grid is known to lack labels. */
  isFeatures?: boolean;
  notes: Reason[];
  /** A note for when no labels join it. */
  ifAlone?: Reason;
}

/** The file is one half of the data, and opens when it is read together with the other. */
export class HalfError extends LabError {
  readonly holds: "labels" | "features";

  constructor(holds: "labels" | "features") {
    super(holds === "labels" ? words.labelsAlone : words.featuresAlone);
    this.holds = holds;
  }
}

/** A column of this name is always taken for the label. */
export const labelColumn = "label";

const isWord = (cell: Cell) => typeof cell === "string" && Number.isNaN(readNumber(cell));

/** The cells of a text with one on each line; otherwise undefined. */
export function singleColumn(pieces: string[]): string[] | undefined {
  const cellsOf = (text: string) =>
    text
      .split(/[\r\n]+/)
      .map((line) => line.trim())
      .filter((line) => line && !/^[#%] /.test(line));
  // Words may have blanks between them, as in "Iris setosa" and "class 1".
  const isOneCell = (line: string) =>
    /^"[^"]*"$/.test(line) || !/[,;|\t，]|^[-+.\d]\S*\s|\s\s|[\d"]\s/.test(line);
  if (
    !cellsOf(pieces[0]?.slice(0, 2000) ?? "")
      .slice(0, -1)
      .every(isOneCell)
  )
    return;
  const cells = cellsOf(pieces.join(""));
  // Labels repeat, and the lines of a letter do not.
  const isProse = new Set(cells).size === cells.length && cells.every((cell) => cell.includes(" "));
  if (cells.length > 1 && !isProse && cells.every(isOneCell))
    return cells.map((cell) => cell.replace(/^"(.*)"$/, "$1"));
}

/** The cells without the first, if that names the rest. */
export function withoutName(cells: Cell[], rows?: number): Cell[] {
  const [first, ...rest] = cells;
  const isOneTooMany = rest.length === rows && !rest.includes(first);
  return isWord(first) && (isOneTooMany || !rest.some(isWord)) ? rest : cells;
}

/** The features' sheet with the labels as its last column. */
export function* withLabels(features: Sheet, given: Cell[]): Sliced<Sheet> {
  const [broken] = features.malformed;
  if (broken) throw new LabError(words.brokenRow, broken.line);
  const count = features.lines.length;
  // pandas writes 0 above a column that has no name.
  const isUnderZero = features.hasHeader && given.length === count + 1 && String(given[0]) === "0";
  const labels = isUnderZero ? given.slice(1) : withoutName(given, count);
  if (labels.length !== count) throw new LabError(words.unequal, count, labels.length);
  const isTaken = features.columns.some(({ name }) => name === labelColumn);
  // A sheet needs two columns, so the rows are numbered.
  const { columns, head } = yield* gridSheet({
    names: ["row", isTaken ? "target" : labelColumn],
    rows: labels.map((label, row) => [row + 1, label]),
    lines: Array.from(features.lines),
  });
  return {
    ...features,
    columns: [...features.columns, columns[1]],
    head: features.head.map((cells, row) => [...cells, head[row][1]]),
  };
}

/** The same for a single feature, which makes no sheet by itself. */
export function withLabelColumn(grid: Grid, given: Cell[]): Grid {
  const { rows, names = ["x1"] } = grid;
  const labels = withoutName(given, rows.length);
  if (labels.length !== rows.length) throw new LabError(words.unequal, rows.length, labels.length);
  return { ...grid, names: [...names, labelColumn], rows: rows.map((cells, row) => [...cells, labels[row]]) };
}
