import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Data, type Options, predict, record, separability, train } from "../../web/engine/index.ts";
import { orders } from "../../web/engine/options.ts";
import { augmented, expectNear, holds, problems, seeds, xor } from "./helpers/problems.ts";
import { dot, planeData, times } from "./helpers/random.ts";

const anyOrder = fc.constantFrom(...orders);
const separable = fc
  .tuple(seeds, fc.integer({ min: 2, max: 120 }), fc.integer({ min: 1, max: 12 }))
  .map(([seed, rows, columns]) => planeData(seed, rows, columns, { gap: 0.03 }));

async function widest(data: Data) {
  const verdict = await separability(data);
  if (!verdict.separable || verdict.margin === null) expect.fail(JSON.stringify(verdict));
  return {
    ...verdict,
    weights: verdict.weights as number[],
    bias: verdict.bias as number,
    margin: verdict.margin,
  };
}

/** The least-squares solution of rows·w = targets, by Gauss–Jordan elimination on the normal equations. */
function leastSquares(rows: number[][], targets: number[]): number[] {
  const columns = rows[0].map((_, j) => rows.map((row) => row[j]));
  const system = columns.map((column) => [...columns, targets].map((other) => dot(column, other)));
  for (const j of system.keys()) {
    const pivot = system[j].map((value) => value / system[j][j]);
    for (const [i, row] of system.entries()) {
      system[i] = i === j ? pivot : row.map((value, k) => value - row[j] * pivot[k]);
    }
  }
  return system.map((row) => row[columns.length]);
}

describe("on separable data", () => {
  const spaces = fc.constantFrom<Options>(
    {},
    { rate: 0.3, tie: "positive" },
    { tie: "negative" },
    { rule: "pocket" },
    { standardize: true },
    { kernel: { type: "polynomial", degree: 2 } },
    { kernel: { type: "rbf", gamma: 2 }, standardize: true },
  );

  test("a run converges, and its model gets every row right, also after JSON", () =>
    holds(fc.tuple(separable, anyOrder, spaces), 200, async ([data, order, options]) => {
      const model = await train(data, { ...options, order });
      expect(model).toMatchObject({ status: "converged", errors: 0 });
      const copy = JSON.parse(JSON.stringify(model));
      expect(copy).toStrictEqual(model);
      expect(await predict(copy, data.x)).toEqual(data.y);
    }));

  test("updates never exceed the mistake bound", () =>
    holds(fc.tuple(separable, anyOrder, fc.boolean()), 200, async ([data, order, standardize]) => {
      const verdict = await separability(data, { standardize });
      const { updates } = await train(data, { order, standardize });
      expect(updates).toBeLessThanOrEqual((verdict.separable && verdict.mistakeBound) || 0);
    }));

  test("the widest-margin line meets its optimality conditions", () =>
    holds(separable, 150, async ({ x, y }) => {
      const { weights, bias, margin, supportRows } = await widest({ x, y });
      const margins = x.map((row, index) => y[index] * (dot(weights, row) + bias));
      expect(Math.min(...margins)).toBeGreaterThan(1 - 1e-5);
      expectNear(
        supportRows.map((row) => margins[row]),
        supportRows.map(() => 1),
        1e-5,
      );
      expectNear(margin * Math.hypot(...weights), 1, 1e-5);
      // Some α ≥ 0 on the support rows gives Σ α·y·x = w and Σ α·y = 0.
      const axes = times(weights.length + 1, (j) => supportRows.map((row) => y[row] * (x[row][j] ?? 1)));
      const alphas = leastSquares(axes, [...weights, 0]);
      expect(Math.min(...alphas)).toBeGreaterThan(-1e-5);
      expectNear(
        axes.map((axis) => dot(axis, alphas)),
        [...weights, 0],
        1e-4,
      );
    }));

  test("the widest-margin line of Li Hang's points is x₁ + x₂ = 4", async () => {
    const line = await widest({
      x: [
        [3, 3],
        [4, 3],
        [1, 1],
      ],
      y: [1, 1, -1],
    });
    expectNear(augmented(line), [0.5, 0.5, -2]);
    expect(line.supportRows).toEqual([0, 2]);
  });
});

test("with no limit, a run on XOR ends with the scan that holds its 1,000th update", async () => {
  expect(await train(xor, { rule: "perceptron" })).toMatchObject({
    status: "not-separable",
    updates: 1000,
    epochs: 250,
  });
});

test.each<Options>([
  { features: ["x1", "x2", "x1*x2"] },
  { kernel: { type: "polynomial", degree: 2 } },
  { kernel: { type: "rbf", gamma: 1 } },
])("XOR is separable under %j", async (options) => {
  expect(await separability(xor, options)).toMatchObject({ separable: true });
  expect(await predict(JSON.parse(JSON.stringify(await train(xor, options))), xor.x)).toEqual(xor.y);
});

test.each([2, 3])("a degree-1 kernel gives the primal run on %d classes, update for update", (classes) =>
  holds(
    fc.tuple(problems({ start: undefined, tie: "mistake" }, classes), anyOrder),
    60,
    async ([{ data, options }, order]) => {
      const primal = await record(data, { ...options, order });
      const dual = await record(data, { ...options, order, kernel: { type: "polynomial", degree: 1 } });
      const { status, updates, epochs, errors, bias } = primal.model;
      expect(dual.model).toMatchObject({ status, updates, epochs, errors, bias });
      for (let update = 1; update <= Math.min(updates, 40); update++) {
        const { visit, alphas } = await primal.at({ updates: update });
        expect(await dual.at({ updates: update })).toMatchObject({ visit, alphas });
      }
      expect(await predict(dual.model, data.x)).toEqual(await predict(primal.model, data.x));
    },
  ),
);

describe("Widrow-Hoff", () => {
  test("settles nearer to the least-squares solution as its rate shrinks", () =>
    holds(seeds, 10, async (seed) => {
      const { x, y } = planeData(seed, 30, 2, { flipped: 0.1 });
      const best = leastSquares(
        x.map((row) => [...row, 1]),
        y,
      );
      let previous = Infinity;
      for (const rate of [0.01, 0.001, 0.0001]) {
        const model = await train({ x, y }, { rule: "widrow-hoff", rate });
        expect(model.status).toBe("settled");
        const distance = Math.hypot(...augmented(model)[0].map((value, j) => value - best[j]));
        expect(distance).toBeLessThan(previous / 4);
        previous = distance;
      }
    }));

  test("is stable at its default rate, and reports divergence at a large one", async () => {
    const data = { x: [[10], [30], [50], [70]], y: [0, 0, 1, 1] };
    expect((await train(data, { rule: "widrow-hoff" })).status).toBe("settled");
    expect((await train(data, { rule: "widrow-hoff", rate: 1 })).status).toBe("diverged");
  });
});
