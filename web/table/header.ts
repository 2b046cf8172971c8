import type { Sliced } from "../engine/slices.ts";
import { cleanCell, isMissing, NumberReader } from "./cells.ts";
import type { Layout } from "./layout.ts";
import { commentMark, isFiller, type Lines, maxPreamble } from "./lines.ts";
import { coordinates } from "./points.ts";
import { fits, readRecord, type Split } from "./records.ts";

/** What a column of labels is usually called. */
export const labelName =
  /(^|[\W_])(labels?|class(es)?|target|outcome|species|diagnosis|survived)$|ラベル|クラス|品種|标签|类别|^(生存|生还|存活|正解|目的変数)$/i;

interface TopRow {
  cells: string[];
  line: number;
  next: number;
}

/**
 * Finds the column names and the first row, among titles, units and comments.
 * `sample` holds rows of one width, which show what the data looks like. `wanted` overrides the guess.
 */
export function* findHeader(
  lines: Lines,
  split: Split,
  sample: string[][],
  wanted?: boolean,
): Sliced<Pick<Layout, "names" | "hasHeader" | "start">> {
  const numbers = new NumberReader(sample);
  const isNumber = (cell: string) => !Number.isNaN(numbers.read(coordinates(cell)[0]));
  const isText = (cell: string) => !isMissing(cell) && !isNumber(cell);
  const columns: string[][] = [];
  const holdsNumbers: boolean[] = [];
  for (let column = 0; column < sample[0].length; column++) {
    const cells = sample.map((row) => row[column]);
    columns.push(cells);
    holdsNumbers.push(cells.filter(isNumber).length >= Math.max(1, cells.filter(isText).length));
    yield;
  }
  // Trailing separators make no column.
  const width = columns.findLastIndex((cells) => cells.some(Boolean)) + 1;
  const numberColumns = holdsNumbers.filter(Boolean).length;
  const overNumbers = (cells: string[]) => cells.filter((_, column) => holdsNumbers[column]);
  // R leaves out the name of its column of row names.
  const hasRowNames = new Set(columns[0]).size === sample.length && !/[.,]/.test(columns[0].join(""));

  function looksLikeNames(cells: string[]): boolean {
    const values = overNumbers(cells).filter(isNumber);
    const texts = overNumbers(cells).filter(isText).length;
    if (values.length === 0 && numberColumns > 0) return texts > 0;
    const recurs = (cell: string, column: number) =>
      isText(cell) && columns[column]?.indexOf(cell) !== columns[column]?.lastIndexOf(cell);
    if (cells.some(recurs)) return false;
    // pandas numbers the columns that have no name.
    const isNumbered = values.length > 3 && values.every((cell, index) => cell === String(index));
    return isNumbered || texts >= values.length || cells.some((cell) => labelName.exec(cell)?.[0] === cell);
  }

  /** A title is set apart from the table by an empty line, is numbered as "Lab 3" is, or gives a date. */
  const isTitle = ({ cells, next }: TopRow) =>
    (isEmpty(next) && !isEmpty(next + 2)) ||
    (isEmpty(next) && isEmpty(next + 1) && !isEmpty(next + 3)) ||
    (/[\s\p{Script=Han}]\d+$/u.test(cells[0]) && !/\d/.test(cells[1])) ||
    cells.some((cell) => /\d{4}[-/年]\d\d?[-/月]\d|\d[-/.]\d\d?[-/.]\d{4}/.test(cell));
  const isEmpty = (line: number) => /^[\s,;]*$/.test(lines.at(line));

  let header: TopRow | undefined;
  let firstRow: TopRow | undefined;
  // Names differ from one another more than the units below them or the groups above them do.
  let mostNames = Math.floor((width - 1) / 2);
  for (let line = 0, next = 1; line < Math.min(lines.length, maxPreamble); line = next) {
    yield;
    next = line + 1;
    if (isFiller(lines.at(line))) continue;
    const [record = [], after] = readRecord(lines, line, split);
    next = after;
    const cells = record.map(cleanCell);
    if (hasRowNames && cells.length === width - 1 && cells.every(isText)) cells.unshift("");
    // An empty cell parts the names from a note beside them.
    if (cells.length > columns.length && cells[width] === "" && cells[width - 1]) cells.length = width;
    const row = { cells, line, next };
    const isFull = cells.length >= width && (cells.length === columns.length || fits(cells, width));
    if (isFull && looksLikeNames(cells)) {
      const names = new Set(cells.filter(Boolean)).size;
      const followsTitle =
        header && isTitle(header) && names * 2 > width && cells.every((cell) => !isNumber(cell));
      if (names > mostNames || followsTitle) [header, mostNames] = [row, names];
    } else if (isFull || isNumber(cells[0] ?? "") || record.length === 0) {
      const mayBeTitle = !header && !firstRow && isEmpty(next);
      firstRow ??= row;
      const isData = numberColumns === 0 || overNumbers(cells).filter(isNumber).length * 2 > numberColumns;
      if (isFull && isData && !mayBeTitle) break;
    }
  }

  const start = (header ?? firstRow)?.line ?? 0;
  if (wanted === undefined || (wanted && !header)) {
    // NumPy writes its header as a comment. But the mark may be a name, or begin one: "#", "% fat", "# of rooms".
    const above = lines.at(start - 1);
    const [whole, bare] = [above, above.replace(commentMark, "").trim()].map(
      (line) => split(line)?.map(cleanCell) ?? [],
    );
    const isName = /^(#|# of .*|% .*)$/.test(whole[0]) && !commentMark.test(lines.at(start - 2));
    const cells = isName && whole.length === width ? whole : bare;
    if (commentMark.test(above) && cells.length === width && cells.every(isText)) {
      header ??= { cells, line: start - 1, next: start };
    }
  }
  if (wanted !== undefined) header = wanted ? (header ?? firstRow) : undefined;
  const named = header?.cells ?? [];
  const length = Math.max(width, named.findLastIndex(Boolean) + 1);
  const names = Array.from({ length }, (_, column) => named[column] ?? "");
  return { names, hasHeader: !!header, start: header?.next ?? start };
}
