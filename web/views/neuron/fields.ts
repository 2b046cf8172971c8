// The fields that lie over the weights: dragged, typed into, or stepped with the arrow keys.
import { tickStep } from "d3-array";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Store } from "../../store/store.ts";
import { readTypedNumber, showNumber } from "../../text/number.ts";
import { LabError } from "../../text/text.ts";
import * as words from "./words.ts";

const pixelsPerStep = 12;
/** A press that moves less than this is a tap. */
const slack = 4;

export interface Field {
  term: number;
  label: string;
  /** All those of one score; this field's is at `term`. */
  weights: number[];
  set(value: number, gesture: object): void;
}

/** Halves among weights of a textbook's size, and otherwise a round share of the largest. */
export function stepAmong(weights: number[]): number {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  if (largest <= 20 && weights.every((weight) => Number.isInteger(2 * weight))) return 0.5;
  const step = tickStep(0, largest, 20);
  // Steps of 0.2 would pass over the halves.
  return step === 0.2 ? 0.1 : step;
}

/** So many round steps on. From between two of them, the first step goes to the next. */
export function stepped(value: number, step: number, count: number): number {
  if (count === 0) return value;
  const place = Number((value / step).toPrecision(12));
  return Number((((count > 0 ? Math.floor(place) : Math.ceil(place)) + count) * step).toPrecision(12));
}

export class WeightFields {
  readonly #store: Store;
  #drag?: { pointer: number; x: number; y: number; from: number; step: number; count?: number };
  /** One stay in a field, which is one step of undo. `draft` is what has been typed so far. */
  #stay?: { term: number; step: number; draft?: string };
  #wasDragged = false;

  constructor(store: Store) {
    this.#store = store;
  }

  template(field: Field): TemplateResult {
    const value = field.weights[field.term];
    const draft = this.#stay?.term === field.term ? this.#stay.draft : undefined;
    return html`<span class="weight" @pointerdown=${(event: PointerEvent) => this.#grab(field, event)}
      @pointermove=${(event: PointerEvent) => this.#move(field, event)} @pointerup=${this.#drop}
      @pointercancel=${this.#drop} @click=${this.#enter}><input role="spinbutton" aria-label=${field.label}
      aria-valuenow=${value} autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
      .value=${live(draft ?? showNumber(value))} @input=${(event: Event) => this.#type(field, event)}
      @keydown=${(event: KeyboardEvent) => this.#press(field, event)} @blur=${this.#finish}></span>`;
  }

  #grab({ term, weights }: Field, event: PointerEvent): void {
    if (event.button !== 0 || this.#drag) return;
    if (event.isTrusted) (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    const { pointerId: pointer, clientX: x, clientY: y } = event;
    this.#drag = { pointer, x, y, from: weights[term], step: stepAmong(weights) };
    this.#wasDragged = false;
  }

  #move(field: Field, { pointerId, clientX, clientY }: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.pointer !== pointerId) return;
    const [right, up] = [clientX - drag.x, drag.y - clientY];
    this.#wasDragged ||= Math.hypot(right, up) > slack;
    const count = Math.round((right + up) / pixelsPerStep);
    if (count === (drag.count ?? 0)) return;
    drag.count = count;
    if (this.#stay) this.#stay.draft = undefined;
    this.#store.set({ isDragging: true });
    field.set(stepped(drag.from, drag.step, count), drag);
  }

  readonly #drop = ({ pointerId }: PointerEvent): void => {
    if (this.#drag?.pointer !== pointerId) return;
    this.#drag = undefined;
    this.#store.set({ isDragging: false });
  };

  readonly #enter = ({ currentTarget }: Event): void => {
    if (this.#wasDragged) return;
    const input = (currentTarget as HTMLElement).querySelector("input");
    input?.focus();
    input?.select();
  };

  #stayIn({ term, weights }: Field) {
    if (this.#stay?.term !== term) this.#stay = { term, step: stepAmong(weights) };
    return this.#stay;
  }

  #type(field: Field, { target }: Event): void {
    const stay = this.#stayIn(field);
    stay.draft = (target as HTMLInputElement).value;
    const value = readTypedNumber(stay.draft);
    if (Number.isFinite(value)) field.set(value, stay);
  }

  #press(field: Field, event: KeyboardEvent): void {
    const count = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    if (event.isComposing) return;
    // What is typed takes effect at once, so the figure's undo serves here, and not the field's own.
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z") {
      event.preventDefault();
      this.#stay = undefined;
      this.#store.travel(event.shiftKey ? "redo" : "undo");
    }
    if (event.key === "Enter") {
      this.#finish();
      (event.target as HTMLInputElement).select();
    }
    if (!count) return;
    event.preventDefault();
    const stay = this.#stayIn(field);
    stay.draft = undefined;
    field.set(stepped(field.weights[field.term], stay.step, count), stay);
  }

  readonly #finish = (): void => {
    const draft = this.#stay?.draft?.trim();
    this.#stay = undefined;
    const isBad = !!draft && !Number.isFinite(readTypedNumber(draft));
    this.#store.set(isBad ? { complaint: { error: new LabError(words.notAWeight) } } : {});
  };
}
