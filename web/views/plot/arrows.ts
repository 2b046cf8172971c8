import type { Classifier } from "../../engine/model.ts";
import { traitsOf } from "../../engine/rules.ts";
import { rateSymbol } from "../../explain/notation.ts";
import { tickLabel } from "../../marks/axes.ts";
import { colourOf } from "../../marks/looks.ts";
import { arrow, type Mark, type Palette, type Point } from "../../marks/marks.ts";
import type { Regions } from "../../marks/regions.ts";
import type { Frame } from "../../run/frame.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Plane } from "./plane.ts";
import { trueArrows } from "./w-arrow.ts";
import * as words from "./words.ts";

export interface Arrows {
  marks: Mark[];
  w?: [from: Point, to: Point];
}

function labelled(from: Point, to: Point, text: string, colour: string, side = 0): Mark[] {
  const marks: Mark[] = arrow(from, to, { stroke: colour });
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const [x, y] = side
    ? [(from[0] + to[0]) / 2 + side * 20 * dy, (from[1] + to[1]) / 2 - side * 13 * dx]
    : [to[0] - 24 * dy - 4 * dx, to[1] + 19 * dx - 4 * dy];
  return marks.length ? [...marks, { text, x, y, fill: colour, size: 14, isBold: true }] : [];
}

/** w as a direction alone: from the middle of the line, towards the positive side. */
export function directionArrow(
  plane: Plane,
  model: Classifier,
  { edges }: Regions,
  palette: Palette,
): Arrows {
  if (edges.length !== 1) return { marks: [] };
  const [[x0, y0], [x1, y1]] = edges[0];
  const share = plane.kind === "line" ? (y0 < y1 ? 0.25 : 0.75) : 0.5;
  const from = [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
  const length = Math.hypot(x1 - x0, y1 - y0) / 48;
  const tip = (side: number) => [
    from[0] + (side * (y1 - y0)) / length,
    from[1] - (side * (x1 - x0)) / length,
  ];
  if (!(length > 1)) return { marks: [] };
  const [score] = plane.assess(model, [plane.viewport.toData(tip(1))]).scores;
  const to = tip(score > 0 ? 1 : -1);
  return { marks: labelled(from, to, "w", palette.ink), w: [from, to] };
}

/**
 * The update tip to tail: the old w, rate·y·x from its tip, and the new w, all from the origin on one scale.
 * Undefined where that picture would not be true.
 */
export function updateArrows(
  snapshot: Snapshot,
  frame: Frame,
  plane: Plane,
  palette: Palette,
  phase: number,
  heldScale?: number,
): Arrows | undefined {
  const { scene, run, say } = snapshot;
  const { viewport, kind } = plane;
  const arrows = trueArrows(snapshot, plane, heldScale);
  if (!arrows) return undefined;
  const { was, is, scale } = arrows;
  // On a number line the three arrows would lie on top of each other.
  const at = (w: Point, lane: number) => {
    const [x, y] = viewport.toPixels(w.map((part) => part * scale));
    return [x, y - (kind === "line" ? 44 + 26 * lane : 0)];
  };
  const moving = was.map((part, axis) => part + (is[axis] - part) * phase);
  const { sample } = run;
  const colour = colourOf(palette, sample.looks[sample.y[frame.step.row]]);
  const { learnsFromEveryRow, updatesOncePerEpoch } = traitsOf(scene.options.rule);
  const factor = learnsFromEveryRow ? "(y − w·x − b)" : updatesOncePerEpoch ? " Σ y" : "y";
  const turn = was[0] * is[1] - was[1] * is[0];
  const side = turn > 0 ? -1 : 1;
  // A step along w would hide it, and is drawn just beside it.
  const [dx, dy] = [is[0] - was[0], is[1] - was[1]];
  const shift = kind === "plane" && !turn ? -8 / (Math.hypot(dx, dy) || 1) : 0;
  const beside = ([x, y]: Point) => [x + shift * dy, y + shift * dx];
  const marks: Mark[] = [
    ...arrow(at([0, 0], 2), at(was, 2), { stroke: palette.ink, alpha: 0.3 }),
    ...labelled(at([0, 0], 0), at(moving, 0), "w", palette.ink),
    ...labelled(
      beside(at(was, 1)),
      beside(at(moving, 1)),
      `${rateSymbol(scene)}${factor}x`,
      colour,
      kind === "line" ? Math.sign(dx) : side,
    ),
  ];
  const note = {
    text: say(words.arrowScale, tickLabel(scale)),
    x: viewport.box[2] - 8,
    y: 14,
    fill: palette.muted,
  };
  if (scale !== 1) marks.push({ ...note, anchor: "end" });
  return { marks, w: [at([0, 0], 0), at(moving, 0)] };
}
