// Which columns can be features, and the numbers that they give.

import { orderClasses } from "../engine/labels.ts";
import type { Text } from "../text/text.ts";
import type { Column } from "./column.ts";
import type { Sheet } from "./parse.ts";
import { fewRows, keyIn, manyRows, type Profile, readTruth } from "./profile.ts";
import * as words from "./words.ts";

const idName =
  /(^|[\W_])id$|^id[\W_]|^(#|no\.|index|idx|row(id|names?| ?number)?|unnamed: 0)$|番号|[序编編学][号號]/i;
const camelCaseId = /[a-z]I[dD]$/;
/** What a row may be called. Under such a name, a column is an id only if it counts up. */
const rowName =
  /^(example|ex|sample|instance|case|point|pattern|item|record|entry|obs(ervation)?|subject|student|person|patient|customer|trial|day|serial|s[./ ]?no?|s[lr]|seq|n[or°º]?|num(ber)?|№|[i#])[\W_]*(no|num(ber)?)?\W*$|^(例題?|事例|標本|サンプル|データ|連番|通番|項番|被験者|生徒|学生|[样樣][本例]|[实示]例|序列|点|行|番|号)$/i;
const coordinateName = /^[xy]\d*$/i;
const mostCategories = 50;

/** One number of each row. */
export interface Feature {
  name: string;
  source: Profile;
  /** Set where the feature is 1 for this value of its column, and 0 for any other. */
  category?: string;
}

function isId({ columns, hasHeader }: Sheet, profile: Profile): boolean {
  const { name, column, index, rows, holds, isWhole, countsUp } = profile;
  const { isNamed, smallest } = column;
  if (!isWhole) return false;
  if (idName.test(name) || camelCaseId.test(name)) return true;
  if (holds !== "numbers" || (isNamed && coordinateName.test(name))) return false;
  if (countsUp && rows > 2 && columns.length > 2 && rowName.test(name.normalize("NFKC"))) return true;
  if (index === 0 && hasHeader && !isNamed) return true;
  if (rows < manyRows) return false;
  if (index > 0) return countsUp && isNamed && smallest <= 1;
  // Values alone are weak evidence, so they never cost a plane one of its two axes.
  if (columns.length < 4) return false;
  const isMostlyDistinct = column.spellings.length > 0.85 * (column.fullAt || rows);
  return countsUp || (!hasHeader && smallest >= 1000 && isMostlyDistinct);
}

/** A column that counts 1, 2, 3… with nothing else to show that it numbers the rows. */
export const mayNumberRows = ({ name, column, index, rows, holds, isWhole, countsUp }: Profile): boolean =>
  holds === "numbers" &&
  isWhole &&
  countsUp &&
  rows > 3 &&
  (column.isNamed ? !coordinateName.test(name) : index === 0) &&
  (index === 0 || column.smallest <= 1);

/** Text such as D1, D2… that never repeats, under a name for a row. */
export const namesRows = ({ name, kinds, filled }: Profile): boolean =>
  rowName.test(name.normalize("NFKC")) && (!kinds || kinds.length === filled);

const isSpacer = ({ isNamed, numberCount, textCount }: Column) => !isNamed && numberCount + textCount === 0;

function isBeside({ columns, hasHeader }: Sheet, { column, index, filled, rows }: Profile): boolean {
  if (filled === rows) return false;
  const isPastNames = hasHeader && !column.isNamed && columns.slice(index).every(({ isNamed }) => !isNamed);
  return isPastNames || columns.slice(2, index).some(isSpacer);
}

/** Why a column is neither a feature nor the label unless it is asked for. */
export function objection(sheet: Sheet, profile: Profile): Text | undefined {
  const { filled, rows } = profile;
  if (filled === 0 || (rows >= manyRows && filled * 2 < rows)) return words.emptyColumn;
  if (isBeside(sheet, profile)) return words.besideColumn;
  if (isId(sheet, profile)) return words.idColumn;
}

/** Text that takes a few values again and again, unlike names and tickets. */
export function holdsCategories({ holds, kinds, filled }: Profile): boolean {
  if (holds !== "text" || !kinds || kinds.length < 2 || kinds.length > mostCategories) return false;
  return filled < fewRows ? filled < 4 || kinds.length < filled : kinds.length * 2 <= filled;
}

export function featuresOf(source: Profile, asCategories: boolean): Feature[] {
  const { name, kinds = [] } = source;
  if (!asCategories) return [{ name, source }];
  return orderClasses(kinds).map((category) => ({ name: `${name}=${category}`, source, category }));
}

/** The feature's number in each row of the sheet; NaN where the row has none. */
export function valuesOf(sheet: Sheet, { source: { column, holds }, category }: Feature): Float64Array {
  const { values, codes, spellings, spelledValues } = column;
  if (category === undefined && holds !== "truth") return values;
  const keyOf = keyIn(sheet, column);
  const byCode = spellings.map((spelling, code) => {
    if (category !== undefined) return code > 0 && keyOf(spelling) === keyOf(category) ? 1 : 0;
    return Number.isNaN(spelledValues[code]) ? readTruth(spelling) : spelledValues[code];
  });
  return values.map((_, row) => byCode[codes[row]]);
}
