import { Job } from "../engine/job.ts";
import type { Classifier, Model } from "../engine/model.ts";
import { inputCount, startRows } from "../engine/options.ts";
import type { Sliced } from "../engine/slices.ts";
import { patch, type Scene, startingAt } from "../scene/scene.ts";
import { hasSplit, type Split, splitOf } from "../scene/split.ts";
import { LabError, text } from "../text/text.ts";
import { type Frame, type FramePlace, frameAt } from "./frame.ts";
import type { Ask, Graded, Question, RunState, Workbench } from "./question.ts";
import { sampleOf, testRows, trainingRows } from "./sample.ts";
import { type Rank, ranks, Tasks } from "./tasks.ts";

/** Keeping α costs a number a row in every checkpoint, so for larger sets it waits until a view shows it. */
const mostRowsWithAlphas = 2000;

function checkWeights({ view, options }: Scene, { outputs, columns }: RunState["sample"]): void {
  if (!view.weights) return;
  if (options.kernel)
    throw new LabError(text("A kernel has no weights to set by hand. Remove one of the two."));
  const [rows, terms] = [startRows(view.weights), inputCount(options, columns)];
  if (rows.length !== outputs || rows[0].length !== terms + 1)
    throw new LabError(
      text("These points need {0} {0|weight|weights} and a bias, in {1} {1|row|rows}."),
      terms,
      outputs,
    );
}

/** A scene whose positive class or weights do not fit it still has points to show, beside the error. */
function firstState(scene: Scene): RunState {
  const { options } = scene;
  const idle = {
    options,
    isByHand: !!scene.view.weights,
    hasConverged: false,
    isStopped: false,
    isDragging: false,
  };
  try {
    const sample = sampleOf(scene);
    if (hasTwoClasses(sample)) checkWeights(scene, sample);
    return { ...idle, sample, canTrain: hasTwoClasses(sample), hasFailed: false };
  } catch (error) {
    const sample = sampleOf({ ...scene, options: patch(options, { positive: undefined }) });
    return { ...idle, sample, canTrain: true, error, hasFailed: true };
  }
}

const hasTwoClasses = ({ y, trainCount, declaresClasses }: RunState["sample"]) =>
  y.subarray(0, trainCount).some((index) => declaresClasses || index !== y[0]);

const rowsAtOnce = 200_000;

/** The rows, from one on, whose classes are not the predicted ones. */
function* wrongRows(predicted: ArrayLike<number>, y: Int32Array, from: number): Sliced<number[]> {
  const rows: number[] = [];
  const check = (first: number, end: number) => {
    for (let row = first; row < end; row++) if (predicted[row] !== y[from + row]) rows.push(from + row);
  };
  for (let first = 0; first < predicted.length; first += rowsAtOnce) {
    if (first > 0) yield;
    check(first, Math.min(first + rowsAtOnce, predicted.length));
  }
  return rows;
}

/** One scene's run and verdict, and the answers to questions about them. Close it to free the engine's memory. */
export class Run {
  readonly #data: Scene["data"];
  readonly #split: Split;
  readonly #keepsAlphas: boolean;
  readonly #tasks: Tasks;
  readonly #waiting: (() => void)[] = [];
  #state: RunState;
  #jobs: Job[] = [];

  constructor(scene: Scene, needsAlphas: boolean, onChange: () => void = () => {}) {
    this.#data = scene.data;
    this.#split = splitOf(scene.view);
    this.#keepsAlphas = needsAlphas || scene.data.y.length <= mostRowsWithAlphas;
    this.#state = firstState(scene);
    this.#tasks = new Tasks(() => {
      this.#wake();
      onChange();
    }, scene.data.x.length);
  }

  get state(): RunState {
    const { error, hasFailed } = this.#tasks;
    if (error && error !== this.#state.error) this.#update({ error, hasFailed });
    return this.#state;
  }

  /** Whether this scene has the same run, and differs only in how it is shown. */
  suits({ data, options, view }: Scene, needsAlphas: boolean): boolean {
    const isSame = data === this.#data && options === this.#state.options && hasSplit(view, this.#split);
    return isSame && (this.#keepsAlphas || !needsAlphas);
  }

  /** Takes the run and the verdict on, as far as they go in a moment; the rest follows in the background. */
  advance(isDragging = false): void {
    this.#update({ isDragging });
    const { hasFailed, isStopped, canTrain } = this.state;
    if (hasFailed || isStopped || !canTrain) return;
    const tasks = this.#tasks;
    const job = tasks.want("open", ranks.shown, 0, () => this.#open());
    if (!job || this.#state.isByHand) return;
    const result = tasks.want("run", ranks.main, 0, () => this.#train(job));
    const hasConverged = result?.status === "converged";
    // A run that has converged is its own proof.
    if (hasConverged) tasks.cancel("verdict");
    const verdict = hasConverged
      ? this.#state.verdict
      : tasks.want("verdict", ranks.main, 0, () => job.decide(false));
    this.#update({ result, hasConverged, verdict });
  }

  /** The latest answer. Work that takes more than a few milliseconds goes on in the background. */
  readonly ask: Ask = (question) => {
    const { state } = this;
    if (!state.head || state.hasFailed || question.applies?.(state) === false) return undefined;
    const { name, rank = ranks.extra } = question;
    return this.#tasks.want(name, rank, question.key?.(state), () => question.work(this.#bench()));
  };

  /** The frame at a place; while that is being worked out, the one before. */
  at(place: FramePlace): Frame | undefined {
    return this.ask(frameAt(place));
  }

  /** Does the work of an action or an export, in its turn. The run must have begun. */
  finish<Value>(work: (bench: Workbench) => Sliced<Value>, signal?: AbortSignal): Promise<Value> {
    return this.#tasks.finish(work(this.#bench()), signal);
  }

  isBusy(rank?: Rank): boolean {
    return this.#tasks.isBusy(rank);
  }

  /** Resolves when background work has something new to show, or is dropped. */
  nextChange(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Does nothing more until something is asked again. */
  pause(): void {
    this.#tasks.pause();
  }

  /** Drops the unfinished work on one question, or on all. */
  cancel(question?: Question): void {
    this.#tasks.cancel(question?.name);
    this.#wake();
  }

  setStopped(isStopped: boolean): void {
    if (isStopped) this.cancel();
    this.#update({ isStopped });
  }

  close(): void {
    this.setStopped(true);
    this.#update({ hasFailed: true });
    for (const job of this.#jobs.splice(0)) job.close();
  }

  #wake(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #update(changes: Partial<RunState>): void {
    this.#state = { ...this.#state, ...changes };
  }

  #bench(): Workbench {
    return { state: this.state, job: this.#jobs[0], grade: (model) => this.#grade(model) };
  }

  *#grade(model: Classifier): Sliced<Graded> {
    const [trainJob, testJob] = this.#jobs;
    const { y, trainCount } = this.#state.sample;
    const train = yield* trainJob.assess(model);
    const test = testJob ? yield* testJob.assess(model) : undefined;
    const wrong = yield* wrongRows(train.predicted, y, 0);
    const testWrong = yield* wrongRows(test?.predicted ?? [], y, trainCount);
    return { model, train, test, wrong, testWrong };
  }

  *#open(): Sliced<Job> {
    const { sample, options } = this.#state;
    for (const job of this.#jobs.splice(0)) job.close();
    for (const rows of [trainingRows(sample), testRows(sample)]) {
      if (rows.y.length === 0) continue;
      const job = new Job(rows);
      this.#jobs.push(job);
      yield* job.fill(rows.x);
    }
    const [job] = this.#jobs;
    const { weights } = this.#split;
    job.setProblem(weights ? startingAt(options, weights) : options, this.#keepsAlphas);
    yield* job.prepare();
    job.start(true);
    this.#update({ head: job.progress(), units: options.units && job.classifier().units });
    return job;
  }

  *#train(job: Job): Sliced<Model> {
    for (;;) {
      const hasEnded = job.extend();
      this.#update({ head: job.progress() });
      if (hasEnded) return job.result();
      yield;
    }
  }
}
