import { describe, expect, test } from "vitest";
import { type Options, predict, train } from "../../web/engine/index.ts";
import type { Kernel } from "../../web/engine/options.ts";
import { kernelTwin } from "./helpers/kernel-twin.ts";
import { gridData, holds, seeds } from "./helpers/problems.ts";
import { between, seeded, times } from "./helpers/random.ts";

const column = (...values: number[]) => values.map((value) => [value]);
const corners = [0, 1].flatMap((a) => [0, 1].map((b) => [a, b]));

describe("a small score beside large ones is no tie", () => {
  test("under a cubic kernel", async () => {
    const data = { x: column(-1, 1, 10000), y: [0, 1, 1] };
    const model = await train(data, { kernel: { type: "polynomial", degree: 3 }, maxEpochs: 100 });
    expect(model).toMatchObject({ status: "converged", updates: 2, errors: 0 });
    expect(await predict(model, data.x)).toEqual(data.y);
  });

  test.each([1, 0.1])("far from an RBF's support rows, at rate %d", async (rate) => {
    const data = { x: column(0, 100), y: ["a", "b"] };
    const model = await train(data, { kernel: { type: "rbf", gamma: 1 }, rate });
    expect(await predict(model, column(6, -6, 27, 94, 127))).toEqual(["a", "a", "a", "b", "b"]);
  });

  test("among three classes", async () => {
    const data = { x: column(0, 100, 200), y: ["a", "b", "c"] };
    const model = await train(data, { kernel: { type: "rbf", gamma: 1 }, bias: false });
    expect(await predict(model, column(6, 106, 206))).toEqual(data.y);
  });

  test.each([1, 2, 3])("in %d standardised columns", async (columns) => {
    const x = [-1e-9, 1e-9, 1].map((value) => times(columns, () => value));
    const model = await train({ x, y: [0, 1, 1] }, { standardize: true, bias: false, maxEpochs: 100 });
    expect(model).toMatchObject({ status: "converged", updates: 1, errors: 0 });
  });

  test("in a model of decimals", async () => {
    const model = await train({ x: column(-0.1, 0.1), y: [0, 1] }, { rate: 0.1, bias: false });
    expect(await predict(model, column(-1e-20, 1e-20))).toEqual([0, 1]);
  });

  test("in a model saved by the first release", async () => {
    const saved = { weights: [-1, 1], bias: 0, classes: ["a", "b"], columns: 1, tieWidth: 1.1e-13 };
    const kernel: Kernel = { type: "rbf", gamma: 1 };
    expect(await predict({ ...saved, kernel, support: column(0, 100) }, column(6, 94))).toEqual(["a", "b"]);
  });
});

test("an RBF value too small for a double is 0", async () => {
  const kernel: Kernel = { type: "rbf", gamma: 1 };
  const model = { weights: [-1], bias: 0, classes: ["a", "b"], columns: 1, kernel, support: column(0) };
  expect(await predict(model, column(27, 28))).toEqual(["a", "b"]);
});

test("kernel runs and predictions are the naive twin's on data of mixed magnitudes", async () => {
  let compared = 0;
  await holds(seeds, 300, async (seed) => {
    const random = seeded(seed);
    const [columns, classes] = [between(random, 1, 3), between(random, 2, 3)];
    const point = () => {
      const magnitude = 10 ** between(random, -1, 4);
      return times(columns, () => magnitude * (2 * random() - 1));
    };
    const x = times(between(random, 3, 12), point);
    const y = x.map((_, row) => (row < classes ? row : between(random, 0, classes - 1)));
    const kernel: Kernel =
      random() < 0.5
        ? { type: "rbf", gamma: 10 ** between(random, -3, 0) }
        : { type: "polynomial", degree: between(random, 2, 5) };
    const twin = kernelTwin({ x, y }, kernel, 8);
    if (twin.wasClose) return;
    compared++;
    const model = await train({ x, y }, { kernel, maxEpochs: 8 });
    expect(model).toMatchObject(twin.model);
    const rows = [...x, ...times(20, point)].filter((row) => !twin.judge(row).isClose);
    expect(await predict(model, rows)).toEqual(rows.map((row) => twin.judge(row).label));
  });
  expect(compared).toBeGreaterThan(250);
});

describe("ties on paper stay ties", () => {
  test.each(["positive", "negative"] as const)("AND at rate 0.1 with tie %s", async (tie) => {
    const data = { x: corners, y: [0, 0, 0, 1] };
    const [tenth, whole] = [await train(data, { rate: 0.1, tie }), await train(data, { tie })];
    expect(tenth).toMatchObject({ status: "converged", updates: whole.updates, errors: 0 });
    const grid = times(81, (index) => [(index % 9) - 4, Math.floor(index / 9) - 4]);
    expect(await predict(tenth, grid)).toEqual(await predict(whole, grid));
  });

  test.each<Options>([{}, { kernel: { type: "polynomial", degree: 2 } }])(
    "standardised tenths run and predict as whole numbers do, with %o",
    (space) =>
      holds(gridData(2, 1), 60, async ({ x, y }) => {
        // Columns of two values, as many of each, standardise to ±1.
        const signs = x.map((row) => row.map((value) => (value > 0 ? 1 : -1)));
        const whole = [...signs, ...signs.map((row) => row.map((value) => -value))];
        const tenths = whole.map((row) => row.map((value) => (value > 0 ? 0.7 : 0.1)));
        const [labels, options] = [[...y, ...y], { ...space, maxEpochs: 5, rate: 0.1 }];
        const exact = await train({ x: whole, y: labels }, options);
        const model = await train({ x: tenths, y: labels }, { ...options, standardize: true });
        expect(model).toMatchObject({ updates: exact.updates, errors: exact.errors });
        expect(await predict(model, tenths)).toEqual(await predict(exact, whole));
      }),
  );
});

describe("errors are those of the returned model", () => {
  test("two rows that doubles can just tell apart", async () => {
    const data = { x: column(1.7e15, 1.7e15 + 1), y: [0, 1] };
    const model = await train(data, { standardize: true, rule: "perceptron" });
    expect(model.errors).toBe(0);
    expect(await predict(model, data.x)).toEqual([0, 1]);
  });

  test("also where the data's units cannot hold the loop's line", async () => {
    let spoiled = 0;
    await holds(gridData(2, 1), 100, async ({ x, y }) => {
      const far = x.map((row) => row.map((value) => value + 8e15));
      const model = await train({ x: far, y }, { standardize: true, tie: "positive", maxEpochs: 50 });
      const predicted = await predict(model, far);
      expect(model.errors).toBe(y.filter((label, row) => label !== predicted[row]).length);
      if (model.status === "converged" && model.errors > 0) spoiled++;
    });
    expect(spoiled).toBeGreaterThan(0);
  });
});
