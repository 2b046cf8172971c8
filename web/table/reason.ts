import type { Text, Value } from "../text/text.ts";

/** A message not yet put into a language. */
export interface Reason {
  text: Text;
  values: Value[];
}

export interface SkippedRow {
  /** The line of the file on which the row begins, counted from 1. */
  line: number;
  reason: Reason;
}

export const because = (text: Text, ...values: Value[]): Reason => ({ text, values });
