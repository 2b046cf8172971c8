import { readTypedNumber } from "../text/number.ts";
import { filled, LabError, quote, type Text } from "../text/text.ts";
import * as words from "./words.ts";

/** Where a control stands: always in sight, or in one of the groups behind "All options". */
export type Group = "main" | "rule" | "neuron" | "update" | "inputs" | "run" | "test" | "display";

/** One row of a table of options. Such a table drives checking, attributes and controls alike. */
export interface Field {
  accepts(value: unknown): boolean;
  /** What an error asks for instead. */
  expects: string | Text;
  /** From and to the text of an attribute or an input. */
  read(text: string): unknown;
  write(value: unknown): string;
  choices?: readonly string[];
  /** What the page calls each choice. */
  names?: Record<string, Text>;
  isFlag?: boolean;
  fallback?: string | number | boolean;
  /** The name and the one line of help of its control. A field without them has none. */
  label?: Text;
  help?: Text;
  group?: Group;
}

export type FieldTable<Values> = { [Name in keyof Values]-?: Field };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
export const isListOf = (value: unknown, accepts: (item: unknown) => boolean, most = 1e6) =>
  isList(value) && value.length <= most && Array.from(value).every(accepts);
export const isWhole = (value: unknown, least = 0): value is number =>
  Number.isSafeInteger(value) && (value as number) >= least;
export const isAboveZero = (value: unknown) => Number.isFinite(value) && (value as number) > 0;
export const splitWords = (text: string): string[] => text.split(/[\s,，、]+/).filter(Boolean);

export const number = (accepts: Field["accepts"], expects: Field["expects"], fallback?: number): Field => ({
  accepts,
  expects,
  fallback,
  read: readTypedNumber,
  write: String,
});

export const whole = (least: number, fallback?: number): Field =>
  number((value) => isWhole(value, least), filled(words.wholeNumber, least), fallback);

export const choice = (choices: readonly string[], fallback = choices[0]): Field => ({
  accepts: (value) => choices.includes(value as string),
  expects: choices.join(", "),
  choices,
  fallback,
  read: (text) => text.trim().toLowerCase(),
  write: String,
});

export const namedChoice = (names: Record<string, Text>, fallback?: string): Field => ({
  ...choice(Object.keys(names), fallback),
  names,
});

export const shownAs = (group: Group, label: Text, help: Text, field: Field): Field => ({
  ...field,
  group,
  label,
  help,
});

export const flag = (fallback: boolean): Field => ({
  accepts: (value) => typeof value === "boolean",
  expects: "true, false",
  isFlag: true,
  fallback,
  read: (text) => (/^\s*(true)?\s*$/i.test(text) ? true : /^\s*false\s*$/i.test(text) ? false : text),
  write: String,
});

export const list = (
  accepts: Field["accepts"],
  example: string,
  readItem: (text: string) => unknown,
): Field => ({
  accepts,
  expects: filled(words.like, example),
  read: (text) => splitWords(text).map(readItem),
  write: (value) => Array.from(value as unknown[]).join(" "),
});

/** Throws unless the field takes the value. `shown` is what the user wrote, if that was text. */
export function checkField(field: Field, name: string, value: unknown, shown = value): void {
  if (value === undefined || field.accepts(value)) return;
  throw new LabError(words.badValue, name, quote(shown), field.expects);
}

export function checkFields<Values>(table: FieldTable<Values>, values: unknown): asserts values is Values {
  if (!isRecord(values)) throw new LabError(words.badValue, "options", quote(values), "{ … }");
  for (const name in values) {
    if (!Object.hasOwn(table, name)) {
      throw new LabError(words.unknownName, quote(name), Object.keys(table).join(", "));
    }
    checkField(table[name as keyof Values], name, values[name]);
  }
}
