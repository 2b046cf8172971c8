import { html, type TemplateResult } from "lit";
import { pointName } from "../explain/notation.ts";
import { colourOf } from "../marks/looks.ts";
import type { Palette } from "../marks/marks.ts";
import type { Sample } from "../run/sample.ts";
import { classSymbol } from "./icons.ts";

/** Words after a class's symbol, as small as a table wants it. */
export const tagged = (look: number, palette: Palette, words: string): TemplateResult =>
  html`<span class="tagged">${classSymbol(look, colourOf(palette, look))}<span>${words}</span></span>`;

/** A point as the plot shows it: its class's symbol and its number. */
export const pointTag = (sample: Sample, row: number, palette: Palette): TemplateResult =>
  tagged(sample.looks[sample.y[row]], palette, pointName(sample, row));
