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
import { readNumber, readTypedNumber } from "../text/number.ts";
import { filled, text } from "../text/text.ts";
import { type BookName, bookTitles } from "./books.ts";
import { controlNames, layerNames, type Note, namesField, notesField } from "./shape.ts";
import { type Notation, type Symbols, symbolsField } from "./symbols.ts";

export const rivals = [...rules, "widest", "fan"] as const;

export type Rival = (typeof rivals)[number];

/** All of a scene that is neither data nor a training option. */
export interface View {
  /** The ids of the views on offer; the usual ones, if unset. The element checks them against its list. */
  views?: string[];
  tab?: string;
  /** Those of `controlNames` that the figure has; all, if unset. */
  controls?: string[];
  /** Those of `layerNames` that the plot leaves out. */
  hide?: string[];
  notes?: Note[];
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
  notation?: Notation;
  /** Letters in place of the notation's own. */
  symbols?: Symbols;
  /** The book whose conventions were last chosen. The options and the notation say what they are. */
  book?: BookName;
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
  controls: namesField(controlNames),
  hide: namesField(layerNames),
  notes: notesField,
  step: whole(0),
  weights: { ...optionTable.start, label: undefined, group: undefined },
  pace: choice(["update", "visit"]),
  range: list(isRange, "-5 5 -5 5", readTypedNumber),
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
    "test",
    text("Test share"),
    text("Keeps a random share, such as 1/4, out of training."),
    number((value) => typeof value === "number" && value >= 0 && value < 1, filled(like, "0.25")),
  ),
  testRows: shownAs("test", text("Test rows"), text("Or keeps out this many of the last points."), whole(0)),
  testSeed: whole(0, 0),
  testFileRows: whole(0),
  compare: someOf(rivals),
  notation: shownAs(
    "display",
    text("Notation"),
    text("As your book writes it."),
    namedChoice({ bias: text("w, b, η"), augmented: text("w₀, w₁, …, ρ"), threshold: text("w·x ≥ θ") }),
  ),
  symbols: shownAs(
    "display",
    text("Symbols"),
    text("Your book's letters, such as rate=α label=t."),
    symbolsField,
  ),
  book: shownAs(
    "main",
    text("Book"),
    text("Runs and writes the rule as your book does."),
    namedChoice(bookTitles, ""),
  ),
  snap: shownAs(
    "display",
    text("Snap to grid"),
    text("Points that you add or move get round coordinates."),
    flag(false),
  ),
  distances: shownAs(
    "display",
    text("Distances"),
    text("Shows how far each wrong point is from the line."),
    flag(false),
  ),
  probe: shownAs(
    "display",
    text("Score anywhere"),
    text("Shows the score under the pointer, also between the points."),
    flag(false),
  ),
  quiz: shownAs("display", text("Hide answers"), text("Each step waits until you ask."), flag(false)),
  best: shownAs(
    "display",
    text("Best line"),
    text("Where no line separates the points, shows the one with fewest errors."),
    flag(true),
  ),
  example: { accepts: isText, expects: "li-hang", read: String, write: String },
  chosen: list((value) => isListOf(value, isText, 100), "rate order", String),
};
