import { expect, test } from "vitest";
import { type Options, predict, record, separability, train } from "../../web/engine/index.ts";
import { books } from "../fixtures/cases.mjs";
import { expectNear } from "./helpers/problems.ts";

const and = {
  x: [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ],
  y: [0, 0, 0, 1],
};
const three = {
  x: [
    [0, 0],
    [1, 1],
    [-1, 1],
  ],
  y: [1, 2, 3],
};

test.each(books)(
  "$name comes out as published",
  async ({ data, options, expect: { weights, bias, ...counts } }) => {
    const model = await train(data, { rule: "perceptron", ...options });
    expect(model).toMatchObject(counts);
    expectNear([model.weights, model.bias], [weights, bias], options.rule === "averaged" ? 1e-12 : 0);
  },
);

test("Negnevitsky's AND makes 20 visits, and its model gives a score of 0 to the positive class", async () => {
  const { data, options } = books.find(({ name }) => name === "negnevitsky-and");
  const { model, at, close } = await record(data, options);
  expect((await at({})).visits).toBe(20);
  expect(model).toMatchObject({ tie: "positive", errors: 0 });
  expect(await predict(model, data.x)).toEqual(data.y);
  close();
});

test.each<[Options, object, RegExp]>([
  [{ targets: "0/1", tie: "mistake" }, and, /tie .* targets/],
  [{ targets: "0/1", updateBy: "label" }, and, /targets .* updateBy/],
  [{ updateBy: "error" }, three, /updateBy .* three or more classes/],
  [{ margin: 1, tie: "positive" }, and, /margin .* tie/],
  [{ margin: 1 }, three, /margin .* three or more classes/],
  [{ margin: -1 }, and, /margin cannot be -1/],
  [{ rivals: "all" }, and, /rivals .* two classes/],
  [{ epochs: 3, maxEpochs: 3 }, and, /epochs .* maxEpochs/],
  [{ epochs: 3, order: "restart" }, and, /epochs .* order/],
  [{ bias: "fixed", kernel: { type: "rbf", gamma: 1 } }, and, /kernel .* bias/],
  [{}, { ...and, classes: [1, 2] }, /Row 0 has the label 0, which is not among/],
  [{}, { ...and, classes: [0, "0"] }, /classes cannot be/],
])("%j is refused by name", (options, data, message) =>
  expect(train(data, options)).rejects.toThrow(message),
);

test("under a fixed bias, the verdict is about that bias", async () => {
  const at = async (bias) =>
    (await separability(and, { bias: "fixed", start: { weights: [0, 0], bias } })).separable;
  expect([await at(-0.2), await at(0.2)]).toEqual([true, false]);
});

test("declared classes train without rows, in any order", async () => {
  const data = { x: [[1, 2]], y: ["b"] };
  await expect(train(data)).rejects.toThrow(/same class/);
  const model = await train({ ...data, classes: ["c", "b", "a"] }, { rule: "perceptron" });
  expect(model).toMatchObject({ classes: ["a", "b", "c"], status: "converged", bias: [-1, 1, 0] });
});
