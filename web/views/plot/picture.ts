import { traitsOf } from "../../engine/rules.ts";
import { columnNames } from "../../explain/notation.ts";
import { axes } from "../../marks/axes.ts";
import { colourOf } from "../../marks/looks.ts";
import {
  type Canvas,
  circle,
  type Mark,
  type Palette,
  type Picture,
  type Point,
  polyline,
  widthOf,
} from "../../marks/marks.ts";
import { edgePath } from "../../marks/regions.ts";
import type { Box } from "../../marks/viewport.ts";
import type { Frame } from "../../run/frame.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { showNumber } from "../../text/number.ts";
import { directionArrow, updateArrows } from "./arrows.ts";
import { detail, isStraight, regionsOf } from "./boundary.ts";
import { comparisonMarks, distanceMarks, witnessMarks } from "./overlays.ts";
import { type Plane, planeOf } from "./plane.ts";
import { pixelOf, pointMarks, radiusFor } from "./points.ts";
import * as words from "./words.ts";

export interface Motion {
  /** How far the latest update has been drawn, from 0 to 1. */
  phase?: number;
  /** Curves are drawn coarsely while a drag or playback needs every frame. */
  isMoving?: boolean;
  /** Holds the arrows' scale still while w is dragged. */
  arrowScale?: number;
}

interface Layers {
  shade: Mark[];
  lines: Mark[];
  front: Mark[];
  arrow?: [from: Point, to: Point];
}

function modelLayers(
  snapshot: Snapshot,
  frame: Frame,
  plane: Plane,
  palette: Palette,
  motion: Motion,
): Layers {
  const { scene, run } = snapshot;
  const { sample } = run;
  const { model, before, kept, step } = frame;
  const { phase = 1, isMoving } = motion;
  const found = regionsOf(plane, model, isMoving ? detail.quick : detail.sharp);
  const isScore = plane.kind === "score";
  const isMany = sample.trainedClasses > 2;
  const shade = found.fills.map((d, index): Mark => {
    // In this view of many classes, the sides are wrong and right.
    if (isScore && isMany) return { d: index ? "" : d, fill: palette.muted, alpha: 0.12 };
    return { d, fill: colourOf(palette, sample.looks[index]), alpha: 0.11 };
  });
  const lines: Mark[] = [];
  const front: Mark[] = [];
  let arrow: Layers["arrow"];
  const hasMoved = before && !frame.isHidden && !isScore && frame.progress.updates > before.updates;
  if (hasMoved) {
    const old = edgePath(regionsOf(plane, before.model, detail.quick));
    lines.push({ d: old, stroke: palette.ink, width: 1.5, dash: [6, 5], alpha: 1 - 0.7 * phase });
  }
  if (kept && !isScore && !frame.isHidden)
    lines.push({ d: edgePath(regionsOf(plane, kept, detail.quick)), stroke: palette.accent, width: 2 });
  lines.push({ d: edgePath(found), stroke: palette.ink, width: 2, alpha: hasMoved ? phase : 1 });

  if (!isMany && isStraight(plane, model)) {
    if (scene.view.distances) lines.push(...distanceMarks(frame, plane, palette));
    if (!isScore) {
      const arrows =
        updateArrows(snapshot, frame, plane, palette, phase, motion.arrowScale) ??
        directionArrow(plane, model, found, palette);
      front.push(...arrows.marks);
      arrow = arrows.w;
    }
    if (plane.kind === "line" && found.edges.length === 1) {
      const [x] = found.edges[0][0];
      const text = `${columnNames(scene)[0]} = ${showNumber(-model.bias / (model.weights as number[])[0])}`;
      const isLeft = x > plane.viewport.box[2] / 2;
      front.push({
        text,
        x: x + (isLeft ? -8 : 8),
        y: plane.viewport.box[3] - 16,
        anchor: isLeft ? "end" : "start",
        fill: palette.ink,
        size: 13,
      });
    }
  }
  if (before && (!traitsOf(scene.options.rule).updatesOncePerEpoch || scene.view.pace === "visit")) {
    const reach = radiusFor(sample.y.length) * 1.3 + 7;
    front.push({ d: circle(pixelOf(plane, step.row), reach), stroke: palette.accent, width: 3 });
  }
  return { shade, lines, front, arrow };
}

function parabola({ viewport }: Plane, palette: Palette): Mark {
  const [left, right] = viewport.range;
  const xs = Array.from({ length: 81 }, (_, index) => left + ((right - left) * index) / 80);
  return {
    d: polyline(...xs.map((x) => viewport.toPixels([x, x * x]))),
    stroke: palette.muted,
    dash: [2, 4],
  };
}

/** The main picture: the points, the separator and its sides, and whatever explains them. */
export function plotPicture(
  snapshot: Snapshot,
  canvas: Canvas,
  motion: Motion = {},
): Picture & {
  plane: Plane /** Where the arrow w is drawn, in pixels. */;
  arrow?: [from: Point, to: Point];
  /** Where the axes are named: across, then up. */
  nameBoxes: Box[];
} {
  const { frame, run, say } = snapshot;
  const { palette, width } = canvas;
  const plane = planeOf(snapshot, canvas);
  const hasModel = frame && !(frame.isEnd && run.result?.status === "diverged");
  const layers = hasModel ? modelLayers(snapshot, frame, plane, palette, motion) : undefined;
  const [rivals, legend] = frame ? comparisonMarks(snapshot, plane, palette) : [[], []];
  const marks: Mark[] = [
    ...(layers?.shade ?? []),
    ...axes(plane.viewport, palette, plane.names, plane.kind === "score"),
    ...(plane.kind === "lifted" ? [parabola(plane, palette)] : []),
    ...(frame?.at === undefined ? witnessMarks(snapshot, plane, palette) : []),
    ...(plane.kind === "score" && !frame ? [] : pointMarks(snapshot, plane, palette)),
    ...(layers?.lines ?? []),
    ...rivals,
    ...(layers?.front ?? []),
    ...legend,
  ];
  if (plane.kind === "slice")
    marks.push({ text: say(words.slice), x: width - 8, y: 30, anchor: "end", fill: palette.ink });
  const nameBoxes = plane.names.map(
    (name, axis): Box =>
      axis
        ? [8, 4, 24 + widthOf(name), 20]
        : [width - 24 - widthOf(name), canvas.height - 19, width - 8, canvas.height - 3],
  );
  return { ...canvas, marks, plane, nameBoxes, arrow: layers?.arrow };
}
