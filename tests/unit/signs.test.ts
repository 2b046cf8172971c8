import { expect, test } from "vitest";
import { train } from "../../web/engine/index.ts";
import { sceneOf } from "../../web/page/open/adopt.ts";
import { sampleOf } from "../../web/run/sample.ts";
import { readPoints } from "../../web/scene/attributes.ts";
import { withNewData, withoutRows, withPoints } from "../../web/scene/rows.ts";
import { emptyScene } from "../../web/scene/scene.ts";
import { parseScene } from "../../web/scene/stored.ts";
import { readTable } from "../../web/table/index.ts";

const pairs = [
  ["-", "+"],
  ["−", "＋"],
  ["'-1'", "'1'"],
  ["负例", "正例"],
  ["負例", "正例"],
  ["negative", "Positive"],
  ["neg", "POS"],
  ["no", "Yes"],
];

test.each(pairs)("%s is negative and %s positive, in the API, a table and a scene", async (minus, plus) => {
  const table = readTable(`a,class\n1,${plus}\n-1,${minus}\n`);
  const given = { x: [[1], [-1]], y: [plus, minus] };
  // A table's single quotes are not part of its cells.
  const classes = plus === "'1'" ? [-1, 1] : [minus, plus];
  expect(await train(table)).toMatchObject({ classes, weights: [2] });
  expect(await train(given)).toMatchObject({ classes: [minus, plus], weights: [2] });
  expect((await train(table, { positive: classes[0] })).weights).toEqual([-2]);
  const scene = withNewData(emptyScene, readPoints(`1,${plus}; -1,${minus}`));
  expect([scene.options.positive, scene.data.classes, sampleOf(scene).classes]).toEqual([
    plus,
    [minus, plus],
    [minus, plus],
  ]);
});

test("labels that state no opposite signs keep their order", async () => {
  expect((await train({ x: [[1], [-1]], y: ["no", "maybe"] })).classes).toEqual(["maybe", "no"]);
});

test("CS188's table comes out as printed", async () => {
  const data = {
    x: [
      [1, 1],
      [3, 2],
      [2, 4],
      [3, 4],
      [2, 3],
    ],
    y: ["-", "+", "+", "+", "-"],
  };
  const model = await train(data, { start: { weights: [0, 0], bias: -1 }, maxEpochs: 1 });
  expect(model).toMatchObject({ updates: 2, weights: [1, -1], bias: -1 });
});

test("a stored scene that names no positive class keeps its run, also when it is edited", () => {
  const scene = parseScene('{"version":1,"data":{"columns":1,"x":[1,-1],"classes":["+","-"],"y":[0,1]}}');
  for (const each of [scene, withPoints(scene, [[3]], 0)]) expect(sampleOf(each).classes).toEqual(["+", "-"]);
});

test("the stated sign goes with its labels, and comes back with them", () => {
  const table = { x: new Float64Array([1, -1]), columns: 1, y: new Int32Array([1, 0]), classes: ["-", "+"] };
  const scene = sceneOf(table, false);
  expect(withNewData(scene, readPoints("1,a; 2,b")).options).toEqual({});
  expect(withPoints(withoutRows(scene, [0]), [[2]], 1).options).toEqual({ positive: "+" });
});
