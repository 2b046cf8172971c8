import type { Lines } from "./lines.ts";

/** The cells of one record, or undefined when it is malformed. */
export type Split = (line: string) => string[] | undefined;

/** As a delimiter, this stands for any run of blanks and tabs. */
export const blanks = " ";
const maxLinesInRecord = 100;

/** A cell is quoted if a quote begins it, padding aside. Within it, two quotes stand for one. */
export function splitAt(delimiter: string, quote = '"'): Split {
  const isBlanks = delimiter === blanks;
  const opening = new RegExp(` *${quote}`, "y");
  const separator = new RegExp(isBlanks ? "\\s+|$" : `[${delimiter}]|$`, "g");

  return (given) => {
    const line = isBlanks ? given.trim() : given;
    if (!line.includes(quote)) return line.split(isBlanks ? /\s+/ : delimiter);
    const cells: string[] = [];
    for (let start = 0; ; start = separator.lastIndex) {
      opening.lastIndex = start;
      const isQuoted = opening.test(line);
      const closing = isQuoted ? closingQuote(line, quote, opening.lastIndex) : start - 1;
      if (isQuoted && closing < 0) return;
      separator.lastIndex = closing + 1;
      const { index, 0: found } = separator.exec(line) as RegExpExecArray;
      const bare = line.slice(closing + 1, index);
      if (isQuoted && bare.trim()) return;
      cells.push(isQuoted ? line.slice(opening.lastIndex, closing).replaceAll(quote + quote, quote) : bare);
      if (!found) return cells;
    }
  };
}

/** The index of the first quote that is not one of a pair, or -1. */
function closingQuote(line: string, quote: string, from: number): number {
  let index = line.indexOf(quote, from);
  while (index >= 0 && line[index + 1] === quote) index = line.indexOf(quote, index + 2);
  return index;
}

/**
 * The record that begins at a line, and the line after it. Lines are parsed one at a time, and joined only
 * when that closes a quote, so that a stray quote costs one row and not the rest of the file.
 */
export function readRecord(lines: Lines, start: number, split: Split): [string[] | undefined, number] {
  const cells = split(lines.at(start));
  const last = cells ? start : Math.min(start + maxLinesInRecord, lines.length - 1);
  for (let end = start + 1; end <= last; end++) {
    if (!lines.at(end).includes('"')) continue;
    const joined = lines.slice(start, end + 1).join("\n");
    if (joined.split('"').length % 2 === 0) continue;
    const joinedCells = split(joined);
    if (joinedCells) return [joinedCells, end + 1];
    break;
  }
  return [cells, start + 1];
}

/** Whether the cells fill the width, with nothing but trailing separators beyond it. */
export const fits = (cells: string[], width: number): boolean =>
  cells.length === width || (cells.length > width && !cells.slice(width).join("").trim());
