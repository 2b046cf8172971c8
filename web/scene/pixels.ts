// Whether a table's columns are the pixels of a square picture, written row after row.

interface Columns {
  readonly x: ArrayLike<number>;
  readonly columns: number;
  readonly names?: readonly string[];
}

/** Under this, a square number of columns is most likely so many measurements. */
const leastSide = 5;
const valuesToCompare = 20_000;

/** The side of the square that so many columns would make. */
export function squareSide(columns: number): number | undefined {
  const side = Math.sqrt(columns);
  return Number.isInteger(side) && side > 1 ? side : undefined;
}

/** In a picture, a pixel is more like those beside and under it than like one half a row along. */
function hasLikeNeighbours({ x, columns }: Columns, side: number): boolean {
  const stride = columns * Math.ceil(x.length / valuesToCompare);
  let [beside, under, apart] = [0, 0, 0];
  for (let row = 0; row < x.length; row += stride) {
    for (let at = row; at < row + columns - side; at++) {
      beside += Math.abs(x[at] - x[at + 1]);
      under += Math.abs(x[at] - x[at + side]);
      apart += Math.abs(x[at] - x[at + (side >> 1)]);
    }
  }
  return under < 0.8 * apart && beside < 0.9 * apart;
}

/** The picture's side in pixels, or undefined for ordinary measurements. It reads only some of the rows. */
export function imageSide(data: Columns): number | undefined {
  const side = squareSide(data.columns);
  if (!side || side < leastSide) return undefined;
  const { names = [] } = data;
  const isNamedSo = names.length > 0 && names.every((name) => /^(pixel|pix|px|\d+x)[\d_ .-]+$/i.test(name));
  if (isNamedSo) return side;
  // Pixels are numbered, where measurements have names of their own.
  const stems = new Set(names.map((name) => name.replace(/[\d.]+/g, "")));
  return stems.size <= 1 && hasLikeNeighbours(data, side) ? side : undefined;
}
