import { beforeAll, expect, test } from "vitest";
import { withJob } from "../../web/engine/job.ts";
import { loadEngine } from "../../web/engine/module.ts";
import { readRows } from "../../web/engine/rows.ts";
import { atOnce } from "../../web/engine/slices.ts";
import { xor } from "./helpers/problems.ts";

beforeAll(loadEngine);

const column = (values, y) => ({ x: values.map((value) => [value]), y });
const run = (data, use) => atOnce(withJob(readRows(data), use));

test.each([
  ["a product", xor, {}, { options: { features: ["x1", "x2", "x1*x2"] }, added: ["x1*x2"] }],
  ["a square", column([-1, 0, 1], [1, 0, 1]), {}, { options: { features: ["x1", "x1^2"] }, added: ["x1^2"] }],
  ["the bias", column([1, 2], [0, 1]), { bias: false }, { options: {}, added: [] }],
  ["a kernel", column([0, 1, 2, 3], [0, 1, 0, 1]), {}, { options: { kernel: { type: "rbf", gamma: 1 } } }],
  ["none for twins", column([1, 2, 1], [0, 0, 1]), {}, { twins: [0, 2] }],
])("the remedy is %s", (_, data, options, remedy) => {
  expect(run(data, (job) => job.remedy(options))).toEqual(remedy);
});

test("terms of named columns are standardised", () => {
  expect(run(xor, (job) => job.remedy({}, { hasNamedColumns: true })).options.standardize).toBe(true);
});

test("the Gram matrix is Li Hang's, and gamma follows the spread", () => {
  run(
    {
      x: [
        [3, 3],
        [4, 3],
        [1, 1],
      ],
      y: [1, 1, -1],
    },
    function* (job) {
      yield* job.train({});
      expect(job.gram()).toEqual([
        [18, 21, 6],
        [21, 25, 7],
        [6, 7, 2],
      ]);
      expect([job.suitableGamma(false), job.suitableGamma(true)]).toEqual([0.5, 1]);
    },
  );
});
