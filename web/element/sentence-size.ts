import type { ReactiveController } from "lit";
import type { Scene } from "../scene/scene.ts";
import type { Store } from "../store/store.ts";

const mostShrinking = 2;

/**
 * A tag keeps its height, so a long sentence is set up to two pixels smaller before it has to scroll.
 * Within one run the letters never grow again, or they would pulse as it plays.
 */
export class SentenceSize implements ReactiveController {
  readonly #host: HTMLElement;
  readonly #store: Store;
  #shrinking = 0;
  #fittedTo?: { scene: Scene; width: number };

  constructor(host: HTMLElement, store: Store) {
    this.#host = host;
    this.#store = store;
  }

  hostUpdated(): void {
    const room = this.#host.shadowRoot?.querySelector<HTMLElement>(".layout:not(.full) .status");
    const { scene, isDragging } = this.#store;
    if (!room || isDragging) return;
    const { scene: last, width } = this.#fittedTo ?? {};
    if (last?.data !== scene.data || last.options !== scene.options || width !== room.offsetWidth)
      this.#shrinking = 0;
    this.#fittedTo = { scene, width: room.offsetWidth };
    const overflows = () => {
      room.style.setProperty("--shrinking", `${this.#shrinking}px`);
      // The whole equation is there to be scrolled through.
      return room.scrollHeight > room.clientHeight && !room.querySelector("details[open]");
    };
    while (overflows() && this.#shrinking < mostShrinking) this.#shrinking++;
  }
}
