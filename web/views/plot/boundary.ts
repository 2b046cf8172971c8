import type { Classifier } from "../../engine/model.ts";
import type { Units } from "../../engine/units.ts";
import { type Cells, cellsOf } from "../../marks/cells.ts";
import { type Point, polygon } from "../../marks/marks.ts";
import { edgePath, gridOver, type Regions, regions } from "../../marks/regions.ts";
import { weighsColumns } from "../../run/inputs.ts";
import { once } from "../../run/once.ts";
import type { Plane } from "./plane.ts";
import { unitLines } from "./unit-lines.ts";

/** Multiply-adds for one curved boundary, at rest and while something moves. */
export const detail = { sharp: 1.2e7, quick: 1.5e6, faint: 3e5 };

export const isStraight = ({ kind }: Plane, model: Classifier): boolean =>
  kind === "score" || kind === "lifted" || weighsColumns(model);

/** About the multiply-adds that scoring one place takes. */
export const costOf = (model: Classifier): number =>
  400 +
  (model.support?.length ?? 0) * (model.columns ?? 1) * 5 +
  (model.units?.bias.length ?? 0) * ((model.columns ?? 1) + model.classes.length) +
  (model.columns ?? 1) * 4 * model.classes.length;

/** A model's regions and boundary, with the grid and the scores that they were found from. */
export type Survey = Regions & ReturnType<Plane["assess"]> & { grid: ReturnType<typeof gridOver> };

/** The same of a model with hidden units, whose scores are one for each of the cells that their lines make. */
export type Patchwork = Regions & ReturnType<Plane["assess"]> & { outlines: Point[][] };

/** Cells grow as the square of the units. Past these counts, at rest and in motion, a grid stands in for them. */
const mostExactUnits = { sharp: 200, quick: 60 };

function patchworkOf(plane: Plane, model: Classifier, layer: Units): Patchwork {
  const { viewport } = plane;
  // The cells are the same at every step of a run.
  const memo = once<{ key?: string; cells?: Cells }>(plane.xs, "cells", () => ({}));
  const key = [layer.weights, layer.bias, plane.names, viewport.box, viewport.range].join();
  if (!memo.cells || memo.key !== key)
    [memo.key, memo.cells] = [key, cellsOf(viewport.box, unitLines(plane, layer))];
  const { outlines, centres, borders } = memo.cells;
  const { scores, predicted } = plane.assess(
    model,
    centres.map((pixel) => viewport.toData(pixel)),
  );
  const fills = model.classes.map(() => "");
  if (scores.every((score) => score === 0)) return { fills, edges: [], scores, predicted, outlines };
  outlines.forEach((outline, cell) => {
    fills[predicted[cell]] += polygon(...outline);
  });
  const edges = borders
    .filter(({ between: [one, other] }) => predicted[one] !== predicted[other])
    .map(({ ends }) => ends.map((end) => [...end]));
  return { fills, edges, scores, predicted, outlines };
}

/** Across the whole plot. The latest for each model is remembered. */
export function regionsOf(plane: Plane, model: Classifier, effort: number): Survey | Patchwork {
  const { viewport } = plane;
  const cells = isStraight(plane, model) ? 1 : Math.max(100, Math.min(16_000, effort / costOf(model)));
  const memo = once<{ key?: string; found?: Survey | Patchwork }>(model, "regions", () => ({}));
  const key = [cells, plane.names, viewport.box, viewport.range].join();
  if (memo.found && memo.key === key) return memo.found;
  memo.key = key;
  const mostUnits = mostExactUnits[effort < detail.sharp ? "quick" : "sharp"];
  if (model.units && plane.kind !== "score" && model.units.bias.length <= mostUnits) {
    memo.found = patchworkOf(plane, model, model.units);
    return memo.found;
  }
  const grid = gridOver(viewport.box, cells, plane.kind === "line");
  const assessed = plane.assess(
    model,
    grid.pixels.map((pixel) => viewport.toData(pixel)),
  );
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
