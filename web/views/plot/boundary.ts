import type { Classifier } from "../../engine/model.ts";
import { edgePath, gridOver, type Regions, regions } from "../../marks/regions.ts";
import { once } from "../../run/once.ts";
import type { Plane } from "./plane.ts";

/** Multiply-adds for one curved boundary, at rest and while something moves. */
export const detail = { sharp: 1.2e7, quick: 1.5e6, faint: 3e5 };

export const isStraight = ({ kind }: Plane, model: Classifier): boolean =>
  kind === "score" || kind === "lifted" || !(model.kernel || model.features);

/** About the multiply-adds that scoring one place takes. */
export const costOf = (model: Classifier): number =>
  400 +
  (model.support?.length ?? 0) * (model.columns ?? 1) * 5 +
  (model.columns ?? 1) * 4 * model.classes.length;

/** A model's regions and boundary, with the grid and the scores that they were found from. */
export type Survey = Regions & ReturnType<Plane["assess"]> & { grid: ReturnType<typeof gridOver> };

/** Across the whole plot. The latest for each model is remembered. */
export function regionsOf(plane: Plane, model: Classifier, effort: number): Survey {
  const { viewport } = plane;
  const cells = isStraight(plane, model) ? 1 : Math.max(100, Math.min(16_000, effort / costOf(model)));
  const memo = once<{ key?: string; found?: Survey }>(model, "regions", () => ({}));
  const key = [cells, plane.names, viewport.box, viewport.range].join();
  if (memo.found && memo.key === key) return memo.found;
  const grid = gridOver(viewport.box, cells, plane.kind === "line");
  const assessed = plane.assess(
    model,
    grid.pixels.map((pixel) => viewport.toData(pixel)),
  );
  memo.key = key;
  memo.found = { ...regions(grid, assessed.scores, assessed.predicted), ...assessed, grid };
  return memo.found;
}

/** The paths of the band in which a two-class model's score is within ±`reach`, and of its two edges. */
export function bandOf(plane: Plane, model: Classifier, reach: number, effort: number) {
  const [low, high] = [reach, -reach].map((shift) =>
    regionsOf(plane, { ...model, bias: Number(model.bias) + shift }, effort),
  );
  // Turned the other way, the second region takes itself out of the first.
  const hole = high.fills[1].replace(/M(.*?)Z/g, (_, d) => `M${d.split("L").reverse().join("L")}Z`);
  return { inside: low.fills[1] + hole, edges: edgePath(low) + edgePath(high) };
}
