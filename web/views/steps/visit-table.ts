import { html, type TemplateResult } from "lit";
import { maths } from "../../controls/maths.ts";
import { pointTag } from "../../controls/point-tag.ts";
import { mostShown, trainedNames } from "../../explain/notation.ts";
import type { Grid } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { visitsFrom } from "../../run/visits.ts";
import { type Listing, type Setup, type Span, widthOfColumns } from "./listing.ts";
import { opensEpoch, type VisitColumn, visitColumns, visitGrid } from "./visit-columns.ts";

const inSight = ({ from, most }: Span) => visitsFrom("visits in sight", from, most);
/** What a quiz gives, with the rest left to be worked out. */
const givenRoles = ["epoch", "point", "input", "target"];

/** For the table's edges, the class's symbol and a scroll bar. */
const spareWidth = 28;

const widthNeeded = (grid: Grid, size: number) => spareWidth + widthOfColumns(grid, size, 8);

/** Columns by their index, two to a cell: a point over its inputs, a target over the output, a change over its result. */
function stacksOf(columns: VisitColumn[], inputs: number): (number | undefined)[][] {
  const find = (role: string, pair?: string) => {
    const index = columns.findIndex((column) => column.role === role && column.pair === pair);
    return index < 0 ? undefined : index;
  };
  return columns.flatMap(({ role, pair }, index) => {
    // The point's column is pinned, and many inputs in it would hide the rest.
    if (role === "point") return inputs > 2 ? [[index], [find("input")]] : [[index, find("input")]];
    if (role === "output") return [[find("target"), index]];
    if (role === "weights") return [[find("change", pair), index]];
    return role === "input" || role === "target" || role === "change" ? [] : [[index]];
  });
}

/** The exam table. Where one line is too short a visit takes two, and beyond that the table scrolls. */
export class VisitListing implements Listing {
  /** What the table was stacked for. It stays so, or rows would change height while being scrolled. */
  #stackedFor?: { run: Snapshot["run"]; width: number };

  get rowHeight(): number {
    return this.#stackedFor ? 40 : 28;
  }

  count({ scene, run, frame }: Snapshot): number {
    return 1 + ((scene.view.quiz ? frame?.at : run.head?.visits) ?? 0);
  }

  asks(_: Snapshot, span: Span) {
    return [inSight(span)];
  }

  table(snapshot: Snapshot, span: Span, { width, palette, choose }: Setup): TemplateResult {
    const { scene, run, frame, answer } = snapshot;
    const visits = (answer(inSight(span)) ?? []).filter(({ visit }) => visit < this.count(snapshot));
    const columns = visitColumns(snapshot, { most: mostShown, digits: 4 });
    const grid = visitGrid(columns, visits);
    const isStacked = this.#stacks(snapshot, width, widthNeeded(grid, 12) > width);
    const isTight = isStacked || widthNeeded(grid, 15) > width;
    const stacks = isStacked
      ? stacksOf(columns, trainedNames(scene).length)
      : columns.map((_, index) => [index]);
    const lines = (stack: (number | undefined)[], content: (column: number) => unknown) =>
      stack.map((column) =>
        column === undefined
          ? html`<div></div>`
          : html`<div data-role=${columns[column].role}>${content(column)}</div>`,
      );

    const hasVectors = trainedNames(scene).length > 1;
    const title = (column: number) => {
      const { title, isTitleWords } = columns[column];
      if (isTitleWords) return title;
      const delta = columns[column].role === "change" ? "Δ" : "";
      const [formula, ...owner] = title.slice(delta.length).split(/(?=\[)/);
      return html`<span class="formula">${delta}${maths(formula, hasVectors)}</span>${owner}`;
    };
    const row = (cells: string[], index: number) => {
      const { visit, row, change, alpha } = visits[index];
      const isHidden = frame?.isHidden && visit === frame.at;
      const content = (column: number) => {
        const { role } = columns[column];
        if (isHidden && !givenRoles.includes(role)) return "?";
        return role === "point" && visit > 0 ? pointTag(run.sample, row, palette) : cells[column];
      };
      const classes = [
        visit > (frame?.at ?? Infinity) ? "later" : "",
        index > 0 && opensEpoch(visits, index) ? "opens-epoch" : "",
        !isHidden && (alpha?.change || change.some(Boolean)) ? "changes" : "",
      ];
      return html`<tr aria-current=${visit === frame?.at} class=${classes.join(" ")} @click=${() => choose(visit)}>${stacks.map(
        (stack) => html`<td>${lines(stack, content)}</td>`,
      )}</tr>`;
    };
    return html`<table class="by-visit ${isTight ? "tight" : ""} ${isStacked ? "stacked" : ""}"><thead><tr>${stacks.map(
      (stack) => html`<th scope="col">${lines(stack, title)}</th>`,
    )}</tr></thead><tbody>${grid.slice(1).map(row)}</tbody></table>`;
  }

  #stacks({ run }: Snapshot, width: number, isTooWide: boolean): boolean {
    const earlier = this.#stackedFor;
    const stays =
      earlier?.width === width && earlier.run.sample === run.sample && earlier.run.options === run.options;
    this.#stackedFor = stays || isTooWide ? { run, width } : undefined;
    return stays || isTooWide;
  }
}
