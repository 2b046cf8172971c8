// How text is set and how much room it takes, worked out without a browser so that pictures can be made anywhere.
import { type TextMark, textSize } from "./marks.ts";
import type { Box } from "./viewport.ts";

/** In ems, no less than in DejaVu Sans, the widest of the usual system fonts. */
const advances: [letters: RegExp, ems: number][] = [
  [/[ .,:;'·ijlI|]/, 0.34],
  [/[/()frt₀-₉⁰-⁹¹²³ᵢ]/, 0.42],
  [/[mMW%@…←-↓]/, 1.02],
  [/[w+=<>#&^~−×≠A-Z]/, 0.84],
  [/[!-~α-ψ]/, 0.66],
  [/[\0-\uffff]/u, 1.05],
];
const known = new Map<string, number>();

function advanceOf(letter: string): number {
  const ems = known.get(letter) ?? advances.find(([letters]) => letters.test(letter))?.[1] ?? 1.4;
  known.set(letter, ems);
  return ems;
}

export type Lettering = Pick<TextMark, "text" | "size" | "isBold">;

/** An upper bound, in pixels. */
export function textWidth({ text, size = textSize, isBold }: Lettering): number {
  let ems = 0;
  for (const letter of text) ems += advanceOf(letter);
  return ems * size * (isBold ? 1.18 : 1);
}

export function textBox(mark: TextMark): Box {
  const { x, y, anchor = "middle", size = textSize } = mark;
  const width = textWidth(mark);
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
  return [left, y - size / 2, left + width, y + size / 2];
}

/** The same text, cut short with an ellipsis if it is wider than `room`. */
export function fitted<Mark extends Lettering>(mark: Mark, room: number): Mark {
  const letters = [...mark.text].slice(0, 200);
  let short = mark;
  while (letters.length > 0 && textWidth(short) > room) {
    letters.pop();
    short = { ...mark, text: `${letters.join("").trimEnd()}…` };
  }
  return short;
}

export interface TextRun {
  text: string;
  isItalic?: boolean;
  isBold?: boolean;
}

/** A run of the letters that formulas use, standing clear of any word such as a column's name. */
const symbols = /((?<![\p{Ll}\p{Lu}])[ηρθαφwxyzbtoEK]+(?![\p{Ll}\p{Lu}]))/u;
const spelledWithSymbols = /^(to|by|box|boy|toy|two|too)$/;

export const isSymbol = (name: string): boolean => /^[wxzb][₀-₉]*²?$/.test(name);

/** A text in pieces of one style. In mathematics scalars are italic and vectors bold; a letter with a subscript is a scalar. */
export function runsOf({ text, isBold, maths }: Pick<TextMark, "text" | "isBold" | "maths">): TextRun[] {
  if (!maths) return [{ text, isBold }];
  const pieces = text.split(symbols);
  return pieces.flatMap((piece, index): TextRun[] => {
    if (index % 2 === 0 || spelledWithSymbols.test(piece)) return piece ? [{ text: piece }] : [];
    const entryAt = /^[₀-₉]/.test(pieces[index + 1]) ? piece.length - 1 : -1;
    return [...piece].map((letter, at) => ({
      text: letter,
      isItalic: true,
      isBold: maths === "vectors" && /[wxzφ]/.test(letter) && at !== entryAt,
    }));
  });
}
