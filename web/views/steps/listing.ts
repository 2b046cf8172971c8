import type { TemplateResult } from "lit";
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

/** About how wide a cell is. Much of a vector is punctuation, which is narrow. */
export const emsOf = (cell: string): number =>
  [...cell].reduce(
    (sum, sign) =>
      sum + (/[ .,()·₀-₉]/.test(sign) ? 0.34 : sign >= "\u2e80" ? 1 : /[a-z]/.test(sign) ? 0.56 : 0.63),
    0,
  );
