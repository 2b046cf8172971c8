// What an author leaves out of a figure, and what they point at in it.
import { type Field, isListOf, isRecord, isWhole, splitWords } from "../engine/fields.ts";
import { like } from "../engine/words.ts";
import { readNumber } from "../text/number.ts";
import { filled } from "../text/text.ts";

export const controlNames = ["classes", "tools", "player", "sentence"] as const;
export const layerNames = ["line", "shading", "arrow", "rings", "grid", "axes", "numbers"] as const;

export type Control = (typeof controlNames)[number];
export type Layer = (typeof layerNames)[number];

export interface Note {
  /** Of the scene's data, from 0. */
  row: number;
  text: string;
}

const mostNotes = 100;
const longestNote = 200;

export const hasControl = ({ controls }: { controls?: string[] }, name: Control): boolean =>
  controls?.includes(name) ?? true;

export const isShown = ({ hide }: { hide?: string[] }, name: Layer): boolean => !hide?.includes(name);

/** Some of these names, or "none" for an empty list. */
export const namesField = (names: readonly string[]): Field => ({
  accepts: (value) => isListOf(value, (name) => names.includes(name as string), names.length),
  expects: `${names.join(" ")}, none`,
  read: (typed) => (/^\s*none\s*$/i.test(typed) ? [] : [...new Set(splitWords(typed.toLowerCase()))]),
  write: (value) => (value as string[]).join(" ") || "none",
});

const isNote = (note: unknown) =>
  isRecord(note) &&
  isWhole(note.row) &&
  typeof note.text === "string" &&
  note.text.length > 0 &&
  note.text.length <= longestNote;

export const notesField: Field = {
  accepts: (value) => isListOf(value, isNote, mostNotes),
  expects: filled(like, "3: crunchy, but sour; 7: another"),
  // A semicolon ends a note only where the next one's row follows.
  read: (typed) =>
    typed
      .replace(/[;；]\s*$/, "")
      .split(/[;；](?=\s*[\d０-９]+\s*[:：])/)
      .map((note) => {
        const [, row = "", text = ""] = note.match(/^(.*?)[:：](.*)$/s) ?? [];
        return { row: readNumber(row.trim()), text: text.trim().replace(/\s+/g, " ") };
      }),
  write: (value) => (value as Note[]).map(({ row, text }) => `${row}: ${text}`).join("; "),
};
