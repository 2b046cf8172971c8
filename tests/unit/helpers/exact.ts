// Separability in exact integers, by a method that shares nothing with the engine's.
import { times } from "./random.ts";

/**
 * Whether the origin is a convex combination of the points: the first phase of the simplex method, with
 * Bland's rule and Bareiss's division in place of fractions.
 */
function hullHoldsOrigin(points: bigint[][]): boolean {
  const count = points.length;
  // Σ λ·point = 0 and Σ λ = 1, with the right-hand sides last.
  const equations = [
    ...points[0].map((_, axis) => [...points.map((point) => point[axis]), 0n]),
    times(count + 1, () => 1n),
  ];
  const shortfall = times(count + 1, (column) => equations.reduce((sum, row) => sum + row[column], 0n));
  const basis = equations.map((_, row) => count + row);
  for (let divisor = 1n; shortfall[count] > 0n; ) {
    const entering = shortfall.findIndex((gain) => gain > 0n);
    if (entering === count) return false;
    const [leaving] = [...equations.keys()]
      .filter((row) => equations[row][entering] > 0n)
      .sort((a, b) => {
        const [first, second] = [equations[a], equations[b]];
        return (
          Number(first[count] * second[entering] - second[count] * first[entering]) || basis[a] - basis[b]
        );
      });
    const pivot = equations[leaving];
    for (const row of [...equations, shortfall]) {
      if (row === pivot) continue;
      const factor = row[entering];
      for (const column of row.keys()) {
        row[column] = (row[column] * pivot[entering] - factor * pivot[column]) / divisor;
      }
    }
    divisor = pivot[entering];
    basis[leaving] = entering;
  }
  return true;
}

/** By Gordan's theorem; of three or more classes, through Kesler's construction. Labels are class indexes. */
export function isSeparable(x: bigint[][], y: number[], hasBias = true): boolean {
  const classes = Math.max(1, ...y) + 1;
  const points = x.flatMap((values, row) => {
    const point = hasBias ? [...values, 1n] : values;
    const rivals = times(classes, (rival) => rival).filter((rival) => rival !== y[row]);
    // Only differences between scores matter, so class 0 keeps zero weights.
    const signs = (rival: number) =>
      times(classes - 1, (k) => BigInt(+(k + 1 === y[row]) - +(k + 1 === rival)));
    return rivals.map((rival) => signs(rival).flatMap((sign) => point.map((value) => sign * value)));
  });
  return !hullHoldsOrigin(points);
}
