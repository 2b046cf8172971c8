import { readNumber } from "../text/number.ts";

const missing = /^(|[?？]+|n\/?a|nan|null|<na>|#n\/a|#[a-z/0]+[!?])$/i;
/** 1,234 and 1.234: a thousand in some countries, a little over one in others. */
const ambiguous = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const grouped = /^[+-]?[1-9]\d{0,2}([ ,.'’])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/;

export const isMissing = (cell: string): boolean => missing.test(cell);

/** Drops padding, single quotes, and the lone apostrophe that keeps a spreadsheet from running a cell as a formula. */
export const cleanCell = (cell: string): string =>
  cell
    .replaceAll("\0", "")
    .trim()
    .replace(/^'([^']*)'$/, "$1")
    .replace(/^'(?=[=+@-])(?!.*'$)/, "");

/** Equal for the spellings of one class: `1`, `1.0` and `+1`, or `Yes`, `yes ` and `yes.`. */
export function labelKey(label: string): string {
  const value = readNumber(label);
  if (Number.isFinite(value)) return String(value);
  return label.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");
}

export type DecimalMark = "." | ",";

const isPlainDigits = (cell: string) => /^[-\d.,]*$/.test(cell);
const withUnit = /^([-−+]?[\d.][\d.,]*) ?([\p{L}°][\p{L}°/]{0,11}[23]?\.?)$/u;
/** These make a number the name of a class or a rank. */
const ordinal = /^(st|nd|rd|th|class|[等組组級级類类班型号群位番]|年[生级]|等[級级舱]|[a-e])$/;
const multiplier = /^([kKMB]|[千万億亿].*)$/;

/** The number and the unit in "150 cm" or "20歳"; otherwise undefined. */
export function splitUnit(cell: string): [number: string, unit: string] | undefined {
  if (isPlainDigits(cell)) return;
  const match = withUnit.exec(cell.normalize("NFKC").trim());
  return match && !ordinal.test(match[2]) ? [match[1], match[2]] : undefined;
}

/** The units that can be dropped: each fills most of a column, and stands in no column of another unit. */
function sharedUnits(rows: string[][]): Set<string> {
  const [shared, stray] = [new Set<string>(), new Set<string>()];
  for (const column of rows[0]?.keys() ?? []) {
    const cells = rows.map((row) => row[column]).filter((cell) => /\p{Nd}/u.test(cell));
    const units = cells.map((cell) => splitUnit(cell)?.[1]);
    for (const unit of new Set(units)) {
      if (!unit) continue;
      const own = cells.filter((_, row) => units[row] === unit);
      const isShared = multiplier.test(unit) ? own.length === cells.length : own.length * 2 > cells.length;
      if (!isShared) stray.add(unit);
      else if (new Set(own).size > 1) shared.add(unit);
    }
  }
  return new Set([...shared].filter((unit) => !stray.has(unit)));
}

/** Reads the numbers of one file, whose other cells show what it means by 1,234. */
export class NumberReader {
  /** The first number that could have been read another way, and how it was read. */
  doubt?: [cell: string, value: number];
  readonly #thousandsMark?: string;
  readonly #hasDecimalCommas: boolean;
  readonly #units: Set<string>;

  /** `rows` is a sample of the file. */
  constructor(rows: string[][] = [], delimiter = ",", decimalMark?: DecimalMark) {
    this.#units = sharedUnits(rows);
    const sample = rows.flat().map((cell) => this.#bare(cell));
    const shows = (decimal: RegExp) => sample.some((cell) => decimal.test(cell) && !ambiguous.test(cell));
    const hasDecimalPoints = decimalMark
      ? decimalMark === "."
      : shows(/^[+-]?([\d,]*\.\d+|\d+(,\d{3}){2,})$/);
    this.#hasDecimalCommas = decimalMark
      ? decimalMark === ","
      : shows(/^[+-]?([\d.]*,\d+|\d+(\.\d{3}){2,})$/) && !shows(/^\d+(,\d{3}){2,}$/);
    if (this.#hasDecimalCommas) this.#thousandsMark = hasDecimalPoints ? undefined : ".";
    else if (hasDecimalPoints || delimiter === ",") this.#thousandsMark = ",";

    // Among euros, or where commas do not part the cells, 45.000 may come from a country that writes thousands so.
    const isOpen =
      decimalMark ||
      (!hasDecimalPoints &&
        !this.#hasDecimalCommas &&
        (/[;\t]/.test(delimiter) || rows.flat().join().includes("€")));
    const doubted =
      isOpen && sample.find((cell) => ambiguous.test(cell) && (decimalMark || cell.includes(".")));
    if (doubted) this.doubt = [doubted, this.read(doubted)];
  }

  #bare(cell: string): string {
    if (isPlainDigits(cell)) return cell;
    const [number, unit = ""] = (this.#units.size > 0 && splitUnit(cell)) || [];
    return (number && this.#units.has(unit) ? number : cell)
      .normalize("NFKC")
      .trim()
      .replace(/^'(.*)'$/, "$1")
      .replace("−", "-")
      .replace(/^(-?)[A-Z]{0,2}\p{Sc} ?| ?[%\p{Sc}]$/u, "$1");
  }

  /** Digits with this mark, a sign and an exponent are what they seem, so the C++ scanner reads them unasked. */
  get decimalMark(): "." | "," {
    return this.#hasDecimalCommas ? "," : ".";
  }

  /** NaN unless the cell holds a finite number. */
  read(cell: string): number {
    const value = Number(cell);
    // `Number` also takes blanks, 0x1f and Infinity.
    const isPlain = Number.isFinite(value) && !/^\s*(0[box]|$)/i.test(cell);
    if (isPlain && !(this.#thousandsMark === "." && cell.includes("."))) return value;
    const formatted = this.#readFormatted(cell);
    return Number.isFinite(formatted) ? formatted : Number.NaN;
  }

  #readFormatted(cell: string): number {
    // The commonest format by far, and never in doubt.
    if (this.#hasDecimalCommas && /^-?\d+,\d+$/.test(cell)) return Number(cell.replace(",", "."));
    if (/^[a-z]{3}/i.test(cell) || !/[\d０-９]/.test(cell)) return Number.NaN;
    const bare = this.#bare(cell);
    const mark = grouped.exec(bare)?.[1];
    const isAmbiguous = ambiguous.test(bare);
    // These currencies are written with commas between thousands, and never to three places.
    const isMoney = mark === "," && !this.#hasDecimalCommas && /[$£¥￥₩₹円元]/.test(cell);
    const isGrouped = mark && (!isAmbiguous || isMoney || mark === this.#thousandsMark);
    const value = readNumber((isGrouped ? bare.replaceAll(mark, "") : bare).replace(",", "."));
    if (isAmbiguous && !isMoney && (isGrouped || (mark === "," && !this.#hasDecimalCommas))) {
      this.doubt ??= [bare, value];
    }
    return value;
  }
}
