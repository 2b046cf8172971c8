import { pointName } from "../../explain/notation.ts";
import { colourOf, outlineOf } from "../../marks/looks.ts";
import { circle, type Mark, type Palette, type Point } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Plane } from "./plane.ts";

const mostShapes = 2500;
const mostNamed = 8;
const mostCounted = 300;

export const radiusFor = (count: number): number => (count <= 40 ? 6 : count <= 250 ? 4.5 : 3);

export const pixelOf = ({ xs, ys, viewport }: Plane, row: number): number[] =>
  viewport.toPixels([xs[row], ys[row]]);

function dots({ run: { sample } }: Snapshot, { xs, ys, viewport }: Plane, palette: Palette): Mark {
  const { range, scale } = viewport;
  const colours = sample.looks.map((look) => colourOf(palette, look));
  return { xs, ys, view: [range[0], range[3], scale[0], scale[1]], tints: sample.y, colours };
}

/** Each row's radius: the same for all, or growing with α where the dual form is in view. */
function sizer({ scene, run, frame, showsAlphas }: Snapshot): (row: number) => number {
  const radius = radiusFor(run.sample.y.length);
  const alphas = (scene.options.kernel || showsAlphas) && !frame?.isHidden ? frame?.step.alphas : undefined;
  const largest = alphas?.reduce((most, alpha) => Math.max(most, Math.abs(alpha)), 0);
  return (row) =>
    alphas && largest ? radius * (0.65 + 1.3 * Math.sqrt(Math.abs(alphas[row] ?? 0) / largest)) : radius;
}

/** Beside each place, the names of a few points or the count of those that coincide. */
function pointLabels(snapshot: Snapshot, plane: Plane, palette: Palette): Mark[] {
  const { sample } = snapshot.run;
  const places = new Map<string, number[]>();
  for (let row = 0; row < sample.y.length && places.size <= mostCounted; row++) {
    const key = `${plane.xs[row]} ${plane.ys[row]}`;
    if (!places.get(key)?.push(row)) places.set(key, [row]);
  }
  const isNamed = sample.y.length <= mostNamed;
  const radiusOf = sizer(snapshot);
  return [...places.values()]
    .filter((rows) => isNamed || (rows.length > 1 && places.size <= mostCounted))
    .map((rows) => {
      const [x, y] = pixelOf(plane, rows[0]);
      const reach = radiusOf(rows[0]);
      const text = rows.length > 1 ? `×${rows.length}` : pointName(sample, rows[0]);
      return {
        text,
        x: x + (plane.kind === "line" ? 0 : reach + 10),
        y: y - reach - (isNamed ? 15 : 6),
        fill: palette.muted,
        size: isNamed ? 13 : 10,
      };
    });
}

/** The points, the test ones hollow, with a ring around each mistake. */
export function pointMarks(snapshot: Snapshot, plane: Plane, palette: Palette): Mark[] {
  const { sample } = snapshot.run;
  const { frame } = snapshot;
  if (sample.y.length > mostShapes) return [dots(snapshot, plane, palette)];
  const radiusOf = sizer(snapshot);
  const usual = radiusFor(sample.y.length);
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
  const mistakes = frame
    ? [...(frame.at === undefined ? frame.wrong : frame.train.mistakes), ...frame.testWrong]
    : [];
  const rings = mistakes.map((row) => circle(pixelOf(plane, row), radiusOf(row) * 1.3 + 3.5)).join("");
  return [
    { d: rings, stroke: palette.ink, alpha: 0.6 },
    ...paths.flatMap(([solid, hollow], index): Mark[] => {
      const colour = colourOf(palette, sample.looks[index]);
      return [
        { d: hollow, stroke: colour, width: 1.5 },
        { d: solid, fill: colour, ...(sample.y.length <= 500 && { stroke: palette.paper, width: 0.75 }) },
      ];
    }),
    ...pointLabels(snapshot, plane, palette),
  ];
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
