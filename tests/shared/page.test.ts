import { resolve } from "node:path";
import { expect, test } from "vitest";
import { confirm, openFile } from "../browser/drive.ts";
import { useBrowser } from "../browser/harness.ts";

const world = useBrowser();

async function open(name) {
  const figure = await world.lab();
  await openFile(figure, resolve("../shared/data", name));
  await confirm(figure);
  return figure;
}

test.each([
  ["Iris-kaggle.csv", 150, "No boundary"],
  ["iris.arff", 150, "No boundary"],
  ["penguins.csv", 342, "Separated"],
  ["sonar.all-data.csv", 208, "Separated"],
  ["wine.data", 178, "Separated"],
  ["winequality-red.csv", 1599, "No boundary"],
  ["optdigits.tes", 1797, "Separated"],
  ["heart_scale", 270, "No hyperplane"],
])("%s opens on the page with no setting changed", async (name, rows, verdict) => {
  const figure = await open(name);
  expect((await figure.data()).y).toHaveLength(rows);
  expect((await figure.text()).slice(0, verdict.length)).toBe(verdict);
});

test("the best line on the banknotes gets at most 10 wrong", async () => {
  const figure = await open("data_banknote_authentication.txt");
  expect(Number((await figure.text()).match(/best one found has (\d+) errors/)[1])).toBeLessThanOrEqual(10);
});
