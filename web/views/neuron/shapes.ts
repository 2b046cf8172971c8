import { type Point, pair } from "../../marks/marks.ts";

/** A box around a centre, by half its width and height. By default its ends are half circles. */
export function roundBox([x, y]: Point, across: number, down: number, radius = down): string {
  const corner = (to: Point) => `A${pair([radius, radius])} 0 0 1 ${pair(to)}`;
  const [left, top, right, bottom] = [x - across, y - down, x + across, y + down];
  return [
    `M${pair([left + radius, top])}L${pair([right - radius, top])}${corner([right, top + radius])}`,
    `L${pair([right, bottom - radius])}${corner([right - radius, bottom])}`,
    `L${pair([left + radius, bottom])}${corner([left, bottom - radius])}`,
    `L${pair([left, top + radius])}${corner([left + radius, top])}Z`,
  ].join("");
}

/** A wire that runs level as far as `bend`, and then eases over to its end. */
export interface Route {
  from: Point;
  bend: number;
  to: Point;
}

export function routePath({ from, bend, to }: Route): string {
  const half = (bend + to[0]) / 2;
  return `M${pair(from)}L${pair([bend, from[1]])}C${pair([half, from[1]])} ${pair([half, to[1]])} ${pair(to)}`;
}

export function placeAlong({ from, bend, to }: Route, share: number): Point {
  const level = bend - from[0];
  const curve = Math.hypot(to[0] - bend, to[1] - from[1]);
  const t = (share * (level + curve) - level) / curve;
  if (t <= 0) return [bend + t * curve, from[1]];
  const across = 1.5 * t * (1 - t) + t ** 3;
  return [bend + (to[0] - bend) * across, from[1] + (to[1] - from[1]) * t * t * (3 - 2 * t)];
}
