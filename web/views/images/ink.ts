// How a data set's pictures are written, and a drawing made to match them.
import { extent, mean, median, pairs, quantile, range } from "d3-array";
import type { Point } from "../../marks/marks.ts";
import { once } from "../../run/once.ts";
import { type Dataset, rowOf } from "../../scene/dataset.ts";

/** Lengths are in pixels of the data. */
interface Handwriting {
  side: number;
  /** The values of a blank pixel and of a full one. */
  blank: number;
  full: number;
  /** The usual longer side of what is written, and the most that it is wide. */
  size: number;
  widest: number;
  /** The usual centre of mass. */
  centre: Point;
  penWidth: number;
}

const rowsToMeasure = 200;

function centreOfMass(ink: number[], side: number): Point {
  let [x, y, mass] = [0, 0, 0];
  ink.forEach((amount, at) => {
    x += amount * ((at % side) + 0.5);
    y += amount * (Math.floor(at / side) + 0.5);
    mass += amount;
  });
  return mass > 0 ? [x / mass, y / mass] : [side / 2, side / 2];
}

function spanOf(values: number[]): number {
  const [least = 0, most = 0] = extent(values);
  return most - least;
}

function measure(ink: number[], side: number) {
  const inked = range(ink.length).filter((at) => ink[at] > 0.3);
  const width = 1 + spanOf(inked.map((at) => at % side));
  const height = 1 + spanOf(inked.map((at) => Math.floor(at / side)));
  // A stroke's area is its width times half its outline.
  let [area, outline] = [0, 0];
  ink.forEach((amount, at) => {
    area += amount;
    outline += Math.hypot(((at + 1) % side ? ink[at + 1] : 0) - amount, (ink[at + side] ?? 0) - amount);
  });
  const penWidth = (2 * area) / outline;
  return { width, size: Math.max(width, height), centre: centreOfMass(ink, side), penWidth };
}

export const handwritingOf = (data: Dataset): Handwriting =>
  once(data.x, "handwriting", () => {
    const side = Math.sqrt(data.columns);
    const count = Math.min(rowsToMeasure, data.y.length);
    const rows = range(count).map((part) => [...rowOf(data, Math.floor((part * data.y.length) / count))]);
    const [least = 0, most = 1] = extent(rows.flat());
    const corner = mean(rows, (row) => row[0]) ?? least;
    const isDarkOnLight = side > 4 && corner > least + 0.75 * (most - least);
    const [blank, full] = isDarkOnLight ? [most, least] : [least, most > least ? most : least + 1];
    const inkOf = (row: number[]) => row.map((value) => (value - blank) / (full - blank));
    const measures = rows.map((row) => measure(inkOf(row), side));
    return {
      side,
      blank,
      full,
      size: median(measures, ({ size }) => size) ?? side,
      widest: quantile(measures, 0.85, ({ width }) => width) ?? side,
      centre: [0, 1].map((axis) => mean(measures, ({ centre }) => centre[axis]) ?? side / 2),
      penWidth: median(measures, ({ penWidth }) => penWidth) ?? 1,
    };
  });

function distanceToSegment(x: number, y: number, [[x0, y0], [x1, y1]]: Point[]): number {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const along = Math.max(0, Math.min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
}

/** How much of each pixel the pen covers, from 0 to 1. */
function rasterize(strokes: Point[][], { side, penWidth }: Handwriting): number[] {
  const segments = strokes.flatMap((stroke) => pairs([stroke[0], ...stroke]));
  return range(side * side).map((at) => {
    const [x, y] = [(at % side) + 0.5, Math.floor(at / side) + 0.5];
    let nearest = Infinity;
    for (const segment of segments) nearest = Math.min(nearest, distanceToSegment(x, y, segment));
    return Math.max(0, Math.min(1, penWidth / 2 + 0.5 - nearest));
  });
}

/** Strokes of any size and place as a row of the data: with its size, centre, pen and range of values. */
export function rowFromStrokes(strokes: Point[][], data: Dataset): Float64Array {
  const hand = handwritingOf(data);
  const { side, blank, full, penWidth } = hand;
  const axes = [0, 1].map((axis) => strokes.flat().map((point) => point[axis]));
  const spans = axes.map(spanOf);
  const middles = axes.map((values, axis) => (extent(values)[0] ?? 0) + spans[axis] / 2);
  const scale = Math.max(1, hand.size - penWidth) / (Math.max(...spans) || 1);
  const scales = [Math.min(scale, Math.max(1, hand.widest - penWidth) / spans[0]), scale];
  const place = (point: Point, at: Point) =>
    point.map((value, axis) => at[axis] + (value - middles[axis]) * scales[axis]);
  const inkAround = (at: Point) =>
    rasterize(
      strokes.map((stroke) => stroke.map((point) => place(point, at))),
      hand,
    );
  const found = centreOfMass(inkAround([side / 2, side / 2]), side);
  const centred = found.map((value, axis) => {
    const room = Math.max(0, (side - spans[axis] * scales[axis] - penWidth) / 2);
    return side / 2 + Math.max(-room, Math.min(room, hand.centre[axis] - value));
  });
  return Float64Array.from(inkAround(centred), (amount) => blank + amount * (full - blank));
}
