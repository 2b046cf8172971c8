import { readNumber } from "../text/number.ts";

const missing = /^(|\?|n\/?a|nan|null|<na>|#n\/a|#[a-z/0]+[!?])$/i;
/** 1,234 and 1.234: a thousand in some countries, a little over one in others. */
const ambiguous = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const grouped = /^[+-]?[1-9]\d{0,2}([ ,.'’])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/;

export const isMissing = (cell: string): boolean => missing.test(cell);

/** Drops padding, and the lone apostrophe that keeps a spreadsheet from running a cell as a formula. */
export const cleanCell = (cell: string): string =>
  cell
    .replaceAll("\0", "")
    .trim()
    .replace(/^'(?=[=+@-])(?!.*'$)/, "");

/** Equal for the spellings of one class: `1`, `1.0` and `+1`, or `Yes`, `yes ` and `yes.`. */
export function labelKey(label: string): string {
  const value = readNumber(label);
  if (Number.isFinite(value)) return String(value);
  return label.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");
}

/** Reads the numbers of one file, whose other cells show what it means by 1,234. */
export class NumberReader {
  /** The first number that could have been read another way, and how it was read. */
  doubt?: [cell: string, value: string];
  readonly #thousandsMark?: string;
  readonly #hasDecimalCommas: boolean;

  constructor(sample: string[] = [], delimiter = ",") {
    const shows = (decimal: RegExp) => sample.some((cell) => decimal.test(cell) && !ambiguous.test(cell));
    const hasDecimalPoints = shows(/^[+-]?[\d,]*\.\d+$/);
    this.#hasDecimalCommas = shows(/^[+-]?[\d.]*,\d+$/);
    if (this.#hasDecimalCommas) this.#thousandsMark = hasDecimalPoints ? undefined : ".";
    else if (hasDecimalPoints || delimiter === ",") this.#thousandsMark = ",";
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
    if (!/[\d０-９]/.test(cell)) return Number.NaN;
    const bare = cell
      .normalize("NFKC")
      .trim()
      .replace("−", "-")
      .replace(/^(-?)[$€£¥] ?| ?[%€]$/, "$1");
    const mark = grouped.exec(bare)?.[1];
    const isAmbiguous = ambiguous.test(bare);
    const isGrouped = mark && (!isAmbiguous || mark === this.#thousandsMark);
    const value = readNumber((isGrouped ? bare.replaceAll(mark, "") : bare).replace(",", "."));
    if (isAmbiguous && (isGrouped || (mark === "," && !this.#hasDecimalCommas))) {
      this.doubt ??= [bare, String(value)];
    }
    return value;
  }
}
