import type { NumberReader } from "./cells.ts";
import type { Split } from "./records.ts";

/** How to turn the lines of one file into rows. */
export interface Layout {
  /** One for each column; empty where the file gives none. */
  names: string[];
  hasHeader: boolean;
  /** Whether values that differ only in case are different, as where a format declares them. */
  keepsCase?: boolean;
  /** The index of the first line that may hold a row. */
  start: number;
  split: Split;
  /** Given when `split` cuts a plain line at this, as `splitAt` does. Such lines are then read in C++. */
  delimiter?: string;
  numbers: NumberReader;
}
