import type { Symbols } from "../scene/symbols.ts";

/** A stretch of a sentence or a formula that has a colour's meaning. */
export interface Part {
  text: string;
  role?: "weights" | "update" | "result";
  /** For a class's name: which class's colour it has. */
  look?: number;
}

export interface Formula {
  parts: Part[];
  /** A bare w or x is a vector here, and is set in bold. */
  hasVectors?: boolean;
  /** The scene's own letters, to be set as mathematics too. */
  symbols?: Symbols;
}

/** Prose, then the formulas that it leads to, then any further prose. */
export interface Account {
  lead: Part[];
  formulas: Formula[];
  rest?: string;
  /** The last formula with every term, where it had to be cut short. */
  inFull?: string;
}

export const plain = (parts: Part[]): string => parts.map(({ text }) => text).join("");
export const formulaOf = (text: string, hasVectors = false, symbols?: Symbols): Formula => ({
  parts: [{ text }],
  hasVectors,
  symbols,
});

/** Sentences one after another. Full-width punctuation brings its own space. */
export const runOn = (sentences: string[]): string => sentences.join(" ").replace(/([。）]) /g, "$1");

/** Stands in a message for a part, since where that falls depends on the language. */
export const placeholder = "\ue000";

export const withPart = (sentence: string, part: Part): Part[] =>
  sentence.split(placeholder).flatMap((text, index) => (index > 0 ? [part, { text }] : [{ text }]));
