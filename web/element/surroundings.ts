import type { ReactiveController, ReactiveControllerHost } from "lit";
import { announceFigures, watchFigures } from "./directory.ts";

/** A figure this near the screen is drawn, so that it is there when it scrolls in. */
const lead = "200px";

/** Watches all that a figure depends on outside itself: whether it is in sight, its size, language and theme, and other figures. */
export class Surroundings implements ReactiveController {
  isOnScreen = false;
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #onSight: () => void;
  #watching?: AbortController;

  constructor(host: ReactiveControllerHost & HTMLElement, onSight: () => void) {
    this.#host = host;
    this.#onSight = onSight;
    host.addController(this);
  }

  hostConnected(): void {
    const host = this.#host;
    const redraw = () => host.requestUpdate();
    const sight = new IntersectionObserver(
      (entries) => this.#see(entries[entries.length - 1].isIntersecting),
      { rootMargin: lead },
    );
    const size = new ResizeObserver(redraw);
    const language = new MutationObserver(redraw);
    sight.observe(host);
    size.observe(host);
    language.observe(document.documentElement, { attributeFilter: ["lang"] });
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    signal.onabort = () => {
      for (const observer of [sight, size, language]) observer.disconnect();
    };
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw, { signal });
    // Zooming the page changes the pixel ratio, and perhaps nothing else.
    addEventListener("resize", redraw, { signal });
    // The stylesheet gives the inherited colour a transition, which is how a host's change of theme is heard.
    host.shadowRoot?.addEventListener("transitionend", redraw, { signal });
    watchFigures(() => host.hasAttribute("for") && redraw(), signal);
    announceFigures();
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#see(false);
    announceFigures();
  }

  #see(isOnScreen: boolean): void {
    this.isOnScreen = isOnScreen && this.#host.isConnected;
    this.#onSight();
  }
}
