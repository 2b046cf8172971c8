import {
  choice,
  type FieldTable,
  flag,
  isListOf,
  isWhole,
  list,
  namedChoice,
  number,
  shownAs,
  whole,
} from "../engine/fields.ts";
import { optionTable, rules, type Start } from "../engine/options.ts";
import { like } from "../engine/words.ts";
import { readNumber } from "../text/number.ts";
import { filled, text } from "../text/text.ts";

export const rivals = [...rules, "widest", "fan"] as const;

export type Rival = (typeof rivals)[number];

/** All of a scene that is neither data nor a training option. */
export interface View {
  /** The ids of the views on offer; the usual ones, if unset. The element checks them against its list. */
  views?: string[];
  tab?: string;
  /** The place in the run; the outcome, if unset. */
  step?: number;
  /** Weights set by hand, in the units trained in. They are shown in place of a run. */
  weights?: Start;
  /** What `step` counts. */
  pace?: "update" | "visit";
  /** Left, right, and for a plane bottom, top; fitted to the data, if unset. */
  range?: number[];
  /** The two columns shown of three or more, counted from 1; the score, if unset. */
  axes?: number[];
  notation?: "bias" | "augmented";
  /** One class against the rest, or two classes alone. */
  versus?: string[];
  testShare?: number;
  testRows?: number;
  testSeed?: number;
  /** How many of the last rows came from a test file. The other test settings count only the rows before them. */
  testFileRows?: number;
  compare?: Rival[];
  best?: boolean;
  distances?: boolean;
  probe?: boolean;
  quiz?: boolean;
  snap?: boolean;
  /** The preset whose caption is shown. */
  example?: string;
  /** The settings that the person set, as against an example or a remedy. Clear keeps these. */
  chosen?: string[];
}

const someOf = (names: readonly string[]) =>
  list(
    (value) => isListOf(value, (name) => names.includes(name as string), names.length),
    names.join(" "),
    String,
  );

function isRange(value: unknown): boolean {
  if (!isListOf(value, (end) => Number.isFinite(end) && Math.abs(end as number) <= 1e300, 4)) return false;
  const ends = value as number[];
  const spans = (at: number) => ends[at + 1] - ends[at] > 1e-13 * Math.abs(ends[at]) + 1e-290;
  return spans(0) && (ends.length === 2 || spans(2));
}

const isText = (value: unknown) => typeof value === "string";

export const viewTable: FieldTable<View> = {
  views: list((value) => isListOf(value, isText, 100), "plot steps", String),
  tab: { accepts: isText, expects: "steps", read: (typed) => typed.trim().toLowerCase(), write: String },
  step: whole(0),
  weights: { ...optionTable.start, label: undefined },
  pace: choice(["update", "visit"]),
  range: list(isRange, "-5 5 -5 5", readNumber),
  axes: list(
    (value) => isListOf(value, (axis) => isWhole(axis, 1)) && (value as unknown[]).length === 2,
    "1 3",
    readNumber,
  ),
  versus: {
    ...list((value) => isListOf(value, isText, 2) && (value as []).length > 0, "setosa; virginica", String),
    read: (text) => text.split(";").map((name) => name.trim()),
  },
  testShare: shownAs(
    text("Test share"),
    text("A random share, such as 0.25, kept out of training."),
    number((value) => typeof value === "number" && value >= 0 && value < 1, filled(like, "0.25")),
  ),
  testRows: shownAs(text("Test rows"), text("Or this many rows from the end."), whole(0)),
  testSeed: whole(0, 0),
  testFileRows: whole(0),
  compare: someOf(rivals),
  notation: shownAs(
    text("Notation"),
    text("As your book writes it."),
    namedChoice({ bias: text("w, b, η"), augmented: text("w₀, w₁, …, ρ") }),
  ),
  snap: shownAs(text("Snap to grid"), text("For round coordinates."), flag(false)),
  distances: shownAs(text("Distances"), text("From each mistake to the line: the loss."), flag(false)),
  probe: shownAs(text("Probe"), text("Shows the score under the pointer."), flag(false)),
  quiz: shownAs(text("Hide answers"), text("Each step waits until you ask."), flag(false)),
  best: shownAs(text("Best line"), text("Shown where none separates."), flag(true)),
  example: { accepts: isText, expects: "li-hang", read: String, write: String },
  chosen: list((value) => isListOf(value, isText, 100), "rate order", String),
};
