import type { Options } from "../engine/options.ts";
import { allRows, countByClass, type Dataset, emptyDataset, takeRows } from "./dataset.ts";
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

/** Other options make another run, which is shown at its outcome. */
export function withOptions(scene: Scene, changes: Options): Scene {
  const changesTerms = "features" in changes || "kernel" in changes;
  const options = patch(scene.options, changesTerms ? { start: undefined, ...changes } : changes);
  if (changesTerms && !options.start && options.tie === "correct") delete options.tie;
  if (changes.bias === false && options.start) options.start = { weights: options.start.weights };
  return { ...withView(scene, { step: undefined, example: undefined }), options };
}

const classesInUse = (data: Dataset) => countByClass(data).filter(Boolean).length;

/** Drops the options that were tied to the number of classes. */
export function forOtherClasses(scene: Scene): Scene {
  const rule = scene.options.rule === "widrow-hoff" ? undefined : scene.options.rule;
  return withOptions(scene, {
    start: undefined,
    positive: undefined,
    tie: undefined,
    picks: undefined,
    rule,
  });
}

/** Where the rows that `testRows` holds out begin. */
export const firstTestRow = ({ data, view }: Scene): number =>
  Math.max(0, data.y.length - (view.testRows ?? 0));

/** The scene without some rows. Test rows stay test rows, and training rows training rows. */
export function withoutRows(scene: Scene, rows: number[]): Scene {
  const gone = new Set(rows);
  const kept = allRows(scene.data).filter((row) => !gone.has(row));
  const first = firstTestRow(scene);
  const testRows = kept.filter((row) => row >= first).length || undefined;
  return withView(withData(scene, takeRows(scene.data, kept)), { testRows });
}

/** The scene on other rows, less whatever referred to the old ones. */
export function withData(scene: Scene, data: Dataset): Scene {
  let next = withOptions({ ...scene, data }, { picks: undefined });
  const [before, after] = [classesInUse(scene.data), classesInUse(data)];
  if (before !== after && Math.max(before, after) > 2 && !scene.view.versus) next = forOtherClasses(next);
  // A class that lost its last point can no longer be the positive one.
  if (after < Math.min(2, before)) next = withOptions(next, { positive: undefined });
  if (after === 0) next = withView(next, { versus: undefined, testRows: undefined });
  if (data.columns === scene.data.columns) return next;
  return withView(withOptions(next, { features: undefined }), { range: undefined, axes: undefined });
}
