import { fromBase64 } from "../../web/text/bytes.ts";
import { dot, planeData, seeded, times } from "../unit/helpers/random.ts";

/** Rows as every tool takes them fastest. Labels are class indexes. */
export interface Flat {
  x: Float64Array;
  columns: number;
  y: Int32Array;
}

interface Shape {
  rows: number;
  columns: number;
  classes?: number;
  flipped?: number;
  gap?: number;
}

/** A recipe, so that Chromium can make the same rows for itself; or the rows; or their bytes. */
export type Source =
  (Shape & { seed: number }) | { x: number[][]; y: number[] } | { base64: string; y: number[] };

function generate({ seed, rows, columns, classes = 2, ...noise }: Shape & { seed: number }) {
  const { x, y } = planeData(seed, rows, columns, noise);
  // Two peers make the same run as the rest only if the first row is positive and the last negative:
  // simple-statistics starts as if it had updated on such a first row, and peers.py explains mlpack.
  x.push(...x.splice(1, 1));
  y.push(...y.splice(1, 1));
  if (classes === 2) return { x, y: y.map((label) => +(label === y[0])) };
  const random = seeded(seed + 1);
  const targets = times(classes, () => times(columns, () => random() - 0.5));
  const scores = x.map((row) => targets.map((target) => dot(target, row)));
  return { x, y: scores.map((list, row) => (row < classes ? row : list.indexOf(Math.max(...list)))) };
}

export function makeData(source: Source): Flat {
  if ("base64" in source) {
    const x = new Float64Array(fromBase64(source.base64));
    return { x, columns: x.length / source.y.length, y: Int32Array.from(source.y) };
  }
  const { x, y } = "x" in source ? source : generate(source);
  const columns = x[0].length;
  const flat = new Float64Array(x.length * columns);
  for (const [row, values] of x.entries()) flat.set(values, row * columns);
  return { x: flat, columns, y: Int32Array.from(y) };
}

export const nestedRows = ({ x, columns, y }: Flat) =>
  times(y.length, (row) => Array.from(x.subarray(row * columns, (row + 1) * columns)));

/** `names` adds a text column that never repeats, and `european` is as a German spreadsheet saves it. */
export type TableStyle = "plain" | "quoted" | "names" | "european" | "pixels";

/** CSV with a header and a word for the label. Numbers have four decimal places, or are bytes, mostly 0. */
export function tableText({ x, columns, y }: Flat, style: TableStyle = "plain"): string {
  const header = [...times(columns, (column) => `x${column + 1}`), "label"];
  const number = (value: number) =>
    style === "pixels" ? Math.max(0, (Math.round(Math.abs(value) * 1e6) % 1280) - 1024) : value.toFixed(4);
  function line(row: number): string {
    const label = y[row] ? "yes" : "no";
    const numbers = times(columns, (column) => number(x[row * columns + column]));
    const name = style === "names" ? `Person ${row},` : "";
    return `${name}${numbers},${style === "quoted" ? `"${label}, sir"` : label}`;
  }
  const text = [(style === "names" ? "name," : "") + header.join(), ...times(y.length, line)].join("\n");
  return style === "european"
    ? text.replaceAll(",", ";").replaceAll(".", ",").replaceAll("\n", "\r\n")
    : text;
}

export const sizeOf = ({ rows, columns }: Shape) => `${rows.toLocaleString("en")} × ${columns}`;
