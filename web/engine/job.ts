import type * as Wasm from "#wasm";
import { LabError } from "../text/text.ts";
import { assessInParts } from "./assess-in-parts.ts";
import {
  checkedSize,
  chunk,
  raise,
  readModel,
  readProgress,
  readVerdict,
  toEngineModel,
  withOptions,
} from "./convert.ts";
import { sources, statuses } from "./facts.generated.ts";
import type { Label } from "./labels.ts";
import type { Classifier, Verdict } from "./model.ts";
import { engine } from "./module.ts";
import type { Options } from "./options.ts";
import { type Remedy, readRemedy } from "./remedy.ts";
import { copyRows, type Rows } from "./rows.ts";
import type { Sliced } from "./slices.ts";
import { checkStage, type Stage } from "./stage.ts";
import type { Trained } from "./trained.ts";
import type { Assessment, RawStep } from "./types.ts";
import * as words from "./words.ts";

/** Multiply-adds between two chances to pause: about a millisecond. */
const workAtOnce = 2_000_000;
const numbersInCache = 32_768;

export type Progress = ReturnType<typeof readProgress>;

/** A place in a run: the first moment at which any of these counts is reached. `epochs` counts those ended. */
export interface Place {
  updates?: number;
  epochs?: number;
  visits?: number;
}

/** Rows in the engine's memory and one run on them. Whoever opens a job closes it; a call out of turn throws. */
export class Job<Kind extends Label = Label> {
  readonly count: number;
  readonly columns: number;
  readonly classes: Kind[];
  readonly #handle: Wasm.Job;
  #stage: Stage = "open";
  #options: Options = {};

  constructor({ y, columns, classes, declaresClasses = false }: Rows<Kind>) {
    this.count = y.length;
    this.columns = columns;
    this.classes = classes;
    this.#handle = new engine.Job(y.length, columns, classes.length, declaresClasses);
    if (!this.#handle.hasRoom()) {
      this.close();
      throw new LabError(words.outOfMemory);
    }
    this.#handle.labels().set(y);
  }

  /** Copies the rows in; the first thing to do with a job. */
  *fill(x: Rows["x"]): Sliced<void> {
    const atOnce = Math.ceil(workAtOnce / 8 / this.columns);
    for (let from = 0; from < this.count; from += atOnce) {
      if (from > 0) yield;
      const target = this.#handleAt("open")
        .rows()
        .subarray(from * this.columns);
      copyRows(x, this.columns, target, from, Math.min(from + atOnce, this.count));
    }
  }

  close(): void {
    if (this.#stage !== "closed") this.#handle.delete();
    this.#stage = "closed";
  }

  /** Sets the problem, in place of any earlier one and its run. */
  setProblem(options: Options, tracksAlphas = false): void {
    this.#replaceProblem(options, (converted) => {
      converted.trackAlphas = tracksAlphas;
      raise(this.#handle.setProblem(converted));
    });
    this.#stage = "hasProblem";
  }

  /** Makes the passes over the rows that start() would otherwise make at once. */
  *prepare(): Sliced<void> {
    while (!this.#handleAt("hasProblem").prepare(workAtOnce)) yield;
  }

  start(keepsHistory = false): void {
    const handle = this.#handleAt("hasProblem");
    // The earlier run is gone even if this one fails to start.
    this.#stage = "hasProblem";
    raise(handle.start(keepsHistory));
    this.#stage = keepsHistory ? "recorded" : "started";
  }

  /** Trains on for a moment from the furthest place reached. True once the run has ended. */
  extend(work = workAtOnce): boolean {
    return this.#handleAt("started").extend(work);
  }

  /** The textbook's run. */
  *train(options: Options, keepsHistory = false): Sliced<Trained<Kind>> {
    this.setProblem(options, keepsHistory);
    yield* this.prepare();
    this.start(keepsHistory);
    while (!this.extend()) yield;
    return this.result();
  }

  /** The best model at hand: the loop's, a separator, or the best found. It leaves the job with no run. */
  *fit(options: Options): Sliced<Trained<Kind>> {
    this.#replaceProblem(options, (converted) => this.#handle.beginFit(converted));
    return yield* this.#find();
  }

  /** Looks for the model with the fewest errors. It leaves the job with no run. */
  *search(options: Options, effort: "quick" | "thorough"): Sliced<Trained<Kind>> {
    this.#replaceProblem(options, (converted) => this.#handle.beginSearch(converted, engine.Effort[effort]));
    return yield* this.#find();
  }

  /** The simplest change that would separate rows that `options` cannot, if any. It leaves the job with no run. */
  *remedy(options: Options, { hasNamedColumns = false } = {}): Sliced<Remedy | undefined> {
    this.#replaceProblem(options, (converted) => this.#handle.beginRemedy(converted));
    while (!this.#handleAt("open").find(workAtOnce)) yield;
    const found = this.#handle.remedy();
    raise(found.error);
    // Terms of a file's columns differ so much in size that the run would crawl.
    return readRemedy(found, options.standardize || hasNamedColumns || undefined);
  }

  /** The dot product, or the kernel's value, of each row with each, as the loop reads the rows. */
  gram(): number[][] {
    const { values, error } = this.#handleAt("hasProblem").gram();
    raise(error);
    return chunk(values, this.count);
  }

  /** The RBF kernel's gamma for a width of about half the rows' own spread. */
  suitableGamma(standardize = false): number {
    return this.#handleAt("open").suitableGamma(standardize);
  }

  *seek({ updates = Infinity, epochs = Infinity, visits = Infinity }: Place): Sliced<void> {
    while (!this.#handleAt("recorded").seek(workAtOnce, { updates, epochs, visits })) yield;
  }

  *decide(measures: boolean): Sliced<Verdict> {
    while (!this.#handleAt("hasProblem").decide(workAtOnce, measures)) yield;
    return readVerdict(this.#handleAt("hasProblem").verdict());
  }

  /** All zeros until the run has started. */
  progress(): Progress {
    return readProgress(this.#handleAt("open").progress());
  }

  step(): RawStep {
    const { last, ...state } = this.#handleAt("started").step();
    return { ...last, ...state };
  }

  /** Rows as the loop reads them: a value for each term, standardised if that was asked for. */
  trainedRows(from: number, count: number): Float64Array {
    return this.#handleAt("started").trainedRows(from, count);
  }

  /** What the rule would return now; or, if `isCurrent`, the loop's present weights. */
  classifier(isCurrent = false): Classifier<Kind> {
    return readModel(this.#handleAt("started").model(isCurrent), this.classes, this.#options);
  }

  result(): Trained<Kind> {
    const { status, updates, epochs } = this.progress();
    const errors = this.#handleAt("started").errors();
    return { status, ...this.classifier(), updates, epochs, errors, source: "loop" };
  }

  historyBytes(): number {
    return this.#handleAt("recorded").historyBytes();
  }

  /** Scores every row. Without labels, only `scores` and `predicted` are filled. */
  *assess(model: Classifier, hasLabels = true): Sliced<Assessment> {
    const converted = toEngineModel(model);
    const atOnce = rowsScoredAtOnce(converted);
    const assessFrom = (from: number) => {
      const count = Math.min(atOnce, this.count - from);
      const { error, ...part } = this.#handleAt("open").assess(converted, from, count, hasLabels);
      raise(error);
      return part;
    };
    return this.count <= atOnce ? assessFrom(0) : yield* assessInParts(this.count, atOnce, assessFrom);
  }

  /** The class of each of `count` rows, which pass through this job's rows a few at a time. */
  *predict(model: Wasm.Model, x: Rows["x"], count: number): Sliced<Kind[]> {
    const { classes, columns } = this;
    const labels = new Array<Kind>(count);
    this.#handleAt("open").setModel(model);
    for (let from = 0; from === 0 || from < count; from += this.count) {
      if (from > 0) yield;
      const handle = this.#handleAt("open");
      const end = Math.min(from + this.count, count);
      copyRows(x, columns, handle.rows(), from, end);
      const refusal = handle.predict(end - from);
      raise(refusal && { ...refusal, row: from + refusal.row });
      nameClasses(handle.labels(), classes, labels, from, end);
    }
    return labels;
  }

  /** Asked anew at every call, since the job may be closed or given another problem during any pause. */
  #handleAt(needed: Stage): Wasm.Job {
    checkStage(this.#stage, needed);
    return this.#handle;
  }

  #replaceProblem(options: Options, begin: (options: Wasm.Options) => void): void {
    checkStage(this.#stage, "open");
    this.#stage = "open";
    this.#options = options;
    withOptions(options, begin);
  }

  *#find(): Sliced<Trained<Kind>> {
    while (!this.#handleAt("open").find(workAtOnce)) yield;
    const { error, status, model, updates, epochs, errors, source, last, proven } = this.#handle.found();
    raise(error);
    const trained = {
      status: statuses[status.value],
      ...readModel(model, this.classes, this.#options),
      updates,
      epochs,
      errors,
      source: sources[source.value],
      ...(sources[source.value] === "best" && { proven }),
    };
    if (!last) return trained;
    const { weights, bias, supportRows } = readModel(last.model, this.classes, this.#options);
    return { ...trained, last: { weights, bias, errors: last.errors, ...(supportRows && { supportRows }) } };
  }
}

function rowsScoredAtOnce(model: Wasm.Model): number {
  const size = checkedSize(model) * (model.kernel.type === engine.KernelType.none ? 1 : 8);
  return Math.ceil((4 * workAtOnce) / (size + 8 * model.classes + 60));
}

function nameClasses<Kind>(
  indexes: Int32Array,
  classes: Kind[],
  labels: Kind[],
  from: number,
  end: number,
): void {
  for (let row = from; row < end; row++) labels[row] = classes[indexes[row - from]];
}

/** Opens a job for one piece of work, and closes it however that ends. */
export function* withJob<Kind extends Label, Result>(
  rows: Rows<Kind>,
  use: (job: Job<Kind>) => Sliced<Result>,
): Sliced<Result> {
  const job = new Job(rows);
  try {
    yield* job.fill(rows.x);
    return yield* use(job);
  } finally {
    job.close();
  }
}

/** Scores rows that have no labels. */
export function scoreRows(
  model: Classifier,
  x: Rows["x"],
  columns: number,
  count: number,
): Sliced<Assessment> {
  const rows = { x, columns, y: new Int32Array(count), classes: model.classes };
  return withJob(rows, (job) => job.assess(model, false));
}

/** The class of each row. The engine never holds more of the rows than fit in the processor's cache. */
export function* predictRows<Kind extends Label>(
  model: Classifier<Kind>,
  x: Rows["x"],
  count: number,
): Sliced<Kind[]> {
  const converted = toEngineModel(model);
  const { columns } = converted;
  const atOnce = Math.min(count || 1, rowsScoredAtOnce(converted), Math.ceil(numbersInCache / (columns + 2)));
  const job = new Job({ x, columns, y: new Int32Array(atOnce), classes: model.classes });
  try {
    return yield* job.predict(converted, x, count);
  } finally {
    job.close();
  }
}

const findConflict = (options: Options, classes: number) =>
  withOptions(options, (converted) => engine.findConflict(converted, classes));

/** Whether the options have a meaning together, for so many classes. */
export function areCompatible(options: Options, classes: number): boolean {
  return !findConflict(options, classes);
}

export function checkCompatible(options: Options, classes: number): void {
  raise(findConflict(options, classes));
}
