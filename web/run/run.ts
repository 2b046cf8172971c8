import { Job, type Progress } from "../engine/job.ts";
import type { Classifier, Model, Verdict } from "../engine/model.ts";
import type { Options } from "../engine/options.ts";
import type { Sliced } from "../engine/slices.ts";
import type { Assessment } from "../engine/wasm.js";
import { patch, type Scene } from "../scene/scene.ts";
import { chosenTab } from "../scene/view.ts";
import { type Sample, sampleOf, testRows, trainingRows } from "./sample.ts";
import { ranks, Tasks } from "./tasks.ts";

/** A model with what it does to each row of the sample. */
export interface Graded {
  model: Classifier;
  train: Assessment;
  test?: Assessment;
  /** The rows that prediction gets wrong. */
  wrong: number[];
  testWrong: number[];
}

/** Keeping α costs a number a row in every checkpoint, so for larger sets it waits for the dual view. */
const mostRowsWithAlphas = 2000;

const tracksAlphas = ({ data, view }: Scene) =>
  data.y.length <= mostRowsWithAlphas || chosenTab(view) === "dual";
const splitOf = ({ view }: Scene) =>
  JSON.stringify([view.versus, view.testRows, view.testFileRows, view.testShare, view.testSeed]);

/** One scene's run and verdict, worked out as they are wanted. Close it to free the engine's memory. */
export class Run {
  readonly tasks: Tasks;
  readonly sample: Sample;
  readonly options: Options;
  /** There once the rows are in the engine and the run has begun. */
  job?: Job;
  /** The furthest place that the run has reached. */
  head?: Progress;
  result?: Model;
  verdict?: Verdict;
  isStopped = false;
  /** A drag will replace this session in a moment, so long searches are not begun. */
  isDragging = false;
  readonly #scene: Scene;
  #jobs: Job[] = [];

  constructor(scene: Scene, onChange: () => void) {
    this.#scene = scene;
    this.options = scene.options;
    // Showing progress scores every row, which must not take the time from the run.
    this.tasks = new Tasks(onChange, 100 + scene.data.x.length / 10_000);
    try {
      this.sample = sampleOf(scene);
    } catch (error) {
      this.sample = sampleOf({ ...scene, options: patch(scene.options, { positive: undefined }) });
      Object.assign(this.tasks, { error, hasFailed: true });
    }
  }

  /** Whether this scene has the same run, and differs only in how it is shown. */
  suits(scene: Scene): boolean {
    const own = this.#scene;
    const hasAlphas = tracksAlphas(own) || !tracksAlphas(scene);
    return (
      scene.data === own.data && scene.options === own.options && splitOf(scene) === splitOf(own) && hasAlphas
    );
  }

  get hasConverged(): boolean {
    return this.result?.status === "converged";
  }

  get canTrain(): boolean {
    const { y, trainCount } = this.sample;
    return y.subarray(0, trainCount).some((index) => index !== y[0]);
  }

  /** Takes the run and the verdict on, as far as they go in a moment; the rest follows in the background. */
  advance(): void {
    if (this.tasks.hasFailed || this.isStopped) return;
    const job = this.tasks.want("open", ranks.shown, 0, () => this.#open());
    if (!job) return;
    this.result = this.tasks.want("run", ranks.main, 0, () => this.#run(job));
    // A run that has converged is its own proof.
    if (this.hasConverged) this.tasks.cancel("verdict");
    else this.verdict = this.tasks.want("verdict", ranks.main, 0, () => job.decide(false));
  }

  /** The verdict with its margin and mistake bound. */
  measured(): Extract<Verdict, { separable: true }> | undefined {
    const { job } = this;
    if (!job || !(this.hasConverged || this.verdict?.separable)) return undefined;
    const verdict = this.extra("measures", 0, () => job.decide(true));
    return verdict?.separable ? verdict : undefined;
  }

  /** A value that can wait for the run, and is given up when the run is stopped. */
  extra<Value>(
    name: string,
    key: unknown,
    start: () => Sliced<Value>,
    rank: number = ranks.extra,
  ): Value | undefined {
    return this.isStopped ? undefined : this.tasks.want(name, rank, key, start);
  }

  stop(): void {
    this.tasks.cancel();
    this.isStopped = true;
  }

  close(): void {
    this.tasks.cancel();
    for (const job of this.#jobs.splice(0)) job.close();
  }

  *grade(model: Classifier): Sliced<Graded> {
    const [trainJob, testJob] = this.#jobs;
    const { y, trainCount } = this.sample;
    const wrongIn = (predicted: ArrayLike<number>, from: number) => {
      const rows: number[] = [];
      for (let row = 0; row < predicted.length; row++)
        if (predicted[row] !== y[from + row]) rows.push(from + row);
      return rows;
    };
    const train = yield* trainJob.assess(model);
    const test = testJob ? yield* testJob.assess(model) : undefined;
    return {
      model,
      train,
      test,
      wrong: wrongIn(train.predicted, 0),
      testWrong: wrongIn(test?.predicted ?? [], trainCount),
    };
  }

  *#open(): Sliced<Job | undefined> {
    if (!this.canTrain) return undefined;
    for (const job of this.#jobs.splice(0)) job.close();
    for (const rows of [trainingRows(this.sample), testRows(this.sample)]) {
      if (rows.y.length === 0) continue;
      const job = new Job(rows);
      this.#jobs.push(job);
      yield* job.fill(rows.x);
    }
    const [job] = this.#jobs;
    job.pose(this.options, tracksAlphas(this.#scene));
    yield* job.prepare();
    job.start(true);
    this.head = job.progress();
    this.job = job;
    return job;
  }

  *#run(job: Job): Sliced<Model> {
    for (;;) {
      const hasEnded = job.extend();
      this.head = job.progress();
      if (hasEnded) return job.result();
      yield;
    }
  }
}
