import type { Point } from "./marks.ts";

/** Left, top, right and bottom, in pixels. */
export type Box = readonly [number, number, number, number];

/** Maps a range of the plane onto a box of pixels. */
export class Viewport {
  readonly box: Box;
  /** Left, right, bottom and top, in the data's units. */
  readonly range: number[];
  /** Pixels to a unit, across and up. */
  readonly scale: number[];

  /** With equal units, the range is widened along one axis to fill the box. */
  constructor(box: Box, [x0, x1, y0, y1]: number[], hasEqualUnits = false) {
    const size = [box[2] - box[0], box[3] - box[1]];
    const scale = [size[0] / (x1 - x0), size[1] / (y1 - y0)];
    if (hasEqualUnits) scale.fill(Math.min(...scale));
    const middle = [x0 / 2 + x1 / 2, y0 / 2 + y1 / 2];
    this.box = box;
    this.scale = scale;
    this.range = [0, 1].flatMap((axis) =>
      [-1, 1].map((side) => middle[axis] + (side * size[axis]) / scale[axis] / 2),
    );
  }

  toPixels(place: ArrayLike<number>): number[] {
    return [
      this.box[0] + (place[0] - this.range[0]) * this.scale[0],
      this.box[3] - (place[1] - this.range[2]) * this.scale[1],
    ];
  }

  toData([x, y]: Point): number[] {
    return [
      this.range[0] + (x - this.box[0]) / this.scale[0],
      this.range[2] + (this.box[3] - y) / this.scale[1],
    ];
  }

  contains([x, y]: Point, margin = 0): boolean {
    const [left, top, right, bottom] = this.box;
    return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
  }

  /** The range after `from` is dragged to `to` and the picture grows by `factor` around it. */
  moved(from: Point, to: Point, factor = 1): number[] {
    const [held, under] = [this.toData(from), this.toData(to)];
    return this.range.map((end, index) => held[index >> 1] + (end - under[index >> 1]) / factor);
  }
}

/** Several times quicker than d3's `extent`, which goes through an iterator. */
function endsOf(values: ArrayLike<number>): number[] {
  const ends = Float64Array.of(Infinity, -Infinity);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value < ends[0]) ends[0] = value;
    if (value > ends[1]) ends[1] = value;
  }
  return [...ends];
}

/** The ends of some values with room around them. The origin is taken in, if asked for and not far off. */
export function extentOf(values: ArrayLike<number>, likesOrigin: boolean, room = 0.12): number[] {
  let [low, high] = endsOf(values);
  if (low > high) return [-5, 5];
  if (likesOrigin && Math.max(low, -high) <= 2 * (high - low))
    [low, high] = [Math.min(low, 0), Math.max(high, 0)];
  const margin = Math.max((high - low) * room || 1, Math.abs(high) * 1e-9, 1e-280);
  return [low - margin, high + margin];
}
