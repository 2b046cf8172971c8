import type { LitElement, ReactiveController } from "lit";

/** How long after a press ends its click may still come. */
const clickDelay = 400;

/**
 * Makes "type, then tap something else" do both. What was typed is entered first, also where a tap moves no
 * focus, as on Safari's buttons; and the layout that it changes stays put until the tap has landed.
 */
export class TypingGuard implements ReactiveController {
  isHolding = false;
  readonly #host: LitElement;
  #watching?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#release();
  }

  hostConnected(): void {
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const root = this.#host.renderRoot;
    const fieldLeftBy = ({ target }: Event) => {
      const field = root.querySelector<HTMLInputElement>("input[type=text]:focus");
      return field === target ? undefined : field;
    };
    const press = (event: Event) => {
      const field = fieldLeftBy(event);
      if (!field) return;
      // These act on the press itself, and not on a click.
      if ((event.target as Element).matches("canvas, select, [type=range]")) field.blur();
      else this.isHolding = true;
      clearTimeout(this.#timer);
    };
    const click = (event: Event) => {
      fieldLeftBy(event)?.blur();
      this.#release();
    };
    const lift = () => {
      if (this.isHolding) this.#timer = setTimeout(() => this.#release(), clickDelay);
    };
    root.addEventListener("pointerdown", press, { capture: true, signal });
    root.addEventListener("click", click, { capture: true, signal });
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, lift, { capture: true, signal });
  }

  #release(): void {
    if (!this.isHolding) return;
    this.isHolding = false;
    this.#host.requestUpdate();
  }
}
