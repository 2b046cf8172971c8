import { textBox } from "./lettering.ts";
import type { Point, TextMark } from "./marks.ts";
import type { Box } from "./viewport.ts";

export type Label = Omit<TextMark, "x" | "y">;

const gap = 1.5;
const edgeGap = 2;
const stripOf = (y: number) => Math.floor(y / 8);

const overlaps = (a: Box, b: Box) =>
  a[0] < b[2] + gap && b[0] < a[2] + gap && a[1] < b[3] + gap && b[1] < a[3] + gap;

function crosses(box: Box, [[ax, ay], [bx, by]]: Point[]): boolean {
  if (!overlaps(box, [Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by)])) return false;
  const [dx, dy] = [bx - ax, by - ay];
  const off = ((box[0] + box[2]) / 2 - ax) * dy - ((box[1] + box[3]) / 2 - ay) * dx;
  return 2 * Math.abs(off) <= (box[2] - box[0] + 4) * Math.abs(dy) + (box[3] - box[1] + 4) * Math.abs(dx);
}

/** Finds labels their places in a picture, first come first served: inside it, and off the points and each other. */
export class Labels {
  readonly bounds: Box;
  readonly #taken: Box[] = [];
  /** By the strip of the picture that their middles lie in, so that a label is tested only against those near it. */
  readonly #points = new Map<number, Box[]>();
  #largestRadius = 0;
  readonly #lines: Point[][] = [];

  constructor(bounds: Box) {
    this.bounds = bounds;
  }

  avoidPoint([x, y]: Point, radius: number): void {
    const box: Box = [x - radius, y - radius, x + radius, y + radius];
    if (!this.#points.get(stripOf(y))?.push(box)) this.#points.set(stripOf(y), [box]);
    this.#largestRadius = Math.max(this.#largestRadius, radius);
  }

  #coversPoint(box: Box): boolean {
    const reach = this.#largestRadius + gap;
    for (let strip = stripOf(box[1] - reach); strip <= stripOf(box[3] + reach); strip++) {
      if (this.#points.get(strip)?.some((point) => overlaps(box, point))) return true;
    }
    return false;
  }

  /** A label crosses one of these segments only if it has nowhere else to go. */
  avoidLines(segments: Point[][]): void {
    this.#lines.push(...segments);
  }

  isCrossed(box: Box): boolean {
    return this.#lines.some((line) => crosses(box, line));
  }

  /** Whether a segment that leads away from the point at `own` misses every label and every other point. */
  isClearWay([x, y]: Point, segment: Point[]): boolean {
    const isOwn = (box: Box) => overlaps(box, [x, y, x, y]);
    const isInTheWay = (box: Box) => crosses(box, segment) && !isOwn(box);
    return ![this.#taken, ...this.#points.values()].some((boxes) => boxes.some(isInTheWay));
  }

  /** Takes the first of some boxes that is free, and gives its index, or −1. What `isNeeded` may cover points as a last resort. */
  claim(boxes: Box[], isNeeded = false): number {
    const [left, top, right, bottom] = this.bounds;
    const isOpen = (box: Box) =>
      box[0] >= left + edgeGap &&
      box[1] >= top + edgeGap &&
      box[2] <= right - edgeGap &&
      box[3] <= bottom - edgeGap &&
      !this.#taken.some((other) => overlaps(box, other));
    const isFree = (box: Box) => isOpen(box) && !this.#coversPoint(box);
    let index = boxes.findIndex((box) => isFree(box) && !this.isCrossed(box));
    if (index < 0) index = boxes.findIndex(isFree);
    if (index < 0 && isNeeded) index = boxes.findIndex(isOpen);
    if (index >= 0) this.#taken.push(boxes[index]);
    return index;
  }

  /** The label at the first of these places that is free, or nothing. */
  place(label: Label, places: Point[], isNeeded = false): TextMark[] {
    const [left, top, right, bottom] = textBox({ ...label, x: 0, y: 0 });
    const found =
      places[
        this.claim(
          places.map(([x, y]) => [x + left, y + top, x + right, y + bottom]),
          isNeeded,
        )
      ];
    return found ? [{ ...label, x: found[0], y: found[1] }] : [];
  }
}

/** Places from which a centred label just clears a circle: at `angle` (clockwise from the right) first, then to either side of it. */
export function around(label: Label, [x, y]: Point, radius: number, angle = -Math.PI / 4): Point[] {
  const [, , halfWidth, halfHeight] = textBox({ ...label, x: 0, y: 0 });
  return [2, 10].flatMap((further) =>
    [0, -1, 1, -2, 2, -3, 3, 4].map((eighths) => {
      const way = [Math.cos, Math.sin].map((part) => part(angle + (eighths * Math.PI) / 4));
      const stretch = Math.max(...way.map(Math.abs));
      return [
        x + way[0] * (radius + further) + (way[0] / stretch) * halfWidth,
        y + way[1] * (radius + further) + (way[1] / stretch) * halfHeight,
      ];
    }),
  );
}
