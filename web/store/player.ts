import { tooLateToPick } from "../element/words.ts";
import type { Job } from "../engine/job.ts";
import type { Sliced } from "../engine/slices.ts";
import { endOfEpoch, lastStep } from "../run/frame.ts";
import type { Run } from "../run/run.ts";
import { readUpdates } from "../run/trace.ts";
import { withOptions, withView } from "../scene/scene.ts";
import { LabError } from "../text/text.ts";
import type { Store } from "./store.ts";

export const speeds = [0.5, 1, 3, 10, 100, 1000, 100_000];
const tweenMilliseconds = 400;
const mostPicks = 10_000;

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

function* updatesUpTo(job: Job, view: Store["view"], step: number): Sliced<number> {
  if (view.pace === "visit") yield* job.seek({ visits: step });
  return view.pace === "visit" ? job.progress().updates : step;
}

/** Moves a figure through its run. */
export class Player {
  isPlaying = false;
  /** Steps a second. */
  speed = 1;
  /** The step whose answer a quiz has shown. */
  revealed?: number;
  readonly #store: Store;
  #tweenBegan = -Infinity;
  #ticked = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(store: Store) {
    this.#store = store;
  }

  /** How far the latest update has been drawn, from 0 to 1. */
  get phase(): number {
    return 1 - (1 - Math.min(1, (performance.now() - this.#tweenBegan) / tweenMilliseconds)) ** 3;
  }

  get last(): number {
    const { currentRun, view } = this.#store;
    return currentRun ? lastStep(currentRun, view) : 0;
  }

  get step(): number {
    return Math.min(this.#store.view.step ?? Infinity, this.last);
  }

  reset(): void {
    this.isPlaying = false;
    this.revealed = undefined;
    this.#tweenBegan = -Infinity;
  }

  goTo(step: number): void {
    this.reset();
    this.#store.look({ step: Math.max(0, Math.min(step, this.last)) });
  }

  /** At the end already, it goes round to the first update: that is what a newcomer wants to see. */
  forward(): void {
    const { view } = this.#store;
    if (view.quiz && this.step > 0 && this.revealed !== this.step) this.revealed = this.step;
    else if (view.step === undefined || this.step < this.last)
      this.goTo(view.step === undefined ? 1 : this.step + 1);
    else return;
    this.#tween();
  }

  nextEpoch(): void {
    const { currentRun: run, view } = this.#store;
    const from = view.step === undefined ? 0 : this.step;
    if (run?.job) run.tasks.run("epoch", endOfEpoch(run.job, view, from), (step) => this.goTo(step));
  }

  toggle(): void {
    const isPlaying = !this.isPlaying;
    if (isPlaying && this.step === this.last) this.goTo(0);
    this.isPlaying = isPlaying;
    this.#ticked = performance.now();
    this.#store.redraw();
  }

  /** Makes the next update be on this row, keeping those up to the present step. */
  pick(row: number): void {
    const store = this.#store;
    const { currentRun: run, view } = store;
    const job = run?.job;
    if (!job) return;
    const { step } = this;
    function* rowsSoFar(job: Job): Sliced<number[] | undefined> {
      const count = yield* updatesUpTo(job, view, step);
      return count < mostPicks ? (yield* readUpdates(job, 1, count)).map((update) => update.row) : undefined;
    }
    run.tasks.run("pick", rowsSoFar(job), (rows) => {
      if (!rows) return store.set({ complaint: { error: new LabError(tooLateToPick, mostPicks) } });
      store.edit(withView(withOptions(store.scene, { picks: [...rows, row] }), { step: rows.length + 1 }));
      this.#tween();
    });
  }

  /** Called once a frame: takes the steps that are due, and asks for a frame when the next one is. */
  tick(run: Run): void {
    clearTimeout(this.#timer);
    if (this.phase < 1) this.#store.redraw();
    if (!this.isPlaying) return;
    const now = performance.now();
    const interval = 1000 / this.speed;
    // Time spent off screen or in a hidden tab is not made up for.
    this.#ticked = Math.max(this.#ticked, now - interval - 100);
    const due = Math.floor((now - this.#ticked) / interval);
    if (due > 0) {
      this.#ticked += due * interval;
      this.revealed = Math.min(this.step + due, this.last);
      this.#store.look({ step: this.revealed });
      if (this.speed <= 1) this.#tween();
    }
    if (this.step === this.last && (run.result || run.isStopped || !run.canTrain)) this.isPlaying = false;
    else this.#timer = setTimeout(this.#store.redraw, this.#ticked + interval - now);
  }

  #tween(): void {
    if (!prefersStillness()) this.#tweenBegan = performance.now();
    this.#store.redraw();
  }
}
