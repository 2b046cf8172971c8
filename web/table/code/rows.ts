// Lays lists of rows, pairs, records or columns out as a grid.
import { checkLimit } from "../../engine/limits.ts";
import type { Sliced } from "../../engine/slices.ts";
import { LabError, quote } from "../../text/text.ts";
import type { Cell, Grid } from "../sources/grid.ts";
import { labelColumn } from "../sources/halves.ts";
import { cellsOf, isList, type List, lineOf, type Value } from "./value.ts";
import * as words from "./words.ts";

/** Equal for rows that are nested alike. */
const formOf = (value: Value): string => (isList(value) ? `[${value.items.map(formOf).join("")}]` : ".");

/** A record's cells by name: `{p: [3, 4], q: {r: 5}}` has p1, p2 and q.r. */
function fieldsOf(value: Value, name = ""): [string, Cell][] {
  if (!isList(value)) return [[name, value]];
  const { items, keys } = value;
  if (!keys && items.length === 1) return fieldsOf(items[0], name);
  return items.flatMap((item, index) =>
    fieldsOf(item, keys ? `${name && `${name}.`}${keys[index]}` : `${name}${index + 1}`),
  );
}

function* recordRows(records: Value[]): Sliced<Omit<Grid, "lines">> {
  const columns = new Map<string, number>();
  const sparse: Cell[][] = [];
  for (const record of records) {
    const row: Cell[] = [];
    for (const [name, cell] of fieldsOf(record)) {
      if (!columns.has(name)) columns.set(name, columns.size);
      row[columns.get(name) as number] = cell;
    }
    checkLimit("features", columns.size - 2);
    checkLimit("cells", columns.size * records.length);
    if (sparse.push(row) % 256 === 0) yield;
  }
  const names = [...columns.keys()];
  return { names, rows: sparse.map((row) => names.map((_, column) => row[column] ?? "")) };
}

/** Each row's line, or its place in the list where rows share a line. */
function placesOf(list: List): Pick<Grid, "lines" | "isByPosition"> {
  const lines = list.items.map((item) => lineOf(item, list));
  const isByPosition = new Set(lines).size < lines.length;
  return { lines: isByPosition ? lines.map((_, row) => row + 1) : lines, isByPosition };
}

export function* gridOfRows(list: List): Sliced<Grid> {
  const { items } = list;
  const [first] = items;
  const isRecord = (item: Value) => isList(item) && !!item.keys;
  const hasRecords = isRecord(first);
  const form = formOf(first);
  const odd = items.findIndex((item) => (hasRecords ? !isRecord(item) : formOf(item) !== form));
  if (odd >= 0) throw new LabError(words.ragged, odd + 1, lineOf(items[odd], list));
  if (hasRecords) return { ...(yield* recordRows(items)), ...placesOf(list) };

  const rows = items.map(cellsOf);
  // A pair is a point and its label, in either order.
  const [left, right, more] = isList(first) && first.depth > 1 ? first.items.map(cellsOf) : [];
  if (!right || more || (left.length > 1 && right.length > 1)) return { rows, ...placesOf(list) };
  const names = rows[0].slice(1).map((_, column) => `x${column + 1}`);
  return {
    names: right.length === 1 ? [...names, labelColumn] : [labelColumn, ...names],
    rows,
    ...placesOf(list),
  };
}

export function gridOfColumns(names: string[], columns: Cell[][]): Grid {
  const [first] = columns;
  const odd = columns.findIndex(({ length }) => length !== first.length);
  if (odd >= 0)
    throw new LabError(
      words.unequalColumns,
      quote(names[0]),
      first.length,
      quote(names[odd]),
      columns[odd].length,
    );
  return {
    names,
    rows: first.map((_, row) => columns.map((cells) => cells[row])),
    lines: first.map((_, row) => row + 1),
    isByPosition: true,
  };
}
