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
const lineEnd = /\r{0,2}\n|\r(?!\r?$)/g;

export function checkSize(bytes: number): void {
  if (bytes > maxMegabytes * 1e6) throw new LabError(words.tooLarge, maxMegabytes);
}

/** Whole lines, each ended by LF or CR LF. */
export interface Block {
  text: string;
  firstLine: number;
  /** Where each line begins in `text`, and last the text's length. */
  starts: Int32Array;
}

/** The lines of a text, each cut out only when asked for: a million strings cost more than parsing them. */
export class Lines {
  length = 0;
  readonly #blocks: Block[] = [];
  #recent = 0;

  /** Takes more whole lines. */
  append(text: string): void {
    const starts = [0];
    for (let start = 0; start < text.length; ) {
      const next = text.indexOf("\n", start) + 1;
      checkLineLength(next - start - 1, this.length + starts.length);
      starts.push(next);
      start = next;
    }
    this.#blocks.push({ text, firstLine: this.length, starts: new Int32Array(starts) });
    this.length += starts.length - 1;
  }

  /** The block that holds a line, which must exist. */
  blockOf(line: number): Block {
    const blocks = this.#blocks;
    while (line < blocks[this.#recent].firstLine) this.#recent--;
    while (line >= blocks[this.#recent + 1]?.firstLine) this.#recent++;
    return blocks[this.#recent];
  }

  /** A line without its end, counted from 0. Before the first line and after the last, the empty string. */
  at(line: number): string {
    if (line < 0 || line >= this.length) return "";
    const { text, firstLine, starts } = this.blockOf(line);
    const end = starts[line - firstLine + 1] - 1;
    return text.slice(starts[line - firstLine], text[end - 1] === "\r" ? end - 1 : end);
  }

  slice(start: number, end = this.length): string[] {
    return Array.from({ length: Math.min(end, this.length) - start }, (_, index) => this.at(start + index));
  }

  *[Symbol.iterator](): Iterator<string> {
    for (let line = 0; line < this.length; line++) yield this.at(line);
  }
}

function checkLineLength(length: number, lineNumber: number): void {
  if (length > maxLineLength) throw new LabError(words.longLine, lineNumber, limits.features);
}

/** The lines of a text that comes in pieces, whatever their line ends. */
export function* splitLines(pieces: string[]): Sliced<Lines> {
  const lines = new Lines();
  let unfinished = "";
  for (let piece of [...pieces, "\n"]) {
    if (unfinished.endsWith("\r") || (piece.includes("\r") && /\r(?!\n)/.test(piece))) {
      piece = (unfinished + piece).replace(lineEnd, "\n");
      unfinished = "";
    }
    // The line that straddles two pieces is a block of its own, so that the rest need not be copied.
    const [first, last] = [piece.indexOf("\n") + 1, piece.lastIndexOf("\n") + 1];
    if (first > 0) lines.append(unfinished + piece.slice(0, first));
    if (last > first) lines.append(piece.slice(first, last));
    unfinished = (first > 0 ? "" : unfinished) + piece.slice(last);
    checkLineLength(unfinished.length, lines.length + 1);
    checkLimit("rows", lines.length - maxPreamble);
    yield;
  }
  return lines;
}

export const commentMark = /^\s*(#+|%+|\/\/)/;

/** Empty rows, rules, code fences and comments. A mark with no blank after it may begin a cell, as in #N/A. */
export const isFiller = (line: string): boolean => /^[\s,;|:="-]*$|^\s*(```|(#+|%+|\/\/)(\s|$))/.test(line);
