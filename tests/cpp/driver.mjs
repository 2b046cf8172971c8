// Calls the native driver (see driver.cpp) with data and options as the JavaScript API takes them.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Where buildDriver() puts it. */
const driverPath = fileURLToPath(new URL("../../build/native/driver", import.meta.url));

/**
 * Here `y` holds class indexes from 0; of two, 1 is the positive class.
 * @typedef {{ x: number[][] | Float64Array, y: ArrayLike<number> }} Indexed
 */

/** @param {Indexed} data */
function encode({ x, y }) {
  const values = Array.isArray(x) ? x.flat() : x;
  const labels = Float64Array.from(y);
  const numbers = new Float64Array(3 + values.length + y.length);
  numbers.set([y.length, values.length / y.length, labels.reduce((a, b) => Math.max(a, b)) + 1]);
  numbers.set(values, 3);
  numbers.set(labels, 3 + values.length);
  return numbers;
}

/** "x1*x2^2" as "0*1*1". @param {string} term */
function termColumns(term) {
  const factors = [...term.matchAll(/x(\d+)(?:\^(\d+))?/g)];
  return factors.flatMap(([, column, power = 1]) => Array(Number(power)).fill(Number(column) - 1)).join("*");
}

/** @param {Record<string, any>} options */
function toWords({ start, features, kernel: { type: kernel, ...kernelSettings } = {}, ...plain }) {
  const startRows = start && (Array.isArray(start.bias) ? start.weights : [start.weights]);
  const settings = {
    ...plain,
    ...kernelSettings,
    kernel,
    features: features?.map(termColumns),
    start: start && [start.bias].flat().map((bias, index) => [...startRows[index], bias]),
  };
  return Object.entries(settings).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
}

/**
 * @param {"train" | "decide" | "verdict" | "predict" | "seek"} task
 * @param {Indexed} data
 * @param {Record<string, any>} [options] training options, `repeats` and `seeks`
 */
export function callDriver(task, data, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "perceptron-driver-"));
  try {
    const file = join(folder, "data.f64");
    writeFileSync(file, encode(data));
    return JSON.parse(execFileSync(driverPath, [task, file, ...toWords(options)], { encoding: "utf8" }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
