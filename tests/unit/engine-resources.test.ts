import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import {
  type Controls,
  type Options,
  predict,
  record,
  repeat,
  separability,
  train,
} from "../../web/engine/index.ts";
import { engine, loadEngine } from "../../web/engine/module.ts";
import { hurryClock } from "./helpers/clock.ts";
import { heapBytes, takeRoom } from "./helpers/memory.ts";
import { planeData, times } from "./helpers/random.ts";

const small = planeData(1, 200, 3, { gap: 0.05 });
const noisy = planeData(2, 3000, 60, { flipped: 0.1 });
const endless = { maxEpochs: 1e12 };

beforeAll(loadEngine);
afterEach(() => vi.restoreAllMocks());

/** Returns a function that says how many jobs opened from now on are still open. */
function watchJobs() {
  // Every job asks once whether it found room.
  const [open, close] = [vi.spyOn(engine.Job.prototype, "hasRoom"), vi.spyOn(engine.Job.prototype, "delete")];
  const opened = () => open.mock.results.length;
  return () => (opened() === 0 ? Number.NaN : opened() - close.mock.calls.length);
}

describe("cancelling", () => {
  test.each<[string, (controls: Controls<unknown>) => Promise<unknown>]>([
    ["train", (controls) => train(noisy, { ...endless, ...controls })],
    ["train with no option", (controls) => train(noisy, controls)],
    ["record", (controls) => record(noisy, { ...endless, ...controls })],
    ["repeat", (controls) => repeat(noisy, { ...endless, ...controls })],
    ["separability", (controls) => separability(noisy, controls)],
  ])("%s stops at its next pause, with the reason, and frees its rows", async (_, call) => {
    hurryClock();
    const openJobs = watchJobs();
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort("enough"));
    await expect(call({ signal: controller.signal, onProgress })).rejects.toBe("enough");
    expect(onProgress).toHaveBeenCalledOnce();
    expect(openJobs()).toBe(0);
    await expect(call({ signal: AbortSignal.abort() })).rejects.toMatchObject({ name: "AbortError" });
  });

  test("a timer gets its turn during an endless run", async () => {
    await expect(train(noisy, { ...endless, signal: AbortSignal.timeout(1) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
  });

  test("an error from onProgress ends the call", async () => {
    const openJobs = watchJobs();
    const onProgress = () => expect.fail("from the caller");
    await expect(train(noisy, { ...endless, onProgress })).rejects.toThrow("from the caller");
    expect(openJobs()).toBe(0);
  });
});

test("progress rises, and neither slicing nor another run in between changes the result", async () => {
  const options: Options = { maxEpochs: 200, order: "shuffle" };
  const alone = await train(noisy, options);
  hurryClock();
  const reports: number[] = [];
  const onProgress: Controls["onProgress"] = ({ updates }) => reports.push(updates);
  const [together] = await Promise.all([
    train(noisy, { ...options, onProgress }),
    train(noisy, { maxEpochs: 200 }),
  ]);
  expect(together).toEqual(alone);
  expect(reports.length).toBeGreaterThan(3);
  expect(reports).toEqual([...new Set(reports)].sort((a, b) => a - b));
  expect(reports.at(-1)).toBeLessThanOrEqual(alone.updates);
});

describe("memory", () => {
  const calls = [
    async () => predict(await train(small, { rule: "pocket", order: "shuffle" }), small.x),
    () => train(small, { kernel: { type: "rbf", gamma: 1 }, standardize: true }),
    () => train({ x: small.x, y: small.x.map(([value]) => Math.round(value)) }, { maxEpochs: 3 }),
    () => separability(small, { features: ["x1", "x2", "x3", "x1*x2"] }),
  ];

  test("stays flat over thousands of calls, failed ones included", async () => {
    const round = async () => {
      for (const call of calls) await call();
      await expect(train(small, { picks: [200] })).rejects.toThrow("picks");
      await expect(record({ ...small, x: small.x.with(199, []) })).rejects.toThrow("Row 199");
    };
    await round();
    const before = heapBytes();
    const openJobs = watchJobs();
    for (let count = 0; count < 1000; count++) await round();
    expect(openJobs()).toBe(0);
    expect(heapBytes()).toBe(before);
  });

  test("stays flat over 14,000 recordings of 1,000 × 10 that are closed", async () => {
    const { x, y } = planeData(3, 1000, 10);
    const data = { x: Float64Array.from(x.flat()), columns: 10, y };
    (await record(data, { maxEpochs: 1 })).close();
    const before = heapBytes();
    for (let count = 0; count < 14_000; count++) (await record(data, { maxEpochs: 1 })).close();
    expect(heapBytes()).toBe(before);
  });

  test("of a recording is freed once nothing refers to it", async () => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    const openJobs = watchJobs();
    const { at, model } = await record(small);
    await Promise.all(times(10, async () => void (await (await record(small)).at({ updates: 1 }))));
    await vi.waitFor(() => {
      collect();
      expect(openJobs()).toBe(1);
    }, 60_000);
    expect((await at({})).weights).toEqual(model.weights);
  });

  test("running out is a clear error, after which other calls work", async () => {
    const rows = 200_000;
    const data = { x: new Float64Array(rows), columns: 1, y: times(rows, (row) => row % 2) };
    await expect(train(data, { features: times(2000, () => "x1") })).rejects.toThrow(/not enough memory/);
    expect((await train(small)).status).toBe("converged");
  });

  test("with any amount left, a call gives its usual answer or that error", async () => {
    const all = [...calls, () => train(noisy, { maxEpochs: 2 }), () => separability(noisy)];
    const usual = await Promise.all(all.map((call) => call()));
    const ballast = [];
    const fillWith = (rows: number) => {
      for (let job = takeRoom(rows); job; job = takeRoom(rows)) ballast.push(job);
    };
    const reserve = takeRoom(1e6);
    for (const rows of [1e7, 1e5, 1e3]) fillWith(rows);
    reserve.delete();
    const outcomes = new Set<string>();
    fillWith(1e4);
    for (let freed = 0; freed < 90; freed++) {
      for (const [index, call] of all.entries()) {
        const outcome = await call().catch((error: Error) => error);
        if (outcome instanceof Error) expect(outcome.message).toMatch(/not enough memory/);
        // A verdict that has no room to work in says so in its own way.
        else if (!("reason" in outcome && outcome.reason === "too-large"))
          expect(outcome).toEqual(usual[index]);
        outcomes.add(`${index} ${outcome instanceof Error}`);
      }
      (ballast.pop() ?? expect.fail()).delete();
    }
    for (const job of ballast) job.delete();
    expect(outcomes).toContain("4 true");
    expect(outcomes).toContain("4 false");
    expect(await Promise.all(all.map((call) => call()))).toEqual(usual);
  });
});
