import { describe, expect, test } from "vitest";
import { type Options, predict, record, separability, train } from "../../web/engine/index.ts";
import { runs, verdicts } from "../fixtures/cases.mjs";
import { expectNear } from "./helpers/problems.ts";
import { times } from "./helpers/random.ts";

const caseNamed = (name: string) => runs.find((run) => run.name === name) ?? expect.fail(name);

async function rowsUpdatedOn(...given: Parameters<typeof record>) {
  const { model, at } = await record(...given);
  const steps = await Promise.all(times(model.updates, (index) => at({ updates: index + 1 })));
  return steps.map(({ visit }) => visit?.row);
}

describe("runs computed in exact arithmetic", () => {
  test.each(runs)("$name", async ({ name, data, options, expect: { rows, weights, bias, ...counts } }) => {
    const model = await train(data, { rule: "perceptron", ...options });
    expect(model).toMatchObject(counts);
    // Decimals come out to the last digit; only this case has irrational rows.
    expectNear([model.weights, model.bias], [weights, bias], name === "iris-prml" ? 1e-12 : 0);
    if (rows) expect(await rowsUpdatedOn(data, options)).toEqual(rows);
  });

  test("iris-prml gets 5 of its 50 test rows wrong", async () => {
    const { data, options, test: heldOut = expect.fail() } = caseNamed("iris-prml");
    const predicted = await predict(await train(data, { rule: "perceptron", ...options }), heldOut.x);
    expect(predicted.filter((label, row) => label !== heldOut.y[row])).toHaveLength(5);
  });

  test("Li Hang's dual example has α = (2, 0, 5)", async () => {
    const { data, options } = caseNamed("li-hang");
    const { at } = await record(data, options);
    expect((await at({ updates: 7 })).alphas).toEqual([2, 0, 5]);
  });
});

describe("known verdicts", () => {
  test.each(verdicts)("$name", async ({ data, expect: { margin, witnessPoint, ...exact } }) => {
    const verdict = await separability(data);
    expect(verdict).toMatchObject(exact);
    if (margin) expectNear(verdict.separable && verdict.margin, margin, 1e-9);
    if (witnessPoint) expectNear(verdict.separable === false && verdict.witnessPoint, witnessPoint);
  });
});

describe("the random draws, which saved scenes replay", () => {
  const { data } = caseNamed("eleven-points");

  test.each<[Options["order"], number, number[]]>([
    ["shuffle", 0, [3, 0, 9, 4, 8, 2, 10, 9, 6, 2, 4, 1, 8, 3, 0, 1]],
    ["shuffle", Number.MAX_SAFE_INTEGER, [2, 4, 8, 3, 2, 0, 4, 8, 9, 10, 2, 6, 2, 4, 9, 3]],
    ["random", 0, [3, 9, 7, 0, 0, 8, 10, 0, 9, 4, 0, 3, 9, 5, 0, 2]],
    ["random", 42, [10, 0, 2, 6, 0, 8, 3, 0, 1, 10, 0, 9, 3, 1, 5, 1]],
  ])("%s order from seed %d", async (order, seed, rows) => {
    expect(await rowsUpdatedOn(data, { order, seed, maxUpdates: rows.length })).toEqual(rows);
  });
});
