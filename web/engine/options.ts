import * as v from "valibot";
import type * as Wasm from "#wasm";
import { readNumber, readTypedNumber } from "../text/number.ts";
import { filled, type Text, text } from "../text/text.ts";
import { memberOf } from "./enums.ts";
import {
  defaults,
  maxDegree,
  orders,
  type rivalSets,
  rules,
  ties,
  type updateBys,
} from "./facts.generated.ts";
import {
  type Field,
  type FieldTable,
  flag,
  isAboveZero,
  isList,
  isListOf,
  isRecord,
  isWhole,
  list,
  namedChoice,
  number,
  shownAs,
  splitWords,
  whole,
} from "./fields.ts";
import { isLabel, type Label } from "./labels.ts";
import { limits } from "./limits.ts";
import { readTerm } from "./terms.ts";
import * as words from "./words.ts";

export { defaults, orders, rules, ties };
export type Tie = (typeof ties)[number];
type Order = (typeof orders)[number];
export type Rule = (typeof rules)[number];
type UpdateBy = (typeof updateBys)[number];
type Rivals = (typeof rivalSets)[number];

const tieNames: Record<Tie, Text> = {
  mistake: text("a mistake"),
  positive: text("positive"),
  negative: text("negative"),
  correct: text("correct"),
};
const orderNames: Record<Order, Text> = {
  cyclic: text("in turn"),
  restart: text("restart from the first"),
  shuffle: text("shuffled each epoch"),
  random: text("a random mistake"),
  "shuffle-once": text("shuffled once"),
};
const updateNames: Record<UpdateBy, Text> = { label: text("the label"), error: text("target − output") };
const rivalNames: Record<Rivals, Text> = {
  highest: text("the highest"),
  higher: text("each at least as high"),
  all: text("all others"),
};
export const ruleNames: Record<Rule, Text> = {
  perceptron: text("perceptron"),
  pocket: text("pocket"),
  averaged: text("averaged"),
  batch: text("batch"),
  "widrow-hoff": text("Widrow-Hoff"),
};
/** What to call the weights that a rule keeps beside the loop's. */
export const keptNames: Partial<Record<Rule, Text>> = {
  pocket: text("in the pocket"),
  averaged: text("the average"),
};

export type Kernel = { type: "polynomial"; degree: number } | { type: "rbf"; gamma: number };
/** Of three or more classes, the weights and the bias are given class by class. */
export type Start = { weights: number[] | number[][]; bias?: number | number[] };
/** A hidden layer: each unit's weights by column, and its bias. */
export type Units = { weights: number[][]; bias: number[] };

export interface Options {
  /** The step size; 1, or a stable one under Widrow-Hoff. */
  rate?: number;
  /** The first weights; zeros. */
  start?: Start;
  /** False puts the separator through the origin. "fixed" never updates the start's bias. */
  bias?: boolean | "fixed";
  /** What a score of exactly 0 is taken to be. */
  tie?: Tie;
  /** A row is a mistake while y·score ≤ margin. `errors` and `predict` ignore it. */
  margin?: number;
  /** "label" adds rate·y·x, and "error" adds rate·(t − o)·x. */
  updateBy?: UpdateBy;
  /** What t and o are. "0/1" implies `updateBy: "error"`. */
  targets?: "-1/+1" | "0/1";
  /** Of three or more classes, those reduced on a mistake. */
  rivals?: Rivals;
  order?: Order;
  /** Row indexes visited before `order` takes over. */
  picks?: number[];
  /** The label that is +1; by default the later of the two. */
  positive?: Label;
  seed?: number;
  /** Exactly so many passes, also after convergence. */
  epochs?: number;
  maxEpochs?: number;
  maxUpdates?: number;
  /** Trains on columns of mean 0 and deviation 1. The returned weights are in the data's units. */
  standardize?: boolean;
  rule?: Rule;
  /** Terms such as "x1", "x1*x2" and "x1^2", in place of the columns. */
  features?: string[];
  kernel?: Kernel;
  /** Threshold units whose outputs take the place of the columns: given, or so many drawn from `seed`. */
  units?: Units | { count: number };
}

export const unitCount = (units: Options["units"]): number =>
  !units ? 0 : "count" in units ? units.count : units.bias.length;

export const drawsUnits = ({ units }: Options): boolean => !!units && "count" in units;

/** How many values the learning unit weighs, where there is no kernel. */
export const inputCount = (
  { units, features }: Pick<Options, "units" | "features">,
  columns: number,
): number => (units ? unitCount(units) : (features?.length ?? columns));

/** A start as the engine reads it: the weights and then the bias, for each class. */
export function startRows({ weights, bias }: Start): number[][] {
  const byClass = (isList(weights[0]) ? weights : [weights]) as number[][];
  return byClass.map((row, index) => [...row, (isList(bias) ? bias[index] : (bias ?? 0)) as number]);
}

export const isZeroStart = (start?: Start): boolean =>
  !start || startRows(start).every((row) => row.every((value) => value === 0));

/** The reverse of startRows. */
export function startOf(rows: number[][]): Start {
  const weights = rows.map((row) => row.slice(0, -1));
  const bias = rows.map((row) => row.at(-1) ?? Number.NaN);
  return rows.length > 1 ? { weights, bias } : { weights: weights[0], bias: bias[0] };
}

const readNumberRows = (text: string) => text.split(";").map((row) => splitWords(row).map(readTypedNumber));
const writeWeights = (value: Start) =>
  startRows(value)
    .map((row) => row.join(", "))
    .join("; ");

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
  expects: filled(words.like, '{ weights: [1, 2], bias: 0 } / "1, 2, 0"'),
  read: (text) => startOf(readNumberRows(text)),
  write: (value) => writeWeights(value as Start),
};

const numbers = v.pipe(v.array(v.pipe(v.number(), v.finite())), v.minLength(1), v.maxLength(limits.features));
export const givenUnits = v.pipe(
  v.strictObject({ weights: v.array(numbers), bias: numbers }),
  v.check(
    ({ weights, bias }) =>
      weights.length === bias.length && weights.every((row) => row.length === weights[0].length),
  ),
);
const drawnUnits = v.strictObject({
  count: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(limits.features)),
});

const units: Field = {
  accepts: (value) => v.is(drawnUnits, value) || v.is(givenUnits, value),
  expects: filled(
    words.like,
    `{ weights: [[1, 1]], bias: [-0.5] } / "-1, -1, 1.5; 1, 1, -0.5", { count: 1…${limits.features} } / "random 20"`,
  ),
  read(text) {
    const [first, ...rest] = splitWords(text);
    if (first?.toLowerCase() === "random") return { count: readTypedNumber(rest.join(" ")) };
    const rows = readNumberRows(text);
    return { weights: rows.map((row) => row.slice(0, -1)), bias: rows.map((row) => row.at(-1)) };
  },
  write(value) {
    const units = value as NonNullable<Options["units"]>;
    return "count" in units ? `random ${units.count}` : writeWeights(units);
  },
};

const kernelSchema = v.variant("type", [
  v.strictObject({ type: v.literal("rbf"), gamma: v.custom(isAboveZero) }),
  v.strictObject({
    type: v.literal("polynomial"),
    degree: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(maxDegree)),
  }),
]);

const kernel: Field = {
  accepts: (value) => v.is(kernelSchema, value),
  names: { none: text("none"), polynomial: text("polynomial"), rbf: text("RBF") },
  expects: filled(
    words.like,
    `{ type: "rbf", gamma: 0.5 } / "rbf 0.5", { type: "polynomial", degree: 1…${maxDegree} }`,
  ),
  read(text) {
    const [type, ...rest] = splitWords(text);
    const size = readTypedNumber(rest.join(" ") || String(type === "rbf" ? defaults.gamma : defaults.degree));
    return type === "rbf" ? { type, gamma: size } : { type, degree: size };
  },
  write(value) {
    const kernel = value as Kernel;
    return `${kernel.type} ${kernel.type === "rbf" ? kernel.gamma : kernel.degree}`;
  },
};

const bias: Field = {
  ...namedChoice({ true: text("learned"), fixed: text("fixed"), false: text("none") }),
  accepts: (value) => typeof value === "boolean" || value === "fixed",
  fallback: defaults.bias,
  read: (typed) => (/^\s*fixed\s*$/i.test(typed) ? "fixed" : flag(true).read(typed)),
};

const isTermList = (value: unknown) =>
  isListOf(value, (term) => readTerm(term) !== undefined, limits.features) && (value as []).length > 0;

export const optionTable: FieldTable<Options> = {
  rule: shownAs(
    "rule",
    text("Rule"),
    text("How a point changes the weights, and which weights are kept."),
    namedChoice(ruleNames, defaults.rule),
  ),
  rate: shownAs("main", text("Rate"), text("The size of each update."), number(isAboveZero, words.aboveZero)),
  order: shownAs(
    "main",
    text("Order"),
    text("Which point is looked at next."),
    namedChoice(orderNames, defaults.order),
  ),
  start: shownAs("neuron", text("Start"), text("The weights before any update. Zeros, if empty."), start),
  bias: shownAs(
    "neuron",
    text("Bias"),
    text("A fixed bias keeps its start. With none, the line passes through the origin."),
    bias,
  ),
  targets: shownAs(
    "update",
    text("Targets"),
    text("The numbers that stand for the two classes."),
    namedChoice({ "-1/+1": text("−1 and +1"), "0/1": text("0 and 1") }),
  ),
  updateBy: shownAs(
    "update",
    text("Update by"),
    text("With targets of ±1, target − output is twice the label."),
    namedChoice(updateNames, defaults.updateBy),
  ),
  margin: shownAs(
    "update",
    text("Margin"),
    text("A score this close to 0 is still a mistake."),
    number((value) => value === 0 || isAboveZero(value), filled(words.like, "0.2"), defaults.margin),
  ),
  rivals: shownAs(
    "update",
    text("Classes reduced"),
    text("Of three or more, the classes that a mistake is subtracted from."),
    namedChoice(rivalNames, defaults.rivals),
  ),
  tie: shownAs(
    "update",
    text("A score of 0 is"),
    text("Books differ. “Correct” needs a start other than 0."),
    namedChoice(tieNames, defaults.tie),
  ),
  positive: shownAs("neuron", text("Positive class"), text("The one that should score above 0."), {
    accepts: isLabel,
    expects: filled(words.like, '"yes"'),
    read: (typed) => typed.trim(),
    write: String,
  }),
  features: shownAs(
    "inputs",
    text("Inputs"),
    text("Products and powers bend the boundary."),
    list(isTermList, '["x1", "x1*x2", "x1^2"]', String),
  ),
  kernel: shownAs(
    "inputs",
    text("Kernel"),
    text("Scores a point by its likeness to others, so the boundary can curve."),
    kernel,
  ),
  units: shownAs(
    "inputs",
    text("Hidden units"),
    text("Fixed lines that each answer 0 or 1. Only the unit after them learns."),
    units,
  ),
  standardize: shownAs(
    "inputs",
    text("Standardise"),
    text("Puts all inputs on one scale: mean 0, deviation 1."),
    flag(defaults.standardize),
  ),
  picks: shownAs(
    "run",
    text("Visit first"),
    text("Points to begin with, by their numbers."),
    list((value) => isListOf(value, (row) => isWhole(row) && row < limits.rows), "[0, 2, 2]", readNumber),
  ),
  seed: shownAs(
    "run",
    text("Seed"),
    text("The same number gives the same random order."),
    whole(0, defaults.seed),
  ),
  epochs: shownAs(
    "run",
    text("Epochs"),
    text("Makes exactly this many passes, even once all are right."),
    whole(1),
  ),
  maxEpochs: shownAs(
    "run",
    text("Epoch limit"),
    text("Stops after this many passes through the points."),
    whole(1),
  ),
  maxUpdates: shownAs(
    "run",
    text("Update limit"),
    text("Stops after this many changes to the weights."),
    whole(1),
  ),
};

/** `positive` only orders the classes, which is done before the rows reach the engine. */
export type EngineOption = Exclude<keyof Options, "positive">;

export type Converters<Names extends EngineOption> = {
  [Name in Names]: (value: NonNullable<Options[Name]>, engine: Wasm.MainModule) => Wasm.Options[Name];
};
/** The options whose values the engine does not take as they are. */
type Converted = {
  [Name in EngineOption]: NonNullable<Options[Name]> extends Wasm.Options[Name] ? never : Name;
}[EngineOption];

export const toEngine: Converters<Converted> = {
  rule: (name, engine) => memberOf(engine.Rule, name),
  order: (name, engine) => memberOf(engine.Order, name),
  tie: (name, engine) => memberOf(engine.Tie, name),
  bias: (given) => given !== false,
  updateBy: (name, engine) => memberOf(engine.UpdateBy, name),
  targets: (name, { Targets }) => (name === "0/1" ? Targets.bits : Targets.signs),
  rivals: (name, engine) => memberOf(engine.Rivals, name),
  start: (given) => new Float64Array(startRows(given).flat()),
  picks: (rows) => new Int32Array(rows),
  features: (terms) => terms.map((term) => readTerm(term) ?? []),
  units: (given) =>
    "count" in given
      ? { weights: new Float64Array(), bias: new Float64Array(), count: given.count }
      : { weights: new Float64Array(given.weights.flat()), bias: new Float64Array(given.bias), count: 0 },
  kernel: (given, engine) => ({
    degree: defaults.degree,
    gamma: defaults.gamma,
    ...given,
    type: memberOf(engine.KernelType, given.type),
  }),
};

const aboutTheProblem: readonly string[] = [
  "bias",
  "positive",
  "standardize",
  "features",
  "kernel",
  "units",
] satisfies (keyof Options)[];

/** Whether an option says how the loop is to run, even by naming a default. A seed that draws units does not. */
export const namesRun = (options: Options): boolean =>
  Object.entries(options).some(
    ([name, value]) =>
      value !== undefined && !aboutTheProblem.includes(name) && !(name === "seed" && drawsUnits(options)),
  );
