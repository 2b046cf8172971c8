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
import type { Classifier, Model, Verdict } from "./model.ts";
import { engine } from "./module.ts";
import type { Options } from "./options.ts";
import { type Lists, pack, unpack } from "./parcel.ts";
import { copyRows, type Rows } from "./rows.ts";
import type { Work } from "./slices.ts";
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

/** Rows in the engine's memory and one run on them. Whoever opens a job closes it. */
export class Job<Kind extends Label = Label> {
  readonly count: number;
  readonly columns: number;
  readonly classes: Kind[];
  #handle: number;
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
  *fill(x: Rows["x"]): Work<void> {
    const atOnce = Math.ceil(workAtOnce / 8 / this.columns);
    for (let from = 0; from < this.count; from += atOnce) {
      if (from > 0) yield;
      copyRows(x, this.columns, engine.rows(this.#handle), from, Math.min(from + atOnce, this.count));
    }
  }

  close(): void {
    if (this.#handle) engine.close(this.#handle);
    this.#handle = 0;
  }

  /** Sets the problem, in place of any earlier one and its run. */
  pose(options: Options, tracksAlphas = false): void {
    this.#options = options;
    packOptions(options, tracksAlphas);
    raise(unpack(engine.pose(this.#handle)));
  }

  /** Makes the passes over the rows that start() would otherwise make at once. */
  *prepare(): Work<void> {
    while (!engine.prepare(this.#handle, workAtOnce)) yield;
  }

  start(keepsHistory = false): void {
    raise(unpack(engine.start(this.#handle, keepsHistory)));
  }

  /** Trains on for a moment from the furthest place reached. True once the run has ended. */
  extend(work = workAtOnce): boolean {
    return engine.extend(this.#handle, work);
  }

  *train(options: Options, keepsHistory = false): Work<Model<Kind>> {
    this.pose(options, keepsHistory);
    yield* this.prepare();
    this.start(keepsHistory);
    while (!this.extend()) yield;
    return this.result();
  }

  *seek({ updates = Infinity, epochs = Infinity, visits = Infinity }: Place): Work<void> {
    while (!engine.seek(this.#handle, workAtOnce, updates, epochs, visits)) yield;
  }

  *decide(measures: boolean): Work<Verdict> {
    while (!engine.decide(this.#handle, workAtOnce, measures)) yield;
    return readVerdict(engine.verdict(this.#handle));
  }

  progress(): Progress {
    return readProgress(engine.progress(this.#handle));
  }

  step(): RawStep {
    return readStep(engine.step(this.#handle));
  }

  /** Rows as the loop reads them: a value for each term, standardised if that was asked for. */
  trainedRows(from: number, count: number): Float64Array {
    return unpack(engine.trainedRows(this.#handle, from, count))[0];
  }

  /** What the rule would return now; or, if `isCurrent`, the loop's present weights. */
  classifier(isCurrent = false): Classifier<Kind> {
    return readModel(engine.model(this.#handle, isCurrent), this.classes, this.columns, this.#options);
  }

  result(): Model<Kind> {
    const { status, updates, epochs } = this.progress();
    return { status, ...this.classifier(), updates, epochs, errors: engine.errors(this.#handle) };
  }

  historyBytes(): number {
    return engine.historyBytes(this.#handle);
  }

  /** Scores every row. Without labels, only `scores` and `predicted` are filled. */
  *assess(model: Classifier, hasLabels = true): Work<Assessment> {
    const lists = modelLists(model);
    const size = lists.reduce((sum, list) => sum + list.length, 0) * (model.kernel ? 8 : 1);
    const atOnce = Math.ceil((4 * workAtOnce) / (size + 60));
    const parts: Assessment[] = [];
    for (let from = 0; from === 0 || from < this.count; from += atOnce) {
      if (from > 0) yield;
      pack(lists);
      const part = unpack(engine.assess(this.#handle, from, Math.min(atOnce, this.count - from), hasLabels));
      raise(part);
      parts.push(readAssessment(part));
    }
    return parts.length === 1 ? parts[0] : joinParts(parts);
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
  use: (job: Job<Kind>) => Work<Result>,
): Work<Result> {
  const job = new Job(rows);
  try {
    yield* job.fill(rows.x);
    return yield* use(job);
  } finally {
    job.close();
  }
}

/** Scores rows that have no labels. */
export function scoreRows(model: Classifier, x: Rows["x"], columns: number, count: number): Work<Assessment> {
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
