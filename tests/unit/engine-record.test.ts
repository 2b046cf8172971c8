import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Options, record, repeat, type Step, train } from "../../web/engine/index.ts";
import { orders } from "../../web/engine/options.ts";
import { holds, problems, seeds } from "./helpers/problems.ts";
import { between, planeData, seeded, times } from "./helpers/random.ts";

describe.each(orders)("in %s order", (order) => {
  const variants = fc.constantFrom<Options>(
    {},
    { rule: "pocket" },
    { rule: "averaged" },
    { kernel: { type: "rbf", gamma: 0.5 }, start: undefined, tie: "mistake" },
  );

  test("seeking to a visit equals stepping there", () =>
    holds(fc.tuple(problems({ order }), variants, seeds), 30, async ([{ data, options }, variant, seed]) => {
      const { at } = await record(data, { ...options, ...variant });
      const stepped: Step[] = [];
      for (let visits = 0; visits <= 80; visits++) stepped.push(await at({ visits }));
      const random = seeded(seed);
      for (const visits of times(20, () => between(random, 0, 80))) {
        expect(await at({ visits })).toEqual(stepped[visits]);
      }
    }));

  test("seeking among thinned checkpoints equals training to there", async () => {
    const data = planeData(3, 2000, 3, { flipped: 0.1 });
    const { at, historyBytes } = await record(data, { order, maxUpdates: 300_000 });
    expect(historyBytes).toBeLessThan(16e6);
    for (const updates of [299_999, 1, 150_001, 150_000, 7777]) {
      const { weights, bias, epochs } = await train(data, { order, maxUpdates: updates });
      expect(await at({ updates })).toMatchObject({ weights, bias, epochs, updates });
    }
  });
});

test("a place is the first of its counts to be reached, or the end", async () => {
  const { at } = await record(
    {
      x: [
        [3, 3],
        [4, 3],
        [1, 1],
      ],
      y: [1, 1, -1],
    },
    { order: "restart" },
  );
  expect(await at({ updates: 0 })).toMatchObject({ weights: [0, 0], bias: 0, visit: null });
  expect(await at({ updates: 2 })).toMatchObject({
    weights: [2, 2],
    visit: { row: 2, score: 7, mistake: true },
  });
  expect(await at({ updates: 5, visits: 2 })).toMatchObject({
    updates: 1,
    visit: { row: 0, score: 19, mistake: false },
  });
  expect(await at({ epochs: 3 })).toMatchObject({ updates: 3, epochs: 3 });
  await expect(at({ updates: -1 })).rejects.toThrow(/updates cannot be -1/);
  expect(await at({ updates: 1e9 })).toMatchObject({ updates: 7, weights: [1, 1], bias: -3 });
});

describe("repeat", () => {
  test("gives the run of each seed", async () => {
    const data = planeData(1, 50, 2);
    const trials = await repeat(data, { times: 5, seed: 10 });
    expect(trials.map(({ seed }) => seed)).toEqual([10, 11, 12, 13, 14]);
    for (const { seed, testError, ...counts } of trials) {
      expect(await train(data, { order: "random", seed })).toMatchObject(counts);
      expect(testError).toBeNull();
    }
  });

  test("measures the test error, where a class that training never saw is always wrong", async () => {
    const test = { x: [[-5], [5], [6], [7]], y: ["a", "b", "a", "c"] };
    const [{ testError }] = await repeat({ x: [[-1], [1]], y: ["a", "b"], test }, { times: 1 });
    expect(testError).toBe(0.5);
  });

  test("refuses test rows of another length", async () => {
    const data = { x: [[-1], [1]], y: [0, 1], test: { x: [[1, 2]], y: [1] } };
    await expect(repeat(data, { times: 1 })).rejects.toThrow(/test does not fit/);
  });

  test("on 100 fresh points takes on the order of 100 updates", async () => {
    const trials = await repeat((seed) => planeData(seed, 100, 2));
    const mean = trials.reduce((sum, { updates }) => sum + updates, 0) / 1000;
    expect(trials.filter(({ status }) => status === "converged")).toHaveLength(1000);
    expect(Math.round(Math.log10(mean))).toBe(2);
  });
});
