import { filled, LabError, quote } from "../text/text.ts";
import { isList, isRecord, isWhole } from "./fields.ts";
import { indexLabels, isLabel, type Label } from "./labels.ts";
import { checkLimit } from "./limits.ts";
import * as words from "./words.ts";

/** Rows of numbers, or one flat array of them, row after row. */
export type Matrix =
  readonly ArrayLike<number>[] | Float64Array | Float32Array | Uint8Array | Uint8ClampedArray;

export interface Data<Kind extends Label = Label> {
  x: Matrix;
  y: ArrayLike<Kind>;
  /** The length of a row, where `x` is flat. */
  columns?: number;
  /** All the classes, where some may have no rows. Their order chooses nothing. */
  classes?: readonly Kind[];
}

/** Read off the whole data, so that labels typed `number[] | string[]` fit too. */
export type LabelOf<Given extends Data> = Given["y"][number];

/** Data of a checked size, with its labels turned into indexes into `classes`. */
export interface Rows<Kind extends Label = Label> {
  x: Matrix;
  columns: number;
  y: Int32Array;
  classes: Kind[];
  /** Each of `classes` is meant, so that rows of one class alone are no fault. */
  declaresClasses?: boolean;
}

/** How many rows of `columns` numbers there are. */
export function countRows(x: unknown, columns: unknown): number {
  const isFlat = isList(x) && typeof (x[0] ?? 0) === "number";
  const count = Array.isArray(x) ? x.length : isFlat ? x.length / (columns as number) : Number.NaN;
  if (!isWhole(columns, 1) || !isWhole(count)) throw new LabError(words.badShape);
  checkLimit("rows", count);
  checkLimit("features", columns);
  checkLimit("cells", count * columns);
  return count;
}

export function readRows<Kind extends Label>(data: Data<Kind>, positive?: Label): Rows<Kind> {
  if (!isRecord(data) || !isList(data.x) || !isList(data.y)) throw new LabError(words.badShape);
  const { x, y } = data;
  if (x.length === 0 && y.length === 0) throw new LabError(words.noRows);
  const columns = Array.isArray(x) ? x[0]?.length : data.columns;
  if (countRows(x, columns) !== y.length) throw new LabError(words.badShape);
  const { classes } = data;
  if (classes === undefined) return { x, columns, ...indexLabels(y, positive) };
  if (!Array.isArray(classes) || !classes.every(isLabel) || new Set(classes.map(String)).size < 2)
    throw new LabError(words.badValue, "classes", quote(classes), filled(words.like, "[0, 1, 2]"));
  return { x, columns, ...indexLabels<Kind>(y, positive, classes as Kind[]), declaresClasses: true };
}

/** Copies rows `from` up to `end` to the start of `target`. */
export function copyRows(x: Matrix, columns: number, target: Float64Array, from: number, end: number): void {
  if (ArrayBuffer.isView(x)) {
    target.set(x.subarray(from * columns, end * columns));
    return;
  }
  for (let row = from, at = 0; row < end; row++) {
    const values = x[row];
    if (values?.length !== columns) throw new LabError(words.ragged, row, quote(values), columns);
    for (let column = 0; column < columns; column++) {
      const value = values[column];
      // A typed array would read null as 0 and "3" as 3.
      if (typeof value !== "number") throw new LabError(words.notFinite, row, column);
      target[at++] = value;
    }
  }
}
