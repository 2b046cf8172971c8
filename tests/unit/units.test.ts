import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { predict, separability, train } from "../../web/engine/index.ts";
import { optionTable } from "../../web/engine/options.ts";
import { unitOutputs } from "../../web/engine/units.ts";
import { equation } from "../../web/explain/notation.ts";
import { python } from "../../web/page/export/python.ts";
import { onThesePoints } from "../../web/page/repeat/plan.ts";
import { comparison } from "../../web/run/compare.ts";
import { Run } from "../../web/run/run.ts";
import { toDataset } from "../../web/scene/dataset.ts";
import { withData } from "../../web/scene/rows.ts";
import { withOptions } from "../../web/scene/scene.ts";
import { stepsOf } from "../system/steps.ts";
import { sceneOf } from "./helpers/figure.ts";
import { xor } from "./helpers/problems.ts";

const nandOr = {
  weights: [
    [-1, -1],
    [1, 1],
  ],
  bias: [1.5, -0.5],
};

const predictedByPython = (model, x) => {
  const input = `${python(model, ["x1", "x2"])}\nprint([predict(x) for x in ${JSON.stringify(x)}])`;
  return JSON.parse(execFileSync("python3", ["-"], { input, encoding: "utf8" }));
};

test("XOR converges on NAND and OR, and predicts from JSON and as Python", async () => {
  const model = await train(xor, { units: nandOr });
  expect(model).toMatchObject({ status: "converged", errors: 0, units: nandOr });
  expect(await predict(JSON.parse(JSON.stringify(model)), xor.x)).toEqual(xor.y);
  expect(predictedByPython(model, xor.x)).toEqual(xor.y);
  expect(await separability(xor, { units: nandOr })).toMatchObject({ separable: true });
});

test("a score that is 0 on paper gives 0, also in Python", async () => {
  const units = { weights: [[1, 1]], bias: [-0.3] };
  const model = { weights: [2], bias: -1, classes: [0, 1], units };
  const x = [
    [0.1, 0.2],
    [0.2, 0.1],
    [0.1, 0.20000001],
  ];
  expect(await predict(model, x)).toEqual([0, 0, 1]);
  expect(predictedByPython(model, x)).toEqual([0, 0, 1]);
});

test("a run with units is the plain run on their outputs", async () => {
  const tenths = fc.integer({ min: -9, max: 9 });
  const rows = fc.array(fc.tuple(tenths, tenths, fc.nat(1)), { minLength: 2, maxLength: 12 });
  const layers = fc.array(fc.tuple(tenths, tenths, tenths), { minLength: 1, maxLength: 12 });
  const runs = fc.record({
    rule: fc.constantFrom("perceptron", "pocket", "averaged"),
    order: fc.constantFrom("cyclic", "shuffle", "random"),
    standardize: fc.boolean(),
    seed: fc.nat(9),
    maxUpdates: fc.constant(50),
  });
  const property = fc.asyncProperty(rows, layers, runs, async (points, layer, options) => {
    const x = points.map(([a, b]) => [a / 10, b / 10]);
    const y = points.map(([, , label], row) => (row < 2 ? row : label));
    const units = { weights: layer.map(([a, b]) => [a, b]), bias: layer.map(([, , bias]) => bias / 10) };
    const outputs = points.map(([a, b]) => layer.map(([u, v, bias]) => Number(u * a + v * b + bias > 0)));
    const plain = await train({ x: outputs, y }, options);
    const model = await train({ x, y }, { ...options, units });
    expect(model).toEqual({ ...plain, columns: 2, units });
    expect([...unitOutputs(units, new Float64Array(x.flat()), 2)]).toEqual(outputs.flat());
    expect(await predict(model, x)).toEqual(await predict(plain, outputs));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test("random units follow the seed, and more of them keep the first", async () => {
  const drawn = async (count, options) => (await train(xor, { units: { count }, ...options })).units;
  const many = await drawn(9, { seed: 3 });
  expect(await drawn(4, { seed: 3 })).toEqual({
    weights: many.weights.slice(0, 4),
    bias: many.bias.slice(0, 4),
  });
  expect(await drawn(9, { seed: 3, maxUpdates: 1 })).toEqual(many);
  expect(await drawn(9, { seed: 4 })).not.toEqual(many);
  // Stored scenes replay these.
  expect(await drawn(2, {})).toMatchInlineSnapshot(`
    {
      "bias": [
        -0.232,
        0.841,
      ],
      "weights": [
        [
          1.09,
          -0.37,
        ],
        [
          -1.54,
          0.02,
        ],
      ],
    }
  `);
});

test("a seed that draws units still leaves train its best model", async () => {
  const { units, source } = await train(xor, { units: { count: 1 }, seed: 5 });
  expect(source).toBe("best");
  expect(units).toEqual((await train(xor, { units: { count: 1 }, seed: 5, maxUpdates: 1 })).units);
});

test("random units cut data that lies far from the origin", async () => {
  const x = [
    [1e6, -0.001],
    [1e6, 0.001],
    [2e6, -0.001],
    [2e6, 0.001],
  ];
  const { units } = await train({ ...xor, x }, { units: { count: 20 } });
  const outputs = unitOutputs(units, new Float64Array(x.flat()), 2);
  for (let unit = 0; unit < 20; unit++)
    expect(new Set(outputs.filter((_, at) => at % 20 === unit)).size).toBe(2);
});

test.each([
  [{ units: nandOr, features: ["x1"] }, /features has no meaning together with units/],
  [{ units: nandOr, kernel: { type: "rbf", gamma: 1 } }, /kernel has no meaning together with units/],
  [{ units: { weights: [[1, 1, 1]], bias: [0] } }, /units does not fit/],
  [{ units: { weights: [[1, 1]], bias: [0, 0] } }, /units cannot be/],
  [{ units: { count: 0 } }, /units cannot be/],
  [{ units: { count: 3 }, start: { weights: [1, 1] } }, /start does not fit/],
  [{ units: { weights: [[1e308, 1e308]], bias: [0] } }, /overflow/],
])("%j is refused", (options, message) => expect(train(xor, options)).rejects.toThrow(message));

test.each([
  ["-1, -1, 1.5; 1, 1, -0.5", nandOr],
  ["random 20", { count: 20 }],
])("the attribute %s is read and written", (text, units) => {
  expect(optionTable.units.read(text)).toEqual(units);
  expect(optionTable.units.write(units)).toBe(text);
});

const runOf = (attributes) => stepsOf(sceneOf(`preset="xor" max-epochs="" ${attributes}`), 100);

test("the steps name the inputs h₁ and h₂, and weights set by hand go through the units", async () => {
  const { snapshot } = await runOf('units="-1, -1, 1.5; 1, 1, -0.5" weights="1, 1, -1.5"');
  expect(snapshot.frame.model.units).toEqual(nandOr);
  expect(equation(snapshot.scene, snapshot.frame.model)).toBe("h₁ + h₂ − 1.5 = 0");
  expect(snapshot.frame.wrong).toEqual([]);
});

test("Compare and Repeat keep the units that the run drew", async () => {
  const scene = sceneOf('preset="xor" max-epochs="" units="random 12" seed="1"');
  const run = new Run(scene, false);
  for (run.advance(); !run.state.result; run.advance()) await run.nextChange();
  const { units } = run.state.result;
  for (const rival of ["fan", "widest"]) {
    const { models } = await run.finish(comparison(rival).work);
    for (const model of models) expect(model.units).toEqual(units);
  }
  expect(onThesePoints(run.state).options.units).toEqual(units);
  run.close();
});

test("a start outlasts moving a unit but not adding one, and units go with their columns", () => {
  const scene = sceneOf('preset="xor" units="-1, -1, 1.5; 1, 1, -0.5" start="1, 1, 0"');
  expect(withOptions(scene, { units: { ...nandOr, bias: [1, 0] } }).options.start).toEqual(
    scene.options.start,
  );
  expect(withOptions(scene, { units: { count: 3 } }).options.start).toBeUndefined();
  const { units, start } = withData(scene, toDataset({ x: [[0], [1]], y: [0, 1] })).options;
  expect([units, start]).toEqual([undefined, undefined]);
});
