import type { TemplateResult } from "lit";
import { columnWidths, type Grid } from "../../marks/grid.ts";
import type { Palette } from "../../marks/marks.ts";
import type { Question } from "../../run/question.ts";
import type { Snapshot } from "../../run/snapshot.ts";

/** The rows in sight. A row's number is the player's step, and row 0 is the start. */
export interface Span {
  from: number;
  most: number;
}

export interface Setup {
  width: number;
  palette: Palette;
  choose(step: number): void;
}

/** One of the view's two tables, as the panel that scrolls it sees it. */
export interface Listing {
  /** As in style.css, of the table last made. */
  readonly rowHeight: number;
  /** How many rows there are, as far as a quiz has shown them. */
  count(snapshot: Snapshot): number;
  asks(snapshot: Snapshot, span: Span): Question[];
  table(snapshot: Snapshot, span: Span, setup: Setup): TemplateResult;
}

export const isByVisit = ({ scene }: Pick<Snapshot, "scene">): boolean => scene.view.pace === "visit";

/** Text usually takes this share of the most that it can, and a table that takes more only scrolls. */
const usualShare = 0.92;

/** About how wide a table's columns are together, with a gap for each. */
export const widthOfColumns = (grid: Grid, size: number, gap: number): number =>
  columnWidths(grid, usualShare * size).reduce((sum, width) => sum + width + gap, 0);
