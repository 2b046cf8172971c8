// A start as the page writes it: w₀ comes first and b last, and without a bias there is neither.
import { type Start, startRows } from "../engine/options.ts";
import type { Scene } from "../scene/scene.ts";
import { isAugmented, termNames, weightName } from "./notation.ts";

function inWrittenOrder<Entry>(scene: Scene, row: Entry[]): Entry[] {
  const [weights, bias] = [row.slice(0, -1), row.slice(-1)];
  if (scene.options.bias === false) return weights;
  return isAugmented(scene) ? [...bias, ...weights] : row;
}

export const asWritten = (scene: Scene, start: Start): number[][] =>
  startRows(start).map((row) => inWrittenOrder(scene, row));

export function startNames(scene: Scene): string[] {
  const count = termNames(scene).length;
  return inWrittenOrder(
    scene,
    Array.from({ length: count + 1 }, (_, index) => weightName(scene, index, count)),
  );
}
