// Where a table has two likely readings: the question, and the choice that gives each answer.

import { quote, type Text } from "../text/text.ts";
import type { Choice } from "./choice.ts";
import type { Sheet } from "./parse.ts";
import type { Profile } from "./profile.ts";
import { because, type Reason } from "./reason.ts";
import * as words from "./words.ts";

export interface Answer {
  label: Reason;
  /** To be spread over the present choice. A key that is `undefined` goes back to being guessed. */
  choice: Choice;
  /** Present when the file must first be read again, with these among the options of `readSheet`. */
  reread?: { decimalMark: "." | "," };
  isTaken: boolean;
}

export interface Doubt {
  question: Reason;
  answers: Answer[];
}

const answer = (label: Text, choice: Choice, isTaken: boolean): Answer => ({
  label: because(label),
  choice,
  isTaken,
});

export const whichLabel = (pair: Profile[], taken: Profile): Doubt => ({
  question: because(words.whichLabel, ...pair.map(({ name }) => quote(name))),
  answers: pair.map((profile) => ({
    label: because(words.itIs, quote(profile.name)),
    choice: { label: profile.index, features: undefined },
    isTaken: profile === taken,
  })),
});

export function whetherToUse(question: Reason, column: Profile, used: Profile[]): Doubt {
  const others = used.filter((other) => other !== column).map(({ index }) => index);
  const all = [...others, column.index].sort((a, b) => a - b);
  const isUsed = used.includes(column);
  return {
    question,
    answers: [
      answer(words.useColumn, { features: all }, isUsed),
      answer(words.leaveColumn, { features: others }, !isUsed),
    ],
  };
}

export const whetherTotals = (line: number, areKept: boolean): Doubt => ({
  question: because(words.whetherTotals, line),
  answers: [
    answer(words.leaveRow, { keepTotals: false }, !areKept),
    answer(words.useRow, { keepTotals: true }, areKept),
  ],
});

export function whichNumber({ ambiguousNumber }: Sheet): Doubt[] {
  if (!ambiguousNumber) return [];
  const [cell, taken] = ambiguousNumber;
  const answers = ([".", ","] as const).map((decimalMark) => {
    const value = Number(cell.includes(decimalMark) ? cell.replace(",", ".") : cell.replace(/[.,]/, ""));
    const label = because(words.itIs, String(value));
    return { label, choice: {}, reread: { decimalMark }, isTaken: value === taken };
  });
  const values = answers.flatMap(({ label }) => label.values);
  return [{ question: because(words.whichNumber, quote(cell), ...values), answers }];
}
