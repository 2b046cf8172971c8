import type { Sliced } from "../engine/slices.ts";
import { LabError } from "../text/text.ts";
import { cleanCell, type DecimalMark, isMissing, NumberReader, splitUnit } from "./cells.ts";
import { findHeader } from "./header.ts";
import type { Layout } from "./layout.ts";
import { isFiller, type Lines } from "./lines.ts";
import { aroundPoints, coordinates, holdsPoint, spreadPoints } from "./points.ts";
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

/** Sampled rows of one width under one delimiter. */
interface Trial {
  delimiter: string;
  split: Split;
  /** The rows with a number in them. */
  rows: string[][];
  /** The full rows of text alone. */
  textRows: string[][];
  score: number;
}

/** For each width of row under a delimiter, the rows and the evidence that they give. */
function* tryDelimiter(lines: Lines, delimiter: string, hasPoints: boolean): Sliced<Trial[]> {
  const split = hasPoints ? aroundPoints(splitAt(delimiter)) : splitAt(delimiter);
  const numbers = new NumberReader();
  const isNumber = (cell: string) =>
    !Number.isNaN(numbers.read(splitUnit(cell)?.[0] ?? coordinates(cell)[0]));
  const byWidth = new Map<number, Trial>();
  for (const cells of yield* sampleRecords(lines, split)) {
    if (cells.length < 2) continue;
    const areNumbers = cells.map(isNumber);
    const trial = byWidth.get(cells.length) ?? { delimiter, split, rows: [], textRows: [], score: 0 };
    byWidth.set(cells.length, trial);
    if (areNumbers.includes(true)) {
      trial.rows.push(cells);
      trial.score += evidence(cells, areNumbers, delimiter);
    } else {
      if (cells.filter((cell) => !isMissing(cell)).length * 2 > cells.length) trial.textRows.push(cells);
      // A header of the same width settles a tie.
      trial.score += 0.05;
    }
    yield;
  }
  return [...byWidth.values()];
}

/** The trial with the most numbers, unless the table is one of text in which a number is an accident. */
function* bestTrial(lines: Lines, hasPoints: boolean): Sliced<Trial | undefined> {
  const ofNumbers: Trial[] = [];
  const ofText: Trial[] = [];
  for (const delimiter of delimiters) {
    const trials = yield* tryDelimiter(lines, delimiter, hasPoints);
    const [commonest] = trials.sort((a, b) => b.rows.length - a.rows.length || b.score - a.score);
    if (commonest?.rows.length) ofNumbers.push(commonest);
    // Prose also falls into words, but its lines do not keep ending alike.
    const isProse = (rows: string[][]) =>
      delimiter === blanks && new Set(rows.map((row) => row.at(-1))).size === rows.length;
    ofText.push(...trials.filter(({ textRows }) => textRows.length > 2 && !isProse(textRows)));
  }
  const numeric = ofNumbers.sort((a, b) => b.score - a.score).at(0);
  const weight = ({ textRows, delimiter }: Trial) => textRows.length / (delimiter === blanks ? 2 : 1);
  const text = ofText.sort((a, b) => weight(b) - weight(a)).at(0);
  if (!text) return numeric;
  const isText =
    !numeric ||
    (text === numeric
      ? text.textRows.length > text.rows.length + 2
      : numeric.delimiter === blanks && weight(text) > numeric.rows.length);
  return isText ? { ...text, rows: [...text.textRows, ...text.rows] } : numeric;
}

export function* delimitedLayout(lines: Lines, header?: boolean, decimalMark?: DecimalMark): Sliced<Layout> {
  const firstLines = lines.slice(0, 20).filter((line) => !isFiller(line));
  const hasPoints = firstLines.filter(holdsPoint).length * 2 > firstLines.length;
  const best = yield* bestTrial(lines, hasPoints);
  if (!best) throw new LabError(words.noTable);

  const { delimiter, split } = best;
  const rows = best.rows.map((row) => (hasPoints ? row.map((cell) => coordinates(cell)[0]) : row));
  const numbers = new NumberReader(rows, delimiter, decimalMark);
  const top = yield* findHeader(lines, split, rows, header);
  if (hasPoints) return { ...top, numbers, ...spreadPoints({ ...top, split }, best.rows[rows.length >> 1]) };
  const splitAtBlanks = splitAt(blanks);

  const width = top.names.length;

  function splitLoosely(line: string) {
    const cells = split(line);
    if (cells && fits(cells, width)) return cells;
    // An empty cell parts a row from a note beside it.
    if (cells?.[width] === "" && cells[width - 1]) return cells.slice(0, width);
    // Hand-typed tables mix tabs with blanks, and align their columns with several.
    const loose = delimiter === "\t" ? splitAtBlanks(line) : undefined;
    return loose?.length === width ? loose : cells;
  }
  return { ...top, numbers, delimiter, split: splitLoosely };
}
