// Sets of decimals on which floating-point solvers go wrong.
import { between, dot, type Random, seeded, times } from "./random.ts";
import type { Numbered } from "./twin.ts";

const point = (random: Random, columns: number, reach: number) =>
  times(columns, () => between(random, -reach, reach));
const coinFlips = (random: Random, x: number[][]) => ({ x, y: x.map(() => between(random, 0, 1)) });

function split(random: Random, rows: number, columns: number, reach: number): Numbered {
  const normal = point(random, columns, 9);
  const x = times(rows, () => point(random, columns, reach));
  return { x, y: x.map((row) => +(dot(normal, row) > 0)) };
}

/** A face of class 1 on a tilted plane, and a point of class 0 that is `gap` units behind its centre. */
function nearFace(random: Random, columns: number, reach: number, gap: number): Numbered {
  const slopes = point(random, columns - 1, 2);
  const lift = (base: number[], height: number) => [...base, dot(slopes, base) + height];
  const corners = times(columns, () => point(random, columns - 1, Math.ceil(reach / columns)));
  const centre = slopes.map((_, axis) => corners.reduce((sum, corner) => sum + corner[axis], 0));
  const face = corners.map((corner) =>
    lift(
      corner.map((value) => value * columns),
      0,
    ),
  );
  const sides = times(between(random, 1, 8), (index) => 1 - (index % 2));
  const far = sides.map((side) =>
    lift(point(random, columns - 1, reach), (2 * side - 1) * between(random, 1, reach)),
  );
  return { x: [...face, lift(centre, -gap), ...far], y: [...face.map(() => 1), 0, ...sides] };
}

/** Each makes whole numbers. */
const kinds = {
  "on a small grid": (random, rows, columns) =>
    coinFlips(
      random,
      times(rows, () => point(random, columns, 2)),
    ),
  collinear(random, rows, columns) {
    const [from, along] = times(2, () => point(random, columns, 50));
    const places = times(rows, () => between(random, -20, 20));
    const x = places.map((place) => from.map((value, axis) => value + place * along[axis]));
    return random() < 0.3 ? coinFlips(random, x) : { x, y: places.map((place) => +(place > 3)) };
  },
  duplicated(random, rows, columns) {
    const { x, y } = split(random, rows, columns, 100);
    const again = times(rows, () => between(random, 0, rows - 1));
    const labels = again.map((row) => (random() < 0.1 ? 1 - y[row] : y[row]));
    return { x: [...x, ...again.map((row) => x[row])], y: [...y, ...labels] };
  },
  touching: (random, _, columns) => nearFace(random, columns, 10 ** between(random, 1, 6), 0),
  "a hair apart or across": (random, _, columns) =>
    nearFace(random, columns, 10 ** between(random, 3, 12) / 2, random() < 0.7 ? 1 : -1),
  "with constant and repeated columns"(random, rows, columns) {
    const { x, y } = split(random, rows, columns, 30);
    const constant = between(random, -999, 999);
    const labels = y.map((label) => (random() < 0.1 ? 1 - label : label));
    return { x: x.map((row) => [constant, ...row, 0, row[0]]), y: labels };
  },
  "with more features than rows"(random, rows) {
    const bases = times(between(random, 2, rows), () => point(random, rows + 3, 20));
    const mix = (shares: number[]) =>
      bases[0].map((_, axis) =>
        dot(
          shares,
          bases.map((base) => base[axis]),
        ),
      );
    return coinFlips(
      random,
      times(rows, () => mix(point(random, bases.length, 2))),
    );
  },
} satisfies Record<string, (random: Random, rows: number, columns: number) => Numbered>;

/** One set, as the decimals that the engine is given and as the whole numbers that they are multiples of. */
export function awkwardSet(seed: number) {
  const random = seeded(seed);
  const [kind, make] = Object.entries(kinds)[seed % Object.keys(kinds).length];
  const { x, y } = make(random, between(random, 3, 12), between(random, 1, 5));
  if (new Set(y).size === 1) y[0] = 1 - y[0];
  const offsets = point(random, x[0].length, random() < 0.4 ? 10 ** between(random, 3, 13) : 0);
  const whole = x.map((row) => row.map((value, axis) => BigInt(value + offsets[axis])));
  const places = between(random, 0, 8);
  return {
    kind,
    whole,
    data: { x: whole.map((row) => row.map((value) => Number(`${value}e-${places}`))), y },
  };
}
