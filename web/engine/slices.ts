const sliceMilliseconds = 8;

/** Lets input and painting through. A message, unlike a timer, is not delayed by 4 ms or in hidden tabs. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Long work as a generator: each `yield` is a place to pause, a millisecond or two after the last. */
export type Sliced<Result> = Generator<void, Result, void>;

export interface SliceOptions {
  signal?: AbortSignal;
  /** Called before each pause. */
  onPause?: () => void;
}

/** Does the work in slices of a few milliseconds. The first slice runs before this function returns. */
export async function inSlices<Result>(work: Sliced<Result>, { signal, onPause }: SliceOptions = {}) {
  try {
    for (;;) {
      signal?.throwIfAborted();
      const deadline = performance.now() + sliceMilliseconds;
      do {
        const step = work.next();
        if (step.done) return step.value;
      } while (performance.now() < deadline);
      onPause?.();
      await nextTask();
    }
  } finally {
    // Runs the work's own `finally` blocks, which release what it holds.
    work.return(undefined as Result);
  }
}

export function atOnce<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
