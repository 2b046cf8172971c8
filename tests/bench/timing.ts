export interface Timed {
  milliseconds: number;
  /** What was computed, for comparing tools. Absent where a tool's run is by design a different one. */
  answer?: number[];
}

/** peers.py keeps to these too. */
export const method = {
  batchMilliseconds: 5,
  totalMilliseconds: 300,
  leastBatches: 3,
  longMilliseconds: 1500,
};

/** The best time of a call. Short calls are timed in batches, because a browser's clock is coarse. */
export async function bestTime<Result>(
  call: () => Result | Promise<Result>,
  read: (result: Result) => number[] | undefined,
): Promise<Timed> {
  let best = Infinity;
  for (let batches = 1, spent = 0; ; batches++) {
    const began = performance.now();
    let [calls, taken] = [0, 0];
    let result: Result | Promise<Result>;
    do {
      result = call();
      if (result instanceof Promise) result = await result;
      calls++;
      taken = performance.now() - began;
    } while (taken < method.batchMilliseconds);
    best = Math.min(best, taken / calls);
    spent += taken;
    const isEnough = spent > method.totalMilliseconds && batches >= method.leastBatches;
    if (isEnough || spent > method.longMilliseconds) return { milliseconds: best, answer: read(result) };
  }
}
