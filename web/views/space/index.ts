import type { TemplateResult } from "lit";
import { paintInto } from "../../controls/pixels.ts";
import { captioned } from "../../explain/caption.ts";
import type { Palette } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { prefersStillness } from "../../store/player.ts";
import type { Store } from "../../store/store.ts";
import { type Drawing, type Panel, sideSize } from "../view.ts";
import { addedTerms, liftOf } from "./lift.ts";
import { spacePicture } from "./picture.ts";
import { Turntable } from "./turning.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

const riseMilliseconds = 1600;

class SpacePanel implements Panel {
  readonly turntable: Turntable;
  /** As last painted. */
  rise = 1;
  readonly #store: Store;
  #painted?: { canvas: Element; isLifted: boolean };
  #riseBegan = -Infinity;

  constructor(store: Store) {
    this.#store = store;
    this.turntable = new Turntable(store);
  }

  template(snapshot: Snapshot): TemplateResult {
    const { run, frame, say } = snapshot;
    const names = liftOf(snapshot, frame?.model).axes.map(({ name }) => name);
    return this.turntable.template("space", say(words.space, run.sample.y.length, names.join(", ")));
  }

  paint(root: HTMLElement, snapshot: Snapshot, palette: Palette): void {
    const canvas = root.querySelector<HTMLCanvasElement>("[data-view=space]");
    if (!canvas) return;
    this.rise = this.#riseOn(canvas, addedTerms(snapshot.scene).length > 0);
    const pose = { ...this.turntable.poseFor(snapshot), rise: this.rise };
    paintInto(canvas, palette, (size) => spacePicture(snapshot, size, pose));
    if (this.rise < 1) this.#store.redraw();
  }

  /** The points rise when they gain a height in view, or when the view opens on a reader's change. */
  #riseOn(canvas: Element, isLifted: boolean): number {
    const { history, shared } = this.#store;
    const isNew =
      this.#painted?.canvas === canvas ? !this.#painted.isLifted : history.past.length > 0 || !!shared.cue;
    this.#painted = { canvas, isLifted };
    if (!isLifted || prefersStillness()) this.#riseBegan = -Infinity;
    else if (isNew) this.#riseBegan = performance.now();
    const share = Math.min(1, (performance.now() - this.#riseBegan) / riseMilliseconds);
    return (1 - Math.cos(Math.PI * share)) / 2;
  }
}

export const createPanel = (store: Store): Panel => new SpacePanel(store);

export const drawing: Drawing = {
  draw: (snapshot, canvas) => captioned(spacePicture(snapshot, { ...canvas, ...sideSize }), snapshot),
};
