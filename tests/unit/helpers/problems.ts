import fc from "fast-check";
import { expect } from "vitest";
import type { Classifier, Options } from "../../../web/engine/index.ts";
import { weightRows } from "../../../web/engine/model.ts";
import { between, dot, seeded, times } from "./random.ts";
import type { Numbered } from "./twin.ts";

/** Checks a property on the same draws every time. */
export const holds = <Values>(
  values: fc.Arbitrary<Values>,
  numRuns: number,
  check: (values: Values) => Promise<void>,
) => fc.assert(fc.asyncProperty(values, check), { seed: 1958, numRuns });

export const xor = {
  x: [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ],
  y: [0, 1, 1, 0],
};

export const seeds = fc.noBias(fc.nat());

/** Small multiples of `unit`, so that ties are common; the sizes reach each of the engine's scans. */
export const gridData = (classes = 2, unit = 0.25): fc.Arbitrary<Numbered> =>
  fc
    .tuple(seeds, fc.integer({ min: classes, max: 50 }), fc.constantFrom(1, 2, 2, 3, 9, 17), fc.boolean())
    .map(([seed, rows, columns, isNoise]) => {
      const random = seeded(seed);
      const point = () => times(columns, () => between(random, -6, 6) * unit);
      const x = times(rows, point);
      const targets = times(classes, point);
      const label = (row: number[]) => {
        const scores = targets.map((target) => dot(target, row));
        return isNoise ? between(random, 0, classes - 1) : scores.indexOf(Math.max(...scores));
      };
      return { x, y: x.map((row, index) => (index < classes ? index : label(row))) };
    });

/** Data with any options that go with it and with `fixed`. There is always a limit. */
export const problems = (fixed: Options, classes = 2) =>
  fc.tuple(gridData(classes), seeds).map(([data, seed]) => {
    const random = seeded(seed);
    const oneOf = <const Item>(...items: Item[]) => items[between(random, 0, items.length - 1)];
    const bias = oneOf(true, true, false);
    const list = () => data.x[0].map(() => oneOf(-1.5, -1, 0.5, 2));
    const offset = () => (bias ? oneOf(-1, 0, 0.5) : 0);
    const given =
      classes > 2
        ? { weights: times(classes, list), bias: times(classes, offset) }
        : { weights: list(), bias: offset() };
    const start = oneOf(undefined, given);
    const tie = classes > 2 ? "mistake" : oneOf("mistake", "positive", "negative", start && "correct");
    const picks = times(fixed.rule === "batch" ? 0 : oneOf(0, 0, 4), () =>
      between(random, 0, data.y.length - 1),
    );
    const limit = oneOf({ maxEpochs: between(random, 1, 12) }, { maxUpdates: between(random, 1, 60) });
    const options: Options = { rate: oneOf(1, 0.5, 2), bias, start, tie, picks, seed, ...limit, ...fixed };
    return { data, options };
  });

/** The same under a random mix of the books' conventions. */
export const conventionalProblems = (fixed: Options, classes = 2) =>
  fc.tuple(problems(fixed, classes), seeds).map(([{ data, options }, seed]) => {
    const random = seeded(seed);
    const oneOf = (...items: Options[]) => items[between(random, 0, items.length - 1)];
    const output = oneOf({ tie: undefined }, { tie: "positive" }, { tie: "negative" });
    const update =
      classes > 2
        ? oneOf({ rivals: "highest" }, { rivals: "higher" }, { rivals: "all" })
        : oneOf(
            {},
            { tie: "mistake", margin: between(random, 1, 8) / 4 },
            { ...output, updateBy: "error" },
            { ...output, targets: "0/1" },
          );
    const makesPasses = fixed.order !== "restart" && fixed.order !== "random";
    const passes = oneOf({}, makesPasses ? { epochs: between(random, 1, 9), maxEpochs: undefined } : {});
    const bias = oneOf({}, options.bias ? { bias: "fixed" } : {});
    // The last class may have no rows.
    const y = classes > 2 && seed % 2 ? data.y.map((label) => label % (classes - 1)) : data.y;
    return {
      data: { x: data.x, y, classes: times(classes, (label) => classes - 1 - label) },
      options: { ...options, ...update, ...passes, ...bias },
    };
  });

/** One list for each score: its weights, then its bias. */
export const augmented = (model: Pick<Classifier, "weights" | "bias">) =>
  weightRows(model).map((weights, output) => [...weights, [model.bias].flat()[output]]);

/** Numbers, or lists of them at any depth, each within `tolerance` × its size (or × 1, if that is more). */
export function expectNear(actual: unknown, wanted: unknown, tolerance = 1e-12): void {
  const [got, aim] = [actual, wanted].map((value) => [value].flat(3) as number[]);
  const isNear = (value: number, index: number) =>
    value !== null && Math.abs(value - aim[index]) <= tolerance * Math.max(1, Math.abs(aim[index]));
  expect(got.map((value, index) => (isNear(value, index) ? aim[index] : value))).toEqual(aim);
}
