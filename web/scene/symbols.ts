import { type Field, isRecord, splitWords } from "../engine/fields.ts";
import { like } from "../engine/words.ts";
import { filled } from "../text/text.ts";

const roles = ["rate", "label", "weights", "bias", "input", "output"] as const;
const longestSymbol = 8;

export type Notation = "bias" | "augmented" | "threshold";

/** The letter that a book gives to each part of the rule. */
export type Symbols = { [Role in (typeof roles)[number]]?: string };

const isSymbol = (value: unknown) =>
  typeof value === "string" && value.length <= longestSymbol && /^[^\s=,，、]+$/.test(value);

export const symbolsField: Field = {
  accepts: (value) =>
    isRecord(value) &&
    Object.entries(value).every(([role, symbol]) => roles.includes(role as never) && isSymbol(symbol)),
  expects: filled(like, "rate=α label=t weights=w bias=b input=x output=o"),
  read: (typed) =>
    Object.fromEntries(
      splitWords(typed.replace(/\s*[=＝]\s*/g, "=")).map((pair) => {
        const [role, ...symbol] = pair.split("=");
        return [role.toLowerCase(), symbol.join("=")];
      }),
    ),
  write: (value) =>
    Object.entries(value as Symbols)
      .map((pair) => pair.join("="))
      .join(" "),
};
