// Where every row falls on the picture. There may be a great many, so no array is made for any one.
import type { Point } from "../../marks/marks.ts";
import { once } from "../../run/once.ts";
import { inCube } from "./cube.ts";
import type { Lift } from "./lift.ts";

/** For each row, the value of a function that is linear in the row's place in the cube. */
export function forRows(
  { axes, values }: Lift,
  rise: number,
  valueAt: (place: Point) => number,
): Float64Array {
  // Heights are counted from the floor, where points without one lie.
  const atFloor = valueAt([0, 0, -1]);
  const slopes = [
    [1, 0, -1],
    [0, 1, -1],
    [0, 0, rise - 1],
  ].map((place) => valueAt(place) - atFloor);
  const found = new Float64Array(values[0].length).fill(atFloor + (axes.length > 2 ? slopes[2] : 0));
  axes.forEach((axis, index) => {
    const places = once(values[index], "in the cube", () =>
      values[index].map((value) => inCube(axis, value)),
    );
    const slope = slopes[index];
    for (let row = 0; row < found.length; row++) found[row] += slope * places[row];
  });
  return found;
}

/** The same pixels, less those of the rows on the plane's other side, which are put nowhere. */
export function onSide(xs: Float64Array, fronts: Float64Array, isInFront: boolean): Float64Array {
  const kept = xs.slice();
  for (let row = 0; row < kept.length; row++) if (fronts[row] >= 0 !== isInFront) kept[row] = Number.NaN;
  return kept;
}
