// How text is set and how much room it takes, worked out without a browser so that pictures can be made anywhere.
import { type TextMark, textSize } from "./marks.ts";
import type { Box } from "./viewport.ts";

/** In ems, regular and bold: no less than in DejaVu Sans, the widest of the usual system fonts. */
const advances: [letters: RegExp, ems: number, boldEms?: number][] = [
  [/\d/, 0.66, 0.7],
  [/[ .,:;'·ijlI|]/, 0.34],
  [/[/()frt₀-₉⁰-⁹¹²³ᵢ⁽⁾]/, 0.42],
  [/[mMW%@…←-↓]/, 1.02],
  [/[+=<>~−×≠]/, 0.84, 0.84],
  [/[w#&^A-Z]/, 0.84],
  [/[!-~α-ψ]/, 0.66],
  [/[\0-\uffff]/u, 1.05],
];
const known = new Map<string, number[]>();

function advancesOf(letter: string): number[] {
  let found = known.get(letter);
  if (!found) {
    const [, ems = 1.4, boldEms = 1.18 * ems] = advances.find(([letters]) => letters.test(letter)) ?? [];
    found = [ems, boldEms];
    known.set(letter, found);
  }
  return found;
}

export type Lettering = Pick<TextMark, "text" | "size" | "isBold">;

/** An upper bound, in pixels. */
export function textWidth({ text, size = textSize, isBold }: Lettering): number {
  let ems = 0;
  for (const letter of text) ems += advancesOf(letter)[isBold ? 1 : 0];
  return ems * size;
}

/** How much of a text lies to the left of its anchor. */
export const shareBefore = { start: 0, middle: 0.5, end: 1 };

export function textBox(mark: TextMark): Box {
  const { x, y, anchor = "middle", size = textSize } = mark;
  const width = textWidth(mark);
  const left = x - width * shareBefore[anchor];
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

/** The text in lines no wider than `room`, broken between words, and within one only if that is too long itself. */
export function wrapped({ text, ...style }: Lettering, room: number): string[] {
  const fits = (line: string) => textWidth({ text: line.trimEnd(), ...style }) <= room;
  // Japanese and Chinese break after any letter, but not before a stop. Firefox 115 has no Intl.Segmenter.
  const pieces = text.split(/(?<=[\s\u2e80-\uffef])(?![\s\p{Pe}\p{Po}ー])/u);
  const lines = [""];
  for (const piece of pieces.flatMap((whole) => (fits(whole) ? [whole] : [...whole]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

export interface TextRun {
  text: string;
  isItalic?: boolean;
  isBold?: boolean;
}

const usualSymbols = [..."ηρθαβφwxyzbtoEK"];
const spelledWithSymbols = /^(to|by|box|boy|toy|two|too)$/;

export const isSymbol = (name: string): boolean => /^[\p{Ll}\p{Lu}]([₀-₉]*|⁽.+⁾)²?$/u.test(name);

/** A text in pieces of one style. In mathematics scalars are italic and vectors bold; a letter with an index is a scalar. */
export function runsOf({
  text,
  isBold,
  maths,
  symbols = {},
}: Pick<TextMark, "text" | "isBold" | "maths" | "symbols">): TextRun[] {
  if (!maths) return [{ text, isBold }];
  const own = Object.values(symbols);
  const vectors = symbols.weights ? [symbols.weights, symbols.input] : [..."wxzφh"];
  // A stretch of letters, but not a number's exponent or the sign of a sum. At the top of the file, its lookbehind
  // would stop the script in an old Safari before it could say that it is too old.
  const word = /((?:(?!Σ|(?<=\d)e[-−+]?\d)[\p{Ll}\p{Lu}]\p{M}*)+)/u;
  const pieces = text.split(word);
  return pieces.flatMap((piece, index): TextRun[] => {
    const letters = own.includes(piece) ? [piece] : (piece.match(/.\p{M}*/gu) ?? []);
    // Any other word is a name, such as a column's.
    const isProduct = letters.every((letter) => usualSymbols.includes(letter) || own.includes(letter));
    if (index % 2 === 0 || spelledWithSymbols.test(piece) || !(isProduct || letters.length === 1))
      return piece ? [{ text: piece }] : [];
    const entryAt = /^([₀-₉]|⁽(?!⁰))/.test(pieces[index + 1]) ? letters.length - 1 : -1;
    return letters.map((letter, at) => ({
      text: letter,
      isItalic: true,
      isBold: maths === "vectors" && vectors.includes(letter) && at !== entryAt,
    }));
  });
}
