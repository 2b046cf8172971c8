import { expect, test } from "vitest";
import { predict, train } from "../../web/engine/index.ts";
import { outcome } from "../../web/explain/outcome.ts";
import { plain } from "../../web/explain/parts.ts";
import { toDataset } from "../../web/scene/dataset.ts";
import { sceneOf, sentenceIn, sentenceOf, snapshotOf } from "./helpers/figure.ts";
import { planeData } from "./helpers/random.ts";

test("train's default model on 2,000 noisy points is proven, and makes its errors after JSON", async () => {
  const data = planeData(5, 2000, 2, { flipped: 0.1 });
  const model = JSON.parse(JSON.stringify(await train(data)));
  expect(model).toMatchObject({ source: "best", proven: true });
  const predicted = await predict(model, data.x);
  expect(data.y.filter((label, row) => label !== predicted[row])).toHaveLength(model.errors);
});

test.each([
  ['preset="xor"', "No line does better than 1 error:"],
  ['points="1 -1; 2 -1; 3 1; 4 -1; 5 -1"', /always answering one class, which makes 1 error\.$/],
  ['preset="xor" bias="false" tie="positive"', "The best one found has"],
])("the page says what is known of the best line for %s", async (attributes, sentence) => {
  expect(await sentenceOf(attributes)).toMatch(sentence);
});

test("nothing is proven behind a layer of units", async () => {
  const model = await train(planeData(7, 60, 2, { flipped: 0.2 }), { units: { count: 3 } });
  expect(model).toMatchObject({ source: "best", proven: false });
  expect(model.weights).toHaveLength(3);
});

test("past the limit on rows the line is only the best found", async () => {
  const data = toDataset(planeData(6, 5001, 2, { flipped: 0.1 }));
  expect(sentenceIn(await snapshotOf({ data, options: {}, view: {} }))).toContain("The best one found has");
});

test.each([
  ["xor", { weights: [1, 1], bias: -5 }, "2 of 4", "The best line gets 3 right."],
  ["xor", { weights: [1, 1], bias: -0.5 }, "3 of 4", "No line gets more than 3 right."],
  ["and", { weights: [1, 1], bias: -0.5 }, "2 of 4", ""],
])("by hand on %s, %j has the best line's score to reach", async (name, weights, score, goal) => {
  const scene = sceneOf(`preset="${name}"`);
  const { lead, rest } = outcome(await snapshotOf({ ...scene, view: { ...scene.view, weights } }));
  expect([plain(lead), rest]).toEqual([expect.stringContaining(score), goal]);
});
