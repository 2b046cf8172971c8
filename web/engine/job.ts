import { LabError } from "../text/text.ts";
import {
  modelLists,
  packOptions,
  readAssessment,
  readModel,
  readProgress,
  readStep,
  readVerdict,
} from "./convert.ts";
import { raise } from "./faults.ts";
import type { Label } from "./labels.ts";
import { type Classifier, statuses, type Verdict } from "./model.ts";
import { engine } from "./module.ts";
import type { Options } from "./options.ts";
import { type Lists, pack, unpack } from "./parcel.ts";
import { copyRows, type Rows } from "./rows.ts";
import type { Sliced } from "./slices.ts";
import { checkStage, type Stage } from "./stage.ts";
import { sources, type Trained } from "./trained.ts";
import type { Assessment, RawStep } from "./wasm.js";
import * as words from "./words.ts";

/** Multiply-adds between two chances to pause: about a millisecond. */
const workAtOnce = 2_000_000;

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
  readonly #handle: number;
  #stage: Stage = "open";
  #options: Options = {};

  constructor({ y, columns, classes }: Rows<Kind>) {
    this.count = y.length;
    this.columns = columns;
    this.classes = classes;
    this.#handle = engine.open(y.length, columns, classes.length);
    if (!this.#handle) throw new LabError(words.outOfMemory);
    engine.labels(this.#handle).set(y);
  }

  /** Copies the rows in; the first thing to do with a job. */
  *fill(x: Rows["x"]): Sliced<void> {
    const atOnce = Math.ceil(workAtOnce / 8 / this.columns);
    for (let from = 0; from < this.count; from += atOnce) {
      if (from > 0) yield;
      copyRows(
        x,
        this.columns,
        engine.rows(this.#handleAt("open")),
        from,
        Math.min(from + atOnce, this.count),
      );
    }
  }

  close(): void {
    if (this.#stage !== "closed") engine.close(this.#handle);
    this.#stage = "closed";
  }

  /** Sets the problem, in place of any earlier one and its run. */
  pose(options: Options, tracksAlphas = false): void {
    this.#sendOptions(options, tracksAlphas);
    raise(unpack(engine.pose(this.#handle)));
    this.#stage = "posed";
  }

  /** Makes the passes over the rows that start() would otherwise make at once. */
  *prepare(): Sliced<void> {
    while (!engine.prepare(this.#handleAt("posed"), workAtOnce)) yield;
  }

  start(keepsHistory = false): void {
    const handle = this.#handleAt("posed");
    // The earlier run is gone even if this one fails to start.
    this.#stage = "posed";
    raise(unpack(engine.start(handle, keepsHistory)));
    this.#stage = keepsHistory ? "recorded" : "started";
  }

  /** Trains on for a moment from the furthest place reached. True once the run has ended. */
  extend(work = workAtOnce): boolean {
    return engine.extend(this.#handleAt("started"), work);
  }

  /** The textbook's run. */
  *train(options: Options, keepsHistory = false): Sliced<Trained<Kind>> {
    this.pose(options, keepsHistory);
    yield* this.prepare();
    this.start(keepsHistory);
    while (!this.extend()) yield;
    return this.result();
  }

  /** The best model at hand: the loop's, a separator, or the best found. It leaves the job with no run. */
  *fit(options: Options): Sliced<Trained<Kind>> {
    this.#sendOptions(options);
    engine.beginFit(this.#handle);
    return yield* this.#find();
  }

  /** Looks for the model with the fewest errors. It leaves the job with no run. */
  *search(options: Options, effort: "quick" | "thorough"): Sliced<Trained<Kind>> {
    // The search counts errors under the default tie rule, and its model must say so.
    this.#sendOptions({ ...options, tie: undefined });
    engine.beginSearch(this.#handle, effort === "quick");
    return yield* this.#find();
  }

  *seek({ updates = Infinity, epochs = Infinity, visits = Infinity }: Place): Sliced<void> {
    while (!engine.seek(this.#handleAt("recorded"), workAtOnce, updates, epochs, visits)) yield;
  }

  *decide(measures: boolean): Sliced<Verdict> {
    while (!engine.decide(this.#handleAt("posed"), workAtOnce, measures)) yield;
    return readVerdict(engine.verdict(this.#handleAt("posed")));
  }

  /** All zeros until the run has started. */
  progress(): Progress {
    return readProgress(engine.progress(this.#handleAt("open")));
  }

  step(): RawStep {
    return readStep(engine.step(this.#handleAt("started")));
  }

  /** Rows as the loop reads them: a value for each term, standardised if that was asked for. */
  trainedRows(from: number, count: number): Float64Array {
    return unpack(engine.trainedRows(this.#handleAt("started"), from, count))[0];
  }

  /** What the rule would return now; or, if `isCurrent`, the loop's present weights. */
  classifier(isCurrent = false): Classifier<Kind> {
    return readModel(
      engine.model(this.#handleAt("started"), isCurrent),
      this.classes,
      this.columns,
      this.#options,
    );
  }

  result(): Trained<Kind> {
    const { status, updates, epochs } = this.progress();
    const errors = engine.errors(this.#handleAt("started"));
    return { status, ...this.classifier(), updates, epochs, errors, source: "loop" };
  }

  historyBytes(): number {
    return engine.historyBytes(this.#handleAt("recorded"));
  }

  /** Scores every row. Without labels, only `scores` and `predicted` are filled. */
  *assess(model: Classifier, hasLabels = true): Sliced<Assessment> {
    const lists = modelLists(model);
    const size = lists.reduce((sum, list) => sum + list.length, 0) * (model.kernel ? 8 : 1);
    const atOnce = Math.ceil((4 * workAtOnce) / (size + 60));
    const parts: Assessment[] = [];
    for (let from = 0; from === 0 || from < this.count; from += atOnce) {
      if (from > 0) yield;
      pack(lists);
      const part = unpack(
        engine.assess(this.#handleAt("open"), from, Math.min(atOnce, this.count - from), hasLabels),
      );
      raise(part);
      parts.push(readAssessment(part));
    }
    return parts.length === 1 ? parts[0] : joinParts(parts);
  }

  /** Asked anew at every call, since the job may be closed or posed again during any pause. */
  #handleAt(needed: Stage): number {
    checkStage(this.#stage, needed);
    return this.#handle;
  }

  /** Leaves the options for a call that replaces the problem. */
  #sendOptions(options: Options, tracksAlphas = false): void {
    checkStage(this.#stage, "open");
    this.#stage = "open";
    this.#options = options;
    packOptions(options, tracksAlphas);
  }

  *#find(): Sliced<Trained<Kind>> {
    while (!engine.find(this.#handleAt("open"), workAtOnce)) yield;
    const found = unpack(engine.found(this.#handle));
    raise(found);
    const [[, status, updates, epochs, errors, source], [lastErrors]] = found;
    const read = (isLast: boolean) =>
      readModel(engine.foundModel(this.#handle, isLast), this.classes, this.columns, this.#options);
    const model = {
      status: statuses[status],
      ...read(false),
      updates,
      epochs,
      errors,
      source: sources[source],
    };
    if (lastErrors === undefined) return model;
    const { weights, bias, supportRows } = read(true);
    return { ...model, last: { weights, bias, errors: lastErrors, ...(supportRows && { supportRows }) } };
  }
}

function joinParts(parts: Assessment[]): Assessment {
  const total = (of: (part: Assessment) => number) => parts.reduce((sum, part) => sum + of(part), 0);
  const join = <List>(
    name: "scores" | "predicted" | "margins" | "mistakes",
    Kind: new (size: number) => List,
  ) => {
    const whole = new Kind(total((part) => part[name].length));
    let at = 0;
    for (const part of parts) {
      (whole as Float64Array).set(part[name], at);
      at += part[name].length;
    }
    return whole;
  };
  return {
    scores: join("scores", Float64Array),
    predicted: join("predicted", Int32Array),
    margins: join("margins", Float64Array),
    mistakes: join("mistakes", Int32Array),
    criterion: total((part) => part.criterion),
    squaredError: total((part) => part.squaredError),
  };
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

function findConflict(options: Options, classes: number): Lists {
  packOptions(options);
  return unpack(engine.conflict(classes));
}

/** Whether the options have a meaning together, for so many classes. */
export function areCompatible(options: Options, classes: number): boolean {
  const [[fault]] = findConflict(options, classes);
  return !fault;
}

export function checkCompatible(options: Options, classes: number): void {
  raise(findConflict(options, classes));
}
