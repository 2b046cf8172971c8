import fc from "fast-check";
import { expect, test } from "vitest";
import { readPoints } from "../../web/scene/attributes.ts";
import { renameClass, renameColumn } from "../../web/scene/rename.ts";
import { snapshotOf } from "./helpers/figure.ts";

const scenes = [
  { data: readPoints("3 3 1; 4 3 1; 1 1 -1"), options: {}, view: { step: 3 } },
  { data: readPoints("3 3 a; 4 3 a; 1 1 b"), options: { positive: "a" }, view: { step: 3 } },
  { data: readPoints("0 2 a; 3 0 b; -2 -1 c"), options: {}, view: { versus: ["a", "c"], step: 1 } },
  {
    data: readPoints("0 2 a; 3 0 b; -2 -1 c"),
    options: {},
    view: {
      weights: {
        weights: [
          [1, 2],
          [3, 4],
          [-5, 6],
        ],
        bias: [7, 8, 9],
      },
    },
  },
];

test("renaming a class leaves each class's scores as they were", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...scenes),
      fc.nat(1),
      fc.constantFrom("-5", "0", "zebra", "Ant", "猫"),
      async (scene, index, name) => {
        const scoresOf = async (each) => {
          const { frame, run } = await snapshotOf(each);
          const { outputs, looks } = run.sample;
          return new Map(
            Array.from(frame.train.scores, (score, at) => [
              `${Math.floor(at / outputs)} ${outputs > 1 ? looks[at % outputs] : looks[1]}`,
              score,
            ]),
          );
        };
        expect(await scoresOf(renameClass(scene, index, name))).toEqual(await scoresOf(scene));
      },
    ),
    { seed: 20270104, numRuns: 60 },
  ));

test("a name that is taken is refused", () => {
  expect(() => renameClass(scenes[1], 0, "b")).toThrow('The name "b" is taken');
  expect(() => renameColumn(scenes[0], ["p", "q"], 0, "q")).toThrow('The name "q" is taken');
});
