import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { colourOf, shapePath } from "../../marks/looks.ts";
import { type Mark, type Palette, polyline } from "../../marks/marks.ts";
import { paintSvg } from "../../marks/svg.ts";
import { Viewport } from "../../marks/viewport.ts";
import { showNumber } from "../../text/number.ts";
import { type Exercise, reach } from "./problem.ts";

const size = 240;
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

export function lineMarks([w1, w2, bias]: number[], palette: Palette): Mark[] {
  if (w1 === 0 && w2 === 0) return [];
  const placeAt = (end: number) => (w2 === 0 ? [-bias / w1, end] : [end, -(bias + w1 * end) / w2]);
  return [{ d: through(placeAt(-edge), placeAt(edge)), stroke: palette.ink, width: 2 }];
}

export function pointMarks({ x, scene }: Exercise, palette: Palette, visited?: number): Mark[] {
  return x.flatMap((point, row): Mark[] => {
    const centre = viewport.toPixels(point);
    const look = scene.data.y[row];
    const ring = row === visited ? [{ d: shapePath(1, centre, 10), stroke: palette.accent, width: 2 }] : [];
    return [
      ...ring,
      { d: shapePath(look, centre, 5), fill: colourOf(palette, look) },
      { text: String(row + 1), x: centre[0] + 13, y: centre[1] - 11, fill: palette.ink, isBold: true },
    ];
  });
}

export const plot = (label: string, palette: Palette, marks: Mark[]): TemplateResult =>
  html`<div class="plot" role="img" aria-label=${label}>${unsafeHTML(paintSvg({ width: size, height: size, palette, marks }))}</div>`;
