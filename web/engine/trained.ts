import type { Label } from "./labels.ts";
import type { Model } from "./model.ts";
import type { Options } from "./options.ts";

// In the order of perceptron::Source.
export const sources = ["loop", "separator", "best"] as const;

/** A model, with where it came from. `status`, `updates` and `epochs` are the loop's, whatever the source. */
export interface Trained<Kind extends Label = Label> extends Model<Kind> {
  source: (typeof sources)[number];
  /** The loop's own weights, when the model is another. With a kernel they have their own support rows. */
  last?: Pick<Model, "weights" | "bias" | "errors" | "supportRows">;
}

const aboutTheProblem: readonly string[] = [
  "bias",
  "positive",
  "standardize",
  "features",
  "kernel",
] satisfies (keyof Options)[];

/** Whether an option says how the loop is to run, even by naming a default. */
export const namesRun = (options: Options): boolean =>
  Object.entries(options).some(([name, value]) => value !== undefined && !aboutTheProblem.includes(name));
