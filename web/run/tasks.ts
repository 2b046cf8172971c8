import { inSlices, type Sliced } from "../engine/slices.ts";

/** What the eye is waiting for comes first. */
export const ranks = { shown: 0, main: 1, extra: 2, last: 3 } as const;
export type Rank = (typeof ranks)[keyof typeof ranks];

interface Task {
  rank: number;
  key: unknown;
  work?: Sliced<unknown>;
  value?: unknown;
}

const millisecondsAtOnce = [4, 3, 2, 1];
/** For more, even making room takes most of a frame, and nothing would be finished in it. */
const mostNumbersAtOnce = 3_000_000;
/** An action always begins at once, since only work that has begun can say that it was cancelled. */
const action = "action ";

/** Computes values when they are first wanted: at once if that is quick, else in slices in the background. */
export class Tasks {
  error?: unknown;
  /** The error was in the run itself, and not in something beside it. */
  hasFailed = false;
  readonly #tasks = new Map<string, Task>();
  readonly #onChange: () => void;
  #background?: AbortController;
  #hasNews = false;
  #actions = 0;
  readonly #reportInterval: number;
  readonly #beginsAtOnce: boolean;

  /** `onChange` is also called now and then while work goes on. `size` is how many numbers the work is about. */
  constructor(onChange: () => void, size: number) {
    // Showing progress scores every row, which must not take the time from the run.
    this.#reportInterval = 100 + size / 10_000;
    this.#beginsAtOnce = size <= mostNumbersAtOnce;
    this.#onChange = onChange;
  }

  /**
   * The latest value of this name. A new key has it computed again, once any work on the old key is done:
   * starting afresh on every move of a scrubber would never finish anything.
   */
  want<Value>(name: string, rank: number, key: unknown, start: () => Sliced<Value>): Value | undefined {
    let task = this.#tasks.get(name);
    if (!task || (task.key !== key && !task.work)) {
      task = { rank, key, work: start(), value: task?.value };
      this.#tasks.set(name, task);
      if (this.#beginsAtOnce || name.startsWith(action)) this.#begin(task);
    }
    if (task.work) this.#workInBackground();
    return task.value as Value | undefined;
  }

  /** Does some work in its turn. The promise is rejected if the work fails, is cancelled or is aborted. */
  finish<Value>(work: Sliced<Value>, signal?: AbortSignal): Promise<Value> {
    const name = action + this.#actions++;
    const tasks = this.#tasks;
    return new Promise((resolve, reject) => {
      this.want(name, ranks.shown, 0, function* () {
        try {
          let step = work.next();
          for (; !step.done; step = work.next()) {
            yield;
            signal?.throwIfAborted();
          }
          resolve(step.value);
        } catch (error) {
          reject(error);
        } finally {
          tasks.delete(name);
          work.return(undefined as Value);
          reject(new DOMException("The run was closed.", "AbortError"));
        }
      });
    });
  }

  /** Whether any work is in hand, of this rank or a more urgent one. */
  isBusy(rank: Rank = ranks.last): boolean {
    return [...this.#tasks.values()].some((task) => task.work && task.rank <= rank);
  }

  /** Does nothing more until something is wanted again. */
  pause(): void {
    this.#background?.abort();
    this.#background = undefined;
  }

  /** Drops unfinished work, all or of one name, which releases what it holds. */
  cancel(only?: string): void {
    for (const [name, task] of this.#tasks) {
      if (!task.work || (only && name !== only)) continue;
      task.work.return(undefined);
      this.#tasks.delete(name);
    }
  }

  #begin(task: Task): void {
    const deadline = performance.now() + millisecondsAtOnce[task.rank];
    do this.#advance(task);
    while (task.work && performance.now() < deadline);
  }

  #advance(task: Task): void {
    try {
      const step = task.work?.next();
      if (!step?.done) return;
      task.value = step.value;
    } catch (error) {
      this.error = error;
      this.hasFailed ||= task.rank < ranks.extra;
    }
    task.work = undefined;
  }

  *#takeTurns(signal: AbortSignal): Sliced<void> {
    for (let turn = 0; !signal.aborted; turn++) {
      const waiting = [...this.#tasks.values()].filter((task) => task.work);
      const rank = Math.min(...waiting.map((task) => task.rank));
      const first = waiting.filter((task) => task.rank === rank);
      if (first.length === 0) break;
      // The run and the verdict take turns. Others may seek, and two seeks in turn would undo each other.
      const task = first[rank === ranks.main ? turn % first.length : 0];
      this.#advance(task);
      this.#hasNews ||= !task.work;
      yield;
    }
    if (signal.aborted) return;
    this.#background = undefined;
    this.#onChange();
  }

  #workInBackground(): void {
    if (this.#background) return;
    this.#background = new AbortController();
    const { signal } = this.#background;
    let reported = performance.now();
    const onPause = () => {
      if (!this.#hasNews && performance.now() - reported < this.#reportInterval) return;
      reported = performance.now();
      this.#hasNews = false;
      this.#onChange();
    };
    // Not in this task, which may be drawing a frame.
    setTimeout(() => inSlices(this.#takeTurns(signal), { onPause }));
  }
}
