import { html, LitElement, unsafeCSS } from "lit";
import { dark, light } from "../marks/palette.ts";
import { figureFor, watchFigures } from "./directory.ts";
import type { PerceptronLab } from "./element.ts";
import { takeEarlyProperties } from "./properties.ts";
import styles from "./prose.css";
import { isOnDarkPage } from "./theme.ts";

/** A piece of the author's text that is tied to the figure which its `for` names. */
export abstract class ProseElement extends LitElement {
  static override styles = unsafeCSS(styles);

  /** The figure's id. */
  declare for: string | null;
  /** @internal */
  figure?: PerceptronLab;
  #watching?: AbortController;
  #complaint?: string;
  readonly #listener = () => this.follow();

  /** Brings the text up to date with the figure. */
  protected abstract follow(): void;

  /** Throws if the tag is wrongly written. */
  protected check(): void {}

  override attributeChangedCallback(): void {
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { observedAttributes } = this.constructor as typeof LitElement;
    Object.assign(this, ...takeEarlyProperties(this, observedAttributes));
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const update = () => this.requestUpdate();
    watchFigures(update, signal);
    // As in the figure, a transition of the inherited colour is how a change of theme is heard.
    this.addEventListener("transitionend", update, { signal });
    update();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watching?.abort();
    this.#tieTo(undefined);
  }

  protected override render(): unknown {
    return html`<slot @slotchange=${() => this.requestUpdate()}></slot><span hidden></span>`;
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    try {
      this.check();
      this.#tieTo(figureFor(this) as PerceptronLab | undefined);
      this.#complaint = undefined;
    } catch (error) {
      this.#tieTo(undefined);
      this.#complain((error as Error).message);
    }
    this.#colour();
    this.follow();
  }

  /** To the author alone, since the reader still has the tag's own text. It waits for a figure that is just coming. */
  #complain(message: string): void {
    if (message === this.#complaint) return;
    this.#complaint = message;
    requestAnimationFrame(() => {
      if (this.isConnected && message === this.#complaint) console.error(`<${this.localName}>: ${message}`);
    });
  }

  #tieTo(figure?: PerceptronLab): void {
    this.figure?.remote.listeners.delete(this.#listener);
    this.figure = figure;
    figure?.remote.listeners.add(this.#listener);
  }

  /** By the page behind the text, which may differ from the figure's theme. */
  #colour(): void {
    const [slot, probe] = this.renderRoot.querySelectorAll<HTMLElement>("slot, span");
    const palette = isOnDarkPage(this, probe) ? dark : light;
    const figures = getComputedStyle(this.figure ?? this).getPropertyValue("--perceptron-weights");
    slot.style.setProperty("--weights", figures || palette.weights);
    slot.style.setProperty("--cue", `var(--perceptron-cue, ${palette.classes[1]})`);
    const isBlock = (child: Element) => !/^(inline|math|ruby|none|$)/.test(getComputedStyle(child).display);
    slot.classList.toggle("blocks", [...this.children].some(isBlock));
  }
}
