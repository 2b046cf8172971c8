import type { Classifier } from "../../engine/model.ts";
import { gridOver, type Regions, regions } from "../../marks/regions.ts";
import { once } from "../../run/once.ts";
import type { Plane } from "./plane.ts";

/** Multiply-adds for one curved boundary, at rest and while something moves. */
export const detail = { sharp: 1.2e7, quick: 1.5e6, faint: 3e5 };

export const isStraight = ({ kind }: Plane, model: Classifier): boolean =>
  kind === "score" || kind === "lifted" || !(model.kernel || model.features);

/** A model's regions and boundary across the whole plot. The latest for each model is remembered. */
export function regionsOf(plane: Plane, model: Classifier, effort: number): Regions {
  const { viewport } = plane;
  const cost =
    400 +
    (model.support?.length ?? 0) * (model.columns ?? 1) * 5 +
    (model.columns ?? 1) * 4 * model.classes.length;
  const cells = isStraight(plane, model) ? 1 : Math.max(100, Math.min(16_000, effort / cost));
  const memo = once<{ key?: string; found?: Regions }>(model, "regions", () => ({}));
  const key = [cells, plane.names, viewport.box, viewport.range].join();
  if (memo.found && memo.key === key) return memo.found;
  const grid = gridOver(viewport.box, cells, plane.kind === "line");
  const { scores, predicted } = plane.assess(
    model,
    grid.pixels.map((pixel) => viewport.toData(pixel)),
  );
  memo.key = key;
  memo.found = regions(grid, scores, predicted);
  return memo.found;
}
