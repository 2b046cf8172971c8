import { text } from "../text/text.ts";

export const tooOld = text(
  "This browser is too old for the figure. It needs Chrome 111, Firefox 115, Safari 16.4 or later.",
);

/** Of all that the figure uses, these are what Chrome, Firefox and Safari gained last. */
export const isBrowserTooOld = (): boolean =>
  !(
    "DecompressionStream" in globalThis &&
    "adoptedStyleSheets" in (globalThis.document ?? {}) &&
    "with" in Array.prototype &&
    CSS.supports("color", "color-mix(in srgb, red, red)")
  );
