import { expect, test } from "vitest";
import { sampleOf } from "../../web/run/sample.ts";
import { Tasks } from "../../web/run/tasks.ts";
import { measurements, mistakesByEpoch } from "../../web/run/trace.ts";
import { readPoints } from "../../web/scene/attributes.ts";
import { toDataset } from "../../web/scene/dataset.ts";
import { preset } from "../../web/scene/presets.ts";
import { withoutRows } from "../../web/scene/rows.ts";
import { withOptions } from "../../web/scene/scene.ts";
import { snapshotOf } from "./helpers/figure.ts";
import { planeData } from "./helpers/random.ts";

test("both curves of a run with far-apart checkpoints are worked out together", async () => {
  const data = toDataset(planeData(1, 2000, 30, { flipped: 0.05 }));
  const scene = { data, options: { maxEpochs: 4000 }, view: {} };
  const { answer } = await snapshotOf(scene, () => [measurements, mistakesByEpoch]);
  const [byUpdate, byEpoch] = [answer(measurements), answer(mistakesByEpoch)];
  expect([byUpdate.length, byEpoch.at(-1)[0]]).toEqual([201, 4000]);
});

test.each(["mistake", "positive", "negative", "correct"])(
  "under tie %s the best line has 1 error",
  async (tie) => {
    const scene = withOptions(preset("outlier"), { tie, start: { weights: [0], bias: 1 } });
    expect((await snapshotOf(scene)).frame.wrong).toHaveLength(1);
  },
);

test("the best line on many noisy rows has few more errors than there are flipped labels", async () => {
  const data = toDataset(planeData(2, 50_000, 10, { flipped: 0.02 }));
  const { wrong } = (await snapshotOf({ data, options: {}, view: {} })).frame;
  expect(wrong.length).toBeLessThan(1500);
});

test.each([
  [
    "close points",
    { data: readPoints("0 0 1; 0.01 0 -1; 0.02 0 1; 0.03 0 -1; 5 5 -1; -5 5 1"), options: {}, view: {} },
  ],
  ["no bias", withOptions(preset("xor"), { bias: false, maxEpochs: undefined })],
  ["three irises", withOptions(preset("iris-three"), { maxEpochs: undefined })],
])("the remedy for %s converges in a short run", async (_, scene) => {
  const { options } = (await snapshotOf(scene)).remedy;
  const mended = withOptions(scene, { ...options, maxUpdates: 2_000_000 });
  expect((await snapshotOf(mended)).run.result.status).toBe("converged");
});

test("a large set keeps α wherever its dual view is the one open", async () => {
  const scene = {
    data: toDataset(planeData(3, 2100, 2)),
    options: {},
    view: { views: ["plot", "dual"] },
  };
  const { step, progress } = (await snapshotOf(scene)).frame;
  expect(step.alphas.reduce((sum, alpha) => sum + alpha)).toBe(progress.updates);
});

test("reading a snapshot starts no work: only what was asked for is there", async () => {
  const { answer } = await snapshotOf(preset("li-hang"), () => [measurements]);
  expect([answer(measurements).length, answer(mistakesByEpoch)]).toEqual([8, undefined]);
});

test("removing rows moves none between the training and the test set", () => {
  const scene = withoutRows(preset("iris-prml"), [0, 49, 50, 99, 98]);
  expect([scene.data.y.length, scene.view.testRows]).toEqual([95, 47]);
});

test("weights and settings leave a scene's sample as it was, and a split or another positive class does not", () => {
  const scene = preset("li-hang");
  const sample = sampleOf(scene);
  const byHand = { ...scene, options: { rate: 2 }, view: { weights: { weights: [1, 1], bias: 0 } } };
  expect(sampleOf(byHand)).toBe(sample);
  expect(sampleOf({ ...scene, view: { testRows: 1 } }).trainCount).toBe(2);
  expect(sampleOf({ ...scene, options: { positive: -1 } }).classes).toEqual(sample.classes.toReversed());
  expect(sampleOf(scene)).toEqual(sample);
});

test("work on a very large set waits for the background, and an action there still hears of a cancel", async () => {
  const changed = Promise.withResolvers<void>();
  const tasks = new Tasks(changed.resolve, 10_000_000);
  function* answer() {
    yield;
    return 42;
  }
  function* endless() {
    for (;;) yield;
  }
  expect(tasks.want("answer", 0, 0, answer)).toBeUndefined();
  await changed.promise;
  expect(tasks.want("answer", 0, 0, answer)).toBe(42);
  const action = tasks.finish(endless());
  tasks.cancel();
  await expect(action).rejects.toThrow("closed");
});
