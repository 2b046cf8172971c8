import { html, render } from "lit";
import type { Store } from "../store/store.ts";
import { sayError, type Text } from "../text/text.ts";
import dialogStyles from "./dialog.css";
import { adoptStyles } from "./styles.ts";
import * as words from "./words.ts";

/** One modal dialog, with a place for the progress and the failure of whatever it is doing. */
export class Dialog {
  readonly element = document.createElement("dialog");
  /** From 0 to 1, of the task that has furthest to go. Unset while none runs. */
  progress?: number;
  error?: unknown;
  readonly #store: Store;
  readonly #title: Text;
  readonly #content: () => unknown;
  readonly #tasks = new Map<string, { stop: AbortController; progress?: number }>();

  constructor(store: Store, title: Text, content: () => unknown) {
    this.#store = store;
    this.#title = title;
    this.#content = content;
    this.element.setAttribute("aria-label", store.say(title));
    this.element.addEventListener("close", () => {
      for (const { stop } of this.#tasks.values()) stop.abort();
      this.element.remove();
    });
  }

  /** `styles` are its own, and hold for as long as it is open. */
  open(styles = ""): void {
    document.querySelector("dialog")?.close();
    const showing = new AbortController();
    adoptStyles(document, dialogStyles + styles, showing.signal);
    this.element.addEventListener("close", () => showing.abort());
    document.body.append(this.element);
    this.redraw();
    this.element.showModal();
  }

  readonly close = (): void => this.element.close();

  readonly redraw = (): void => {
    const { say, language } = this.#store;
    const page = html`<div class="top"><h2>${say(this.#title)}</h2>
      <button class="quiet" aria-label=${say(words.close)} @click=${this.close}>✕</button></div>
      <progress aria-label=${say(this.#title)} ?hidden=${this.progress === undefined} .value=${this.progress ?? 0}></progress>
      ${this.error ? html`<p class="error" role="alert">${sayError(language, this.error)}</p>` : ""}
      ${this.#content()}`;
    render(page, this.element);
  };

  /** Runs a task in place of any earlier one of its name. Closing the dialog aborts them all. */
  async run(
    task: (signal: AbortSignal, report: (share: number) => void) => Promise<void>,
    name = "",
  ): Promise<void> {
    this.#tasks.get(name)?.stop.abort();
    const stop = new AbortController();
    const { signal } = stop;
    const show = (progress?: number, error = this.error) => {
      if (signal.aborted) return;
      this.#tasks.set(name, { stop, progress });
      const running = [...this.#tasks.values()].flatMap((each) => each.progress ?? []);
      Object.assign(this, { progress: running.length > 0 ? Math.min(...running) : undefined, error });
      this.redraw();
    };
    this.error = undefined;
    show(0);
    try {
      await task(signal, show);
      show();
    } catch (error) {
      show(undefined, error);
    }
  }
}

export const field = (label: string, control: unknown) =>
  html`<label class="field"><span>${label}</span>${control}</label>`;
