import { checkField } from "../engine/fields.ts";
import { engine } from "../engine/module.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { viewTable } from "../scene/view.ts";
import { learnFromHere } from "../store/hand.ts";
import { prefersStillness } from "../store/player.ts";
import type { Store } from "../store/store.ts";
import { type Current, currentOf } from "./current.ts";
import { takeLanguage } from "./language.ts";
import type { AttributeSource } from "./source.ts";

/** A figure as scripts and prose drive it and hear from it, whether or not it is on screen. */
export class Remote {
  /** The cues and values that follow the figure. Each is called whenever it may have changed. */
  readonly listeners = new Set<() => void>();
  /** Someone needs the figure's numbers, so it works off screen too. */
  isWatched = false;
  awaitsAutoplay = false;
  /** As of the last `step` event. */
  reported: Current | null = null;
  readonly #element: HTMLElement;
  readonly #store: Store;
  readonly #source: AttributeSource;
  readonly #orders: (() => void)[] = [];

  constructor(element: HTMLElement, store: Store, source: AttributeSource) {
    this.#element = element;
    this.#store = store;
    this.#source = source;
  }

  get current(): Current | null {
    this.watch();
    return this.catchUp() ? currentOf(this.#store.snapshot()) : null;
  }

  watch(): void {
    if (!this.isWatched) this.#store.redraw();
    this.isWatched = true;
  }

  seek(wanted: number): void {
    const step = wanted === Infinity ? undefined : wanted < 0 ? 0 : (wanted ?? Number.NaN);
    checkField(viewTable.step, "step", step, wanted);
    const store = this.#store;
    this.#order(() => {
      const { view } = store.scene;
      store.player.reset();
      store.look({ step, weights: undefined });
      if (store.hasRun && (view.step !== step || view.weights)) store.player.glide();
    });
  }

  play(): void {
    const store = this.#store;
    this.#order(() => {
      store.advance();
      if (store.scene.view.weights) learnFromHere(store);
      else if (!store.player.isPlaying) store.player.play();
    });
  }

  pause(): void {
    this.#order(() => this.#store.player.pause());
  }

  #order(act: () => void): void {
    this.awaitsAutoplay = false;
    this.#orders.push(act);
    this.watch();
    this.catchUp();
  }

  /** Applies the attributes, and then the calls that had to wait for them. False if there is no run to be had yet. */
  catchUp(): boolean {
    const source = this.#source;
    source.sync();
    if (!engine || source.error || source.isWaiting || !this.#element.isConnected) return false;
    for (const act of this.#orders.splice(0)) act();
    return true;
  }

  /** Off screen, a figure does only what linked figures, the prose and scripts need of it. */
  workUnseen(): void {
    const store = this.#store;
    if (store.isLinked || this.#element.hasAttribute("for")) {
      takeLanguage(this.#element, store);
      this.#source.sync();
    }
    if (!this.isWatched) this.#tellListeners();
    else if (!this.catchUp()) this.report();
    else {
      store.player.tick(store.advance());
      this.report(store.snapshot());
    }
  }

  #tellListeners(): void {
    for (const listener of this.listeners) listener();
  }

  autoplay(): void {
    const { player } = this.#store;
    if (!this.awaitsAutoplay || player.last === 0) return;
    this.awaitsAutoplay = false;
    if (!prefersStillness()) player.play();
  }

  /** Tells of what the figure now shows, which without a snapshot is nothing. */
  report(snapshot?: Snapshot): void {
    const current = snapshot ? currentOf(snapshot) : null;
    // Until a new scene has its first frame, the last numbers stand.
    const isBetween = snapshot
      ? !current && snapshot.run.canTrain && !snapshot.run.hasFailed
      : this.#source.isWaiting;
    const hasChanged = !isBetween && JSON.stringify(current) !== JSON.stringify(this.reported);
    if (hasChanged) this.reported = current;
    this.#tellListeners();
    if (hasChanged && current)
      this.#element.dispatchEvent(
        new CustomEvent("step", { detail: structuredClone(current), bubbles: true }),
      );
  }
}
