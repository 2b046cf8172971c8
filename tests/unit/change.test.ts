import { beforeAll, expect, test } from "vitest";
import { loadEngine } from "../../web/engine/module.ts";
import { droppedOptions, withSetting } from "../../web/scene/change.ts";
import { addClass } from "../../web/scene/dataset.ts";
import { withPoints } from "../../web/scene/rows.ts";
import { sceneOf } from "./helpers/figure.ts";

beforeAll(loadEngine);

const fromAStart = 'preset="and" start="1 1 -1" bias="fixed" tie="correct"';

test.each([
  ['preset="and" margin="1" order="restart"', "rule", "widrow-hoff", ["margin", "order"]],
  [fromAStart, "kernel", { type: "rbf", gamma: 1 }, ["bias", "start", "tie"]],
  [fromAStart, "features", ["x1", "x2", "x1*x2"], []],
  ['preset="and" margin="1"', "targets", "0/1", ["margin"]],
  ['preset="and" margin="1"', "rate", 2, []],
])("with %s, setting %s to %j drops %j", (attributes, name, value, dropped) => {
  const scene = sceneOf(attributes);
  expect(droppedOptions(scene, withSetting(scene, name, value, 2)).sort()).toEqual(dropped);
});

test("a third class takes the start away, with all that hangs on it", () => {
  const scene = sceneOf(`${fromAStart} rate="2"`);
  const after = withPoints({ ...scene, data: addClass(scene.data) }, [[2, 2]], 2);
  expect(after.options).toEqual({ rate: 2 });
  expect(droppedOptions(scene, after).sort()).toEqual(["bias", "start", "tie"]);
});

test("a test split keeps the options of three classes for as long as all three train", () => {
  const scene = sceneOf('preset="iris-three" rivals="all"');
  expect(withSetting(scene, "testShare", 0.2, 3).options.rivals).toBe("all");
  expect(withSetting(scene, "testRows", 50, 3).options.rivals).toBeUndefined();
});

test.each([
  ["0 0 1; 1 1 2", 3],
  ["0 0 no; 1 1 yes", "C"],
  ["0 0 B; 1 1 C", "D"],
])("a class added to %s is %j", (points, label) => {
  expect(addClass(sceneOf(`points="${points}"`).data).classes.at(-1)).toBe(label);
});
