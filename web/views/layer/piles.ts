// Units give only 0 or 1, so many rows fall on one corner. Each class there is drawn once, with its count.
import { group } from "d3-array";
import type { Units } from "../../engine/options.ts";
import { unitOutputs } from "../../engine/units.ts";
import { pointName } from "../../explain/notation.ts";
import { around, type Labels } from "../../marks/labels.ts";
import { colourOf, shapePath } from "../../marks/looks.ts";
import { circle, type Mark, type Palette, type Point } from "../../marks/marks.ts";
import { once } from "../../run/once.ts";
import type { Sample } from "../../run/sample.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { type Keyed, keyedRings, ringRadius } from "../plot/points.ts";

const radius = 6.5;
const apart = 19;
const mostNamed = 20;

/** The rows of one class on one corner. */
export interface Pile {
  corner: number[];
  classIndex: number;
  rows: number[];
  /** In pixels across from the corner, to make room for the other classes there. */
  shift: number;
}

export type PlacedPile = Pile & { pixel: Point };

export function pilesOf(sample: Sample, units: Units): Pile[] {
  const memo = once<{ key?: string; piles: Pile[] }>(sample, "piles", () => ({ piles: [] }));
  const key = JSON.stringify(units);
  if (memo.key === key) return memo.piles;
  const count = units.bias.length;
  const outputs = unitOutputs(units, sample.x, sample.columns);
  const cornerOf = (row: number) => outputs.subarray(row * count, (row + 1) * count);
  const corners = group(
    sample.y.keys(),
    (row) => cornerOf(row).reduce((code, bit) => 2 * code + bit, 0),
    (row) => sample.y[row],
  );
  const piles = [...corners.values()].flatMap((classes) =>
    [...classes]
      .sort(([one], [other]) => one - other)
      .map(([classIndex, rows], place) => ({
        corner: [...cornerOf(rows[0])],
        classIndex,
        rows,
        shift: apart * (place - (classes.size - 1) / 2),
      })),
  );
  return Object.assign(memo, { key, piles }).piles;
}

export const placed = (piles: Pile[], pixelOf: (corner: number[]) => Point): PlacedPile[] =>
  piles.map((pile) => {
    const [x, y] = pixelOf(pile.corner);
    return { ...pile, pixel: [x + pile.shift, y] };
  });

/** A class that has only test rows on a corner is hollow there. */
export const pileMarks = ({ looks, trainCount }: Sample, piles: PlacedPile[], palette: Palette): Mark[] =>
  piles.map(({ classIndex, pixel, rows }) => {
    const colour = colourOf(palette, looks[classIndex]);
    const [fill, stroke] = rows[0] < trainCount ? [colour, palette.paper] : [palette.paper, colour];
    return { d: shapePath(looks[classIndex], pixel, radius), fill, stroke, width: 1.4 };
  });

/** Beside each pile its count, or the numbers of a few rows. Other labels then keep off the piles. */
export function countMarks(sample: Sample, piles: PlacedPile[], palette: Palette, labels: Labels): Mark[] {
  for (const { pixel } of piles) labels.avoidPoint(pixel, 1.35 * radius);
  return piles.flatMap(({ rows, pixel, shift, classIndex }) => {
    const isNamed = sample.y.length <= mostNamed && rows.length <= 3;
    const text = isNamed ? rows.map((row) => pointName(sample, row)).join(", ") : `×${rows.length}`;
    const label = { text, fill: colourOf(palette, sample.looks[classIndex]), isBold: !isNamed };
    const angle = ((shift < 0 ? -3 : -1) * Math.PI) / 4;
    return labels.place(label, around(label, pixel, ringRadius(radius), angle), true);
  });
}

/** Rings around the piles that hold a wrong row, and the step's own. */
export const pileRings = (
  snapshot: Snapshot,
  piles: PlacedPile[],
  mistakes: number[],
  palette: Palette,
): Keyed =>
  keyedRings(snapshot, palette, mistakes, (ringed, further) => {
    const among = new Set(ringed);
    return piles
      .filter(({ rows }) => rows.some((row) => among.has(row)))
      .map(({ pixel }) => circle(pixel, ringRadius(radius) + further))
      .join("");
  });
