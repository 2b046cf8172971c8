import * as v from "valibot";
import { LabError, quote } from "../text/text.ts";
import type { statuses } from "./facts.generated.ts";
import { checkField, isList, isListOf, isWhole } from "./fields.ts";
import { isLabel, type Label } from "./labels.ts";
import { limits } from "./limits.ts";
import { givenUnits, type Kernel, optionTable, type Tie, type Units } from "./options.ts";
import * as words from "./words.ts";

export type Status = (typeof statuses)[number];

/** All that prediction needs, as plain data in the data's own units. */
export interface Classifier<Kind extends Label = Label> {
  /** One for each column, term or unit; with a kernel, αy for each support row. By class, of three or more. */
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
  units?: Units;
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

export const columnsOf = (model: Classifier): number =>
  model.columns ?? weightRows(model.units ?? model)[0].length;

// Long lists are checked in place: v.array() would copy them, and takes no typed arrays.
const isVector = (value: unknown) => isListOf(value, Number.isFinite, limits.rows);
const vector = v.custom(isVector);
const matrix = v.custom((value) => Array.isArray(value) && isListOf(value, isVector, limits.rows));
const finite = v.pipe(v.number(), v.finite());

const classifier = v.looseObject({
  weights: v.union([vector, matrix]),
  bias: v.union([finite, v.array(finite)]),
  classes: v.custom((value) => isListOf(value, isLabel, limits.classes) && (value as Label[]).length > 1),
  columns: v.optional(v.custom((value) => isWhole(value, 1))),
  tieWidth: v.optional(finite),
  units: v.optional(givenUnits),
  support: v.optional(matrix),
  mean: v.optional(vector),
  deviation: v.optional(vector),
});

export function checkClassifier(model: unknown): asserts model is Classifier {
  if (!v.is(classifier, model))
    throw new LabError(words.badValue, "model", quote(model), "await train(data)");
  for (const name of ["tie", "features", "kernel"] as const) checkField(optionTable[name], name, model[name]);
}
