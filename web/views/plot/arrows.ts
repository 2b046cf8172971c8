import type { Classifier } from "../../engine/model.ts";
import { symbolsOf } from "../../explain/notation.ts";
import { changeSymbols } from "../../explain/rule.ts";
import { tickLabel } from "../../marks/axes.ts";
import type { KeyEntry } from "../../marks/key.ts";
import { around, type Label, type Labels } from "../../marks/labels.ts";
import { textWidth } from "../../marks/lettering.ts";
import { arrow, type Mark, type Palette, type Point } from "../../marks/marks.ts";
import type { Regions } from "../../marks/regions.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Plane } from "./plane.ts";
import { trueArrows } from "./w-arrow.ts";
import * as words from "./words.ts";

export type Segment = [from: Point, to: Point];

export interface Arrows {
  w: Segment;
  /** The weights before the update, and the update from their tip. */
  old?: Segment;
  update?: Segment;
  /** Which side of w the update lies on: 1 for the right as it points, −1 for the left. */
  side: number;
  key: KeyEntry[];
}

const directionPixels = 52;
const shortestNamed = 6;

/** w as a direction alone: from the middle of the line, towards the positive side. */
export function directionArrow(plane: Plane, model: Classifier, { edges }: Regions): Arrows | undefined {
  if (edges.length !== 1) return undefined;
  const [[x0, y0], [x1, y1]] = edges[0];
  const share = plane.kind === "line" ? (y0 < y1 ? 0.25 : 0.75) : 0.5;
  const from = [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
  const length = Math.hypot(x1 - x0, y1 - y0) / directionPixels;
  if (!(length > 1)) return undefined;
  const tip = (side: number) => [
    from[0] + (side * (y1 - y0)) / length,
    from[1] - (side * (x1 - x0)) / length,
  ];
  const [score] = plane.assess(model, [plane.viewport.toData(tip(1))]).scores;
  return { w: [from, tip(score > 0 ? 1 : -1)], side: 1, key: [] };
}

/** The update tip to tail: the old w, rate·y·x from its tip, and the new w, on one scale, where trueArrows() allows. */
export function updateArrows(
  snapshot: Snapshot,
  plane: Plane,
  phase: number,
  heldScale?: number,
): Arrows | undefined {
  const { viewport, kind } = plane;
  const arrows = trueArrows(snapshot, plane, heldScale);
  if (!arrows) return undefined;
  const { was, is, scale } = arrows;
  // On a number line the three arrows would lie on top of each other, so each has a lane above it.
  const laneHeight = Math.max(24, Math.min(38, viewport.box[3] / 11));
  const at = (w: Point, lane: number) => {
    const [x, y] = viewport.toPixels(w.map((part) => part * scale));
    return [x, y - (kind === "line" ? laneHeight * (lane + 2.1) : 0)];
  };
  const moving = was.map((part, axis) => part + (is[axis] - part) * phase);
  const turn = was[0] * is[1] - was[1] * is[0];
  // A step along w would hide it, and is drawn just beside it.
  const [dx, dy] = [is[0] - was[0], is[1] - was[1]];
  const shift = kind === "plane" && !turn ? 8 / (Math.hypot(dx, dy) || 1) : 0;
  const beside = ([x, y]: Point) => [x + shift * dy, y + shift * dx];
  return {
    w: [at([0, 0], 0), at(moving, 0)],
    ...((dx || dy) && {
      old: [at([0, 0], 2), at(was, 2)],
      update: [beside(at(was, 1)), beside(at(moving, 1))],
    }),
    side: turn < 0 ? -1 : 1,
    key: scale === 1 ? [] : [{ text: snapshot.say(words.arrowScale, tickLabel(scale)) }],
  };
}

/** w alone, on its way over any number of steps. Where one end has no arrow, it grows or shrinks in place. */
export function arrowBetween(
  from: Segment | undefined,
  to: Arrows | undefined,
  share: number,
): Arrows | undefined {
  const tail = (from ?? to?.w)?.[0];
  if (!tail) return undefined;
  const [was, is] = [from, to?.w].map((segment) => segment ?? [tail, tail]);
  const end = (index: number) => was[index].map((at, axis) => at + (is[index][axis] - at) * share);
  return { w: [end(0), end(1)], side: to?.side ?? 1, key: to?.key ?? [] };
}

/** Beside the shaft, on the given side if there is room, and otherwise around the tip. */
function nameOf(
  [from, to]: Segment,
  name: Pick<Label, "text" | "fill" | "symbols">,
  side: number,
  labels: Labels,
): Mark[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  if (length < shortestNamed) return [];
  const label: Label = { ...name, size: 18, maths: "vectors" };
  const clearance = 4 + (Math.abs(dy) * textWidth(label) + Math.abs(dx) * 18) / 2 / length;
  const places = [side, -side].flatMap((way) =>
    [0.55, 0.7, 0.4, 0.85, 0.25].map((share) => [
      from[0] + share * dx - (way * clearance * dy) / length,
      from[1] + share * dy + (way * clearance * dx) / length,
    ]),
  );
  // A number line's lanes are too close for a name between them, so there it goes ahead of the tip.
  if (dy === 0) places.unshift([to[0] + Math.sign(dx) * (6 + textWidth(label) / 2), to[1] - 2]);
  return labels.place(label, [
    ...places,
    ...[4, 22].flatMap((reach) => around(label, to, reach, Math.atan2(dy, dx))),
  ]);
}

export function arrowMarks(
  { w, old, update, side }: Arrows,
  { scene }: Snapshot,
  palette: Palette,
  labels: Labels,
): Mark[] {
  const symbols = symbolsOf(scene);
  return [
    ...(old ? arrow(...old, { stroke: palette.weights, alpha: 0.38 }) : []),
    ...(update ? arrow(...update, { stroke: palette.accent, width: 2.5 }) : []),
    ...arrow(...w, { stroke: palette.weights, width: 3 }),
    ...nameOf(w, { text: symbols.weights, fill: palette.weights, symbols }, -side, labels),
    ...(update
      ? nameOf(update, { text: changeSymbols(scene, "weights"), fill: palette.accent, symbols }, side, labels)
      : []),
  ];
}
