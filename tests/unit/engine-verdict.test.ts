import fc from "fast-check";
import { expect, test } from "vitest";
import { predict, separability } from "../../web/engine/index.ts";
import { awkwardSet } from "./helpers/awkward.ts";
import { isSeparable } from "./helpers/exact.ts";
import { gridData, holds } from "./helpers/problems.ts";

const toWhole = (x: number[][]) => x.map((row) => row.map(BigInt));
const only = <Item>(rows: number[], list: Item[]) => rows.map((row) => list[row]);

test("the exact solver tells AND from XOR", () => {
  const corners = toWhole([
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]);
  expect(isSeparable(corners, [0, 0, 0, 1])).toBe(true);
  expect(isSeparable(corners, [0, 0, 0, 1], false)).toBe(false);
  expect(isSeparable(corners, [0, 1, 1, 0])).toBe(false);
});

test("on 10,000 awkward sets of decimals, no verdict or witness is wrong and few are undecided", async () => {
  const sets = 10_000;
  const wrong: string[] = [];
  const answers = { true: 0, false: 0, null: 0 };
  for (let seed = 0; seed < sets; seed++) {
    const { kind, whole, data } = awkwardSet(seed);
    const verdict = await separability(data);
    answers[`${verdict.separable}`]++;
    if (verdict.separable === !isSeparable(whole, data.y)) wrong.push(`answer on set ${seed}, ${kind}`);
    if (verdict.separable !== false) continue;
    const rows = verdict.witnessRows;
    if (rows.length > whole[0].length + 2 || isSeparable(only(rows, whole), only(rows, data.y))) {
      wrong.push(`witness on set ${seed}, ${kind}`);
    }
  }
  expect(wrong).toEqual([]);
  expect(answers.null).toBeLessThan(sets / 1000);
  expect(Math.min(answers.true, answers.false)).toBeGreaterThan(sets / 4);
});

test.each([2, 3])("every certificate checks, on %d classes", (count) =>
  holds(fc.tuple(gridData(count, 1), fc.boolean()), 150, async ([{ x, y }, bias]) => {
    const verdict = await separability({ x, y }, { bias });
    if (verdict.separable === null) expect.fail(verdict.reason);
    if (verdict.separable) {
      const classes = [...new Set(y)];
      expect(await predict({ weights: verdict.weights, bias: verdict.bias, classes }, x)).toEqual(y);
    } else {
      expect(isSeparable(toWhole(only(verdict.witnessRows, x)), only(verdict.witnessRows, y), bias)).toBe(
        false,
      );
    }
  }),
);

test("a witness point lies between the witness rows of either class", () =>
  holds(gridData(), 150, async ({ x, y }) => {
    // A row between two others, in the class that they are not in, makes sure that the hulls meet.
    const data = { x: [...x, x[1], x[0].map((value, j) => (value + x[1][j]) / 2)], y: [...y, 0, 1] };
    const verdict = await separability(data);
    if (verdict.separable !== false || !verdict.witnessPoint) expect.fail(JSON.stringify(verdict));
    for (const label of [0, 1]) {
      const corners = only(
        verdict.witnessRows.filter((row) => data.y[row] === label),
        data.x,
      );
      for (const [j, value] of verdict.witnessPoint.entries()) {
        expect(value).toBeGreaterThan(Math.min(...corners.map((row) => row[j])) - 1e-9);
        expect(value).toBeLessThan(Math.max(...corners.map((row) => row[j])) + 1e-9);
      }
    }
  }));
