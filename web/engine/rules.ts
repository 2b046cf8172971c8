import { type Text, text } from "../text/text.ts";
import { areCompatible } from "./job.ts";
import type { Options, Rule } from "./options.ts";

/** What is true of a rule. Code reads these, and never tests a rule's name. */
export interface RuleTraits {
  /** It updates on every row by its error, and not only on mistakes. */
  learnsFromEveryRow: boolean;
  updatesOncePerEpoch: boolean;
  returnsLastWeights: boolean;
  /** On separable data it ends with no error. */
  seeksSeparator: boolean;
}

const plain = {
  learnsFromEveryRow: false,
  updatesOncePerEpoch: false,
  returnsLastWeights: true,
  seeksSeparator: true,
};
const traits: Record<Rule, RuleTraits> = {
  perceptron: plain,
  pocket: { ...plain, returnsLastWeights: false },
  averaged: { ...plain, returnsLastWeights: false, seeksSeparator: false },
  batch: { ...plain, updatesOncePerEpoch: true },
  "widrow-hoff": { ...plain, learnsFromEveryRow: true, seeksSeparator: false },
};

export const traitsOf = (rule: Rule = "perceptron"): RuleTraits => traits[rule];

const keptNames: Partial<Record<Rule, Text>> = {
  pocket: text("in the pocket"),
  averaged: text("the average"),
};

/** What to call the weights that a rule keeps beside the loop's. */
export const keptName = (rule: Rule = "perceptron"): Text | string => keptNames[rule] ?? "";

/** The options under another rule, less the rate, order and picks if it has no use for them. */
export function withRule(options: Options, rule: Rule | undefined, classes: number): Options {
  // A rate that suits one kind of rule makes the other diverge or crawl.
  const keepsRate = traitsOf(rule).learnsFromEveryRow === traitsOf(options.rule).learnsFromEveryRow;
  const next = { ...options, rule, rate: keepsRate ? options.rate : undefined };
  return areCompatible(next, classes) ? next : { ...next, order: undefined, picks: undefined };
}
