// Rows among or under the data that are not examples.

import type { Text } from "../text/text.ts";
import type { Column } from "./column.ts";
import type { Sheet } from "./parse.ts";
import * as words from "./words.ts";

const wholeCell = (pattern: string) => new RegExp(`^(${pattern}) ?([:.]|\\(.*\\))?$`, "i");
const subtotal = wholeCell("sub-?totals?|[小合総总總][計计]");
const total = wholeCell("(grand |column )?(totals?|sums?)|Σ|[計计]|[総总]和|合[計计][値值]|求和|共计|汇总");
/** These may also be classes, as in good, average and poor. */
const statistic = wholeCell(
  "all|overall|全体|average|avg|mean|median|std|st\\.? ?dev|sd|variance|m(in|ax)(imum)?|count|(平均|均|中央|最大|最小)[値值点分数]?|中位数|標準偏差|标准差|分散|方差",
);

const unknown = wholeCell(
  "unknown|tbd|(to (be )?)?predict(ed)?|[-–—_]|不明|未知|未定|予測(対象)?|待?预测|待定",
);

export interface Aside {
  row: number;
  reason: Text;
  /** False when the row may as well be an example. */
  isSure: boolean;
}

const textAt = ({ values, codes, spellings }: Column, row: number): string =>
  Number.isNaN(values[row]) ? spellings[codes[row]].normalize("NFKC") : "";

/** How a cell stands to the numbers in the rows before `end`. */
function compare({ values }: Column, row: number, end: number) {
  const value = values[row];
  let [sum, count, largest, isWhole] = [0, 0, 0, true];
  for (let above = 0; above < end; above++) {
    const other = values[above];
    if (Number.isNaN(other)) continue;
    sum += other;
    count++;
    largest = Math.max(largest, Math.abs(other));
    isWhole &&= Number.isInteger(other);
  }
  const rounding = 0.51 * 10 ** -(String(value).split(".")[1]?.length ?? 1);
  const isNear = (exact: number) => Math.abs(exact - value) <= rounding + 1e-9 * Math.abs(value);
  return {
    isSum: isNear(sum),
    isMean: isNear(sum / count),
    isLarger: Math.abs(value) > largest,
    isFiner: isWhole && !Number.isInteger(value),
  };
}

/** Compares every number of a row, or returns none as soon as one is neither a sum nor a mean. */
function summaries(columns: Column[], row: number, end: number) {
  const found = [];
  for (const column of columns) {
    if (Number.isNaN(column.values[row]) || (column.countsUp && column === columns[0])) continue;
    const cell = compare(column, row, end);
    if (!cell.isSum && !cell.isMean) return [];
    found.push(cell);
  }
  return found;
}

/** Sums or means that no known word announces. They must stand out: the last row of a truth table may add up by chance. */
function isBareSummary(columns: Column[], row: number, end: number): boolean {
  const hasKnownText = (column: Column) =>
    textAt(column, row) && column.codes.indexOf(column.codes[row]) < row;
  if (end < 3 || columns.some(hasKnownText)) return false;
  const cells = summaries(columns, row, end);
  if (cells.every(({ isSum }) => isSum)) return cells.filter(({ isLarger }) => isLarger).length >= 2;
  return cells.length >= 2 && cells.every(({ isMean }) => isMean) && cells.some(({ isFiner }) => isFiner);
}

/** Totals, statistics, notes and rows to be predicted under the last example, and subtotals anywhere. */
export function findAsides({ columns, lines }: Sheet): Aside[] {
  const says = (pattern: RegExp, row: number) =>
    columns.some(
      (column) => pattern.test(textAt(column, row)) && column.codes.indexOf(column.codes[row]) === row,
    );
  const isNote = (row: number) =>
    columns.length > 2 &&
    columns[0].numeric &&
    textAt(columns[0], row) !== "" &&
    columns.slice(1).every(({ values, codes }) => !codes[row] && Number.isNaN(values[row]));

  let end = lines.length;
  while (end > 2 && (isNote(end - 1) || [total, subtotal, statistic].some((word) => says(word, end - 1))))
    end--;
  const bareRows = [2, 1].find((count) =>
    [1, count].every((back) => isBareSummary(columns, end - back, end - count)),
  );
  end -= bareRows ?? 0;

  const asides = new Map<number, Aside>();
  for (let row = end; row < lines.length; row++) {
    const addsUp = says(statistic, row) && summaries(columns, row, end).length > 0;
    const isSure = isNote(row) || says(total, row) || addsUp;
    asides.set(row, { row, reason: isNote(row) ? words.noteRow : words.totalRow, isSure });
  }
  const last = columns[columns.length - 1];
  let known = end;
  while (known > 0 && unknown.test(textAt(last, known - 1))) known--;
  // The rows above must show two classes, and neither may be the word: "-" is a class beside "+".
  if (known < end && last.codes[known] > 2 && last.codes.indexOf(last.codes[known]) === known) {
    for (let row = known; row < end; row++) asides.set(row, { row, reason: words.unlabelled, isSure: true });
  }
  for (const { spellings, codes, spelledValues } of columns) {
    const marks = spellings.map((word, code) => Number.isNaN(spelledValues[code]) && subtotal.test(word));
    if (!marks.includes(true)) continue;
    for (let row = 1; row < lines.length; row++) {
      if (marks[codes[row]]) asides.set(row, { row, reason: words.totalRow, isSure: true });
    }
  }
  return [...asides.values()];
}
