import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { around, Labels } from "../../marks/labels.ts";
import { colourOf, shapePath } from "../../marks/looks.ts";
import { circle, type Mark, type Palette, polyline } from "../../marks/marks.ts";
import { paintSvg } from "../../marks/svg.ts";
import { Viewport } from "../../marks/viewport.ts";
import { showNumber } from "../../text/number.ts";
import { type Exercise, reach } from "./problem.ts";

const size = 200;
const edge = reach + 1;
const viewport = new Viewport([0, 0, size, size], [-edge, edge, -edge, edge]);
const through = (...places: number[][]) => polyline(...places.map((place) => viewport.toPixels(place)));
const cross = (at: number) => through([at, -edge], [at, edge]) + through([-edge, at], [edge, at]);

/** Squared paper, with a line at every whole number. */
export function paperMarks({ muted }: Palette): Mark[] {
  const ticks = range(-reach, edge).filter((tick) => tick !== 0);
  const labels = ticks.flatMap((tick): Mark[] => {
    const [x, y] = viewport.toPixels([tick, tick]);
    const label = { text: showNumber(tick), fill: muted, size: 10 };
    return [
      { ...label, x, y: size - 8 },
      { ...label, x: 17, y, anchor: "end" },
    ];
  });
  const lines = ticks.map(cross).join("");
  return [{ d: lines, stroke: muted, alpha: 0.22 }, { d: cross(0), stroke: muted }, ...labels];
}

/** The ends of the weights' line, in pixels; none while both weights are 0. */
function lineOf([w1, w2, bias]: number[]): number[][] {
  if (w1 === 0 && w2 === 0) return [];
  return [-edge, edge].map((end) =>
    viewport.toPixels(w2 === 0 ? [-bias / w1, end] : [end, -(bias + w1 * end) / w2]),
  );
}

/** The paper, with the numbered points and the line of these weights on it. */
export function stateMarks(
  { x, scene }: Exercise,
  weights: number[],
  palette: Palette,
  visited?: number,
): Mark[] {
  const line = lineOf(weights);
  const centres = x.map((point) => viewport.toPixels(point));
  const labels = new Labels(viewport.box);
  if (line.length > 0) labels.avoidLines([line]);
  for (const centre of centres) labels.avoidPoint(centre, 5);
  const points = centres.flatMap((centre, row): Mark[] => {
    const look = scene.data.y[row];
    const number = { text: String(row + 1), fill: palette.ink, isBold: true };
    return [
      ...(row === visited ? [{ d: circle(centre, 9), stroke: palette.accent, width: 2 }] : []),
      { d: shapePath(look, centre, 5), fill: colourOf(palette, look) },
      ...labels.place(number, around(number, centre, 8), true),
    ];
  });
  return [...paperMarks(palette), { d: polyline(...line), stroke: palette.ink, width: 1.5 }, ...points];
}

export const plot = (label: string, palette: Palette, marks: Mark[]): TemplateResult =>
  html`<div class="plot" role="img" aria-label=${label}>${unsafeHTML(paintSvg({ width: size, height: size, palette, marks }))}</div>`;
