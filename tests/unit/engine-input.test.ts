import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  type Data,
  type Label,
  limits,
  type Options,
  predict,
  record,
  repeat,
  separability,
  train,
} from "../../web/engine/index.ts";
import { engine } from "../../web/engine/module.ts";
import { optionTable, orders, rules, ties } from "../../web/engine/options.ts";
import { readTerm } from "../../web/engine/terms.ts";
import { LabError } from "../../web/text/text.ts";
import { gridData, holds } from "./helpers/problems.ts";
import { planeData, times } from "./helpers/random.ts";

const good = {
  x: [
    [3, 3],
    [4, 3],
    [1, 1],
  ],
  y: [1, 1, -1],
};
const three = { ...good, y: ["a", "b", "c"] };
const withRow = (row: unknown) => ({ ...good, x: [good.x[0], row, good.x[2]] });

describe.each(Object.entries({ train, separability, record, repeat }))("%s refuses", (_, call) => {
  const attempt = call as (data: unknown, options?: unknown) => Promise<unknown>;

  test.each<[string, unknown, RegExp]>([
    ["no data", undefined, /must be \{ x, y \}/],
    ["no rows", { x: [], y: [] }, /no rows/],
    ["too few labels", { ...good, y: [1, -1] }, /a row of x for each label/],
    ["a flat x without columns", { x: new Float64Array(6), y: good.y }, /columns/],
    ["a flat x of BigInts", { x: new BigInt64Array(6), columns: 2, y: good.y }, /Float64Array/],
    ["a ragged row", withRow([4]), /Row 1 is \[4\].*2 numbers/],
    ["a missing row", withRow(null), /Row 1 is null/],
    ["NaN", withRow([4, Number.NaN]), /Row 1, column 1 is not a finite number/],
    ["infinity", withRow([-Infinity, 3]), /Row 1, column 0/],
    ["a number in quotes", withRow(["4", 3]), /Row 1, column 0/],
    ["null for a number", withRow([4, null]), /Row 1, column 1/],
    ["NaN in a flat x", { x: Float64Array.of(1, 2, Number.NaN), columns: 1, y: good.y }, /Row 2, column 0/],
    ["a missing label", { ...good, y: [1, null, -1] }, /Row 1 has the label null/],
    ["a label of NaN", { ...good, y: [1, -1, Number.NaN] }, /Row 2 has the label NaN/],
    ["one class", { ...good, y: [1, 1, "1"] }, /same class/],
    ["too many classes", { x: times(101, (row) => [row]), y: times(101, (row) => row) }, /100 classes/],
    ["too many features", { x: times(2, () => times(limits.features + 1, () => 0)), y: [0, 1] }, /features/],
  ])("%s", async (_, data, message) => {
    await expect(attempt(data)).rejects.toThrow(message);
  });

  test.each<[unknown, RegExp]>([
    [null, /options cannot be null/],
    [{ learningRate: 1 }, /"learningRate" is unknown.*rate/],
    [{ rate: 0 }, /rate cannot be 0.*above 0/],
    [{ rate: "1" }, /rate cannot be "1"/],
    [{ order: "backwards" }, /order cannot be "backwards".*cyclic, restart/],
    [{ maxEpochs: 1.5 }, /maxEpochs cannot be 1.5/],
    [{ seed: -1 }, /seed cannot be -1/],
    [{ positive: "yes" }, /positive cannot be "yes".*-1, 1/],
    [{ picks: [3] }, /picks does not fit/],
    [{ start: { weights: [1] } }, /start does not fit/],
    [{ start: { weights: [1, 1], bias: 1 }, bias: false }, /start.*bias/],
    [{ tie: "correct" }, /zero start could never move/],
    [{ features: ["x3"] }, /features does not fit/],
    [{ features: ["sin(x1)"] }, /features cannot be/],
    [{ kernel: { type: "rbf" } }, /kernel cannot be/],
    [{ kernel: { type: "rbf", gamma: 1 }, features: ["x1"] }, /kernel.*features/],
    [{ rule: "batch", order: "shuffle" }, /order.*rule/],
    [{ signal: true }, /signal cannot be true/],
    [{ onProgress: 1 }, /onProgress cannot be 1/],
  ])("the options %j", async (options, message) => {
    await expect(attempt(good, options)).rejects.toThrow(message);
  });
});

test.each<Options>([{ tie: "positive" }, { positive: "a" }, { rule: "widrow-hoff" }])(
  "%j is refused for three classes",
  (options) => expect(train(three, options)).rejects.toThrow(/three or more classes/),
);

test("values of 1e200 get an error whose remedy works", async () => {
  const data = { x: [[1e200], [-1e200]], y: [1, -1] };
  await expect(train(data)).rejects.toThrow(/overflow.*standardize/);
  expect(await predict(await train(data, { standardize: true }), data.x)).toEqual(data.y);
});

describe("labels", () => {
  test.each([
    [
      [10, 9],
      [9, 10],
    ],
    [
      ["+1", "-1"],
      ["-1", "+1"],
    ],
    [
      ["10", "9", "x"],
      ["10", "9", "x"],
    ],
    [
      ["b", "B", "a"],
      ["B", "a", "b"],
    ],
    [
      ["😀", "～"],
      ["～", "😀"],
    ],
    [
      [true, false],
      [false, true],
    ],
  ])("%j sort as %j", async (y, classes) => {
    const x = y.map((_, row) => [row]);
    const model = await train({ x, y } as Data);
    expect(model.classes).toEqual(classes);
    expect(await predict(model, x)).toEqual(y);
  });

  test("positive turns the weights round", async () => {
    expect(await train(good, { positive: -1 })).toMatchObject({
      classes: [1, -1],
      weights: [-1, -1],
      bias: 3,
    });
  });
});

test("nested, typed and flat rows give one model, also when copied in several slices", async () => {
  const { x, y } = planeData(5, 150_000, 2, { flipped: 0.01 });
  const options = { maxEpochs: 2 };
  const model = await train({ x, y }, options);
  const flat = Float64Array.from(x.flat());
  expect(await train({ x: flat, columns: 2, y: Int8Array.from(y) }, options)).toEqual(model);
  expect(await train({ x: x.map((row) => Float64Array.from(row)), y }, options)).toEqual(model);
  const predicted = await predict(model, flat);
  expect(predicted.filter((label, row) => label !== y[row])).toHaveLength(model.errors);
  await expect(predict(model, flat.with(-1, Number.NaN))).rejects.toThrow(/Row 149,999, column 1/);
});

test.each([Uint8Array, Uint8ClampedArray])("pixels in a %o are read as their numbers", async (Bytes) => {
  const { x, y } = planeData(6, 300, 20, { flipped: 0.1 });
  const pixels = x.map((row) => row.map((value) => Math.round(127.5 * (value + 1))));
  const model = await train({ x: pixels, y }, { maxEpochs: 5 });
  const flat = Bytes.from(pixels.flat());
  expect(await train({ x: flat, columns: 20, y }, { maxEpochs: 5 })).toEqual(model);
  expect(await predict(model, flat)).toEqual(await predict(model, pixels));
});

describe("predict", () => {
  const line = { weights: [1, -1], bias: 0, classes: ["no", "yes"] };

  test("takes a model written by hand, and puts a score of 0 where the tie rule says", async () => {
    expect(
      await predict(line, [
        [2, 1],
        [1, 2],
        [1, 1],
      ]),
    ).toEqual(["yes", "no", "yes"]);
    expect(await predict({ ...line, tie: "negative" }, [[1, 1]])).toEqual(["no"]);
    expect(await predict(line, [])).toEqual([]);
  });

  test.each<Options>([
    {},
    { features: ["x1"] },
    { kernel: { type: "rbf", gamma: 1 } },
    { units: { count: 2 } },
  ])("names a bad number in a column that does not count, far down, under %j", async (options) => {
    const model = await train({ x: good.x.map(([first]) => [first, 0]), y: good.y }, options);
    for (const bad of [Number.NaN, Infinity]) {
      const x = new Float64Array(60_000).with(50_001, bad);
      await expect(predict(model, x)).rejects.toThrow(/Row 25,000, column 1/);
    }
  });

  test("holds a few rows at a time, however many classes there are", async () => {
    const classes = times(100, (index) => index);
    const model = {
      weights: classes.map((index) => [index]),
      bias: classes.map((index) => -(index ** 2) / 2),
      classes,
    };
    const x = Float64Array.from({ length: 2_000_000 }, (_, row) => row % 100);
    const predicted = await predict(model, x);
    expect(predicted.findIndex((label, row) => label !== x[row])).toBe(-1);
    // Their scores alone would take 1.6 GB.
    const job = new engine.Job(1, 1, 2, false);
    expect(job.rows().buffer.byteLength).toBeLessThan(400e6);
    job.delete();
  });

  test.each<[unknown, unknown, RegExp]>([
    [Promise.resolve(line), [[1, 1]], /await train/],
    [{ ...line, weights: [1, null] }, [[1, 1]], /model cannot be/],
    [{ ...line, classes: ["a", "b", "c"] }, [[1, 1]], /model does not fit/],
    [line, [[1, 1, 1]], /Row 0.*2 numbers/],
    [line, [1, 1], /Row 0 is 1/],
    [line, [[1, Number.NaN]], /Row 0, column 1/],
  ])("refuses %j on %j", async (model, x, message) => {
    await expect(predict(model as never, x as never)).rejects.toThrow(message);
  });
});

describe("fuzzing gives a result or a named error", () => {
  const named = (error: unknown) => void expect(error).toBeInstanceOf(LabError);
  const term = fc.string({
    unit: fc.constantFrom(..."x1 x2 x3 x0 x * ^ 2 10 99 - .".split(" "), " "),
    maxLength: 5,
  });
  const junk = fc.oneof(fc.anything({ withBigInt: true, withTypedArray: true, maxDepth: 2 }), fc.double());
  const mostly = <Value>(likely: fc.Arbitrary<Value>) => fc.oneof({ arbitrary: likely, weight: 12 }, junk);
  const size = fc.oneof(fc.constantFrom(0.1, 1, 3), fc.double({ min: 0 }));
  const options = fc.record(
    {
      rule: mostly(fc.constantFrom(...rules)),
      order: mostly(fc.constantFrom(...orders)),
      tie: mostly(fc.constantFrom(...ties)),
      rate: mostly(size),
      start: mostly(
        fc.record({ weights: mostly(fc.array(size, { minLength: 1, maxLength: 2 })), bias: mostly(size) }),
      ),
      bias: mostly(fc.boolean()),
      positive: mostly(fc.nat(1)),
      standardize: mostly(fc.boolean()),
      features: mostly(fc.array(fc.oneof(term, fc.constantFrom("x1", "x1^10")), { maxLength: 2 })),
      kernel: mostly(
        fc.oneof(
          fc.record({ type: fc.constant("rbf"), gamma: size }),
          fc.record({ type: fc.constant("polynomial"), degree: fc.nat(11) }),
        ),
      ),
      picks: mostly(fc.array(fc.nat(5))),
      seed: mostly(fc.maxSafeNat()),
    },
    { requiredKeys: [] },
  );
  // Three at a time, or nearly every draw would hold a conflict.
  const fewOptions = options
    .chain((all) => fc.subarray(Object.entries(all), { maxLength: Math.min(3, Object.keys(all).length) }))
    .map(Object.fromEntries);

  test("for terms", () =>
    holds(fc.oneof(term, fc.string()), 2000, async (text) => {
      const columns = readTerm(text);
      const outcome = train(good, { features: [text], maxEpochs: 2 });
      if (columns?.every((column) => column < 2)) expect((await outcome).weights).toHaveLength(1);
      else await expect(outcome).rejects.toThrow(/^features/);
    }));

  test("for options, on data of any magnitude", async () => {
    let models = 0;
    const data = fc
      .tuple(fc.constantFrom(2, 3), fc.constantFrom(1, 1, 0.1, 1e-200, 1e12, 1e150))
      .chain((shape) => gridData(...shape));
    await holds(fc.tuple(data, fewOptions), 1500, async ([{ x, y }, options]) => {
      await separability({ x, y }, options).catch(named);
      const model = await train({ x, y }, { ...options, maxEpochs: 20 }).catch(named);
      if (!model) return;
      models++;
      expect(JSON.parse(JSON.stringify(model))).toEqual(model);
      const predicted = await predict(model, x).catch(named);
      if (model.status === "converged" && model.errors === 0) expect(predicted).toEqual(y);
    });
    expect(models).toBeGreaterThan(500);
  });

  test("for option text", () =>
    holds(
      fc.tuple(
        fc.constantFrom(...Object.entries(optionTable)),
        fc.string({ unit: fc.constantFrom(..."01 2.,;-e", "x1", "rbf", "true") }),
      ),
      2000,
      async ([[, field], text]) => {
        const value = field.read(text);
        // Compared as text, because −0 is written as 0.
        if (field.accepts(value))
          expect(field.write(field.read(field.write(value)))).toBe(field.write(value));
      },
    ));

  test("for damaged models", async () => {
    const models = await Promise.all([
      train(three),
      train(good, { kernel: { type: "rbf", gamma: 1 }, standardize: true }),
    ]);
    const keys = fc.constantFrom(...models.flatMap(Object.keys), "features");
    await holds(
      fc.tuple(fc.constantFrom(...models), keys, fc.oneof(junk, fc.nat(4), fc.array(fc.nat(4)))),
      1500,
      async ([model, key, value]) => {
        const damaged = { ...model, [key]: value };
        const labels = await predict<Label>(damaged, good.x).catch(named);
        for (const label of labels ?? []) expect([...damaged.classes]).toContain(label);
      },
    );
  });
});
