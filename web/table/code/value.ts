import { LabError } from "../../text/text.ts";
import type { Cell } from "../sources/grid.ts";
import * as words from "./words.ts";

export type Value = Cell | List;

/** A list, tuple, matrix or, with keys, a dictionary. */
export interface List {
  items: Value[];
  keys?: string[];
  line: number;
  /** The values in it at every depth, itself included. */
  size: number;
  depth: number;
  /** Whether only line ends made its rows, so that it may be one long list that NumPy has wrapped. */
  isWrapped?: boolean;
}

export const maxDepth = 24;

export const isList = (value?: Value): value is List => typeof value === "object";

export function listOf(items: Value[], line: number, keys?: string[]): List {
  let size = 1;
  let depth = 1;
  for (const item of items) {
    size += isList(item) ? item.size : 1;
    if (isList(item)) depth = Math.max(depth, item.depth + 1);
  }
  if (depth > maxDepth) throw new LabError(words.tooDeep, line);
  return { items, keys, line, size, depth };
}

export const cellsOf = (value: Value): Cell[] => (isList(value) ? value.items.flatMap(cellsOf) : [value]);

/** The cells of a plain list, of a single row or of a single column; otherwise undefined. */
export function vectorOf(list: List): Cell[] | undefined {
  const { items, keys, depth } = list;
  if (keys || depth > 2 || items.some((item) => isList(item) && item.keys)) return;
  const isColumn = items.every((item) => isList(item) && item.items.length === 1);
  if (depth === 1 || items.length === 1 || isColumn) return cellsOf(list);
}

export function transposed(list: List): List {
  const { items, line, depth } = list;
  if (depth === 1) return list;
  const rows = items.map((row) => cellsOf(row));
  const odd = rows.findIndex((row) => row.length !== rows[0].length);
  if (odd >= 0) throw new LabError(words.ragged, odd + 1, lineOf(items[odd], list));
  if (depth > 2 || list.keys) throw new LabError(words.badShape, line);
  const column = (index: number) => rows.map((row) => row[index]);
  return listOf(
    rows[0].map((_, index) => listOf(column(index), line)),
    line,
  );
}

/** As NumPy's `reshape`, to one or two dimensions, of which one may be -1. */
export function reshaped(list: List, shape: Cell[]): List {
  const cells = cellsOf(list);
  const [height, given = 1] = shape.map(Number);
  const width = given === -1 ? cells.length / height : given;
  const rows = cells.length / width;
  const fits = [width, rows].every((count) => Number.isInteger(count) && count > 0);
  if (!fits || shape.length > 2 || (height !== -1 && height !== rows))
    throw new LabError(words.badShape, list.line);
  if (shape.length === 1) return listOf(cells, list.line);
  const row = (index: number) => listOf(cells.slice(index * width, (index + 1) * width), list.line);
  return listOf(
    Array.from({ length: rows }, (_, index) => row(index)),
    list.line,
  );
}

export const lineOf = (item: Value, parent: List): number => (isList(item) ? item : parent).line;
