import { box, type Mark, type Palette, type Point } from "../../marks/marks.ts";
import type { Dataset } from "../../scene/dataset.ts";
import { handwritingOf } from "./ink.ts";

/** A square's left, top and side. */
export type Square = Point;

export function largestOf(images: number[][]): number {
  let largest = 0;
  for (const image of images) for (const value of image) largest = Math.max(largest, Math.abs(value));
  return largest || 1;
}

const frame = ([x, y, size]: Square, stroke: string, width = 1): Mark => ({
  d: box(x - 0.5, y - 0.5, x + size + 0.5, y + size + 0.5),
  stroke,
  width,
});

/** The power of ¾, by two roots, which are several times quicker than `**`. */
function lifted(share: number): number {
  const root = Math.sqrt(Math.abs(share));
  return Math.sign(share) * root * Math.sqrt(root);
}

/** Numbers above zero in `colour`, and those below it in grey. Small ones are lifted a little, to be seen. */
export const signedTile = (
  values: number[],
  full: number,
  square: Square,
  colour: string,
  palette: Palette,
): Mark[] => [
  {
    pixels: values.map((value) => lifted(value / full)),
    blank: 0,
    full: 1,
    square,
    colours: [palette.muted, colour],
  },
  frame(square, palette.grid),
];

/** A row of the data, in ink. */
export function rowTile(pixels: ArrayLike<number>, data: Dataset, square: Square, palette: Palette): Mark[] {
  const { blank, full } = handwritingOf(data);
  return [
    { pixels, blank, full, square, colours: [palette.paper, palette.ink] },
    frame(square, palette.grid),
  ];
}

export const updateFrame = (square: Square, palette: Palette): Mark => frame(square, palette.accent, 2);
