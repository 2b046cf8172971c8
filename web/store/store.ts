import type { Palette, Point } from "../marks/marks.ts";
import { frameOf } from "../run/frame.ts";
import { Run } from "../run/run.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { newDrawing, type SceneDocument } from "../scene/document.ts";
import { emptyScene, type Scene, withView } from "../scene/scene.ts";
import type { View } from "../scene/view.ts";
import { type Language, say, type Text, type Value } from "../text/text.ts";
import { type Plane, planeOf } from "../views/plot/plane.ts";
import type { WeightSpace } from "../views/weights/picture.ts";
import { Player } from "./player.ts";
import { UndoStack } from "./undo.ts";

export type Tool = "point" | "brush" | "erase" | "pan";

/** A teacher's switches belong to the lesson, so they outlast any one scene. */
const switches = ["quiz", "probe", "distances", "snap"] as const;

export const withSwitchesOf = (scene: Scene, view: View): Scene =>
  withView(scene, Object.fromEntries(switches.map((name) => [name, view[name]])));

/** What one figure holds: its scene, that scene's session, and the state of its controls. */
export class Store {
  scene: Scene = emptyScene;
  document = newDrawing();
  history = new UndoStack<Scene & { document: SceneDocument }>();
  /** Set if the present scene came from the history. */
  travelled?: "undo" | "redo";
  run?: Run;
  readonly player: Player = new Player(this);

  language: Language = "en";
  isReadonly = false;
  tool: Tool = "point";
  classIndex = 1;
  /** The keyboard's place on the plot, and the pointer's. */
  cursor?: Point;
  pointer?: Point;
  isDragging = false;
  /** What a screen reader is told of the cursor. */
  announcement = "";
  /** Why the last action did nothing, and the control to say so at. */
  complaint?: { error: unknown; control?: string };
  areOptionsOpen = false;
  firstStepShown = 0;
  firstPointShown = 0;

  /** The full page supplies these, so that an embed need not carry them. */
  optionsPanel?: (store: Store, snapshot: Snapshot) => unknown;
  pointsTab?: (store: Store, snapshot: Snapshot) => unknown;
  captions: Record<string, Text> = {};

  /** As last painted. */
  palette?: Palette;
  plane?: Plane;
  weightSpace?: WeightSpace;

  readonly redraw: () => void;
  readonly #onSceneChange: () => void;
  #gesture?: object;

  constructor(redraw: () => void, onSceneChange: () => void) {
    this.redraw = redraw;
    this.#onSceneChange = onSceneChange;
  }

  readonly say = (text: Text, ...values: Value[]): string => say(this.language, text, ...values);

  /** Under a quiz a run opens at its start, since the outcome is the answer. */
  get view(): View {
    const { view } = this.scene;
    return view.quiz && view.step === undefined ? { ...view, step: 0 } : view;
  }

  /** Changes the scene without an undo step. */
  show(scene: Scene, travelled?: Store["travelled"]): void {
    this.travelled = travelled;
    if (scene.data !== this.scene.data || scene.options !== this.scene.options) this.player.reset();
    if (this.classIndex >= scene.data.classes.length) this.classIndex = 1;
    this.scene = scene;
    this.complaint = undefined;
    this.redraw();
    this.#onSceneChange();
  }

  look(changes: View): void {
    this.show(withView(this.scene, changes));
  }

  /** Edits that name the same gesture are undone together. */
  edit(scene: Scene, gesture?: object): void {
    this.#record(gesture);
    this.show(scene);
  }

  /** Starts another document, as one step of undo. Switches that are on stay on. */
  open(scene: Scene, document = newDrawing(), gesture?: object): void {
    this.#record(gesture);
    this.document = document;
    const switchedOn = switches.filter((name) => this.scene.view[name]);
    this.show(withView(scene, Object.fromEntries(switchedOn.map((name) => [name, true]))));
  }

  #record(gesture?: object): void {
    if (!gesture || gesture !== this.#gesture)
      this.history.record({ ...this.scene, document: this.document });
    this.#gesture = gesture;
  }

  travel(direction: "undo" | "redo"): void {
    const state = this.history.travel({ ...this.scene, document: this.document }, direction);
    this.#gesture = undefined;
    if (!state) return;
    const { document, ...scene } = state;
    this.document = document;
    this.show(withSwitchesOf(scene, this.scene.view), direction);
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

  /** The session, unless the scene has moved on since the last frame. */
  get currentRun(): Run | undefined {
    return this.run?.suits(this.scene) ? this.run : undefined;
  }

  #ensureSession(): Run {
    if (!this.run?.suits(this.scene)) {
      this.run?.close();
      this.run = new Run(this.scene, this.redraw);
    }
    return this.run;
  }

  /** The plot's plane for the present scene, which input may have changed since the last frame. */
  refreshPlane(): Plane | undefined {
    if (!this.plane || (this.plane.kind === "score" && this.currentRun && !this.scene.view.range))
      return this.plane;
    const [, , width, height] = this.plane.viewport.box;
    this.plane = planeOf({ scene: this.scene, run: this.#ensureSession(), say: this.say }, { width, height });
    return this.plane;
  }

  /** Brings the run up to date with the scene, as far as a frame allows. */
  snapshot(): Snapshot {
    const run = this.#ensureSession();
    run.isDragging = this.isDragging;
    run.advance();
    this.player.tick(run);
    const frame = frameOf(run, this.view, this.player.revealed);
    return { scene: this.scene, run, frame, say: this.say };
  }

  release(): void {
    this.run?.close();
    this.run = this.plane = undefined;
  }
}
