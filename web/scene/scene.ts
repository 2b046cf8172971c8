import { isZeroStart, type Options, type Start, unitCount } from "../engine/options.ts";
import { type Dataset, emptyDataset } from "./dataset.ts";
import type { View } from "./view.ts";

/** The whole document. Undo, links, attributes, presets and saved work are all scenes. */
export interface Scene {
  readonly data: Dataset;
  readonly options: Options;
  readonly view: View;
}

export const emptyScene: Scene = { data: emptyDataset(), options: {}, view: {} };

/** A copy with these changes, where `undefined` removes a value. */
export function patch<Values extends object>(values: Values, changes: Partial<Values>): Values {
  return Object.fromEntries(
    Object.entries({ ...values, ...changes }).filter(([, value]) => value !== undefined),
  ) as Values;
}

export const withView = (scene: Scene, changes: View): Scene => ({
  ...scene,
  view: patch(scene.view, changes),
});

/** A fixed bias is a part of the start, and from zeros a run whose ties are correct would never move. So those go too. */
export const withoutStart = (options: Options): Options =>
  patch(options, {
    start: undefined,
    bias: options.bias === "fixed" ? undefined : options.bias,
    tie: options.tie === "correct" ? undefined : options.tie,
  });

/** Other options make another run, which is shown at its outcome. */
export function withOptions(scene: Scene, changes: Options): Scene {
  // A unit that is only moved keeps its weight.
  const recountsUnits = "units" in changes && unitCount(changes.units) !== unitCount(scene.options.units);
  const changesTerms = "features" in changes || "kernel" in changes || recountsUnits;
  const changed = patch(scene.options, changes);
  const options = changesTerms && !changes.start ? withoutStart(changed) : changed;
  if (changes.bias === false && options.start) options.start = { weights: options.start.weights };
  let { weights } = scene.view;
  if (changesTerms || "standardize" in changes) weights = undefined;
  if (changes.bias === false && weights) weights = { weights: weights.weights };
  return { ...withView(scene, { step: undefined, example: undefined, weights }), options };
}

/** The options of a run from these weights. Under `tie: "correct"` zeros could never move, so that then gives way. */
export function startingAt(options: Options, start: Start): Options {
  const isStuck = options.tie === "correct" && isZeroStart(start);
  return patch(options, { start, picks: undefined, tie: isStuck ? undefined : options.tie });
}
