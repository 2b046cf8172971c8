import { labelKey } from "./cells.ts";
import type { Column } from "./column.ts";
import type { Sheet } from "./parse.ts";

/** With fewer rows than this, little can be told from how often values repeat. */
export const fewRows = 10;
export const manyRows = 20;

/** What the guesses know of a column, once totals and notes are set aside. */
export interface Profile {
  column: Column;
  index: number;
  name: string;
  rows: number;
  /** The cells that are not missing. */
  filled: number;
  /** One spelling of each distinct value; undefined where there are too many to keep. */
  kinds?: string[];
  holds: "numbers" | "truth" | "text";
  isWhole: boolean;
  countsUp: boolean;
}

type Counts = Pick<Column, "numberCount" | "textCount" | "isWhole" | "countsUp"> & {
  usedCodes?: Set<number>;
};

function recount({ values, codes }: Column, rows: number, aside: Set<number>): Counts {
  const counts = { numberCount: 0, textCount: 0, isWhole: true, countsUp: true };
  const usedCodes = new Set<number>();
  let previous: number | undefined;
  for (let row = 0; row < rows; row++) {
    if (aside.has(row)) continue;
    const value = values[row];
    usedCodes.add(codes[row]);
    if (previous !== undefined && value !== previous + 1) counts.countsUp = false;
    previous = value;
    if (!Number.isNaN(value)) {
      counts.numberCount++;
      counts.isWhole &&= Number.isInteger(value);
    } else if (codes[row]) counts.textCount++;
  }
  return { ...counts, usedCodes };
}

/** 1 or 0 for a word of truth; otherwise NaN. */
export function readTruth(cell: string): number {
  if (/^(true|真)$/i.test(cell)) return 1;
  return /^(false|偽|假)$/i.test(cell) ? 0 : Number.NaN;
}

function contents(column: Column, { numberCount, textCount }: Counts, kinds?: string[]): Profile["holds"] {
  const filled = numberCount + textCount;
  const isTruth = (kind: string) => kind === "0" || kind === "1" || !Number.isNaN(readTruth(kind));
  if (textCount > 0 && kinds?.every(isTruth)) return "truth";
  if (numberCount === 0 || numberCount < textCount) return "text";
  // Codes such as ticket numbers mix digits with all sorts of text; gaps in a measurement take a few forms.
  const areCodes = textCount * 10 > filled && column.spelledValues.filter(Number.isNaN).length > 10;
  const areGrades = kinds && kinds.length <= 6 && filled >= manyRows && textCount * 5 >= filled;
  return areCodes || areGrades ? "text" : "numbers";
}

/** Tells spellings of one value from different values. A format that declares its values keeps their case. */
export const keyIn = ({ keepsCase }: Sheet, { numeric }: Column) =>
  keepsCase && !numeric ? (spelling: string) => spelling : labelKey;

export function profileOf(sheet: Sheet, index: number, aside: Set<number>): Profile {
  const column = sheet.columns[index];
  const counts: Counts = aside.size > 0 ? recount(column, sheet.lines.length, aside) : column;
  const keyOf = keyIn(sheet, column);
  const byKey = new Map<string | number, string>();
  for (const code of column.fullAt ? [] : column.spellings.keys()) {
    if (code === 0 || counts.usedCodes?.has(code) === false) continue;
    const [spelling, value] = [column.spellings[code], column.spelledValues[code]];
    const key = column.numeric && !Number.isNaN(value) ? value : keyOf(spelling);
    if (!byKey.has(key)) byKey.set(key, spelling);
  }
  const kinds = column.fullAt ? undefined : [...byKey.values()];
  return {
    column,
    index,
    name: column.name,
    rows: sheet.lines.length - aside.size,
    filled: counts.numberCount + counts.textCount,
    kinds,
    holds: contents(column, counts, kinds),
    isWhole: counts.isWhole,
    countsUp: counts.countsUp,
  };
}
