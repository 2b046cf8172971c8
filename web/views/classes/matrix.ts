import { html, type TemplateResult } from "lit";
import { tagged } from "../../controls/point-tag.ts";
import { hint } from "../../controls/widgets.ts";
import { className } from "../../explain/notation.ts";
import type { Palette } from "../../marks/marks.ts";
import type { Frame } from "../../run/frame.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { confusionGrid } from "./grid.ts";
import * as words from "./words.ts";

const mostClasses = 40;
/** With more columns than this the type is small, and long names stand upright. */
const mostRoomy = 5;

/** The columns share the width equally, and each cell is shaded by its share of its row. */
export function confusionMatrix(
  snapshot: Snapshot,
  frame: Frame,
  ofTest: boolean,
  palette: Palette,
): TemplateResult {
  const { run, say } = snapshot;
  const { sample } = run;
  const grid = confusionGrid(snapshot, frame, ofTest);
  const [[, ...names], ...rows] = grid.slice(0, mostClasses + 1).map((row) => row.slice(0, mostClasses + 1));
  const looks = new Map(sample.classes.map((_, index) => [className(sample, index), sample.looks[index]]));
  const tag = (name: string) => tagged(looks.get(name) ?? -1, palette, name);
  const row = ([name, ...counts]: string[], index: number) => {
    const total = counts.reduce((sum, count) => sum + Number(count), 0);
    const cell = (count: string, column: number) =>
      html`<td class=${count === "0" ? "empty" : column === index ? "right" : "confused"} .style=${`--share:${Number(count) / (total || 1)}`}>${count}</td>`;
    return html`<tr><th scope="row" title=${name}>${tag(name)}</th>${counts.map(cell)}</tr>`;
  };
  const title = say(ofTest ? words.testRows : words.trainingRows);
  const longest = Math.max(...rows.map(([name]) => name.length));
  const kind = names.length <= mostRoomy ? "" : longest > 2 ? "dense upright" : "dense";
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${title}>
    <table class="confusion ${kind}" .style=${`--columns:${names.length};--letters:${longest}`}><caption>${title}</caption>
      <tr><td></td>${names.map((name) => html`<th scope="col" title=${name}>${tag(name)}</th>`)}</tr>${rows.map(row)}</table></div>
    ${hint(grid.length > mostClasses + 1 ? say(words.firstOnly, mostClasses) : "")}`;
}
