// Where each class wins, from scores at the corners of a grid. A straight boundary needs only one cell.
import { box, polygon, polyline } from "./marks.ts";
import type { Box } from "./viewport.ts";

/** `values` is a place in pixels and then whatever varies linearly over it. */
export interface Corner {
  values: number[];
  /** The edge from here to the next corner was made by clipping. */
  isCut?: boolean;
}

/** The part of a convex polygon where `height` is above 0. */
export function clip(corners: Corner[], height: (values: number[]) => number): Corner[] {
  const kept: Corner[] = [];
  corners.forEach((corner, index) => {
    const next = corners[(index + 1) % corners.length].values;
    const [here, there] = [height(corner.values), height(next)];
    if (here > 0) kept.push(corner);
    if (here > 0 === there > 0) return;
    const share = here / (here - there);
    const values = corner.values.map((value, at) => value + (next[at] - value) * share);
    kept.push({ values, isCut: here > 0 || corner.isCut });
  });
  return kept;
}

export interface Regions {
  /** Path data for each class. */
  fills: string[];
  /** The pieces of the boundary, each from one pixel to another. */
  edges: number[][][];
}

export const edgePath = ({ edges }: Regions): string => edges.map((edge) => polyline(...edge)).join("");

/** The corners of a grid of about `cells` squares, row after row. */
export function gridOver([left, top, right, bottom]: Box, cells: number, isFlat: boolean) {
  const side = Math.sqrt(((right - left) * (bottom - top)) / cells);
  const across = cells === 1 ? 1 : Math.ceil((right - left) / (isFlat ? 2 : side));
  const down = cells === 1 || isFlat ? 1 : Math.ceil((bottom - top) / side);
  const pixels: number[][] = [];
  for (let row = 0; row <= down; row++) {
    for (let column = 0; column <= across; column++) {
      pixels.push([left + ((right - left) * column) / across, top + ((bottom - top) * row) / down]);
    }
  }
  return { across, pixels };
}

/** `scores` has one value a corner for two classes, else one a class; `predicted` has each corner's winner. */
export function regions(
  grid: ReturnType<typeof gridOver>,
  scores: Float64Array,
  predicted: ArrayLike<number>,
): Regions {
  const { across, pixels } = grid;
  const outputs = scores.length / pixels.length;
  const classes = Array.from({ length: Math.max(2, outputs) }, (_, index) => index);
  const found: Regions = { fills: classes.map(() => ""), edges: [] };
  if (scores.every((score) => score === 0)) return found;

  const addMixedCell = (corners: number[]) => {
    const padding = outputs === 1 ? [0] : [];
    const whole = corners.map((at) => ({
      values: [...pixels[at], ...padding, ...scores.subarray(at * outputs, (at + 1) * outputs)],
    }));
    // In one large cell a class may win somewhere without winning a corner.
    const present = pixels.length === 4 ? classes : [...new Set(corners.map((at) => predicted[at]))];
    for (const own of present) {
      let part: Corner[] = whole;
      for (const other of present) {
        // The smallest number gives a tie to the first among equals.
        if (other !== own)
          part = clip(part, (values) => values[2 + own] - values[2 + other] || (own < other ? 5e-324 : 0));
      }
      found.fills[own] += polygon(...part.map(({ values }) => values));
      part.forEach(({ values, isCut }, index) => {
        if (isCut && own > 0) found.edges.push([values, part[(index + 1) % part.length].values]);
      });
    }
  };

  for (let start = 0; start + across + 1 < pixels.length; start += across + 1) {
    for (let at = start; at < start + across; ) {
      const winner = predicted[at];
      const isWon = (column: number) =>
        predicted[column] === winner && predicted[column + across + 1] === winner;
      let end = at;
      while (end < start + across && isWon(end) && isWon(end + 1)) end++;
      if (end === at) addMixedCell([at, at + 1, at + across + 2, at + across + 1]);
      else
        found.fills[winner] += box(pixels[at][0], pixels[at][1], pixels[end][0], pixels[end + across + 1][1]);
      at = Math.max(end, at + 1);
    }
  }
  return found;
}
