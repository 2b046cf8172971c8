import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { predict, train } from "../../web/engine/index.ts";
import { weightRows } from "../../web/engine/model.ts";
import { readTable } from "../../web/table/index.ts";
import { kernelTwin, similarity } from "../unit/helpers/kernel-twin.ts";
import { dot } from "../unit/helpers/random.ts";

const open = (file: string) =>
  readTable(readFileSync(new URL(`../../../shared/data/${file}`, import.meta.url), "utf8"));

test("standardised sonar at degree 10 converges in the naive twin's 109 updates", async () => {
  const { x, y } = open("sonar.all-data.csv");
  const kernel = { type: "polynomial", degree: 10 } as const;
  const model = await train({ x, y }, { kernel, standardize: true, maxEpochs: 100 });
  const average = (of: (row: number[]) => number) => x.reduce((sum, row) => sum + of(row), 0) / x.length;
  const mean = x[0].map((_, j) => average((row) => row[j]));
  const deviation = mean.map((centre, j) => Math.sqrt(average((row) => (row[j] - centre) ** 2)));
  const z = x.map((row) => row.map((value, j) => (value - mean[j]) / deviation[j]));
  expect(model).toMatchObject(kernelTwin({ x: z, y: y.map((label) => +(label === "R")) }, kernel, 100).model);
  expect(model).toMatchObject({ status: "converged", updates: 109, errors: 0 });
  expect(await predict(model, x)).toEqual(y);
});

test("raw digits at gamma 0.5 are predicted by the documented formula, over 97% right on rows held out", async () => {
  const { x, y } = open("optdigits.tes");
  const isHeld = (_: unknown, row: number) => row % 4 === 3;
  const isKept = (_: unknown, row: number) => !isHeld(_, row);
  const kernel = { type: "rbf", gamma: 0.5 } as const;
  const model = await train({ x: x.filter(isKept), y: y.filter(isKept) }, { kernel, maxEpochs: 20 });
  const predicted = await predict(model, x.filter(isHeld));
  const right = y.filter(isHeld).filter((label, row) => label === predicted[row]);
  const byFormula = (row: number[]) => {
    const values = (model.support ?? []).map((other) => similarity(kernel, row, other));
    const scores = weightRows(model).map((weights, k) => dot(weights, values) + [model.bias].flat()[k]);
    return model.classes[scores.indexOf(Math.max(...scores))];
  };
  expect(model).toMatchObject({ status: "converged", errors: 0 });
  expect(predicted).toEqual(x.filter(isHeld).map(byFormula));
  expect(right.length / predicted.length).toBeGreaterThan(0.97);
});
