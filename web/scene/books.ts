// Each book's way of running and writing the rule. docs/guide.md says how far each was checked.
import type { Options } from "../engine/options.ts";
import { type Text, text } from "../text/text.ts";
import type { Notation, Symbols } from "./symbols.ts";

export interface Book {
  notation?: Notation;
  symbols?: Symbols;
  /** Its conventions, of which conventions.ts applies those that suit a scene. A rate and a start belong to an example. */
  options: Options;
}

export const bookNames = [
  "li-hang",
  "bishop",
  "ishii",
  "raschka",
  "hagan",
  "fausett",
  "negnevitsky",
  "zurada",
  "cs188",
  "augmented",
] as const;

export type BookName = (typeof bookNames)[number];

export const books: Record<BookName, Book> = {
  "li-hang": { options: { order: "restart" } },
  bishop: { options: {}, notation: "augmented", symbols: { rate: "η", label: "t", input: "φ" } },
  ishii: { options: {}, notation: "augmented" },
  raschka: { options: { targets: "0/1" }, symbols: { label: "y", output: "ŷ" } },
  hagan: { options: { targets: "0/1" }, symbols: { label: "t", output: "a", input: "p" } },
  fausett: { options: { margin: 0.2 }, symbols: { rate: "α", label: "t" } },
  negnevitsky: {
    options: { targets: "0/1", bias: "fixed" },
    notation: "threshold",
    symbols: { rate: "α", label: "Yd", output: "Y" },
  },
  zurada: {
    options: { updateBy: "error", tie: "negative", bias: false },
    symbols: { rate: "c", label: "d", output: "o" },
  },
  cs188: { options: {}, notation: "augmented", symbols: { label: "y*", input: "f" } },
  augmented: { options: { rivals: "higher" }, notation: "augmented", symbols: { rate: "c" } },
};

export const bookTitles: Record<BookName, Text> = {
  "li-hang": text("Li Hang"),
  bishop: text("Bishop"),
  ishii: text("Ishii"),
  raschka: text("Raschka"),
  hagan: text("Hagan"),
  fausett: text("Fausett"),
  negnevitsky: text("Negnevitsky"),
  zurada: text("Zurada"),
  cs188: text("CS188"),
  augmented: text("Augmented vectors"),
};
