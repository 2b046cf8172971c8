import { tickStep, ticks } from "d3-array";
import { type Mark, type Palette, polyline, shorten } from "./marks.ts";
import type { Viewport } from "./viewport.ts";

export function tickLabel(value: number): string {
  const tidy = Number(value.toPrecision(14));
  const short = tidy.toExponential().replace("+", "");
  return (/^-?[\d.]{1,4}e(-?[5-9]|-?\d\d+)$/.test(short) ? short : String(tidy)).replaceAll("-", "−");
}

export function ticksOf(viewport: Viewport, axis: number, pixelsApart: number): number[] {
  const { range, box } = viewport;
  return ticks(range[2 * axis], range[2 * axis + 1], Math.max(2, (box[axis + 2] - box[axis]) / pixelsApart));
}

/** Pixels between grid lines: more for long labels, and the same both ways where the units are equal. */
function gridSpacing(viewport: Viewport, axis: number): number {
  if (axis === 1 && viewport.scale[0] !== viewport.scale[1]) return 56;
  return Math.max(56, 9 * Math.max(...ticksOf(viewport, 0, 56).map((tick) => tickLabel(tick).length)));
}

export function gridStep(viewport: Viewport, axis: number): number {
  return tickStep(0, gridSpacing(viewport, axis) / viewport.scale[axis], 1);
}

/** A grid, and axes through the origin, or along the edge where it is out of sight. One name gives a number line. */
export function axes(viewport: Viewport, { muted }: Palette, names: string[], isAtEdges = false): Mark[] {
  const [left, top, right, bottom] = viewport.box;
  const origin = isAtEdges ? [left, bottom] : viewport.toPixels([0, 0]);
  const isInside = [
    origin[0] > left + 30 && origin[0] < right - 30,
    origin[1] > top + 24 && origin[1] < bottom - 20,
  ];
  const [x0, y0] = [isInside[0] ? origin[0] : left, isInside[1] ? origin[1] : bottom];
  const isPlane = names.length > 1;
  const labels: Mark[] = [];
  let lines = "";
  for (const tick of ticksOf(viewport, 0, gridSpacing(viewport, 0))) {
    const [x] = viewport.toPixels([tick, 0]);
    lines += isPlane ? polyline([x, top], [x, bottom]) : polyline([x, y0 - 5], [x, y0 + 5]);
    const isClear = x > left + 24 && x < right - 16 && (tick !== 0 || !isPlane || !isInside[1]);
    const y = y0 + (isInside[1] ? (isPlane ? 11 : 22) : -9);
    if (isClear) labels.push({ text: tickLabel(tick), x, y, fill: muted, size: 11 });
  }
  for (const tick of isPlane ? ticksOf(viewport, 1, gridSpacing(viewport, 1)) : []) {
    const [, y] = viewport.toPixels([0, tick]);
    lines += polyline([left, y], [right, y]);
    if (y < top + 24 || y > bottom - 22 || (tick === 0 && isInside[1])) continue;
    const [x, anchor] = isInside[0] ? [x0 - 5, "end" as const] : [x0 + 5, "start" as const];
    labels.push({ text: tickLabel(tick), x, y, anchor, fill: muted, size: 11 });
  }
  const name = (text: string, x: number, y: number, anchor: "start" | "end") =>
    labels.push({ text: shorten(text, 36), x, y, anchor, fill: muted, size: 13 });
  name(names[0], right - 7, y0 - (isInside[1] ? 12 : 26), "end");
  if (isPlane) name(names[1], x0 + 7, top + 12, "start");
  const through =
    (isInside[1] ? polyline([left, y0], [right, y0]) : "") +
    (isPlane && isInside[0] ? polyline([x0, top], [x0, bottom]) : "");
  return [
    { d: lines, stroke: muted, alpha: isPlane ? 0.14 : 1 },
    { d: through, stroke: muted, alpha: 0.7 },
    ...labels,
  ];
}
