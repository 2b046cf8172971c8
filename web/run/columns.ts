import { once } from "./once.ts";
import type { Sample } from "./sample.ts";

export const columnOf = (sample: Sample, column: number): Float64Array =>
  once(sample, `column ${column}`, () => {
    const values = new Float64Array(sample.y.length);
    for (let row = 0; row < values.length; row++) values[row] = sample.x[row * sample.columns + column];
    return values;
  });
