import { describe, expect, test } from "vitest";
import { type Options, separability, train } from "../../web/engine/index.ts";
import { callDriver } from "./driver.mjs";

/** Seeded rows, labelled by a wavy rule that no line follows if `bend` is above 0. */
function sample(rows: number, columns: number, classes: number, bend: number, places = 17) {
  let state = rows + columns;
  const draw = () => {
    state = (state * 48271) % 2147483647;
    return Number(((state / 2147483647) * 2 - 1).toFixed(places));
  };
  const x = Array.from({ length: rows }, () => Array.from({ length: columns }, draw));
  const level = (row: number[]) => row[0] + 0.3 * row[1] + bend * Math.sin(9 * row[1]);
  const classOf = (row: number[]) => Math.floor(((level(row) + 1.1) * classes) / 2);
  return { x, y: x.map((row) => Math.max(0, Math.min(classes - 1, classOf(row)))) };
}

const sets = {
  "a plane": sample(300, 2, 2, 0),
  "a plane that no line splits": sample(300, 2, 2, 0.4),
  "many columns": sample(200, 19, 2, 0),
  "few rows of decimals": sample(60, 12, 2, 0.4, 2),
  "four classes": sample(200, 5, 4, 0),
  "seven columns that no line splits": sample(400, 7, 2, 0.6),
  "ten classes": sample(150, 9, 10, 0),
};

const spaces: Options[] = [
  {},
  { bias: false },
  { standardize: true },
  { features: ["x1", "x2", "x1*x2", "x2^3"] },
  { kernel: { type: "polynomial", degree: 2 } },
  { kernel: { type: "rbf", gamma: 0.7 }, standardize: true },
];
const loops: Options[] = [
  { order: "restart", rate: 0.3 },
  { order: "shuffle", seed: 5 },
  { order: "random", seed: 2 ** 31, picks: [3, 1] },
  { rule: "pocket" },
  { rule: "averaged" },
  { rule: "batch" },
];

async function expectSameModel(data: ReturnType<typeof sample>, options: Options) {
  const { status, source, updates, epochs, errors, weights, bias } = await train(data, options);
  const flat = { weights: weights.flat(), bias: [bias].flat() };
  expect(callDriver("train", data, options)).toMatchObject({
    status,
    source,
    updates,
    epochs,
    errors,
    ...flat,
  });
}

test("the loop's work runs out at the same update natively, in one piece, as in slices", () =>
  expectSameModel({ x: [[10000], [10001]], y: [0, 1] }, {}));

describe.each(Object.entries(sets))("native and WebAssembly builds agree bit for bit on %s", (_, data) => {
  const twoClassLoops: Options[] = [{ rule: "widrow-hoff" }, { tie: "negative" }];
  const runs = [...spaces, ...loops, ...(Math.max(...data.y) === 1 ? twoClassLoops : [])];

  test.each(runs.map((options) => ({ ...options, maxEpochs: 40 })))("train %j", (options) =>
    expectSameModel(data, options),
  );

  test("the best model at hand", () => expectSameModel(data, {}));

  test.each(spaces)("verdict %j", async (options) => {
    const verdict = await separability(data, options);
    expect(verdict.separable).not.toBeNull();
    const flat = verdict.separable && { weights: verdict.weights.flat(), bias: [verdict.bias].flat() };
    expect(callDriver("verdict", data, options)).toMatchObject({ ...verdict, ...flat });
  });
});
