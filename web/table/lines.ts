import { checkLimit, limits } from "../engine/limits.ts";
import type { Sliced } from "../engine/slices.ts";
import { LabError } from "../text/text.ts";
import * as words from "./words.ts";

const maxMegabytes = 250;
/** Bytes or characters taken in at once: a millisecond or two of work. */
export const pieceLength = 2 ** 18;
/** The most lines of titles and comments looked through for the start of a table. */
export const maxPreamble = 5000;
const maxLineLength = 250_000;

// CR CR LF is what Python writes on Windows. A CR that ends a piece waits for the LF that may follow.
const lineEnd = /\r{0,2}\n|\r(?!\r?$)/;

export function checkSize(bytes: number): void {
  if (bytes > maxMegabytes * 1e6) throw new LabError(words.tooLarge, maxMegabytes);
}

/** The lines of a text that comes in pieces, whatever their line ends. */
export function* splitLines(pieces: string[]): Sliced<string[]> {
  const lines = [""];
  for (const piece of [...pieces, "\n"]) {
    for (const line of (lines.pop() + piece).split(lineEnd)) {
      lines.push(line);
      if (line.length > maxLineLength) throw new LabError(words.longLine, lines.length, limits.features);
    }
    checkLimit("rows", lines.length - maxPreamble);
    yield;
  }
  return lines;
}

export const commentMark = /^\s*(#+|%+|\/\/)/;

/** Empty rows, rules, code fences and comments. A mark with no blank after it may begin a cell, as in #N/A. */
export const isFiller = (line: string): boolean => /^[\s,;|:="-]*$|^\s*(```|(#+|%+|\/\/)(\s|$))/.test(line);
