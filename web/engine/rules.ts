import type { RuleTraits } from "#wasm";
import type { Text } from "../text/text.ts";
import { withOptions } from "./convert.ts";
import { ties, traits } from "./facts.generated.ts";
import { areCompatible } from "./job.ts";
import { defaults, keptNames, type Options, type Rule, type Tie } from "./options.ts";

export type { RuleTraits };

/** What is true of a rule, as perceptron/rules.hpp explains. Code reads these, and never tests a rule's name. */
export const traitsOf = (rule: Rule = defaults.rule): RuleTraits => traits[rule];

/** What follows from the options, as perceptron/options.hpp works it out. */
export interface Conventions {
  /** What a score of 0 is, also where `tie` is not named. */
  tie: Tie;
  /** The update is written with t − o. */
  isByError: boolean;
  /** An update adds y·x this many times the rate: twice where t − o is ±2. */
  ratesPerUpdate: number;
  /** The run may go round for ever although a separator exists. */
  mayMissSeparator: boolean;
}

export function conventionsOf({ tie, updateBy, targets, rivals, bias }: Options): Conventions {
  return withOptions({ tie, updateBy, targets, rivals, bias }, (options) => ({
    tie: ties[options.tieInForce().value],
    isByError: options.updatesByError(),
    ratesPerUpdate: options.ratesPerUpdate(),
    mayMissSeparator: options.mayMissSeparator(),
  }));
}

/** What to call the weights that a rule keeps beside the loop's. */
export const keptName = (rule: Rule = defaults.rule): Text | string => keptNames[rule] ?? "";

/**
 * The options less the fewest of `yielding` that must go for the rest to have a meaning together. The earlier
 * names go first. Where no choice would do, the options are returned as they are.
 */
export function givingWay(options: Options, yielding: readonly (keyof Options)[], classes: number): Options {
  const named = yielding.filter((name) => options[name] !== undefined);
  const choices: string[][] = [[]];
  for (const name of named) choices.push(...choices.map((set) => [...set, name]));
  const without = (gone: string[]): Options =>
    Object.fromEntries(Object.entries(options).filter(([name]) => !gone.includes(name)));
  const gone = choices
    .sort((a, b) => a.length - b.length)
    .find((set) => areCompatible(without(set), classes));
  return gone?.length ? without(gone) : options;
}

/** The options under another rule, less those that it has no use for. */
export function withRule(options: Options, rule: Rule | undefined, classes: number): Options {
  // A rate that suits one kind of rule makes the other diverge or crawl.
  const keepsRate = traitsOf(rule).learnsFromEveryRow === traitsOf(options.rule).learnsFromEveryRow;
  const next = { ...options, rule, rate: keepsRate ? options.rate : undefined };
  return givingWay(next, ["order", "picks", "margin", "updateBy", "targets"], classes);
}
