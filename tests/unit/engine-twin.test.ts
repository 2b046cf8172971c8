import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Options, record, train } from "../../web/engine/index.ts";
import { orders } from "../../web/engine/options.ts";
import {
  augmented,
  conventionalProblems,
  expectNear,
  gridData,
  holds,
  problems,
  seeds,
} from "./helpers/problems.ts";
import { planeData } from "./helpers/random.ts";
import { type Numbered, twin } from "./helpers/twin.ts";

async function expectTwinRun({ data, options }: { data: Numbered; options: Options }) {
  const { answer, steps, looks, ...counts } = twin(data, options);
  const model = await train(data, options);
  expect(model).toMatchObject(counts);
  expectNear(augmented(model), answer);

  const recording = await record(data, options);
  expect(recording.model).toEqual(model);
  for (const [index, { row, weights }] of steps.slice(0, 60).entries()) {
    const step = await recording.at({ updates: index + 1 });
    expectNear(augmented(step), weights, 0);
    if (row !== null) expect(step.visit).toMatchObject({ row, mistake: true });
  }
}

const ruleAndOrder = [
  ...(["perceptron", "pocket", "averaged"] as const).flatMap((rule) =>
    orders.map((order) => ({ rule, order })),
  ),
  { rule: "batch", order: "cyclic" } as const,
];

describe.each(ruleAndOrder)("$rule in $order order is the naive twin's run", (fixed) => {
  test("for two classes", () => holds(problems(fixed), 60, expectTwinRun));

  test("for four classes", () => holds(problems(fixed, 4), 25, expectTwinRun));

  test("under the books' conventions", async () => {
    await holds(conventionalProblems(fixed), 60, expectTwinRun);
    await holds(conventionalProblems(fixed, 4), 25, expectTwinRun);
  });

  test("for rows that are no short decimals", () =>
    holds(fc.tuple(seeds, fc.constantFrom(1, 2, 5, 40)), 8, ([seed, columns]) => {
      const { x, y } = planeData(seed, 150, columns, { flipped: (seed % 2) * 0.05 });
      const data = { x, y: y.map((label) => +(label > 0)) };
      return expectTwinRun({ data, options: { ...fixed, seed, maxEpochs: 15 } });
    }));
});

test.each(["cyclic", "shuffle"] as const)("Widrow-Hoff in %s order is the naive twin's run", (order) =>
  holds(fc.tuple(gridData(), seeds), 40, async ([data, seed]) => {
    const options: Options = { rule: "widrow-hoff", order, seed, rate: 0.01, maxEpochs: 3 };
    const { answer, updates } = twin(data, options);
    const model = await train(data, options);
    expectNear(augmented(model), answer);
    if (model.status === "limit") expect(model.updates).toBe(updates);
  }),
);

test("tenths tie as they do on paper", () =>
  holds(gridData(2, 1), 100, async ({ x, y }) => {
    const model = await train(
      { x: x.map((row) => row.map((value) => value / 10)), y },
      { maxEpochs: 30, rate: 0.1 },
    );
    // Ten times each row and its constant is whole, and the twin is exact on that.
    const { answer, updates } = twin({ x: x.map((row) => [...row, 10]), y }, { maxEpochs: 30, bias: false });
    expect(model.updates).toBe(updates);
    expectNear(
      augmented(model),
      answer[0].slice(0, -1).map((value) => value / 100),
      0,
    );
  }));

test("terms give the run on their values", () =>
  holds(
    gridData().filter(({ x }) => x[0].length > 1),
    40,
    async ({ x, y }) => {
      const model = await train({ x, y }, { features: ["x2", "x1*x2", "x1^3"], maxEpochs: 20 });
      const { answer, updates } = twin({ x: x.map(([a, b]) => [b, a * b, a ** 3]), y }, { maxEpochs: 20 });
      expect(model.updates).toBe(updates);
      expectNear(augmented(model), answer, 0);
    },
  ));

test("standardising gives the run on standardised rows, in the data's units", () =>
  holds(seeds, 20, async (seed) => {
    const plane = planeData(seed, 60, 3, { gap: 0.05 });
    const x = plane.x.map(([a, b, c]) => [1000 * a + 5000, b / 50, c - 7]);
    const y = plane.y.map((label) => +(label > 0));
    const average = (of: (row: number[]) => number) => x.reduce((sum, row) => sum + of(row), 0) / x.length;
    const mean = x[0].map((_, j) => average((row) => row[j]));
    const deviation = mean.map((centre, j) => Math.sqrt(average((row) => (row[j] - centre) ** 2)));
    const z = x.map((row) => row.map((value, j) => (value - mean[j]) / deviation[j]));
    const { answer, updates } = twin({ x: z, y }, { maxEpochs: 50 });
    const weights = deviation.map((unit, j) => answer[0][j] / unit);
    const bias = weights.reduce((sum, weight, j) => sum - weight * mean[j], answer[0][3]);
    const model = await train({ x, y }, { standardize: true, maxEpochs: 50 });
    expect(model.updates).toBe(updates);
    expectNear(augmented(model), [...weights, bias], 1e-9);
  }));
