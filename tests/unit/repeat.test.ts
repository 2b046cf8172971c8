import { expect, test } from "vitest";
import { repeat } from "../../web/engine/repeat.ts";
import { boundOf, findingsOf } from "../../web/page/repeat/findings.ts";
import { onNewPoints, onThesePoints } from "../../web/page/repeat/plan.ts";
import { toDataset } from "../../web/scene/dataset.ts";
import { sceneOf, snapshotOf } from "./helpers/figure.ts";
import { conventionalProblems, holds } from "./helpers/problems.ts";

const onNewLines = (run) => onNewPoints(run, "line", 10);

async function repeated(scene, planFor) {
  const { run, say } = await snapshotOf(typeof scene === "string" ? sceneOf(scene) : scene);
  const plan = planFor(run);
  const trials = await repeat(plan.source, { ...plan.options, times: 3 });
  return { plan, trials, findings: findingsOf(plan, trials, await boundOf(plan, run), say) };
}

test.each(["pocket", "averaged", "batch", "widrow-hoff"])("%s and its limit are kept", async (rule) => {
  for (const planFor of [onThesePoints, onNewLines]) {
    const { plan, trials } = await repeated(`preset="and" rule="${rule}" max-epochs="2"`, planFor);
    expect([plan.options.rule, Math.max(...trials.map(({ epochs }) => epochs))]).toEqual([rule, 2]);
  }
});

test.each([2, 3])(
  "any mix of conventions for %i classes is repeated, on these points and new ones",
  async (classes) => {
    for (const fixed of [{}, { rule: "batch" }, { order: "restart" }])
      await holds(conventionalProblems(fixed, classes), 8, async ({ data, options }) => {
        if (new Set(data.y).size < 2) return;
        for (const planFor of [onThesePoints, onNewLines]) {
          const { plan, trials } = await repeated(
            { data: toDataset(data), options, view: { best: false } },
            planFor,
          );
          expect(trials).toHaveLength(3);
          for (const name of [
            "rule",
            "rate",
            "margin",
            "targets",
            "updateBy",
            "epochs",
            "maxEpochs",
            "maxUpdates",
          ])
            expect(plan.options[name]).toBe(options[name]);
        }
      });
  },
);

test("with no order named, the API takes one that `epochs` allows", async () => {
  const trials = await repeat({ x: [[1], [-1]], y: [1, -1] }, { epochs: 4, times: 2 });
  expect(trials.map(({ epochs }) => epochs)).toEqual([4, 4]);
});

test("it says what a limit ended, what is lacking and what was left out", async () => {
  const { findings } = await repeated('preset="and" max-updates="1"', onThesePoints);
  expect(findings).toMatch(/A limit on epochs or updates ended 3 of the runs.*no test set/);
  expect((await repeated('preset="and"', onNewLines)).findings).not.toMatch(/limit|test set|Left out/);
  expect((await repeated('preset="and" rule="batch"', onThesePoints)).findings).toContain(
    "all runs are alike",
  );
  const ofThree = await repeated('points="0 0 a; 4 0 b; 0 4 c" rivals="higher"', onNewLines);
  expect(ofThree.findings).toContain("new points: Classes reduced.");
});

test.each([
  ['preset="and"', true],
  ['preset="and" targets="0/1"', true],
  ['preset="and" start="0, 0, 0"', true],
  ['preset="and" start="1, 0, 0"', false],
  ['preset="and" margin="20"', false],
  ['preset="and" rule="batch"', false],
  ['preset="and" rule="widrow-hoff" max-epochs="3"', false],
])("the mistake bound of %s: %s", async (attributes, holds) => {
  for (const planFor of [onThesePoints, onNewLines])
    expect((await repeated(attributes, planFor)).findings.includes("mistake bound")).toBe(holds);
});
