import { html, type TemplateResult } from "lit";
import { shapePath } from "../marks/looks.ts";

const outlines = {
  point: "M6 3v14l4-3.5 2.5 6 2.5-1-2.5-6H18z",
  brush: "M5 21V11h7v10zM7 11V7h3v4M14 6h.01M17 4h.01M17 8h.01M20 3h.01M20 6.5h.01M20 10h.01",
  erase: "M9 20l-5-5L15 4l6 6-10 10zm0 0h11M9 10l6 6",
  pan: "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5m-5 13L12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5m13-5L21 12l-2.5 2.5",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  plus: "M12 6v12M6 12h12",
  flip: "M12 4v16M8 9l-3 3 3 3m8-6 3 3-3 3",
  minus: "M6 12h12",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  first: "M6 6v12M18 6l-8 6 8 6z",
  back: "m15 6-6 6 6 6",
  play: "M8 5v14l11-7z",
  pause: "M7 6h3v12H7zm7 0h3v12h-3z",
  forward: "m9 6 6 6-6 6",
  epoch: "m6 6 6 6-6 6m7-12 6 6-6 6",
  last: "M18 6v12M6 6l8 6-8 6z",
  more: "M5.5 12h.01M12 12h.01M18.5 12h.01",
  down: "m8 10 4 4 4-4",
  rename: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  up: "m7 14 5-5 5 5",
  remove: "m7 7 10 10M17 7 7 17",
};

export type Icon = keyof typeof outlines;

interface ButtonState {
  isPressed?: boolean;
  isOff?: boolean;
}

export const glyph = (icon: Icon): TemplateResult =>
  html`<svg class="glyph ${icon}-glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${outlines[icon]}></path></svg>`;

/** One that is off stays focusable, so that the keyboard keeps its place at the end of a run. */
export function iconButton(
  icon: Icon,
  label: string,
  action: () => void,
  { isPressed, isOff }: ButtonState = {},
): TemplateResult {
  return html`<button class="icon ${icon}" aria-label=${label} title=${label} .ariaPressed=${isPressed ?? null}
    aria-disabled=${!!isOff} @click=${() => isOff || action()}>${glyph(icon)}</button>`;
}

/** A line of a menu. */
export function menuItem(
  icon: Icon,
  label: string,
  action: () => void,
  { isPressed, isOff }: ButtonState = {},
): TemplateResult {
  return html`<button class="item ${icon}" aria-label=${label} .ariaPressed=${isPressed ?? null} aria-disabled=${!!isOff}
    @click=${() => isOff || action()}>${glyph(icon)}${label}</button>`;
}

export const classSymbol = (look: number, colour: string): TemplateResult =>
  html`<svg class="symbol" viewBox="-8 -8 16 16" aria-hidden="true"><path d=${shapePath(look, [0, 0], 5.2)} fill=${colour}></path></svg>`;
