import fc from "fast-check";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { toEngineModel, withOptions } from "../../web/engine/convert.ts";
import { type Options, record, repeat, separability, train } from "../../web/engine/index.ts";
import { Job } from "../../web/engine/job.ts";
import { engine, loadEngine } from "../../web/engine/module.ts";
import { readRows } from "../../web/engine/rows.ts";
import { atOnce } from "../../web/engine/slices.ts";
import { LabError } from "../../web/text/text.ts";
import { hurryClock } from "./helpers/clock.ts";
import { heapBytes, takeRoom } from "./helpers/memory.ts";
import { holds } from "./helpers/problems.ts";
import { planeData, seeded } from "./helpers/random.ts";

const small = planeData(1, 30, 2, { flipped: 0.2 });
const line = { weights: [1, 1], bias: 0, classes: [-1, 1] };
// The second fails as it is posed, and the third as it starts.
const optionSets: Options[] = [{ standardize: true }, { picks: [99] }, { rate: 1e300 }];

beforeAll(loadEngine);
afterEach(() => vi.restoreAllMocks());

function noise(rows: number, columns: number) {
  const random = seeded(1);
  const x = new Float64Array(rows * columns).map(random);
  return { x, columns, y: new Int8Array(rows).map((_, row) => row % 2) };
}

test.each([train, record])(
  "progress on 100,000 × 20 is zero before the run exists, call after call",
  async (call) => {
    const data = noise(100_000, 20);
    hurryClock();
    for (let count = 0; count < 3; count++) {
      const onProgress = vi.fn();
      await call(data, { standardize: true, maxEpochs: 1, onProgress });
      expect(onProgress.mock.calls[0]).toEqual([{ updates: 0, epochs: 0 }]);
      expect(onProgress.mock.lastCall?.[0].epochs).toBe(1);
    }
  },
);

test.each<[string, (...given: Parameters<typeof repeat>) => Promise<unknown>]>([
  ["train", train],
  ["record", async (data, options) => (await record(data, options)).model],
  ["separability", separability],
  ["repeat", (data, options) => repeat(data, { ...options, times: 2 })],
])("%s survives an abort at each pause, and memory growing under it", async (_, call) => {
  const data = noise(4000, 20);
  const usual = await call(data, { standardize: true });
  hurryClock();
  for (const last of [1, 2, 3, 5, 8]) {
    const controller = new AbortController();
    let pauses = 0;
    const onProgress = () => ++pauses === last && controller.abort("enough");
    const outcome = await call(data, { standardize: true, signal: controller.signal, onProgress }).catch(
      (why) => why,
    );
    expect(outcome).toEqual(controller.signal.aborted ? "enough" : usual);
  }
  const ballast = [];
  const before = heapBytes();
  const onProgress = () => {
    while (heapBytes() === before) ballast.push(takeRoom(1e6));
  };
  expect(await call(data, { standardize: true, onProgress })).toEqual(usual);
  expect(heapBytes()).toBeGreaterThan(before);
  for (const job of ballast) job.delete();
});

/** Makes random sequences of the calls, then checks that the engine is as good as before. */
async function inAnyOrder(calls, open, close) {
  const usual = await train(small);
  await holds(fc.array(fc.nat(calls.length - 1), { maxLength: 30, size: "max" }), 400, async (picks) => {
    const target = open();
    for (const pick of picks) {
      try {
        calls[pick](target);
      } catch (error) {
        expect(error).toBeInstanceOf(LabError);
      }
    }
    close(target);
  });
  expect(await train(small)).toEqual(usual);
}

test("any order of a job's calls gives answers or clear errors", () =>
  inAnyOrder(
    [
      ...optionSets.flatMap((options) => [
        (job) => job.setProblem(options),
        (job) => atOnce(job.train(options, true)),
        (job) => atOnce(job.fit(options)),
        (job) => atOnce(job.remedy(options)),
      ]),
      (job) => atOnce(job.search({}, "quick")),
      (job) => atOnce(job.prepare()),
      (job) => job.start(),
      (job) => job.start(true),
      (job) => job.extend(100),
      (job) => atOnce(job.seek({ updates: 3 })),
      (job) => atOnce(job.decide(true)),
      (job) => job.trainedRows(29, 1e6),
      (job) => atOnce(job.assess(line)),
      ...["progress", "step", "classifier", "result", "historyBytes", "gram", "suitableGamma", "close"].map(
        (name) => (job) => job[name](),
      ),
    ],
    () => {
      const job = new Job(readRows(small));
      atOnce(job.fill(small.x));
      return job;
    },
    (job) => job.close(),
  ));

test("no order of the bindings' calls traps", () => {
  const call =
    (name, ...values) =>
    (job) =>
      job[name](...values);
  const callWith =
    (options, name, ...rest) =>
    (job) =>
      withOptions(options, (converted) => job[name](converted, ...rest));
  return inAnyOrder(
    [
      ...optionSets.flatMap((options) =>
        ["setProblem", "setProblem", "beginFit", "beginRemedy"].map((name) => callWith(options, name)),
      ),
      callWith({}, "beginSearch", engine.Effort.quick),
      ...[0, 1e9].map((from) => call("assess", toEngineModel(line), from, 30, true)),
      call("setModel", toEngineModel(line)),
      ...[30, 1e9].map((count) => call("predict", count)),
      ...[0, 1e9].map((from) => call("trainedRows", from, 30)),
      ...["prepare", "extend", "find"].map((name) => call(name, 1e4)),
      ...["start", "model", "suitableGamma"].flatMap((name) => [call(name, true), call(name, false)]),
      call("seek", 1e4, { updates: 3, epochs: Infinity, visits: Infinity }),
      call("decide", 1e4, true),
      ...["progress", "step", "verdict", "errors", "historyBytes", "found", "remedy", "gram"].map((name) =>
        call(name),
      ),
    ],
    () => {
      const job = new engine.Job(30, 2, 2, false);
      job.rows().set(small.x.flat());
      job.labels().set(readRows(small).y);
      return job;
    },
    (job) => job.delete(),
  );
});

test.each(["close", Symbol.dispose])(
  "after %s a recording keeps its model and refuses to replay",
  async (name) => {
    const recording = await record(small);
    const waiting = recording.at({ updates: 5 });
    recording[name]();
    const other = await record(small);
    recording[name]();
    await expect(waiting).rejects.toThrow(/closed/);
    await expect(recording.at({})).rejects.toThrow(/closed/);
    expect((await other.at({})).weights).toEqual(recording.model.weights);
  },
);

test("closing a recording in the middle of a replay rejects it", async () => {
  const { at, close } = await record(noise(4000, 20), { maxEpochs: 2000 });
  const { seek } = engine.Job.prototype;
  // So little work at a time that the replay must pause.
  vi.spyOn(engine.Job.prototype, "seek").mockImplementation(function (_, place) {
    queueMicrotask(close);
    return seek.call(this, 1, place);
  });
  hurryClock();
  await expect(at({ epochs: 1001 })).rejects.toThrow(/closed/);
});
