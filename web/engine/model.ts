import { LabError, quote } from "../text/text.ts";
import { checkField, isList, isListOf, isRecord, isWhole } from "./fields.ts";
import { isLabel, type Label } from "./labels.ts";
import { limits } from "./limits.ts";
import { type Kernel, optionTable, type Tie } from "./options.ts";
import * as words from "./words.ts";

// In the order of perceptron::Status.
export const statuses = [
  "running",
  "converged",
  "on-boundary",
  "limit",
  "not-separable",
  "settled",
  "diverged",
] as const;
export type Status = (typeof statuses)[number];

/** All that prediction needs, as plain data in the data's own units. */
export interface Classifier<Kind extends Label = Label> {
  /** One for each column or term; with a kernel, αy for each support row. By class, of three or more. */
  weights: number[] | number[][];
  bias: number | number[];
  /** Of two: [negative, positive]. */
  classes: Kind[];
  columns?: number;
  tie?: Tie;
  /** A score counts as 0 if it is within both this and its own rounding error. */
  tieWidth?: number;
  features?: string[];
  kernel?: Kernel;
  supportRows?: number[];
  /** The support rows' values, standardised if `mean` and `deviation` are there. */
  support?: number[][];
  mean?: number[];
  deviation?: number[];
}

export interface Model<Kind extends Label = Label> extends Classifier<Kind> {
  status: Status;
  updates: number;
  epochs: number;
  /** The rows that these weights get wrong under the tie rule. */
  errors: number;
}

/** Whether a separator exists, with the proof. */
export type Verdict =
  | {
      separable: true;
      /** Once `margin` is known this is the widest separator, and its support rows score ±1. */
      weights: number[] | number[][];
      bias: number | number[];
      margin: number | null;
      mistakeBound: number | null;
      supportRows: number[];
    }
  | { separable: false; witnessRows: number[]; witnessPoint?: number[] }
  | { separable: null; reason: "too-close" | "too-large" };

/** The weights of each score: one list for two classes, else one a class. */
export const weightRows = ({ weights }: Pick<Classifier, "weights">): number[][] =>
  (isList(weights[0]) ? weights : [weights]) as number[][];

export const columnsOf = (model: Classifier): number => model.columns ?? weightRows(model)[0].length;

export function checkClassifier(model: unknown): asserts model is Classifier {
  const isVector = (value: unknown) => isListOf(value, Number.isFinite, limits.rows);
  const isMatrix = (value: unknown) => Array.isArray(value) && isListOf(value, isVector, limits.rows);
  if (!isRecord(model)) throw new LabError(words.badValue, "model", quote(model), "await train(data)");
  const {
    weights,
    bias,
    classes,
    columns = 1,
    tieWidth = 0,
    support = [],
    mean = [],
    deviation = [],
  } = model;
  const isWholeModel =
    (isVector(weights) || isMatrix(weights)) &&
    isVector([bias, tieWidth].flat()) &&
    isListOf(classes, isLabel, limits.classes) &&
    (classes as []).length > 1 &&
    isWhole(columns, 1) &&
    isMatrix(support) &&
    isMatrix([mean, deviation]);
  if (!isWholeModel) throw new LabError(words.badValue, "model", quote(model), "await train(data)");
  for (const name of ["tie", "features", "kernel"] as const) checkField(optionTable[name], name, model[name]);
}
