// The convex cells into which straight lines cut a box. A model of threshold units has one score in each.
import { mean } from "d3-array";
import type { Point } from "./marks.ts";
import type { Box } from "./viewport.ts";

/** A pixel's signed distance from the line is (x, y)·normal + offset. */
export interface Line {
  normal: Point;
  offset: number;
}

export interface Cells {
  outlines: Point[][];
  centres: number[][];
  /** Each side that two cells share. */
  borders: { ends: Point[]; between: [number, number] }[];
}

/** In pixels. A corner this near a line is on it, so that lines which coincide or meet leave no slivers. */
const onLine = 1e-6;

export function heightOver({ normal, offset }: Line, pixel: Point): number {
  const height = normal[0] * pixel[0] + normal[1] * pixel[1] + offset;
  return Math.abs(height) < onLine ? 0 : height;
}

export const cornersOf = ([left, top, right, bottom]: Box): Point[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** A convex outline's parts on a line's positive and negative sides, and the ends of the cut between them. */
export function cut(outline: Point[], line: Line): { above: Point[]; below: Point[]; ends: Point[] } {
  if (outline.every((corner) => heightOver(line, corner) <= 0))
    return { above: [], below: outline, ends: [] };
  if (outline.every((corner) => heightOver(line, corner) >= 0))
    return { above: outline, below: [], ends: [] };
  const [above, below, ends]: Point[][] = [[], [], []];
  const share = (place: Point) => {
    for (const part of [above, below, ends]) part.push(place);
  };
  outline.forEach((corner, index) => {
    const next = outline[(index + 1) % outline.length];
    const height = heightOver(line, corner);
    if (height === 0) share(corner);
    else (height > 0 ? above : below).push(corner);
    if (height * heightOver(line, next) >= 0) return;
    // Always from the upper end, so that the cell across this side finds the same place to the last bit.
    const [high, low] = height > 0 ? [corner, next] : [next, corner];
    const part = heightOver(line, high) / (heightOver(line, high) - heightOver(line, low));
    share(high.map((at, axis) => at + (low[axis] - at) * part));
  });
  return { above, below, ends };
}

export function cellsOf(box: Box, lines: Line[]): Cells {
  const outlines = [cornersOf(box)];
  for (const line of lines) {
    // forEach does not go on to the cells that it adds.
    outlines.forEach((outline, cell) => {
      const { above, below, ends } = cut(outline, line);
      if (ends.length === 0) return;
      outlines[cell] = above;
      outlines.push(below);
    });
  }
  const borders: Cells["borders"] = [];
  const firstOwners = new Map<string, number>();
  outlines.forEach((outline, cell) => {
    outline.forEach((from, index) => {
      const to = outline[(index + 1) % outline.length];
      const side = `${from[0] + to[0]} ${from[1] + to[1]}`;
      const other = firstOwners.get(side);
      if (other === undefined) firstOwners.set(side, cell);
      else borders.push({ ends: [from, to], between: [other, cell] });
    });
  });
  const centres = outlines.map((outline) =>
    [0, 1].map((axis) => mean(outline, (corner) => corner[axis]) ?? 0),
  );
  return { outlines, centres, borders };
}
