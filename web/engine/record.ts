/// <reference lib="esnext.disposable" preserve="true" />
import { type Controls, report, splitOptions } from "./calls.ts";
import { checkFields, whole } from "./fields.ts";
import { Job, type Place } from "./job.ts";
import type { Label } from "./labels.ts";
import type { Classifier } from "./model.ts";
import { loadEngine } from "./module.ts";
import type { Options } from "./options.ts";
import { type Data, type LabelOf, readRows } from "./rows.ts";
import { inSlices, type Sliced } from "./slices.ts";
import type { Trained } from "./trained.ts";

/** The run at one place: the loop's weights there, in the data's units, and the visit that led to them. */
export interface Step<Kind extends Label = Label> extends Classifier<Kind> {
  updates: number;
  epochs: number;
  visits: number;
  /** The latest row visited, with its score before any update; null at the start. */
  visit: { row: number; score: number; mistake: boolean } | null;
  /** For each row, rate × the updates on it. */
  alphas: number[];
}

export interface Recording<Kind extends Label = Label> {
  model: Trained<Kind>;
  /** Replays to a place, or to the end if that comes first. */
  at(place: Place): Promise<Step<Kind>>;
  /** The memory that the checkpoints take. */
  historyBytes: number;
  /** Frees the rows and the checkpoints. `model` stays good; `at` rejects from then on. */
  close(): void;
  [Symbol.dispose](): void;
}

const placeTable = { updates: whole(0), epochs: whole(0), visits: whole(0) };
// Where the symbol is missing, compilers of `using` look for this one.
const dispose: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");
const unreachable = /* @__PURE__ */ new FinalizationRegistry<Job>((job) => job.close());

function* stepAt<Kind extends Label>(job: Job<Kind>, place: Place): Sliced<Step<Kind>> {
  checkFields<Place>(placeTable, place);
  yield* job.seek(place);
  const { updates, epochs, visits } = job.progress();
  const { row, score, mistake, alphas } = job.step();
  const visit = visits > 0 ? { row, score, mistake } : null;
  return { ...job.classifier(true), updates, epochs, visits, visit, alphas: Array.from(alphas) };
}

/** Makes the textbook's run, and keeps what is needed to go back to any step. */
export async function record<Given extends Data>(
  data: Given,
  given: Options & Controls = {},
): Promise<Recording<LabelOf<Given>>> {
  const { signal, onProgress, options } = splitOptions(given);
  const rows = readRows(data, options.positive);
  await loadEngine();
  const job = new Job(rows);
  try {
    await inSlices(job.fill(rows.x), { signal });
    const model = await inSlices(job.train(options, true), {
      signal,
      onPause: () => report(job, onProgress),
    });
    let queue: Promise<unknown> = Promise.resolve();
    const at = (place: Place): Promise<Step> => {
      // Naming `at` here keeps it, and so the job, alive until the last answer is in.
      const step = queue.then(() => inSlices(stepAt(job, place)));
      queue = step.then(
        () => at,
        () => at,
      );
      return step;
    };
    const close = () => {
      unreachable.unregister(job);
      job.close();
    };
    unreachable.register(at, job, job);
    return { model, at, historyBytes: job.historyBytes(), close, [dispose]: close };
  } catch (error) {
    job.close();
    throw error;
  }
}
