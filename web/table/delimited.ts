import type { Sliced } from "../engine/slices.ts";
import { LabError } from "../text/text.ts";
import { cleanCell, NumberReader } from "./cells.ts";
import { findHeader } from "./header.ts";
import type { Layout } from "./layout.ts";
import { isFiller, type Lines } from "./lines.ts";
import { blanks, fits, readRecord, type Split, splitAt } from "./records.ts";
import * as words from "./words.ts";

/** The earlier wins a tie. */
const delimiters = ["\t", ";", ",", "|", "，", blanks];
const sampleRows = 100;
const sampleCharacters = 30_000;

/** The first records, then records spread over the rest, so that a long preamble cannot outvote the table. */
function* sampleRecords(lines: Lines, split: Split): Sliced<string[][]> {
  const records: string[][] = [];
  const stride = Math.floor(lines.length / sampleRows);
  let characters = 0;
  for (let line = 0; line < lines.length; line++) {
    yield;
    if (isFiller(lines.at(line))) continue;
    const [cells, next] = readRecord(lines, line, split);
    if (cells) records.push(cells.map(cleanCell));
    characters += lines.at(line).length;
    line = next - 1;
    if (characters > sampleCharacters) line += stride * 5;
    else if (records.length > sampleRows / 2) line += stride;
  }
  return records;
}

/** How strongly a row speaks for the delimiter that split it: about the count of its numbers. */
function evidence(cells: string[], areNumbers: boolean[], delimiter: string): number {
  // "1,5 2,5" cut at its commas leaves the halves of two numbers in one cell.
  if (delimiter === "," && cells.some((cell) => /^\d+\s+-?\d+$/.test(cell))) return 0.01;
  if (delimiter !== blanks) return areNumbers.filter(Boolean).length;
  // A number that follows a word may belong to prose, or to a label such as "class 1".
  return areNumbers.filter((isNumber, at) => isNumber && areNumbers[at - 1] !== false).length || 0.01;
}

/** The sampled rows of the commonest width under a delimiter, and the evidence for it. */
function* tryDelimiter(lines: Lines, delimiter: string) {
  const split = splitAt(delimiter);
  const numbers = new NumberReader();
  const byWidth = new Map<number, { rows: string[][]; score: number }>();
  for (const cells of yield* sampleRecords(lines, split)) {
    if (cells.length < 2) continue;
    const areNumbers = cells.map((cell) => !Number.isNaN(numbers.read(cell)));
    const group = byWidth.get(cells.length) ?? { rows: [], score: 0 };
    byWidth.set(cells.length, group);
    if (areNumbers.includes(true)) {
      group.rows.push(cells);
      group.score += evidence(cells, areNumbers, delimiter);
    } else {
      // A header of the same width settles a tie.
      group.score += 0.05;
    }
    yield;
  }
  const [commonest] = [...byWidth.values()].sort(
    (a, b) => b.rows.length - a.rows.length || b.score - a.score,
  );
  return commonest?.rows.length ? [{ ...commonest, delimiter, split }] : [];
}

export function* delimitedLayout(lines: Lines, header?: boolean): Sliced<Layout> {
  const trials = [];
  for (const delimiter of delimiters) trials.push(...(yield* tryDelimiter(lines, delimiter)));
  const [best] = trials.sort((a, b) => b.score - a.score);
  if (!best) throw new LabError(words.noTable);

  const { rows, delimiter } = best;
  const numbers = new NumberReader(rows.flat(), delimiter);
  const top = yield* findHeader(lines, best.split, rows, header);
  const splitAtBlanks = splitAt(blanks);

  // Hand-typed tables mix tabs with blanks, and align their columns with several.
  function splitLoosely(line: string) {
    const cells = best.split(line);
    if (cells && fits(cells, top.names.length)) return cells;
    const loose = splitAtBlanks(line);
    return loose?.length === top.names.length ? loose : cells;
  }
  return { ...top, numbers, delimiter, split: delimiter === "\t" ? splitLoosely : best.split };
}
