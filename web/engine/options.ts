import { readNumber } from "../text/number.ts";
import {
  choice,
  type Field,
  type FieldTable,
  flag,
  isAboveZero,
  isList,
  isListOf,
  isRecord,
  isWhole,
  list,
  number,
  splitWords,
  whole,
} from "./fields.ts";
import { isLabel, type Label } from "./labels.ts";
import { limits } from "./limits.ts";
import { maxDegree, readTerm } from "./terms.ts";
import * as words from "./words.ts";

// In the order of the C++ enums.
export const ties = ["mistake", "positive", "negative", "correct"] as const;
export const orders = ["cyclic", "restart", "shuffle", "random"] as const;
export const rules = ["perceptron", "pocket", "averaged", "batch", "widrow-hoff"] as const;

export type Tie = (typeof ties)[number];
export type Rule = (typeof rules)[number];
export type Kernel = { type: "polynomial"; degree: number } | { type: "rbf"; gamma: number };
/** Of three or more classes, the weights and the bias are given class by class. */
export type Start = { weights: number[] | number[][]; bias?: number | number[] };

export interface Options {
  /** The step size; 1, or a stable one under Widrow-Hoff. */
  rate?: number;
  /** The first weights; zeros. */
  start?: Start;
  /** False puts the separator through the origin. */
  bias?: boolean;
  /** What a score of exactly 0 is taken to be. */
  tie?: Tie;
  order?: (typeof orders)[number];
  /** Row indexes visited before `order` takes over. */
  picks?: number[];
  /** The label that is +1; by default the later of the two. */
  positive?: Label;
  seed?: number;
  maxEpochs?: number;
  maxUpdates?: number;
  /** Trains on columns of mean 0 and deviation 1. The returned weights are in the data's units. */
  standardize?: boolean;
  rule?: Rule;
  /** Terms such as "x1", "x1*x2" and "x1^2", in place of the columns. */
  features?: string[];
  kernel?: Kernel;
}

/** A start as the engine reads it: the weights and then the bias, for each class. */
export function startRows({ weights, bias }: Start): number[][] {
  const byClass = (isList(weights[0]) ? weights : [weights]) as number[][];
  return byClass.map((row, index) => [...row, (isList(bias) ? bias[index] : (bias ?? 0)) as number]);
}

const start: Field = {
  accepts(value) {
    if (!isRecord(value) || Object.keys(value).some((key) => key !== "weights" && key !== "bias"))
      return false;
    const { weights, bias = 0 } = value;
    if (isListOf(weights, Number.isFinite)) return Number.isFinite(bias);
    const rows = weights as number[][];
    const isRow = (row: unknown) => isListOf(row, Number.isFinite) && (row as []).length === rows[0].length;
    const hasBiases = bias === 0 || (isListOf(bias, Number.isFinite) && (bias as []).length === rows?.length);
    return isListOf(rows, isRow) && rows.length > 2 && hasBiases;
  },
  expects: [words.like, '{ weights: [1, 2], bias: 0 } / "1, 2, 0"'],
  read(text) {
    const rows = text.split(";").map((row) => splitWords(row).map(readNumber));
    const bias = rows.map((row) => row.pop() ?? Number.NaN);
    return rows.length > 1 ? { weights: rows, bias } : { weights: rows[0], bias: bias[0] };
  },
  write: (value) =>
    startRows(value as Start)
      .map((row) => row.join(", "))
      .join("; "),
};

const kernel: Field = {
  accepts: (value) =>
    isRecord(value) &&
    Object.keys(value).length === 2 &&
    (value.type === "rbf"
      ? isAboveZero(value.gamma)
      : value.type === "polynomial" && isWhole(value.degree, 1) && value.degree <= maxDegree),
  expects: [
    words.like,
    `{ type: "rbf", gamma: 0.5 } / "rbf 0.5", { type: "polynomial", degree: 1…${maxDegree} }`,
  ],
  read(text) {
    const [type, ...rest] = splitWords(text);
    const size = readNumber(rest.join(" ") || (type === "rbf" ? "1" : "2"));
    return type === "rbf" ? { type, gamma: size } : { type, degree: size };
  },
  write(value) {
    const kernel = value as Kernel;
    return `${kernel.type} ${kernel.type === "rbf" ? kernel.gamma : kernel.degree}`;
  },
};

const isTermList = (value: unknown) =>
  isListOf(value, (term) => readTerm(term) !== undefined, limits.features) && (value as []).length > 0;

export const optionTable: FieldTable<Options> = {
  rule: choice(rules),
  order: choice(orders),
  rate: number(isAboveZero, [words.aboveZero, ""]),
  tie: choice(ties),
  start,
  bias: flag(true),
  positive: { accepts: isLabel, expects: [words.like, '"yes"'], read: (text) => text.trim(), write: String },
  standardize: flag(false),
  features: list(isTermList, '["x1", "x1*x2", "x1^2"]', String),
  kernel,
  picks: list(
    (value) => isListOf(value, (row) => isWhole(row) && row < limits.rows),
    "[0, 2, 2]",
    readNumber,
  ),
  seed: whole(0, 0),
  maxEpochs: whole(1),
  maxUpdates: whole(1),
};
