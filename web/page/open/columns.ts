import { html, type TemplateResult } from "lit";
import { checkbox, inputOf } from "../../controls/widgets.ts";
import type { Say } from "../../text/text.ts";
import * as words from "./words.ts";

/** More columns than this are folded away, and found by name. */
const mostListed = 24;

export interface ColumnList {
  names: string[];
  label?: number;
  ticked: number[];
  tick(columns: number[], isOn: boolean): void;
  search: string;
  setSearch(search: string): void;
}

/** The tick boxes of the columns to learn from. */
export function columnList(say: Say, list: ColumnList): TemplateResult {
  const { names, label, ticked, tick, search } = list;
  const offered = [...names.keys()].filter((column) => column !== label);
  const box = (column: number) =>
    html`<label>${checkbox(ticked.includes(column), (isOn) => tick([column], isOn))}${names[column]}</label>`;
  if (offered.length <= mostListed)
    return html`<fieldset><legend>${say(words.features)}</legend>${offered.map(box)}</fieldset>`;

  const found = offered.filter((column) => names[column].toLowerCase().includes(search.trim().toLowerCase()));
  return html`<details class="columns"><summary>${say(words.featureCount, ticked.length, offered.length)}</summary>
    <div class="row">
      <input type="search" aria-label=${say(words.findColumn)} placeholder=${say(words.findColumn)}
        .value=${search} @input=${(event: Event) => list.setSearch(inputOf(event).value)}>
      <button @click=${() => tick(found, true)}>${say(words.tickAll)}</button>
      <button @click=${() => tick(found, false)}>${say(words.tickNone)}</button>
    </div>
    <fieldset aria-label=${say(words.features)}>${found.slice(0, mostListed).map(box)}</fieldset>
    <small>${say(words.listed, Math.min(found.length, mostListed), found.length)}</small></details>`;
}
