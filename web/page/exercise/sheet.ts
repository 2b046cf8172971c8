import { html, type TemplateResult } from "lit";
import { light } from "../../marks/palette.ts";
import type { Say } from "../../text/text.ts";
import { paperMarks, plot, stateMarks } from "./picture.ts";
import { type Exercise, mostVisits } from "./problem.ts";
import * as words from "./words.ts";
import { endingText, pointsTable, task, visitsTable } from "./writing.ts";

const palette = { ...light, font: "system-ui, sans-serif" };

/** Two printed pages: the student's, whose table is as long for every exercise, and the key. */
export function sheet(exercise: Exercise, bookTitle: string, say: Say): TemplateResult {
  const { seed, key } = exercise;
  const paper = paperMarks(palette);
  const solved = stateMarks(exercise, key[key.length - 1].weights, palette);
  return html`<section class="blank">
      <h2>${say(words.title, String(seed))} <small>${bookTitle}</small><span class="signature">${say(words.name)}</span></h2>
      ${task(exercise, say)}
      <div class="problem">${pointsTable(exercise, say)}${plot(say(words.emptyPlot), palette, paper)}</div>
      <p>${say(words.spareLines)}</p>
      ${visitsTable(exercise, say, Array.from({ length: mostVisits }))}
    </section>
    <section class="key">
      <h2>${say(words.keyTitle, String(seed))} <small>${bookTitle}</small></h2>
      <p>${endingText(exercise, say)}</p>
      <div class="problem">${pointsTable(exercise, say)}${plot(say(words.plot), palette, solved)}</div>
      ${visitsTable(exercise, say, key)}
    </section>`;
}
