import { describe, expect, test } from "vitest";
import { type Options, predict, record, repeat, train } from "../../web/engine/index.ts";
import { withJob } from "../../web/engine/job.ts";
import { readRows } from "../../web/engine/rows.ts";
import { atOnce } from "../../web/engine/slices.ts";
import { accuracy, sortedByClass } from "./helpers/accuracy.ts";
import { planeData } from "./helpers/random.ts";

const noisy = sortedByClass(planeData(1, 2000, 10, { flipped: 0.05 }));
const small = planeData(2, 60, 2, { flipped: 0.2 });
const textbook = { rule: "perceptron" } as const;

describe("with no option about the run", () => {
  test("noisy rows sorted by class score over 92%, where the loop's weights score under 60%", async () => {
    const model = await train(noisy);
    const loop = await train(noisy, textbook);
    const { status, updates, epochs, weights, bias, errors } = loop;
    expect(model).toMatchObject({ source: "best", status, updates, epochs });
    expect(model.last).toEqual({ weights, bias, errors });
    expect(await accuracy(model, noisy)).toBeGreaterThan(0.92);
    expect(await accuracy(model, noisy)).toBeCloseTo(1 - model.errors / 2000, 10);
    expect(await accuracy(loop, noisy)).toBeLessThan(0.6);
  });

  test.each([[[]], [[1]]])("the four years, with the further columns %j, converge", async (rest) => {
    const years = { x: [2019, 2020, 2021, 2022].map((year) => [year, ...rest]), y: [0, 0, 1, 1] };
    const model = await train(years);
    expect(model).toMatchObject({ status: "converged", source: "loop", errors: 0 });
    expect(model).toEqual(await train(years, textbook));
  });

  test("10000 against 10001 gives the widest separator, long before the loop's cap", async () => {
    const data = { x: [[10000], [10001]], y: [0, 1] };
    const model = await train(data);
    expect(model).toMatchObject({ status: "limit", source: "separator", errors: 0 });
    expect(model.updates).toBeLessThan(25e6);
    expect(await predict(JSON.parse(JSON.stringify(model)), [[10000.49], [10000.51]])).toEqual([0, 1]);
    const { weights, bias, errors } = await train(data, { maxUpdates: model.updates });
    expect(model.last).toEqual({ weights, bias, errors });
  });

  test("a separator is over the terms, and respects the positive class", async () => {
    const data = { x: [[-1001], [-1000], [1000], [1001]], y: ["out", "in", "in", "out"] };
    const model = await train(data, { features: ["x1^2"], positive: "in" });
    expect(model).toMatchObject({ source: "separator", classes: ["out", "in"] });
    expect(await predict(model, data.x)).toEqual(data.y);
  });

  test.each<Options>([
    { bias: false },
    { positive: -1 },
    { standardize: true },
    { features: ["x1", "x1*x2"] },
    { kernel: { type: "polynomial", degree: 2 } },
    { rule: undefined },
  ])("%j names no run", async (options) => {
    const model = await train(small, { ...options, onProgress() {}, signal: new AbortController().signal });
    const { weights, bias, errors, supportRows } = await train(small, { ...options, ...textbook });
    expect(model.source).toBe("best");
    expect(model.last).toEqual({ weights, bias, errors, supportRows });
    expect(model.errors).toBeLessThan(errors);
    expect(await accuracy(model, small)).toBeCloseTo(1 - model.errors / 60, 10);
    expect(model.bias === 0).toBe(options.bias === false);
  });
});

describe("the textbook's run", () => {
  test.each<Options>([
    { order: "cyclic" },
    { rate: 1 },
    { tie: "mistake" },
    { seed: 0 },
    { start: { weights: [0, 0] } },
    { picks: [] },
  ])("comes with %j, though that is the default", async (options) => {
    const model = await train(small, options);
    expect(model).toEqual(await train(small, textbook));
    expect(model.source).toBe("loop");
    expect(model).not.toHaveProperty("last");
  });

  test("is what record and repeat give", async () => {
    expect((await record(small)).model).toEqual(await train(small, textbook));
    const [{ errors }] = await repeat(small, { times: 1 });
    expect(errors).toBe((await train(small, { order: "random" })).errors);
  });
});

test.each<Options>([
  {},
  { bias: false, tie: "negative", maxEpochs: 2, seed: 3 },
  { features: ["x1", "x2", "x1^2"] },
  { kernel: { type: "polynomial", degree: 2 } },
])("under %j the search finds the best of its runs, or a proven line", async (options) => {
  const { bias, features, kernel } = options;
  const space = { bias, features, kernel, standardize: !kernel };
  for (const data of [
    small,
    planeData(3, 500, 2, { flipped: 0.1 }),
    planeData(4, 2000, 4, { flipped: 0.1 }),
  ]) {
    const pocket = (maxUpdates) => train(data, { ...space, rule: "pocket", order: "random", maxUpdates });
    const quick = await pocket(300);
    const mean = kernel
      ? quick
      : await train(data, { ...space, rule: "averaged", order: "shuffle", maxEpochs: 20 });
    const longer = await pocket(Math.min(30_000, 20 * data.y.length + 1000));
    const [best] = [quick, mean, longer].sort((a, b) => a.errors - b.errors);
    const search = (effort) => atOnce(withJob(readRows(data), (job) => job.search(options, effort)));
    expect(search("quick")).toEqual({ ...quick, source: "best", proven: false });
    const thorough = search("thorough");
    expect(thorough.proven).toBe(data.x[0].length === 2 && !features && !kernel);
    if (thorough.proven) expect(thorough.errors).toBeLessThanOrEqual(best.errors);
    else expect(thorough).toEqual({ ...best, source: "best", proven: false });
  }
});
