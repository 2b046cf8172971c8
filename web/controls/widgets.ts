import { html, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import type { Grid } from "../marks/grid.ts";

export const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** `choices` are pairs of a value and its label. */
export function select(
  label: string,
  choices: string[][],
  value: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => choose(inputOf(event).value)}>
    ${choices.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`)}</select>`;
}

export function checkbox(
  isChecked: boolean,
  choose: (isChecked: boolean) => void,
  label?: string,
): TemplateResult {
  return html`<input type="checkbox" aria-label=${ifDefined(label)} .checked=${live(isChecked)} @change=${(event: Event) => choose(inputOf(event).checked)}>`;
}

/** What is being typed survives a redraw; once the field is left, it shows `value` again. */
export function textField(
  label: string,
  value: string,
  commit: (text: string) => void,
  placeholder = "",
): TemplateResult {
  const restore = (event: Event) => {
    inputOf(event).value = value;
  };
  return html`<input type="text" aria-label=${label} placeholder=${placeholder} autocomplete="off" spellcheck="false"
    .value=${value} @change=${(event: Event) => commit(inputOf(event).value)} @blur=${restore}>`;
}

/** `heading` dresses the text of a row's or a column's heading. */
export function table(
  title: string,
  [header, ...rows]: Grid,
  heading = (cell: string): unknown => cell,
): TemplateResult {
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${title}><table><caption>${title}</caption>
    <tr>${header.map((cell) => (cell ? html`<th scope="col">${heading(cell)}</th>` : html`<td></td>`))}</tr>
    ${rows.map(([first, ...cells]) => html`<tr><th scope="row">${heading(first)}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
  </table></div>`;
}

export const hint = (note: string): TemplateResult | "" => note && html`<p class="hint">${note}</p>`;
