import fc from "fast-check";
import { expect, test } from "vitest";
import { trainedNames } from "../../web/explain/notation.ts";
import { allRows, toDataset } from "../../web/scene/dataset.ts";
import { shuffled } from "../../web/scene/random.ts";
import { withoutRows, withPoints, withRows } from "../../web/scene/rows.ts";
import { firstTestRow, splitRows } from "../../web/scene/split.ts";
import { numberColumns, writeTerms } from "../../web/views/options/typed-terms.ts";

/** Each row's one coordinate is its name: 0 to 11, of which the last three came from a test file. */
const named = (view, picks) => ({
  data: toDataset({
    x: Array.from({ length: 12 }, (_, row) => [row]),
    y: Array.from({ length: 12 }, (_, row) => row % 2),
  }),
  options: { picks },
  view: { testFileRows: 3, ...view },
});

function namesOf(scene) {
  const { source, trainCount } = splitRows(scene);
  const training = [...source.subarray(0, trainCount)].map((row) => scene.data.x[row]);
  return { training, picked: scene.options.picks?.map((place) => training[place]) ?? [] };
}

test("under any edits, picks stay on their points and a test file's rows never train", () => {
  const edits = [
    (scene, seed) => withoutRows(scene, [seed % scene.data.y.length]),
    (scene, seed) => withPoints(scene, [[-1 - seed]], seed % 2),
    (scene, seed) => {
      const order = allRows(scene.data);
      order.set(shuffled(order.subarray(0, firstTestRow(scene)), seed));
      return withRows(scene, order);
    },
  ];
  const views = fc.constantFrom({}, { testRows: 2 }, { testShare: 0.3 });
  const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(1000)), { maxLength: 5 });
  fc.assert(
    fc.property(views, fc.array(fc.nat(5), { minLength: 1 }), steps, (view, picks, changes) => {
      let scene = named(view, picks);
      for (const [edit, seed] of changes) {
        const before = namesOf(scene);
        scene = edit(scene, seed);
        const { training, picked } = namesOf(scene);
        expect(picked).toEqual(before.picked.filter((name) => training.includes(name)));
        expect(training.filter((name) => name >= 9)).toEqual([]);
      }
    }),
    { seed: 20270104, numRuns: 500 },
  );
});

const withNames = (...names) => ({ data: { columns: names.length, names }, options: {}, view: {} });

test("terms are typed and shown by the columns' own names", () => {
  const unnamed = withNames("x3", "x4", "x5", "x6");
  expect(numberColumns(unnamed, "x3 x6^2")).toBe("x1 x4^2");
  expect(writeTerms(unnamed, ["x1", "x1*x4^2"])).toBe("x3, x3*x6^2");
  expect(trainedNames({ ...unnamed, options: { standardize: true } })).toEqual(["z₃", "z₄", "z₅", "z₆"]);
  expect(() => numberColumns(unnamed, "x1")).toThrow('"x1" is unknown. Use one of: x3, x4, x5, x6.');
  expect(numberColumns(withNames("mass", "mass (kg)", "2"), "mass (kg)*mass^2, x2")).toBe("x2*x1^2, x2");
});
