// Fits a table to a page's width: long cells go on in further lines, and many columns in further tables.
// Widths are in ems, and err on the wide side of Computer Modern and Noto Serif CJK.
import { max, range, sum } from "d3-array";
import type { Grid } from "../../marks/grid.ts";

/** The space between two columns. */
export const gap = 0.9;

/** How many ems of each type size go into a line of the article class, at 10, 11 and 12 points alike. */
const sizes = [
  { size: "footnotesize", room: 38 },
  { size: "scriptsize", room: 42 },
];

/** A longer word is broken anywhere. */
const widestWord = 11;
/** A cell is given room for this many lines before its table is divided, but no more than `widestCell`. */
const usualLines = 3;
const widestCell = 24;

const signWidths: [RegExp, number][] = [
  [/[ .,]/, 0.28],
  [/[()[\]ijlft]/, 0.42],
  [/[₀-₉ᵢ⁰¹²³⁴-⁹⁽⁾]/, 0.48],
  [/\d/, 0.53],
  [/[+−·]/, 0.78],
  [/[mw]/, 0.9],
  [/[a-zα-ω]/, 0.6],
  [/[MW]/, 1.1],
  [/…/, 1.4],
];
const knownWidths = new Map<string, number>();

function signWidth(sign: string): number {
  const width = knownWidths.get(sign) ?? signWidths.find(([signs]) => signs.test(sign))?.[1] ?? 1;
  knownWidths.set(sign, width);
  return width;
}

/** An exponent's e is written as × 10. */
const widthOf = (cell: string) => sum(cell, signWidth) + 1.6 * (cell.match(/\de[+−]\d/g)?.length ?? 0);

/** What stays on one line, with the space after it. A sum's sign stays with its term, and a number whole. */
const piecesOf = (cell: string): string[] =>
  cell
    .split(/(?<=(?<![+−]) )|(?=\[)/)
    .flatMap((word) =>
      widthOf(word) > widestWord ? (word.match(/[\d.]{1,24}(e[+−]\d+)?|./gsu) ?? []) : word,
    );

export function wrapped(cell: string, width: number): string[] {
  if (widthOf(cell) <= width) return [cell];
  const lines = [""];
  for (const piece of piecesOf(cell)) {
    const last = lines.length - 1;
    if (lines[last] && widthOf((lines[last] + piece).trimEnd()) > width) lines.push(piece);
    else lines[last] += piece;
  }
  return lines.map((line) => line.trimEnd());
}

interface Column {
  index: number;
  /** With every cell on one line. */
  natural: number;
  least: number;
}

function measured(grid: Grid, index: number): Column {
  const cells = [...new Set(grid.map((row) => row[index]))];
  const natural = max(cells, widthOf) ?? 0;
  const piece = max(cells.flatMap(piecesOf), (each) => widthOf(each.trimEnd())) ?? 0;
  // Broken words have narrow pieces, and still need a column that can be read.
  const usual = natural > widestWord ? Math.max(natural / usualLines, widestWord / 2) : 0;
  return { index, natural, least: Math.max(piece, Math.min(usual, widestCell)) };
}

const spanOf = (widths: number[]) => sum(widths) + gap * (widths.length - 1);

function divided(columns: Column[], keys: number, room: number): Column[][] {
  const parts = [columns.slice(0, keys + 1)];
  for (const column of columns.slice(keys + 1)) {
    const part = parts[parts.length - 1];
    if (spanOf([...part, column].map(({ least }) => least)) <= room) part.push(column);
    else parts.push([...columns.slice(0, keys), column]);
  }
  return parts;
}

/** Spare room first saves columns from wrapping, the cheapest first, and is shared among those that are left. */
function widened(part: Column[], room: number): Part {
  const lack = ({ natural, least }: Column) => natural - least;
  let spare = room - spanOf(part.map(({ least }) => least));
  const wrapping = [...part].sort((a, b) => lack(a) - lack(b));
  while (wrapping.length > 0 && lack(wrapping[0]) <= spare) spare -= lack(wrapping.shift() as Column);
  return part.map((column) => ({
    index: column.index,
    width: wrapping.includes(column)
      ? column.least + (spare * lack(column)) / sum(wrapping, lack)
      : column.natural,
  }));
}

/** The columns of one table. */
export type Part = { index: number; width: number }[];

/** One table, in the largest type that allows it; or else several, each beginning with the first `keys` columns. */
export function layOut(grid: Grid, keys: number): { size: string; parts: Part[] } {
  const columns = range(grid[0].length).map((index) => measured(grid, index));
  const whole = sizes.find(({ room }) => spanOf(columns.map(({ least }) => least)) <= room);
  if (whole) return { size: whole.size, parts: [widened(columns, whole.room)] };
  // Once the table is divided anyway, wrapping short cells gains little.
  const roomy = columns.map((column) => ({
    ...column,
    least: column.natural <= widestCell / 2 ? column.natural : column.least,
  }));
  const [{ size, room }] = sizes;
  return { size, parts: divided(roomy, keys, room).map((part) => widened(part, room)) };
}
