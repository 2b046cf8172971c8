// The parts of the preview that tell what was understood.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { table as tableView } from "../../controls/widgets.ts";
import type { Answer, Doubt, Reason, Table } from "../../table/choose.ts";
import type { Sheet } from "../../table/sheet.ts";
import type { Say } from "../../text/text.ts";
import * as words from "./words.ts";

const mostColumns = 12;
const mostClasses = 12;
const mostReasons = 200;

const told = (say: Say, { text, values }: Reason) => say(text, ...values);

export function summary(say: Say, table: Table): TemplateResult {
  const { classes, counts, doubts } = table;
  const chip = (name: string, index: number) =>
    html`<li>${name} <small>${say(words.classCount, counts[index])}</small></li>`;
  const notes = table.notes.filter((note) => !doubts.some(({ question }) => question.text === note.text));
  return html`<p role="status"><b>${say(words.summary, table.y.length, table.columns, classes.length)}</b></p>
    <ul class="classes">${classes.slice(0, mostClasses).map(chip)}${classes.length > mostClasses ? html`<li>…</li>` : ""}</ul>
    ${notes.map((note) => html`<p class="note">${told(say, note)}</p>`)}`;
}

export function questions(
  say: Say,
  doubts: Doubt[],
  take: (doubt: Doubt, answer: Answer) => void,
): TemplateResult[] {
  return doubts.map(
    (doubt, index) => html`<div class="note doubt" role="radiogroup" aria-labelledby="doubt-${index}">
      <b id="doubt-${index}">${told(say, doubt.question)}</b>${doubt.answers.map(
        (answer) => html`<label><input type="radio" name="doubt-${index}" .checked=${live(answer.isTaken)}
          @change=${() => take(doubt, answer)}>${told(say, answer.label)}</label>`,
      )}</div>`,
  );
}

export function leftOut(say: Say, { ignored, skipped }: Table): TemplateResult | "" {
  const count = ignored.length + skipped.length;
  if (count === 0) return "";
  const item = (what: string, why: Reason) => html`<li>${what}: ${told(say, why)}</li>`;
  const listed = <Item>(items: Item[], show: (item: Item) => unknown) => [
    ...items.slice(0, mostReasons).map(show),
    items.length > mostReasons ? html`<li>…</li>` : "",
  ];
  return html`<details ?open=${count <= 5}><summary>${say(words.leftOut, ignored.length, skipped.length)}</summary>
    <ul>${listed(ignored, ({ name, reason }) => item(name, reason))}${listed(skipped, ({ line, reason }) => item(say(words.line, line), reason))}</ul></details>`;
}

export function firstRows(say: Say, { columns, head }: Sheet): TemplateResult {
  const rows = [columns.map(({ name }) => name), ...head].map((row) =>
    row.length > mostColumns ? [...row.slice(0, mostColumns - 2), "…", ...row.slice(-1)] : row,
  );
  return tableView(say(words.firstRows), rows);
}
