// A start as the page writes it: w₀ comes first, b or θ last, and without a bias there is none.
import { type Start, startRows } from "../engine/options.ts";
import type { Scene } from "../scene/scene.ts";
import { hasBiasFirst, shownBias, termNames, weightName, withBias } from "./notation.ts";

function inWrittenOrder<Entry>(scene: Scene, row: Entry[]): Entry[] {
  const weights = row.slice(0, -1);
  return scene.options.bias === false ? weights : withBias(scene, weights, row[row.length - 1]);
}

/** One score's weights and then its bias, with the bias as it is written; and the reverse. */
export const withShownBias = (scene: Scene, row: ArrayLike<number>): number[] =>
  Array.from(row, (value, index) => (index === row.length - 1 ? shownBias(scene, value) : value));

export const asWritten = (scene: Scene, start: Start): number[][] =>
  startRows(start).map((row) => inWrittenOrder(scene, withShownBias(scene, row)));

/** A row that is written with its bias, as the engine reads it. */
export const fromWritten = (scene: Scene, row: number[]): number[] =>
  withShownBias(scene, hasBiasFirst(scene) ? [...row.slice(1), ...row.slice(0, 1)] : row);

export function startNames(scene: Scene): string[] {
  const count = termNames(scene).length;
  return inWrittenOrder(
    scene,
    Array.from({ length: count + 1 }, (_, index) => weightName(scene, index, count)),
  );
}
