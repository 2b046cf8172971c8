// Plain loops over arrays of known length: `Array.from` with a callback is several times slower.

/** An array for each row. */
export function nestRows(flat: Float64Array, columns: number): number[][] {
  const rows = new Array<number[]>(flat.length / columns);
  for (let index = 0, cell = 0; index < rows.length; index++) {
    const row = new Array<number>(columns);
    for (let column = 0; column < columns; column++) row[column] = flat[cell++];
    rows[index] = row;
  }
  return rows;
}

export function pick<Item>(items: Item[], indexes: Int32Array): Item[] {
  const picked = new Array<Item>(indexes.length);
  for (let at = 0; at < indexes.length; at++) picked[at] = items[indexes[at]];
  return picked;
}
