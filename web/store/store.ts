import type { Sliced } from "../engine/slices.ts";
import type { Palette } from "../marks/marks.ts";
import { light } from "../marks/palette.ts";
import type { Question, RunState, Workbench } from "../run/question.ts";
import { Run } from "../run/run.ts";
import { type Asker, type Reading, type Snapshot, takeSnapshot, whenAnswered } from "../run/snapshot.ts";
import { droppedOptions, type SettingName } from "../scene/change.ts";
import { newDrawing, type SceneDocument } from "../scene/document.ts";
import { emptyScene, type Scene, withView } from "../scene/scene.ts";
import { cleared } from "../scene/settings.ts";
import type { View } from "../scene/view.ts";
import { type Language, type Say, say, type Text } from "../text/text.ts";
import { Player } from "./player.ts";
import { UndoStack } from "./undo.ts";

/** What a store needs of the element that owns it. */
interface Owner {
  redraw(): void;
  onSceneChange(): void;
  /** The scene under the settings that the tag's attributes give. */
  withAuthorsSettings(scene: Scene): Scene;
  showsAlphas(scene: Scene): boolean;
  /** The parts of the view that the figure keeps to itself when it is linked to others. */
  ownView(): (keyof View)[];
}

export type Action = [label: string, act: () => void];

/** What linked figures have in common, besides the scene and the state of play. */
class Shared {
  readonly stores = new Set<Store>();
  history = new UndoStack<Scene & { document: SceneDocument }>();
  isDragging = false;
  focusedRow?: number;
  /** The cue that set the figure as it now is. */
  cue?: object;
  /** The options that had to make way for the last edit, which the sentence tells of. */
  dropped: SettingName[] = [];
}

const isSamePlace = (one: Scene, other: Scene): boolean =>
  one.data === other.data &&
  one.options === other.options &&
  one.view.step === other.view.step &&
  one.view.weights === other.view.weights;

/** A teacher's switches belong to the lesson, so they outlast any one scene. */
const switches = ["quiz", "probe", "distances", "snap"] as const;

export const withSwitchesOf = (scene: Scene, view: View): Scene =>
  withView(scene, Object.fromEntries(switches.map((name) => [name, view[name]])));

/** What the views of one figure share: its scene, that scene's run, and the ways to change them. */
export class Store {
  scene: Scene = emptyScene;
  document = newDrawing();
  shared = new Shared();
  /** Set if the present scene came from the history. */
  travelled?: "undo" | "redo";
  readonly player: Player = new Player(this);
  language: Language = "en";
  palette: Palette = { ...light, font: "sans-serif" };
  /** What the author has a screen reader say for the plot. */
  alt?: string;
  isReadonly = false;
  /** The class that new points get. */
  classIndex = 1;
  /** Why the last action did nothing, and the control to say so at. */
  complaint?: { error: unknown; control?: string };
  /** What the page around the figure offers to do, ahead of the figure's own actions under the sentence. */
  offers?: (snapshot: Snapshot) => Action[];
  /** What to look for in each example. A tag shows none, so the page and the iframe bring them. */
  captions: Record<string, Text> = {};
  readonly #owner: Owner;
  #run?: Run;
  #gesture?: object;

  constructor(owner: Owner) {
    this.#owner = owner;
    this.shared.stores.add(this);
  }

  readonly say: Say = (message, ...values) => say(this.language, message, ...values);
  readonly redraw = (): void => {
    for (const store of this.shared.stores) store.#owner.redraw();
  };

  get history(): Shared["history"] {
    return this.shared.history;
  }

  set history(history: Shared["history"]) {
    this.shared.history = history;
  }

  get isDragging(): boolean {
    return this.shared.isDragging;
  }

  set isDragging(isDragging: boolean) {
    this.shared.isDragging = isDragging;
  }

  /** The row of the sample that the reader points at or has tapped. */
  get focusedRow(): number | undefined {
    return this.shared.focusedRow;
  }

  set focusedRow(row: number | undefined) {
    this.shared.focusedRow = row;
  }

  get isLinked(): boolean {
    return this.shared.stores.size > 1;
  }

  /** From now on shares the scene, the player and undo with `leader`; or without one, with no other store. */
  link(leader?: Store): void {
    this.shared.stores.delete(this);
    this.shared = leader?.shared ?? new Shared();
    this.shared.stores.add(this);
    this.player.playback = leader?.player.playback ?? { ...this.player.playback, isPlaying: false };
    if (leader) this.scene = this.withOwnView(leader.scene, {});
  }

  /** The scene, with the parts of the view that this figure keeps to itself taken from `view`. */
  withOwnView(scene: Scene, view: View = this.scene.view): Scene {
    return withView(scene, Object.fromEntries(this.#owner.ownView().map((name) => [name, view[name]])));
  }

  /** Changes the scene without an undo step. */
  show(scene: Scene, travelled?: Store["travelled"]): void {
    const stores = [...this.shared.stores];
    if (!isSamePlace(scene, this.scene)) this.shared.cue = undefined;
    for (const store of stores) {
      const taken = store === this ? scene : store.withOwnView(this.withOwnView(scene, store.scene.view));
      store.#take(taken, travelled);
    }
    this.redraw();
    for (const store of stores) store.#owner.onSceneChange();
  }

  #take(scene: Scene, travelled: Store["travelled"]): void {
    this.travelled = travelled;
    if (scene.data !== this.scene.data || scene.options !== this.scene.options) this.player.reset();
    if (this.classIndex >= scene.data.classes.length) this.classIndex = 1;
    if (scene.data.y.length !== this.scene.data.y.length || scene.view.step !== this.scene.view.step)
      this.focusedRow = undefined;
    this.scene = scene;
    this.complaint = undefined;
  }

  look(changes: View): void {
    this.show(withView(this.scene, changes));
  }

  /** Edits that name the same gesture are undone together. */
  edit(scene: Scene, gesture?: object): void {
    this.#record(gesture);
    const { data, view } = this.scene;
    if (scene.data !== data || scene.view.versus !== view.versus)
      this.shared.dropped.push(...droppedOptions(this.scene, scene));
    this.show(scene);
  }

  /** An edit that was meant for this setting alone. */
  editSetting(scene: Scene, name: SettingName): void {
    this.#record();
    // A book is meant to change many.
    if (name !== "book")
      this.shared.dropped = droppedOptions(this.scene, scene).filter((gone) => gone !== name);
    this.show(scene);
  }

  /** Shows what a script or a cue has given, as one step of undo. */
  replace(scene: Scene): void {
    this.#record();
    this.show(scene);
  }

  /** Starts another document, as one step of undo. Switches that are on stay on. */
  open(scene: Scene, document = newDrawing(), gesture?: object): void {
    this.#record(gesture);
    this.document = document;
    const switchedOn = switches.filter((name) => this.scene.view[name]);
    this.show(withView(scene, Object.fromEntries(switchedOn.map((name) => [name, true]))));
  }

  clear(): void {
    this.open(cleared(this.scene, (scene) => this.#owner.withAuthorsSettings(scene)));
  }

  #record(gesture?: object): void {
    if (gesture && gesture === this.#gesture) return;
    this.history.record({ ...this.scene, document: this.document });
    this.shared.dropped = [];
    this.#gesture = gesture;
  }

  travel(direction: "undo" | "redo"): void {
    const state = this.history.travel({ ...this.scene, document: this.document }, direction);
    this.#gesture = undefined;
    if (!state) return;
    this.shared.dropped = [];
    const { document, ...scene } = state;
    this.document = document;
    this.show(withSwitchesOf(this.isLinked ? this.withOwnView(scene) : scene, this.scene.view), direction);
  }

  /** Changes the controls' own state. */
  set(changes: Partial<Store>): void {
    Object.assign(this, changes);
    this.redraw();
  }

  /** Does an action that the user's input may make fail, and says why if it does. */
  attempt(action: () => void, control?: string): void {
    try {
      action();
    } catch (error) {
      this.set({ complaint: { error, control } });
    }
  }

  /** Unset if the scene has moved on since the last snapshot. */
  get runState(): RunState | undefined {
    return this.#currentRun?.state;
  }

  get hasRun(): boolean {
    return !!this.#run;
  }

  /** The present scene has been worked out, and nothing moves. */
  get isSettled(): boolean {
    return this.#currentRun?.isBusy() === false && !this.player.isPlaying && !this.player.isGliding;
  }

  /** Brings the run up to date with the scene, as far as a frame allows. */
  advance(): RunState {
    const run = this.#ensureRun();
    run.advance(this.isDragging);
    return run.state;
  }

  snapshot(asks?: Asker): Snapshot {
    this.advance();
    return takeSnapshot(this.#ensureRun(), this.#reading, asks);
  }

  /** For an export, which changes nothing on screen. A large set's α may take a run of its own. */
  async whenAnswered(asks: Asker | undefined, needsAlphas: boolean, signal: AbortSignal): Promise<Snapshot> {
    const [own, reading] = [this.#ensureRun(), this.#reading];
    if (own.suits(this.scene, needsAlphas))
      return whenAnswered(own, reading, asks, { signal, waitsForEnd: false });
    const run = new Run(this.scene, needsAlphas);
    return whenAnswered(run, reading, asks, { signal, waitsForEnd: !!own.state.result }).finally(() =>
      run.close(),
    );
  }

  finish<Value>(work: (bench: Workbench) => Sliced<Value>, signal?: AbortSignal): Promise<Value> {
    return this.#ensureRun().finish(work, signal);
  }

  after<Value>(work: (bench: Workbench) => Sliced<Value>, act: (value: Value) => void): void {
    const run = this.#currentRun;
    if (!run?.state.head) return;
    run.finish(work).then(
      (value) => run === this.#currentRun && act(value),
      (error) => error.name !== "AbortError" && this.set({ complaint: { error } }),
    );
  }

  cancel(question: Question): void {
    this.#run?.cancel(question);
  }

  setStopped(isStopped: boolean): void {
    this.#run?.setStopped(isStopped);
    this.redraw();
  }

  /** Does no more work until the next snapshot. */
  pause(): void {
    this.#run?.pause();
  }

  release(): void {
    this.#run?.close();
    this.#run = undefined;
  }

  get #reading(): Reading {
    const { scene, say, player } = this;
    const focusedRow =
      (this.focusedRow ?? Infinity) < (this.runState?.sample.y.length ?? 0) ? this.focusedRow : undefined;
    return { scene, say, focusedRow, revealed: player.revealed, showsAlphas: this.#owner.showsAlphas(scene) };
  }

  get #currentRun(): Run | undefined {
    return this.#run?.suits(this.scene, this.#owner.showsAlphas(this.scene)) ? this.#run : undefined;
  }

  #ensureRun(): Run {
    const current = this.#currentRun;
    if (current) return current;
    this.#run?.close();
    this.#run = new Run(this.scene, this.#owner.showsAlphas(this.scene), this.redraw);
    return this.#run;
  }
}
