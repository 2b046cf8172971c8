import { LabError } from "../text/text.ts";
import { type Controls, splitOptions } from "./calls.ts";
import { whole } from "./fields.ts";
import { areCompatible, scoreRows, withJob } from "./job.ts";
import { type Classifier, columnsOf, type Model } from "./model.ts";
import { loadEngine } from "./module.ts";
import { type Options, optionTable } from "./options.ts";
import { type Data, readRows } from "./rows.ts";
import { inSlices, type Sliced } from "./slices.ts";
import * as words from "./words.ts";

export type Experiment = Data & { test?: Data };

export interface Trial extends Pick<Model, "status" | "updates" | "epochs" | "errors"> {
  seed: number;
  /** The share of the test rows predicted wrongly; null without any. */
  testError: number | null;
}

function* measureError(model: Classifier, test: Data): Sliced<number> {
  const { x, columns, y, classes } = readRows(test);
  if (columns !== columnsOf(model)) throw new LabError(words.misfit, "test");
  const { predicted } = yield* scoreRows(model, x, columns, y.length);
  const names = model.classes.map(String);
  const inModel = classes.map((label) => names.indexOf(String(label)));
  return predicted.filter((index, row) => index !== inModel[y[row]]).length / y.length;
}

/** An order that a seed changes, if the other options allow one. */
export function seededOrder(options: Options, classes: number): NonNullable<Options["order"]> {
  const seeded = ["random", "shuffle", "shuffle-once"] as const;
  return seeded.find((order) => areCompatible({ ...options, order }, classes)) ?? "cyclic";
}

/** Trains `times` times, with the seeds from `seed` up, on the same data or on what a function makes for each. */
export async function repeat(
  source: Experiment | ((seed: number) => Experiment),
  given: Options & Controls<{ done: number }> & { times?: number } = {},
): Promise<Trial[]> {
  const table = { ...optionTable, times: whole(1) };
  const { signal, onProgress, options } = splitOptions(given, table);
  const { times = 1000 } = options;
  await loadEngine();
  const trials: Trial[] = [];
  function* work(): Sliced<void> {
    let { order } = options;
    for (let seed = options.seed ?? 0; trials.length < times; seed++) {
      const data = typeof source === "function" ? source(seed) : source;
      const rows = readRows(data, options.positive);
      order ??= seededOrder(options, rows.classes.length);
      const model = yield* withJob(rows, (job) => job.train({ ...options, order, seed }));
      const { status, updates, epochs, errors } = model;
      const testError = data.test ? yield* measureError(model, data.test) : null;
      trials.push({ seed, status, updates, epochs, errors, testError });
      yield;
    }
  }
  await inSlices(work(), { signal, onPause: () => onProgress?.({ done: trials.length }) });
  return trials;
}
