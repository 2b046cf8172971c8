import { limits } from "../engine/limits.ts";
import type { Sliced } from "../engine/slices.ts";
import type { Text } from "../text/text.ts";
import { labelKey } from "./cells.ts";
import type { Column } from "./column.ts";
import { labelName } from "./header.ts";
import type { Sheet } from "./parse.ts";
import * as words from "./words.ts";

const certainLabelName = /^(label|target|ラベル|标签)$/i;
const idName =
  /(^|[\W_])id$|^id[\W_]|^(#|no\.|index|idx|row(id|names?| ?number)?|unnamed: 0)$|番号|[序编]号/i;
const camelCaseId = /[a-z]I[dD]$/;

/** With fewer rows than this, nothing can be told from how often values repeat. */
const fewRows = 10;
const manyRows = 20;

function isId({ columns, hasHeader, lines }: Sheet, column: Column): boolean {
  const { name, isNamed, numeric, isWhole, countsUp, smallest } = column;
  if (!isWhole) return false;
  if (idName.test(name) || camelCaseId.test(name)) return true;
  if (!numeric || (isNamed && /^[xy]\d*$/i.test(name))) return false;
  if (column !== columns[0]) return countsUp && lines.length >= manyRows && isNamed && smallest <= 1;
  if (hasHeader && !isNamed) return true;
  // Values alone are weak evidence, so they never cost a plane one of its two axes.
  if (columns.length < 4) return false;
  if (countsUp) return lines.length >= (smallest <= 1 ? 5 : manyRows);
  const isMostlyDistinct = column.spellings.length > 0.85 * (column.fullAt || lines.length);
  return !hasHeader && lines.length >= manyRows && smallest >= 1000 && isMostlyDistinct;
}

/** Why a column is not a feature unless it is asked for; undefined when it is one. */
export function objection(sheet: Sheet, column: Column): Text | undefined {
  const rows = sheet.lines.length;
  const filled = column.numberCount + column.textCount;
  if (filled === 0 || (rows >= manyRows && filled * 2 < rows)) return words.emptyColumn;
  if (isId(sheet, column)) return words.idColumn;
  // Codes such as ticket numbers mix digits with all sorts of text; gaps in a measurement take a few forms.
  const isMixed = column.textCount * 10 > filled && column.spelledValues.filter(Number.isNaN).length > 10;
  if (!column.numeric || isMixed) return words.textColumn;
}

/** The likeliest label among the columns offered. */
export function* guessLabel(sheet: Sheet, offered: Column[]): Sliced<Column | undefined> {
  const rows = sheet.lines.length;
  const candidates = [];
  for (const column of offered) {
    const against = objection(sheet, column);
    // `class_id` is a label, and a label is wanted even if its cells are empty: the error then names it.
    const isNamed = labelName.test(column.name.replace(/[\W_]?(id|name)$/i, ""));
    if (against && against !== words.textColumn && !isNamed) continue;
    const isDiscrete = !column.fullAt && (column.isWhole || !column.numeric || isNamed);
    const classes = isDiscrete
      ? new Set(column.spellings.slice(1).map(labelKey)).size
      : rows + limits.classes;
    const isClassLike = classes <= limits.classes && (rows < fewRows || (classes > 1 && classes * 2 <= rows));
    candidates.push({ column, classes, isClassLike, isNamed, isText: !column.numeric });
    yield;
  }
  const first = candidates[0];
  const last = candidates.at(-1);
  if (!last) return offered.at(-1);
  const likely = candidates.filter(({ isClassLike }) => isClassLike);
  const hasX = sheet.columns.some(({ name }) => /^x$/i.test(name));
  const isLastComplete = last.column.numberCount + last.column.textCount === rows;
  // Among columns that are all 0 or 1, two values single out none.
  const isLastYesNo =
    last.classes === 2 && rows > 2 && candidates.some(({ isText, classes }) => !isText && classes > 2);
  const ifLikely = (candidate: typeof last, condition: boolean) =>
    candidate.isClassLike && condition ? candidate : undefined;

  const guess =
    candidates.findLast(({ column }) => certainLabelName.test(column.name)) ??
    ifLikely(last, last.isNamed) ??
    likely.find(({ isNamed }) => isNamed) ??
    ifLikely(last, last.isText && isLastComplete) ??
    likely.find(({ column }) => !hasX && /^y$/i.test(column.name)) ??
    ifLikely(last, isLastYesNo && isLastComplete) ??
    ifLikely(first, first.isText) ??
    likely.findLast(({ isText }) => isText && rows < fewRows) ??
    ifLikely(last, last.classes <= 10 || !first.isClassLike || last.classes <= first.classes) ??
    likely.findLast(({ isText }) => isText) ??
    ifLikely(first, true) ??
    last;
  return guess.column;
}
