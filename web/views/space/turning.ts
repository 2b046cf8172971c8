import { html, type TemplateResult } from "lit";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Store } from "../../store/store.ts";
import { isShortcut, wayOf } from "../arrow-keys.ts";
import { Glide } from "../plot/glide.ts";
import { type Turn, usualTurn } from "./camera.ts";
import { momentOf, type Pose } from "./moment.ts";
import * as words from "./words.ts";

const radiansAPixel = 0.01;
const pixelsAKey = 12;

/** A canvas that is turned by a drag or the arrow keys, and whose model moves with the player. */
export class Turntable {
  turn: Turn = usualTurn;
  readonly #store: Store;
  readonly #glide = new Glide();
  #held?: PointerEvent;

  constructor(store: Store) {
    this.#store = store;
  }

  template(view: string, label: string): TemplateResult {
    return html`<canvas data-view=${view} class="turntable" role="application" tabindex="0"
      aria-label="${label} ${this.#store.say(words.turnKeys)}" @keydown=${this.#press}
      @pointerdown=${this.#grab} @pointermove=${this.#drag} @pointerup=${this.#drop} @pointercancel=${this.#drop}></canvas>`;
  }

  /** Asked once for each drawing. */
  poseFor(snapshot: Snapshot): Pose {
    const { phase } = this.#store.player;
    const motion = { phase, from: this.#glide.startOf(snapshot.frame, phase) };
    const { model } = momentOf(snapshot, motion);
    this.#glide.note(model && { model });
    return { ...motion, turn: this.turn, invites: this.turn === usualTurn };
  }

  #turnBy(across: number, down: number): void {
    this.turn = {
      around: this.turn.around - across * radiansAPixel,
      above: Math.max(0, Math.min(Math.PI / 2, this.turn.above + down * radiansAPixel)),
    };
    this.#store.redraw();
  }

  readonly #grab = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    if (event.isTrusted) (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    this.#held = event;
  };

  readonly #drag = (event: PointerEvent): void => {
    const held = this.#held;
    if (held?.pointerId !== event.pointerId) return;
    const [across, down] = [event.clientX - held.clientX, event.clientY - held.clientY];
    // A finger that sets off up or down is about to scroll the page.
    if (event.pointerType === "touch" && held.type === "pointerdown" && Math.abs(across) <= Math.abs(down))
      return;
    this.#held = event;
    this.#turnBy(across, down);
  };

  readonly #drop = (): void => {
    this.#held = undefined;
  };

  readonly #press = (event: KeyboardEvent): void => {
    const way = wayOf(event);
    if (isShortcut(event) || !(way || event.key === "Home")) return;
    event.preventDefault();
    if (way) this.#turnBy(way[0] * pixelsAKey, way[1] * pixelsAKey);
    else this.turn = usualTurn;
    this.#store.redraw();
  };
}
