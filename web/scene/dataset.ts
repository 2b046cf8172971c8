import { isList } from "../engine/fields.ts";
import type { Label } from "../engine/labels.ts";
import { checkLimit } from "../engine/limits.ts";
import { copyRows, type Data, readRows } from "../engine/rows.ts";
import { notFinite } from "../engine/words.ts";
import { LabError } from "../text/text.ts";

/** Labelled rows that are never changed, so that undo can share them. */
export interface Dataset {
  readonly x: Float64Array;
  readonly columns: number;
  /** Indexes into `classes`, which also choose a point's colour and shape. */
  readonly y: Int32Array;
  /** At least two, with or without rows. */
  readonly classes: Label[];
  /** Classes without rows train too. */
  readonly declaresClasses?: boolean;
  /** Of the columns. */
  readonly names?: string[];
  /** What classes are called on screen, by their labels. */
  readonly classNames?: Record<string, string>;
  /** Named columns are taken to be in different units, unless this says otherwise. */
  readonly hasEqualUnits?: boolean;
}

export const mostDrawnClasses = 8;

export const emptyDataset = (columns = 2): Dataset => ({
  x: new Float64Array(),
  columns,
  y: new Int32Array(),
  classes: [-1, 1],
});

export const rowOf = ({ x, columns }: Pick<Dataset, "x" | "columns">, row: number): Float64Array =>
  x.subarray(row * columns, (row + 1) * columns);

function checkFinite({ x, columns }: Dataset): void {
  const index = x.findIndex((value) => !Number.isFinite(value));
  if (index >= 0) throw new LabError(notFinite, Math.floor(index / columns), index % columns);
}

export function addClass(data: Dataset): Dataset {
  const { classes } = data;
  // Beside words, a number would read as a score.
  const hasWords = classes.every((label) => typeof label === "string");
  const labelAt = (place: number) => (hasWords ? String.fromCharCode(65 + place) : place);
  let place = classes.length;
  while (classes.some((other) => String(other) === String(labelAt(place)))) place++;
  return { ...data, classes: [...classes, labelAt(place)] };
}

/** Whether a class can go without changing the run. */
export const isSpareClass = ({ classes, y, declaresClasses }: Dataset, index: number): boolean =>
  classes.length > 2 && !declaresClasses && !y.includes(index);

export const withoutSpareClass = (data: Dataset, index: number): Dataset => ({
  ...data,
  classes: data.classes.toSpliced(index, 1),
  y: data.y.map((own) => (own > index ? own - 1 : own)),
});

export function toDataset(given: Data): Dataset {
  if (isList(given?.y) && given.y.length === 0 && given.x?.length === 0) return emptyDataset();
  const rows = readRows(given);
  const data = { ...rows, x: new Float64Array(rows.y.length * rows.columns) };
  copyRows(rows.x, rows.columns, data.x, 0, rows.y.length);
  checkFinite(data);
  if (data.classes.length > 1) return data;
  // A second class to draw with.
  if (data.classes[0] === 1) return { ...data, classes: [-1, 1], y: data.y.fill(1) };
  return addClass(data);
}

export function toData(data: Dataset): { x: number[][]; y: Label[]; classes?: Label[] } {
  return {
    ...(data.declaresClasses && { classes: [...data.classes] }),
    x: Array.from(data.y, (_, row) => Array.from(rowOf(data, row))),
    y: Array.from(data.y, (index) => data.classes[index]),
  };
}

/** These rows, in this order. */
export function takeRows(data: Dataset, rows: ArrayLike<number>): Dataset {
  const { columns } = data;
  const x = new Float64Array(rows.length * columns);
  const y = new Int32Array(rows.length);
  for (let row = 0, at = 0; row < y.length; row++) {
    y[row] = data.y[rows[row]];
    for (let column = 0; column < columns; column++) x[at++] = data.x[rows[row] * columns + column];
  }
  return { ...data, x, y };
}

export function allRows({ y }: Pick<Dataset, "y">): Int32Array {
  const rows = new Int32Array(y.length);
  for (let row = 0; row < rows.length; row++) rows[row] = row;
  return rows;
}

/** Inserts points of one class before row `at`. */
export function insertPoints(data: Dataset, at: number, points: number[][], classIndex: number): Dataset {
  const { columns } = data;
  const count = data.y.length + points.length;
  checkLimit("rows", count);
  const x = new Float64Array(count * columns);
  const y = new Int32Array(count).fill(Math.min(classIndex, data.classes.length - 1));
  x.set(data.x.subarray(0, at * columns));
  x.set(points.flat(), at * columns);
  x.set(data.x.subarray(at * columns), (at + points.length) * columns);
  y.set(data.y.subarray(0, at));
  y.set(data.y.subarray(at), at + points.length);
  return { ...data, x, y };
}

export function changePoint(
  data: Dataset,
  row: number,
  values: ArrayLike<number>,
  classIndex = data.y[row],
): Dataset {
  const x = data.x.slice();
  x.set(values, row * data.columns);
  return { ...data, x, y: data.y.with(row, classIndex) };
}

export function countByClass({ y, classes }: Pick<Dataset, "y" | "classes">): number[] {
  const counts = classes.map(() => 0);
  for (let row = 0; row < y.length; row++) counts[y[row]]++;
  return counts;
}

/** Points on a plane, as against a table's measurements: a length is the same whichever way it points. */
export const isGeometric = ({ names, hasEqualUnits }: Dataset): boolean => hasEqualUnits ?? !names;

export function isSameDataset(one: Dataset, other: Dataset): boolean {
  const outline = ({ x, y, ...rest }: Dataset) => JSON.stringify([x.length, y.length, rest]);
  return (
    outline(one) === outline(other) &&
    one.x.every((value, index) => value === other.x[index]) &&
    one.y.every((value, index) => value === other.y[index])
  );
}
