import { axisLabels, gridMarks } from "../../marks/axes.ts";
import { type KeyEntry, keyMarks } from "../../marks/key.ts";
import { Labels } from "../../marks/labels.ts";
import { type Canvas, type Mark, type Palette, type Picture, polyline } from "../../marks/marks.ts";
import type { Box } from "../../marks/viewport.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { arrowMarks, type Segment } from "./arrows.ts";
import { comparisonMarks, distanceMarks, witnessMarks } from "./overlays.ts";
import { type Plane, planeOf } from "./plane.ts";
import { avoidPoints, mostShapes, numberMarks, pointMarks, ringMarks } from "./points.ts";
import { isOneLine, type Motion, separatorOf, thresholdMarks } from "./separator.ts";
import * as words from "./words.ts";

export type { Motion };

export interface PlotPicture extends Picture {
  plane: Plane;
  /** Where the arrow w is drawn, in pixels. */
  arrow?: Segment;
  /** Where the axes are named: across, then up. */
  nameBoxes: Box[];
  /** The same marks by what they show, from back to front. */
  layers: Record<
    "shading" | "grid" | "overlays" | "line" | "rings" | "points" | "arrow" | "axes" | "numbers" | "key",
    Mark[]
  >;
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

/** What holds for the whole plot, whatever the step. */
function standingKey({ run: { sample }, say }: Snapshot, { kind }: Plane): KeyEntry[] {
  const hasHollowPoints = sample.trainCount < sample.y.length && sample.y.length <= mostShapes;
  return [
    ...(kind === "slice" ? [{ text: say(words.slice) }] : []),
    ...(hasHollowPoints ? [{ text: say(words.testPoint) }] : []),
  ];
}

/** The main picture: the points, the separator and its sides, and whatever explains them. */
export function plotPicture(snapshot: Snapshot, canvas: Canvas, motion: Motion = {}): PlotPicture {
  const { scene, run } = snapshot;
  const { palette } = canvas;
  const plane = planeOf(snapshot, canvas);
  const { viewport, kind } = plane;
  const frame = snapshot.frame?.isEnd && run.result?.status === "diverged" ? undefined : snapshot.frame;
  const separator = frame && separatorOf(snapshot, frame, plane, palette, motion);
  const hasPoints = kind !== "score" || !!snapshot.frame;
  const witnesses = witnessMarks(snapshot, plane, palette);
  const rivals = frame && comparisonMarks(snapshot, plane, palette);
  const rings = ringMarks(snapshot, plane, palette, separator?.mistakes ?? []);

  // Labels take their places in order of how still they should keep.
  const labels = new Labels(viewport.box);
  if (hasPoints) avoidPoints(snapshot, plane, labels);
  const axes = axisLabels(viewport, palette, plane.names, labels);
  labels.avoidLines(separator?.segments ?? []);
  const numbers = hasPoints ? numberMarks(snapshot, plane, palette, labels) : [];
  const entries = [witnesses, rivals, separator?.arrows, rings, separator?.line].flatMap(
    (part) => part?.key ?? [],
  );
  const key = keyMarks([...standingKey(snapshot, plane), ...entries], labels, palette);
  const arrow = separator?.arrows ? arrowMarks(separator.arrows, snapshot, palette, labels) : [];
  const isMeasured =
    frame && isOneLine(snapshot, frame, plane) && (frame.isHidden || (motion.phase ?? 1) === 1);

  const layers = {
    shading: separator?.shading ?? [],
    grid: [
      ...gridMarks(viewport, palette, kind !== "line"),
      ...(kind === "lifted" ? [parabola(plane, palette)] : []),
    ],
    overlays: [
      ...witnesses.marks,
      ...(rivals?.marks ?? []),
      ...(isMeasured && scene.view.distances ? distanceMarks(frame, plane, palette, labels) : []),
    ],
    line: [
      ...(separator?.line.marks ?? []),
      ...(isMeasured && kind === "line" ? thresholdMarks(snapshot, frame, plane, palette, labels) : []),
    ],
    rings: rings.marks,
    points: hasPoints ? pointMarks(snapshot, plane, palette) : [],
    arrow,
    axes: axes.marks,
    numbers,
    key,
  };
  return {
    ...canvas,
    marks: Object.values(layers).flat(),
    layers,
    plane,
    arrow: separator?.arrows?.w,
    nameBoxes: axes.nameBoxes,
  };
}
