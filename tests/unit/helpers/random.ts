export type Random = () => number;

/** Uniform in [0, 1): a counter, scrambled. */
export function seeded(seed: number): Random {
  const scramble = (bits: number) => {
    const once = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
    const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let counter = scramble(seed + 1);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

/** A whole number from `least` to `most`, both included. */
export const between = (random: Random, least: number, most: number) =>
  least + Math.floor(random() * (most - least + 1));

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const dot = (a: readonly number[], b: readonly number[]) =>
  a.reduce((sum, value, index) => sum + value * b[index], 0);

/** Rows uniform in [−1, 1]ᵈ, labelled ±1 by a random plane that none is within `gap` of. */
export function planeData(seed: number, rows: number, columns: number, { gap = 0, flipped = 0 } = {}) {
  const random = seeded(seed);
  const point = () => times(columns, () => 2 * random() - 1);
  const normal = point();
  const length = Math.hypot(...normal);
  const offset = 0.4 * random() - 0.2;
  const data = { x: [] as number[][], y: [] as number[] };
  while (data.x.length < rows) {
    const row = point();
    const distance = dot(normal, row) / length + offset;
    // The first two rows are one of each class.
    const isWanted = data.y.length !== 1 || Math.sign(distance) !== data.y[0];
    if (Math.abs(distance) <= gap || !isWanted) continue;
    data.x.push(row);
    data.y.push(Math.sign(distance) * (data.y.length > 1 && random() < flipped ? -1 : 1));
  }
  return data;
}
