import { cleanCell, isMissing, type NumberReader } from "./cells.ts";

/** Room for the most classes allowed, each spelled in several ways. */
const maxSpellings = 320;

/** One column's cells, in ten bytes each, and the counts that the guesses need. */
export class Column {
  readonly name: string;
  /** Whether the file gave the name. */
  readonly isNamed: boolean;
  /** NaN where a cell is not a number. */
  readonly values: Float64Array;
  /** Each cell's index into `spellings`. A missing cell has 0, as has any that came after the list was full. */
  readonly codes: Uint16Array;
  readonly spellings = [""];
  /** The number that each spelling stands for, or NaN. */
  readonly spelledValues = [Number.NaN];
  /** How many rows there were when the list filled up; 0 until then. */
  fullAt = 0;
  numberCount = 0;
  textCount = 0;
  smallest = Number.POSITIVE_INFINITY;
  isWhole = true;
  /** Whether every cell is one more than the cell above. */
  countsUp = true;
  readonly #codeOf = new Map<string, number>();

  constructor(name: string, isNamed: boolean, capacity: number) {
    this.name = name;
    this.isNamed = isNamed;
    this.values = new Float64Array(capacity);
    this.codes = new Uint16Array(capacity);
  }

  get numeric(): boolean {
    return this.numberCount > 0 && this.numberCount >= this.textCount;
  }

  /** Returns whether this spelling will always get the same value and code, until the list fills up. */
  set(row: number, cell: string, numbers: NumberReader): boolean {
    let code = this.fullAt ? undefined : this.#codeOf.get(cell);
    const value = code === undefined ? numbers.read(cell) : this.spelledValues[code];
    const isNumber = !Number.isNaN(value);
    if (code === undefined && !(this.fullAt && isNumber)) code = this.#spell(row, cell, value);
    this.values[row] = value;
    this.codes[row] = code ?? 0;
    // Text with no room in the list looks like a missing cell from here on, so `count` would pass it by.
    if (code === undefined && !isNumber) this.textCount++;
    return code !== undefined && !(this.fullAt && isNumber);
  }

  /** Adds these rows to the counts, once they are set. */
  count(from: number, to: number): void {
    const { values, codes } = this;
    let { smallest, numberCount, textCount } = this;
    for (let row = from; row < to; row++) {
      const value = values[row];
      if (value < smallest) smallest = value;
      if (!Number.isNaN(value)) numberCount++;
      else if (codes[row] !== 0) textCount++;
    }
    this.smallest = smallest;
    this.numberCount = numberCount;
    this.textCount = textCount;
    for (let row = from; row < to && this.isWhole; row++) {
      this.isWhole = Number.isInteger(values[row]) || Number.isNaN(values[row]);
    }
    for (let row = Math.max(from, 1); row < to && this.countsUp; row++) {
      this.countsUp = values[row] === values[row - 1] + 1;
    }
  }

  /** The code for a cell, or undefined when there is no room left for it. */
  #spell(row: number, cell: string, value: number): number | undefined {
    const known = this.#codeOf.get(cell);
    if (known !== undefined) return known;
    const spelling = cleanCell(cell);
    const isAbsent = isMissing(spelling);
    if (this.#codeOf.size >= maxSpellings) this.fullAt ||= row;
    // Text among numbers is rare, and is quoted when its row is skipped, so it gets room of its own.
    if (this.#codeOf.size >= maxSpellings * 2) return isAbsent ? 0 : undefined;
    const code = isAbsent ? 0 : this.spellings.push(spelling) - 1;
    this.spelledValues[code] = isAbsent ? Number.NaN : value;
    this.#codeOf.set(cell, code);
    return code;
  }
}
