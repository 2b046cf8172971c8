// What a careful JavaScript programmer would write: one loop for each variant, over typed arrays, with no
// checking or copying. Each returns the weights and then the bias.
import type { Kernel, Options } from "../../web/engine/index.ts";
import type { Flat } from "./data.ts";

function score(w: Float64Array, x: Float64Array, columns: number, row: number): number {
  let sum = 0;
  for (let column = 0, at = row * columns; column < columns; column++) sum += w[column] * x[at++];
  return sum + w[columns];
}

function add(w: Float64Array, x: Float64Array, columns: number, row: number, amount: number): void {
  for (let column = 0, at = row * columns; column < columns; column++) w[column] += amount * x[at++];
  w[columns] += amount;
}

function cyclic({ x, columns, y }: Flat, { maxEpochs = 0 }: Options) {
  const w = new Float64Array(columns + 1);
  for (let epoch = 0; epoch < maxEpochs; epoch++) {
    for (let row = 0; row < y.length; row++) {
      const sign = 2 * y[row] - 1;
      if (sign * score(w, x, columns, row) <= 0) add(w, x, columns, row, sign);
    }
  }
  return w;
}

function reordered({ x, columns, y }: Flat, { maxEpochs = 0, order }: Options) {
  const w = new Float64Array(columns + 1);
  const rows = new Int32Array(y.length).map((_, row) => row);
  const [shuffles, restarts] = [order !== "restart", order !== "shuffle"];
  for (let epoch = 0; epoch < maxEpochs; epoch++) {
    for (let place = 0; place < rows.length; place++) {
      const other = shuffles ? place + ((Math.random() * (rows.length - place)) | 0) : place;
      const row = rows[other];
      rows[other] = rows[place];
      rows[place] = row;
      const sign = 2 * y[row] - 1;
      if (sign * score(w, x, columns, row) > 0) continue;
      add(w, x, columns, row, sign);
      if (restarts) break;
    }
  }
  return w;
}

function pocket({ x, columns, y }: Flat, { maxUpdates = 0 }: Options) {
  const w = new Float64Array(columns + 1);
  const best = w.slice();
  let fewest = y.length;
  for (let row = 0, updates = 0; updates < maxUpdates; row = (row + 1) % y.length) {
    const sign = 2 * y[row] - 1;
    if (sign * score(w, x, columns, row) > 0) continue;
    add(w, x, columns, row, sign);
    updates++;
    let errors = 0;
    for (let other = 0; other < y.length && errors < fewest; other++) {
      errors += +((2 * y[other] - 1) * score(w, x, columns, other) <= 0);
    }
    if (errors < fewest) best.set(w);
    fewest = errors;
  }
  return best;
}

function averaged({ x, columns, y }: Flat, { maxEpochs = 0 }: Options) {
  const w = new Float64Array(columns + 1);
  const lag = w.slice();
  let visits = 0;
  for (let epoch = 0; epoch < maxEpochs; epoch++) {
    for (let row = 0; row < y.length; row++, visits++) {
      const sign = 2 * y[row] - 1;
      if (sign * score(w, x, columns, row) > 0) continue;
      add(w, x, columns, row, sign);
      add(lag, x, columns, row, sign * visits);
    }
  }
  return w.map((value, column) => value - lag[column] / visits);
}

function batch({ x, columns, y }: Flat, { maxEpochs = 0 }: Options) {
  const w = new Float64Array(columns + 1);
  const next = w.slice();
  for (let epoch = 0; epoch < maxEpochs; epoch++) {
    for (let row = 0; row < y.length; row++) {
      const sign = 2 * y[row] - 1;
      if (sign * score(w, x, columns, row) <= 0) add(next, x, columns, row, sign);
    }
    w.set(next);
  }
  return w;
}

function widrowHoff({ x, columns, y }: Flat, { maxEpochs = 0, rate = 0 }: Options) {
  const w = new Float64Array(columns + 1);
  for (let epoch = 0; epoch < maxEpochs; epoch++) {
    for (let row = 0; row < y.length; row++) {
      add(w, x, columns, row, rate * (2 * y[row] - 1 - score(w, x, columns, row)));
    }
  }
  return w;
}

function manyClasses({ x, columns, y }: Flat, { maxEpochs = 0 }: Options, classes: number) {
  const w = Array.from({ length: classes }, () => new Float64Array(columns + 1));
  for (let epoch = 0; epoch < maxEpochs; epoch++) {
    for (let row = 0; row < y.length; row++) {
      let rival = 0;
      let highest = -Infinity;
      for (let other = 0; other < classes; other++) {
        const value = other === y[row] ? -Infinity : score(w[other], x, columns, row);
        if (value <= highest) continue;
        rival = other;
        highest = value;
      }
      if (score(w[y[row]], x, columns, row) > highest) continue;
      add(w[y[row]], x, columns, row, 1);
      add(w[rival], x, columns, row, -1);
    }
  }
  return w.flatMap((list) => [...list]);
}

function kernelRow({ x, columns, y }: Flat, kernel: Kernel, row: number): Float64Array {
  const values = new Float64Array(y.length);
  for (let other = 0, at = 0; other < y.length; other++) {
    let sum = 0;
    if (kernel.type === "rbf") {
      for (let column = 0; column < columns; column++) sum += (x[row * columns + column] - x[at++]) ** 2;
      values[other] = Math.exp(-kernel.gamma * sum);
    } else {
      for (let column = 0; column < columns; column++) sum += x[row * columns + column] * x[at++];
      let power = 1;
      for (let count = 0; count < kernel.degree; count++) power *= sum + 1;
      values[other] = power - 1;
    }
  }
  return values;
}

/** Keeps every row's score up to date, and every kernel row that it has computed. */
function dual(data: Flat, { maxEpochs = 0 }: Options, kernel: Kernel) {
  const { y } = data;
  const alphas = new Float64Array(y.length);
  const scores = alphas.slice();
  const gram = new Array<Float64Array>(y.length);
  let bias = 0;
  for (let epoch = 0; epoch < maxEpochs; epoch++) {
    for (let row = 0; row < y.length; row++) {
      const sign = 2 * y[row] - 1;
      if (sign * (scores[row] + bias) > 0) continue;
      gram[row] ??= kernelRow(data, kernel, row);
      const values = gram[row];
      for (let other = 0; other < y.length; other++) scores[other] += sign * values[other];
      alphas[row] += sign;
      bias += sign;
    }
  }
  return [...alphas.filter((alpha) => alpha !== 0), bias];
}

export function chooseLoop(data: Flat, options: Options): () => Iterable<number> {
  const { rule = "perceptron", order = "cyclic", kernel } = options;
  const classes = new Set(data.y).size;
  if (classes > 2) return () => manyClasses(data, options, classes);
  if (kernel) return () => dual(data, options, kernel);
  const perceptron = order === "cyclic" ? cyclic : reordered;
  const loop = { perceptron, pocket, averaged, batch, "widrow-hoff": widrowHoff }[rule];
  return () => loop(data, options);
}

export function predictLoop({ x, columns, y }: Flat, w: Float64Array): Uint8Array {
  const predicted = new Uint8Array(y.length);
  for (let row = 0; row < y.length; row++) predicted[row] = +(score(w, x, columns, row) >= 0);
  return predicted;
}
