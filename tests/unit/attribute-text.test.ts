import { expect, test } from "vitest";
import { attributeText } from "../../web/scene/attributes.ts";
import { sceneOf } from "./helpers/figure.ts";

const sceneWith = (name, value) => sceneOf(`preset="and" ${name}="${attributeText(name, value)}"`);

test.each([
  [
    "notes",
    [
      { row: 1, text: "one, two" },
      { row: 2, text: "three" },
    ],
  ],
  ["controls", []],
  ["views", ["plot", "steps"]],
  ["distances", false],
  ["range", [-1, 2, -1, 2]],
  ["weights", { weights: [1, 1 / 3], bias: -1.5 }],
])("%s set to %j by a script is read back the same", (name, value) => {
  expect(sceneWith(name, value).view[name]).toEqual(value);
});

test.each([
  [
    "points",
    [
      [3, 3, 1],
      [1, 1, -1],
    ],
    "3, 3, 1; 1, 1, -1",
  ],
  ["start", [1, 2, 0], "1, 2, 0"],
  ["names", ["a, b", "c"], "a, b; c"],
  ["kernel", { type: "none" }, '{"type":"none"}'],
])("%s set to %j is written %s", (name, value, text) => {
  expect(attributeText(name, value)).toBe(text);
});
