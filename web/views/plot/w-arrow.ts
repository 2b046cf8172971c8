// Where the arrow w stands. The picture draws it, and the pointer drags it.

import type { Point } from "../../marks/marks.ts";
import { weighsColumns } from "../../run/inputs.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Plane } from "./plane.ts";

const shortestPixels = 30;
const comfortablePixels = 160;

/** The largest of 1, 2, 5, 10, … times a power of ten that is no more than `most`. */
function roundScale(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([5, 2].find((step) => step * power <= most) ?? 1);
}

export interface TrueArrows {
  /** The weights before and after the step, as a place on the plane. They are the same where nothing moved. */
  was: Point;
  is: Point;
  /** What they are multiplied by so as to fit the plot. */
  scale: number;
}

/** What drawing w from the origin takes, if the axes have equal units and the origin is in sight. */
export function trueArrows(
  { run, frame }: Snapshot,
  { viewport, kind }: Plane,
  heldScale?: number,
): TrueArrows | undefined {
  const hasEqualUnits = kind === "line" || (kind === "plane" && viewport.scale[0] === viewport.scale[1]);
  const isPlain = weighsColumns(run.options) && !run.options.standardize && run.sample.outputs === 1;
  if (!frame || !isPlain || !hasEqualUnits || !viewport.contains(viewport.toPixels([0, 0]), -8))
    return undefined;

  const asPlace = (weights: ArrayLike<number>) => [weights[0], kind === "plane" ? weights[1] : 0];
  const is = asPlace(frame.before ? frame.weights : (frame.model.weights as number[]));
  const was = frame.before ? asPlace(frame.before.weights) : is;
  const room = [was, is].flatMap((w) =>
    w.map((part, axis) => (part ? viewport.range[2 * axis + +(part > 0)] / part : Infinity)),
  );
  const most = 0.85 * Math.min(...room);
  const longest = Math.max(...[was, is].map((w) => Math.hypot(...w))) * viewport.scale[0];
  const fits = most >= 1 && (longest === 0 || longest >= shortestPixels);
  return {
    was,
    is,
    scale: heldScale ?? (fits ? 1 : roundScale(Math.min(most, comfortablePixels / longest))),
  };
}
