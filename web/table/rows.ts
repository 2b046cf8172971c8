// From columns to rows, in plain loops: `Array.from` with a callback is several times slower.

import type { Sliced } from "../engine/slices.ts";

export interface Cells {
  /** For each feature, its number in every row of the sheet. */
  values: Float64Array[];
  /** The rows that are kept. */
  rows: Int32Array;
}

/** Row after row in one array, as the engine takes them. */
export function* flatRows({ values, rows }: Cells): Sliced<Float64Array> {
  const width = values.length;
  const flat = new Float64Array(rows.length * width);
  function copy(from: number, to: number): void {
    for (let column = 0; column < width; column++) {
      const source = values[column];
      for (let row = from; row < to; row++) flat[row * width + column] = source[rows[row]];
    }
  }
  const rowsAtOnce = Math.ceil(20_000 / width);
  for (let row = 0; row < rows.length; row += rowsAtOnce) {
    copy(row, Math.min(row + rowsAtOnce, rows.length));
    yield;
  }
  return flat;
}

/** An array for each row. */
export function nestedRows({ values, rows }: Cells): number[][] {
  const nested = new Array<number[]>(rows.length);
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    const numbers = new Array<number>(values.length);
    for (let column = 0; column < values.length; column++) numbers[column] = values[column][row];
    nested[index] = numbers;
  }
  return nested;
}

export function pick<Item>(items: Item[], indexes: Int32Array): Item[] {
  const picked = new Array<Item>(indexes.length);
  for (let at = 0; at < indexes.length; at++) picked[at] = items[indexes[at]];
  return picked;
}
