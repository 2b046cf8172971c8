import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { type Data, predict, separability, train } from "../../web/engine/index.ts";
import { readTable } from "../../web/table/index.ts";
import { accuracy, sortedByClass } from "../unit/helpers/accuracy.ts";

/** A public data file, or only its rows of some classes, which are named by how their labels end. */
function open(file: string, ...classes: string[]) {
  const { x, y } = readTable(readFileSync(new URL(`../../../shared/data/${file}`, import.meta.url), "utf8"));
  const isKept = (_: unknown, row: number) =>
    classes.length === 0 || classes.some((name) => String(y[row]).endsWith(name));
  return { x: x.filter(isKept), y: y.map(String).filter(isKept) };
}

async function expectSeparable(data: Data<string>) {
  const verdict = await separability(data);
  if (!verdict.separable) expect.fail(JSON.stringify(verdict));
  const classes = [...new Set(Array.from(data.y))].sort();
  expect(await predict({ ...verdict, classes }, data.x)).toEqual(data.y);
  return verdict;
}

async function expectOverlap({ x, y }: ReturnType<typeof open>) {
  const verdict = await separability({ x, y });
  if (verdict.separable !== false) expect.fail(JSON.stringify(verdict));
  const rows = verdict.witnessRows;
  expect(rows.length).toBeLessThanOrEqual(x[0].length + 2);
  const witness = { x: rows.map((row) => x[row]), y: rows.map((row) => y[row]) };
  expect(await separability(witness)).toMatchObject({ separable: false });
}

const relativeError = (value: number | null, wanted: number) => Math.abs((value ?? 0) / wanted - 1);

test("raw sonar converges after 2,729,231 updates in 275,227 epochs", async () => {
  const data = open("sonar.all-data.csv");
  const model = await train(data);
  expect(model).toMatchObject({
    status: "converged",
    source: "loop",
    updates: 2_729_231,
    epochs: 275_227,
    errors: 0,
  });
  expect(await predict(model, data.x)).toEqual(data.y);
});

test.each(["wine.data", "wdbc.data", "penguins.csv"])("raw %s soon gets a separator", async (file) => {
  const data = open(file);
  const model = await train(data);
  expect(model).toMatchObject({ status: "limit", source: "separator", errors: 0 });
  expect(model.updates).toBeLessThan(10e6);
  expect(model.last?.errors).toBeGreaterThan(0);
  expect(await predict(model, data.x)).toEqual(data.y);
});

test("sorted winequality scores over 53%, where the loop's weights score under 11%", async () => {
  const data = sortedByClass(open("winequality-red.csv"));
  const model = await train(data);
  expect(model).toMatchObject({ status: "not-separable", source: "best" });
  expect(await accuracy(model, data)).toBeGreaterThan(0.53);
  expect(await accuracy(await train(data, { rule: "perceptron" }), data)).toBeLessThan(0.11);
});

test("wdbc's margin and mistake bound", async () => {
  const { margin, mistakeBound } = await expectSeparable(open("wdbc.data"));
  expect(relativeError(margin, 4.137136843e-5)).toBeLessThan(1e-6);
  expect(relativeError(mistakeBound, 1.445928977e16)).toBeLessThan(1e-6);
});

test("the margin of wine 1 against 2", async () => {
  const { margin } = await expectSeparable(open("wine.data", "1", "2"));
  expect(relativeError(margin, 0.3875138082)).toBeLessThan(1e-6);
});

describe.each(["iris.csv", "iris.data", "Iris-kaggle.csv", "Iris-excel-bom.csv", "iris.arff"])(
  "%s",
  (file) => {
    test.each(["versicolor", "virginica"])("setosa is separable from %s", async (other) => {
      await expectSeparable(open(file, "setosa", other));
    });

    test("versicolor and virginica overlap", () => expectOverlap(open(file, "versicolor", "virginica")));
  },
);

test.each([
  ["penguins.csv", ["Adelie", "Chinstrap"]],
  ["penguins.csv", ["Adelie", "Gentoo"]],
  ["penguins.csv", ["Chinstrap", "Gentoo"]],
  ["sonar.all-data.csv", []],
  ["wine.data", ["1", "3"]],
  ["wine.data", ["2", "3"]],
  ["wine.data", []],
  ["optdigits.tes", []],
])("%s %j is separable", async (file, classes) => {
  await expectSeparable(open(file, ...classes));
});

test.each([
  ["data_banknote_authentication.txt", []],
  ["winequality-red.csv", []],
  ["winequality-red.csv", ["5", "6"]],
  ["heart_scale", []],
])("%s %j is not separable", (file, classes) => expectOverlap(open(file, ...classes)));

test.each([
  ["penguins.csv", ["Adelie", "Chinstrap"], 12e6],
  ["wdbc.data", [], 13e6],
])("raw %s %j is unfinished after %d updates", async (file, classes, maxUpdates) => {
  expect((await train(open(file, ...classes), { maxUpdates })).status).toBe("limit");
});
