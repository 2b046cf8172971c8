import { html, type TemplateResult } from "lit";
import { maths } from "../../controls/maths.ts";
import { pointTag } from "../../controls/point-tag.ts";
import { mostShown, trainedNames } from "../../explain/notation.ts";
import type { Grid } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { type Update, updatesFrom, wrongAfter } from "../../run/trace.ts";
import { type Detail, detailedGrid, hasPoint, leadingColumns } from "./grid.ts";
import { type Listing, type Setup, type Span, widthOfColumns } from "./listing.ts";
import * as words from "./words.ts";

/** A way to set the table. A tight one has smaller type and less room between columns. */
type Setting = Detail & { isTight?: boolean };

const rounded: Setting = { most: mostShown, digits: 3, isTight: true };
/** From the fullest to the briefest. */
const settings: Setting[] = [
  { most: mostShown, hasFormula: true },
  { most: mostShown },
  { most: mostShown, isTight: true },
  { most: mostShown, digits: 4, isTight: true },
  rounded,
  ...[4, 3, 2, 1].map((most) => ({ ...rounded, most })),
];
/** For the table's edges, the class's symbol and a scroll bar. */
const spareWidth = 42;

function widthNeeded(grid: Grid, { isTight }: Setting): number {
  const [size, gap] = isTight ? [12, 8] : [14, 10];
  return spareWidth + widthOfColumns(grid, size, gap);
}

interface Lines {
  updates: Update[];
  wrong: Map<number, number>;
}

/** The fullest table that fits. Several classes' weights may fit in no way, and then they scroll. */
function fitted(snapshot: Snapshot, { updates, wrong }: Lines, width: number): [Grid, Setting] {
  const { scene, run } = snapshot;
  // The formula speaks of x₁ and x₂, so it only helps where the plot does too.
  const formulaHelps = !scene.data.names && trainedNames(scene).length <= 2;
  for (const setting of settings) {
    if (setting.hasFormula && !formulaHelps) continue;
    if (run.sample.outputs > 1 && setting.most < mostShown) break;
    const grid = detailedGrid(snapshot, updates, setting, wrong);
    if (widthNeeded(grid, setting) <= width) return [grid, setting];
  }
  const briefest = run.sample.outputs > 1 ? rounded : settings[settings.length - 1];
  return [detailedGrid(snapshot, updates, briefest, wrong), briefest];
}

function stepsTable(snapshot: Snapshot, lines: Lines, { width, palette, choose }: Setup): TemplateResult {
  const { scene, run, frame, say } = snapshot;
  const [[header, ...rows], { isTight }] = fitted(snapshot, lines, width);
  const present = frame?.at === undefined ? undefined : frame.progress.updates;
  const hasVectors = trainedNames(scene).length > 1;
  const title = (cell: string, column: number) => {
    if (column === header.length - 1) return html`<th scope="col" title=${say(words.wrongHelp)}>${cell}</th>`;
    if (column < leadingColumns) return html`<th scope="col">${cell}</th>`;
    const [formula, ...owner] = cell.split(/(?=\[)/);
    return html`<th scope="col"><span class="formula"><span class="weights">${maths(formula, hasVectors)}</span></span>${owner}</th>`;
  };
  const row = ([number, , ...cells]: string[], index: number) => {
    const line = lines.updates[index];
    const point = hasPoint(snapshot, line) ? pointTag(run.sample, line.row, palette) : "";
    return html`<tr aria-current=${line.update === present} class=${line.update > (present ?? Infinity) ? "later" : ""}
      @click=${() => choose(line.update)}><td>${number}</td><td>${point}</td>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  };
  return html`<table class="${isTight ? "tight" : ""} ${run.sample.outputs > 1 ? "by-class" : ""}"><thead><tr>${header.map(title)}</tr></thead><tbody>${rows.map(row)}</tbody></table>`;
}

const updatesInSight = ({ from, most }: Span) => updatesFrom("steps in sight", from, most);
const wrongInSight = ({ run }: Snapshot, { from, most }: Span) =>
  wrongAfter("wrong in sight", from, most, run);

function countOf({ run, scene, frame }: Snapshot): number {
  const shown = frame?.isHidden ? frame.before : frame?.progress;
  return 1 + ((scene.view.quiz ? shown : run.head)?.updates ?? 0);
}

/** The start and each update. */
export const updateListing: Listing = {
  rowHeight: 28,
  count: countOf,
  asks: (snapshot, span) => [updatesInSight(span), wrongInSight(snapshot, span)],
  table(snapshot, span, setup) {
    const updates = (snapshot.answer(updatesInSight(span)) ?? []).filter(
      ({ update }) => update < countOf(snapshot),
    );
    const wrong = snapshot.answer(wrongInSight(snapshot, span)) ?? new Map();
    return stepsTable(snapshot, { updates, wrong }, setup);
  },
};
