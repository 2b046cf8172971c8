import { traitsOf } from "../../engine/rules.ts";
import { pointName } from "../../explain/notation.ts";
import type { KeyEntry } from "../../marks/key.ts";
import { around, type Labels } from "../../marks/labels.ts";
import { colourOf, outlineOf } from "../../marks/looks.ts";
import { circle, type Mark, type Palette, type Point } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Plane } from "./plane.ts";
import * as words from "./words.ts";

/** Marks, and what the key says of them. */
export interface Keyed {
  marks: Mark[];
  key: KeyEntry[];
}

export const mostShapes = 2500;
const mostNamed = 20;
const mostCounted = 100;

/** A plot too narrow for a key, whose points are drawn smaller. */
export const isThumbnail = ({ viewport }: Plane): boolean => viewport.box[2] < 260;

export const radiusFor = (count: number, plane: Plane): number =>
  (count <= 40 ? 6.5 : count <= 250 ? 4.5 : 3) * (isThumbnail(plane) ? 0.7 : 1);

/** Of the ring around a point of some radius. */
export const ringRadius = (radius: number): number => radius * 1.7 + 1.5;

export const pixelOf = ({ xs, ys, viewport }: Plane, row: number): number[] =>
  viewport.toPixels([xs[row], ys[row]]);

function dots({ run: { sample } }: Snapshot, { xs, ys, viewport }: Plane, palette: Palette): Mark {
  const { range, scale } = viewport;
  const colours = sample.looks.map((look) => colourOf(palette, look));
  return { xs, ys, view: [range[0], range[3], scale[0], scale[1]], tints: sample.y, colours };
}

/** Each row's radius: the same for all, or growing with α where the dual form is in view. */
export function sizer({ scene, run, frame, showsAlphas }: Snapshot, plane: Plane): (row: number) => number {
  const radius = radiusFor(run.sample.y.length, plane);
  const alphas = (scene.options.kernel || showsAlphas) && !frame?.isHidden ? frame?.step.alphas : undefined;
  const largest = alphas?.reduce((most, alpha) => Math.max(most, Math.abs(alpha)), 0);
  return (row) =>
    alphas && largest ? radius * (0.65 + 1.3 * Math.sqrt(Math.abs(alphas[row] ?? 0) / largest)) : radius;
}

/** Tells the labels where the points are. */
export function avoidPoints(snapshot: Snapshot, plane: Plane, labels: Labels): void {
  const count = snapshot.run.sample.y.length;
  const radiusOf = sizer(snapshot, plane);
  for (let row = 0; row < count && count <= mostShapes; row++)
    labels.avoidPoint(pixelOf(plane, row), radiusOf(row) * 1.35);
}

/** Beside each place, the numbers of a few points or the count of those that coincide. */
export function numberMarks(snapshot: Snapshot, plane: Plane, palette: Palette, labels: Labels): Mark[] {
  const { sample } = snapshot.run;
  if (sample.y.length > mostShapes) return [];
  const places = new Map<string, number[]>();
  for (let row = 0; row < sample.y.length && places.size <= mostCounted; row++) {
    const key = `${plane.xs[row]} ${plane.ys[row]}`;
    if (!places.get(key)?.push(row)) places.set(key, [row]);
  }
  const isNamed = sample.y.length <= mostNamed;
  const radiusOf = sizer(snapshot, plane);
  return [...places.values()]
    .filter((rows) => isNamed || (rows.length > 1 && places.size <= mostCounted))
    .flatMap((rows) => {
      const pixel = pixelOf(plane, rows[0]);
      if (!plane.viewport.contains(pixel)) return [];
      const text =
        isNamed && rows.length <= 3
          ? rows.map((row) => pointName(sample, row)).join(", ")
          : `×${rows.length}`;
      const label = { text, fill: palette.muted, size: isNamed ? 11 : 9 };
      const radius = radiusOf(rows[0]);
      if (plane.kind === "line")
        return labels.place(label, around(label, pixel, ringRadius(radius) + 5, -Math.PI / 2));
      // Among many points, a count further off could be taken for a neighbour's.
      return labels.place(
        label,
        around(label, pixel, ringRadius(radius) + (isNamed ? 3 : 0.5)).slice(0, isNamed ? undefined : 8),
      );
    });
}

/** Rings for `mistakes`, and a bolder one for the step's own point. `pathOf` draws them, `further` out than usual. */
export function keyedRings(
  { scene, frame, say }: Snapshot,
  palette: Palette,
  mistakes: number[],
  pathOf: (rows: number[], further: number) => string,
): Keyed {
  const hasOnePoint = !traitsOf(scene.options.rule).updatesOncePerEpoch || scene.view.pace === "visit";
  const kinds = [
    {
      name: words.inHand,
      rows: frame?.before && hasOnePoint ? [frame.step.row] : [],
      further: 3.5,
      ring: { stroke: palette.accent, width: 2.5 },
    },
    {
      name: words.wrong,
      rows: mistakes,
      further: 0,
      ring: { stroke: palette.ink, alpha: 0.55, width: 1.2 },
    },
  ];
  const found: Keyed = { marks: [], key: [] };
  for (const { name, rows, further, ring } of kinds) {
    const d = pathOf(rows, further);
    if (!d) continue;
    found.marks.push({ d, ...ring });
    found.key.push({ text: say(name), ring });
  }
  return found;
}

export function ringMarks(snapshot: Snapshot, plane: Plane, palette: Palette, mistakes: number[]): Keyed {
  const radiusOf = sizer(snapshot, plane);
  const ringed = snapshot.run.sample.y.length > mostShapes ? [] : mistakes;
  return keyedRings(snapshot, palette, ringed, (rows, further) => {
    let d = "";
    for (const row of rows) {
      const pixel = pixelOf(plane, row);
      if (plane.viewport.contains(pixel, 12)) d += circle(pixel, ringRadius(radiusOf(row)) + further);
    }
    return d;
  });
}

/** The points, the test ones hollow. */
export function pointMarks(snapshot: Snapshot, plane: Plane, palette: Palette): Mark[] {
  const { sample } = snapshot.run;
  if (sample.y.length > mostShapes) return [dots(snapshot, plane, palette)];
  const radiusOf = sizer(snapshot, plane);
  const usual = radiusFor(sample.y.length, plane);
  const outlines = sample.looks.map((look) => outlineOf(look, usual));
  const paths = sample.looks.map(() => ["", ""]);
  for (let row = 0; row < sample.y.length; row++) {
    const pixel = pixelOf(plane, row);
    if (!plane.viewport.contains(pixel, 12)) continue;
    const [index, radius] = [sample.y[row], radiusOf(row)];
    // In tenths of a pixel, since whole numbers turn into text faster than fractions.
    const centre = `M${Math.round(10 * pixel[0])}e-1 ${Math.round(10 * pixel[1])}e-1`;
    paths[index][+(row >= sample.trainCount)] +=
      centre + (radius === usual ? outlines[index] : outlineOf(sample.looks[index], radius));
  }
  return paths.flatMap(([solid, hollow], index): Mark[] => {
    const colour = colourOf(palette, sample.looks[index]);
    return [
      { d: hollow, stroke: colour, width: 1.5 },
      { d: solid, fill: colour, ...(sample.y.length <= 500 && { stroke: palette.paper, width: usual / 5 }) },
    ];
  });
}

/** The row nearest a pixel, of all or of some, if one is within reach. Of equals, the last drawn. */
export function rowAt({ xs, ys, viewport }: Plane, pixel: Point, reach: number, among?: Int32Array) {
  const [[x, y], [across, up]] = [viewport.toData(pixel), viewport.scale];
  let nearest: number | undefined;
  for (let index = 0, least = reach * reach; index < (among ?? xs).length; index++) {
    const row = among ? among[index] : index;
    const distance = ((xs[row] - x) * across) ** 2 + ((ys[row] - y) * up) ** 2;
    if (distance <= least) [nearest, least] = [row, distance];
  }
  return nearest;
}
