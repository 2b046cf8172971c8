import { LabError, quote } from "../text/text.ts";
import { checkFields, isRecord } from "./fields.ts";
import { type Job, predictRows, withJob } from "./job.ts";
import type { Label } from "./labels.ts";
import { type Classifier, checkClassifier, columnsOf, type Verdict } from "./model.ts";
import { engine, loadEngine } from "./module.ts";
import { namesRun, type Options, optionTable } from "./options.ts";
import { countRows, type Data, type LabelOf, type Matrix, readRows } from "./rows.ts";
import { inSlices } from "./slices.ts";
import type { Trained } from "./trained.ts";
import * as words from "./words.ts";

export interface Controls<Report = { updates: number; epochs: number }> {
  /** Aborting it rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** Called every few milliseconds while a long call works. */
  onProgress?: (progress: Report) => void;
}

/** Parts the checked training options from the controls. */
export function splitOptions<Given extends Options & Controls<never>>(given: Given, table = optionTable) {
  if (!isRecord(given as unknown)) checkFields(table, given);
  const { signal, onProgress, ...options } = given;
  checkFields(table, options);
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    throw new LabError(words.badValue, "signal", quote(signal), "AbortSignal");
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new LabError(words.badValue, "onProgress", quote(onProgress), "(progress) => { … }");
  }
  return { signal, onProgress: onProgress as Given["onProgress"], options };
}

export function report(job: Job, onProgress: Controls["onProgress"]): void {
  if (!onProgress) return;
  const { updates, epochs } = job.progress();
  onProgress({ updates, epochs });
}

/** The textbook's run if an option names the run; else the best model at hand, promptly. */
export async function train<Given extends Data>(
  data: Given,
  given: Options & Controls = {},
): Promise<Trained<LabelOf<Given>>> {
  const { signal, onProgress, options } = splitOptions(given);
  const rows = readRows(data, options.positive);
  if (!engine) await loadEngine();
  let running: Job | undefined;
  const work = withJob(rows, (job) => {
    running = job;
    return namesRun(options) ? job.train(options) : job.fit(options);
  });
  return inSlices(work, { signal, onPause: () => running && report(running, onProgress) });
}

/** The class of each row. */
export async function predict<Kind extends Label>(
  model: Classifier<Kind>,
  x: Matrix,
  { signal }: Pick<Controls, "signal"> = {},
): Promise<Kind[]> {
  checkClassifier(model);
  const count = countRows(x, columnsOf(model));
  if (!engine) await loadEngine();
  return inSlices(predictRows(model, x, count), { signal });
}

/** Whether any separator exists in the space that these options train in, with the proof. */
export async function separability(
  data: Data,
  given: Options & Controls<{ milliseconds: number }> = {},
): Promise<Verdict> {
  const { signal, onProgress, options } = splitOptions(given);
  const rows = readRows(data, options.positive);
  if (!engine) await loadEngine();
  const work = withJob(rows, (job) => {
    job.setProblem(options);
    return job.decide(true);
  });
  const began = performance.now();
  return inSlices(work, { signal, onPause: () => onProgress?.({ milliseconds: performance.now() - began }) });
}
