import type { Sliced } from "../engine/slices.ts";
import { endOfEpoch, lastStep, updatesBy } from "../run/frame.ts";
import type { RunState, Workbench } from "../run/question.ts";
import { shownStep } from "../run/snapshot.ts";
import { readUpdates } from "../run/trace.ts";
import { type Scene, withOptions, withView } from "../scene/scene.ts";
import type { View } from "../scene/view.ts";
import { LabError, text } from "../text/text.ts";

export const speeds = [0.5, 1, 3, 10, 100, 1000, 100_000];
/** An update is shown in two parts: the point's values flow through the neuron, and then the weights move. */
const flowMilliseconds = 380;
const moveMilliseconds = 480;
const mostPicks = 10_000;

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** What a player needs of whatever it plays. */
export interface Playable {
  readonly scene: Scene;
  /** Unset if the scene has moved on since the last frame. */
  readonly runState?: RunState;
  look(changes: View): void;
  edit(scene: Scene): void;
  /** Works something out on the run, and acts on it unless the scene has changed meanwhile. */
  after<Value>(work: (bench: Workbench) => Sliced<Value>, act: (value: Value) => void): void;
  redraw(): void;
}

function* rowsUpdatedBy(bench: Workbench, pace: View["pace"], step: number): Sliced<number[]> {
  const count = yield* updatesBy(bench, pace, step);
  if (count >= mostPicks)
    throw new LabError(text("Points can be picked in the first {0} updates."), mostPicks);
  return (yield* readUpdates(bench, 1, count)).map((update) => update.row);
}

/** The state of play, which linked figures have in common. */
class Playback {
  isPlaying = false;
  /** Steps a second. */
  speed = 1;
  /** The step whose answer a quiz has shown. */
  revealed?: number;
  tweenBegan = -Infinity;
  /** The tween is a move to any place in the run, and not the showing of one update. */
  isGlide = false;
  ticked = 0;
}

/** Moves a figure through its run. */
export class Player {
  playback = new Playback();
  readonly #played: Playable;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(played: Playable) {
    this.#played = played;
  }

  get isPlaying(): boolean {
    return this.playback.isPlaying;
  }

  get speed(): number {
    return this.playback.speed;
  }

  set speed(speed: number) {
    this.playback.speed = speed;
  }

  get revealed(): number | undefined {
    return this.playback.revealed;
  }

  /** How far the visited point's values have come through the neuron, from 0 to 1. */
  get flow(): number {
    return this.playback.isGlide ? 1 : Math.min(1, this.#elapsed / flowMilliseconds);
  }

  /** How far the weights have then moved, from 0 to 1. */
  get phase(): number {
    const elapsed = this.#elapsed - (this.playback.isGlide ? 0 : flowMilliseconds);
    const share = Math.max(0, Math.min(1, elapsed / moveMilliseconds));
    return share * share * (3 - 2 * share);
  }

  get isGliding(): boolean {
    return this.playback.isGlide && this.phase < 1;
  }

  get #elapsed(): number {
    return (performance.now() - this.playback.tweenBegan) * (this.isPlaying ? this.speed : 1);
  }

  get last(): number {
    const { runState, scene } = this.#played;
    return runState ? lastStep(runState, scene.view.pace) : 0;
  }

  get step(): number {
    return Math.min(shownStep(this.#played.scene) ?? Infinity, this.last);
  }

  get isAtOutcome(): boolean {
    return shownStep(this.#played.scene) === undefined;
  }

  reset(): void {
    this.playback.isPlaying = false;
    this.playback.revealed = undefined;
    this.playback.tweenBegan = -Infinity;
  }

  goTo(step: number): void {
    this.reset();
    this.#played.look({ step: Math.max(0, Math.min(step, this.last)) });
  }

  /** As `goTo`, with a glide. */
  moveTo(step: number): void {
    const from = this.step;
    this.goTo(step);
    if (this.step !== from) this.glide();
  }

  /** Counts visits or updates from now on, and stays at this place in the run. */
  setPace(isByVisit: boolean, place?: { visits: number; updates: number }): void {
    const step = this.isAtOutcome ? undefined : place?.[isByVisit ? "visits" : "updates"];
    this.#played.look({ pace: isByVisit ? "visit" : undefined, step });
  }

  back(): void {
    this.moveTo(this.step - 1);
  }

  /** At the end already, it goes round to the first update: that is what a newcomer wants to see. */
  forward(): void {
    if (this.#played.scene.view.quiz && this.step > 0 && this.revealed !== this.step)
      this.playback.revealed = this.step;
    else if (this.isAtOutcome) this.goTo(1);
    else if (this.step < this.last) this.goTo(this.step + 1);
    else return;
    this.#tween();
  }

  nextEpoch(): void {
    const from = this.isAtOutcome ? 0 : this.step;
    const { pace } = this.#played.scene.view;
    this.#played.after(
      (bench) => endOfEpoch(bench, pace, from),
      (step) => this.moveTo(step),
    );
  }

  /** From the start, if it is at the end. */
  play(): void {
    if (this.isAtOutcome || (this.last > 0 && this.step === this.last)) this.goTo(0);
    this.playback.isPlaying = true;
    this.playback.ticked = performance.now();
    this.#played.redraw();
  }

  pause(): void {
    this.playback.isPlaying = false;
    this.#played.redraw();
  }

  /** Makes the next update be on this row, keeping those up to the present step. */
  pick(row: number): void {
    const played = this.#played;
    const [{ pace }, step] = [played.scene.view, this.step];
    played.after(
      (bench) => rowsUpdatedBy(bench, pace, step),
      (rows) => {
        played.edit(
          withView(withOptions(played.scene, { picks: [...rows, row] }), { step: rows.length + 1 }),
        );
        this.#tween();
      },
    );
  }

  /** Called once a frame: takes the steps that are due, and asks for a frame when the next one is. */
  tick({ result, isStopped, isByHand, canTrain }: RunState): void {
    clearTimeout(this.#timer);
    if (!this.isPlaying) return;
    const now = performance.now();
    const interval = 1000 / this.speed;
    // Time spent off screen or in a hidden tab is not made up for.
    this.playback.ticked = Math.max(this.playback.ticked, now - interval - 100);
    const due = Math.floor((now - this.playback.ticked) / interval);
    if (due > 0) {
      this.playback.ticked += due * interval;
      this.playback.revealed = Math.min(this.step + due, this.last);
      this.#played.look({ step: this.revealed });
      if (this.speed <= 3) this.#tween();
    }
    if (this.step === this.last && (result || isStopped || isByHand || !canTrain))
      this.playback.isPlaying = false;
    else this.#timer = setTimeout(() => this.#played.redraw(), this.playback.ticked + interval - now);
  }

  /** Animates the change that has just been made, from whatever was on screen. */
  glide(): void {
    this.#tween(true);
  }

  #tween(isGlide = false): void {
    this.playback.isGlide = isGlide;
    if (!prefersStillness()) this.playback.tweenBegan = performance.now();
    this.#played.redraw();
  }
}
