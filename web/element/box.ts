import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Store } from "../store/store.ts";

/** Keeps a figure's box steady: from the picture that stands in for it, through its changes, and under any scale. */
export class FigureBox implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #store: Store;
  readonly #box = Object.assign(document.createElement("div"), { className: "box" });
  readonly #ancestors = new MutationObserver(() => this.#checkScale());
  #drawnWidth = 0;
  /** The view and the width for which a lone view's height has been fixed. */
  #fixedFor?: string;

  constructor(host: ReactiveControllerHost & HTMLElement, store: Store) {
    this.#host = host;
    this.#store = store;
    host.addController(this);
  }

  /** Puts the figure in its box, with the tag's child picture. A slot within `root` takes the children from it. */
  around(root: HTMLElement): HTMLElement {
    const poster = Object.assign(document.createElement("slot"), { className: "poster" });
    poster.addEventListener("slotchange", () => {
      const isPicture = (child: Element) => child.matches("svg, img, picture");
      this.#box.classList.toggle("has-poster", poster.assignedElements().some(isPicture));
    });
    this.#box.append(root, poster);
    return this.#box;
  }

  hostConnected(): void {
    const host = this.#host;
    // Without a doctype, 100% of a height that nobody has set is the whole window's.
    const isUnsized = () => !host.style.height && getComputedStyle(host).aspectRatio === "auto";
    if (document.compatMode === "BackCompat" && isUnsized()) this.#box.style.height = "auto";
    // Slides are scaled by a transform, which no ResizeObserver hears of.
    for (let above: Element | null = host; above; above = above.parentElement)
      this.#ancestors.observe(above, { attributeFilter: ["style", "class"] });
    document.addEventListener("transitionend", this.#checkScale);
  }

  hostDisconnected(): void {
    this.#ancestors.disconnect();
    document.removeEventListener("transitionend", this.#checkScale);
  }

  /** A view on its own is as high as its first whole run needs. For a later run it scrolls or is scaled. */
  hostUpdated(): void {
    this.#drawnWidth = this.#host.getBoundingClientRect().width;
    const view = this.#box.querySelector<HTMLElement>(".alone .content");
    const wanted = view ? [view.className, this.#host.clientWidth].join() : undefined;
    if (wanted === this.#fixedFor) return;
    this.#box.style.removeProperty("--view-height");
    this.#fixedFor = undefined;
    if (!view?.childElementCount || !this.#store.isSettled || this.#store.scene.data.y.length === 0) return;
    this.#box.style.setProperty("--view-height", getComputedStyle(view).height);
    this.#fixedFor = wanted;
  }

  readonly #checkScale = (): void => {
    if (this.#drawnWidth && Math.abs(this.#host.getBoundingClientRect().width - this.#drawnWidth) > 1)
      this.#host.requestUpdate();
  };
}
