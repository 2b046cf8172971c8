// The frame's own model on the plot: its sides, its boundary and its arrows, at some moment of the update.
import type { Classifier } from "../../engine/model.ts";
import { columnNames, hasNoLine } from "../../explain/notation.ts";
import type { Labels } from "../../marks/labels.ts";
import { fitted, isSymbol, textWidth } from "../../marks/lettering.ts";
import { washOf } from "../../marks/looks.ts";
import type { Mark, Palette, Point } from "../../marks/marks.ts";
import { edgePath } from "../../marks/regions.ts";
import type { Frame } from "../../run/frame.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { isShown } from "../../scene/shape.ts";
import { showNumber } from "../../text/number.ts";
import { type Arrows, arrowBetween, directionArrow, updateArrows } from "./arrows.ts";
import { bandOf, detail, isStraight, regionsOf } from "./boundary.ts";
import type { Shown } from "./glide.ts";
import type { Plane } from "./plane.ts";
import type { Keyed } from "./points.ts";
import { shadingMarks } from "./shading.ts";
import { mistakesUnder, modelBefore, modelBetween, presenceBetween } from "./tween.ts";
import * as words from "./words.ts";

export interface Motion {
  /** How far the latest update has been drawn, from 0 to 1. */
  phase?: number;
  /** Where the move began, if that is not just before the latest update. */
  from?: Shown;
  /** Curves are drawn coarsely while a drag or playback needs every frame. */
  isMoving?: boolean;
  /** Steps go by too fast for the curve before each to be seen. */
  isRushing?: boolean;
  /** Holds the arrows' scale still while w is dragged. */
  arrowScale?: number;
}

export interface Separator {
  /** As drawn, which in mid-move lies between two of the run's. */
  model: Classifier;
  shading: Mark[];
  line: Keyed;
  arrows?: Arrows;
  /** The rows to ring. */
  mistakes: number[];
  /** Where the boundary and the arrows come to rest. Labels keep off these, and so stay still meanwhile. */
  segments: Point[][];
}

export const isOneLine = ({ run }: Snapshot, { model }: Frame, plane: Plane): boolean =>
  run.sample.trainedClasses <= 2 && isStraight(plane, model);

export function separatorOf(
  snapshot: Snapshot,
  frame: Frame,
  plane: Plane,
  palette: Palette,
  motion: Motion,
): Separator {
  const { run, say } = snapshot;
  const { sample } = run;
  const isScore = plane.kind === "score";
  const isOldUnseen = motion.isRushing && !isStraight(plane, frame.model);
  const old = isScore || isOldUnseen ? undefined : modelBefore(frame);
  const start = isScore ? undefined : (motion.from?.model ?? old);
  const phase = start ? (motion.phase ?? 1) : 1;
  const model = start ? modelBetween(start, frame.model, phase) : frame.model;
  const presence = start && phase < 1 ? presenceBetween(start, frame.model, phase) : 1;
  const effort = motion.isMoving || phase < 1 ? detail.quick : detail.sharp;
  const survey = regionsOf(plane, model, effort);
  // Where the lead of many classes is plotted, the sides are wrong and right.
  const colours =
    isScore && sample.trainedClasses > 2
      ? [palette.muted, palette.paper]
      : sample.looks.map((look) => washOf(palette, look));

  const line: Keyed = { marks: [], key: [] };
  const others = [
    { other: old, name: words.lineBefore, style: { stroke: palette.ink, alpha: 0.38, dash: [4, 5] } },
    {
      other: isScore || frame.isHidden ? undefined : frame.kept,
      name: words.keptLine,
      style: { stroke: palette.weights, width: 2, dash: [9, 6] },
    },
  ];
  for (const { other, name, style } of others) {
    const d = other && edgePath(regionsOf(plane, other, detail.quick));
    if (!d) continue;
    line.marks.push({ d, ...style });
    // On a phone there is room only for what the sentence below does not explain.
    if (other !== old || plane.viewport.box[2] > 480) line.key.push({ text: say(name), line: style });
  }
  const { margin } = run.options;
  if (margin && !isScore && !hasNoLine(model)) {
    const band = bandOf(plane, model, margin, detail.quick);
    const style = { stroke: palette.ink, alpha: 0.35, dash: [1, 3] };
    line.marks.push(
      { d: band.inside, fill: palette.ink, alpha: 0.07 * presence },
      { d: band.edges, ...style },
    );
    line.key.push({ text: say(words.deadZone, showNumber(margin)), line: style });
  }
  line.marks.push({ d: edgePath(survey), stroke: palette.ink, width: 2.25, alpha: presence });

  const { view } = snapshot.scene;
  const hasLine = isShown(view, "line");
  const hasArrows = isShown(view, "arrow") && !isScore && isOneLine(snapshot, frame, plane);
  const resting = phase < 1 ? regionsOf(plane, frame.model, effort) : survey;
  const arrowsAt = (share: number) =>
    updateArrows(snapshot, plane, share, motion.arrowScale) ??
    (share < 1 ? directionArrow(plane, model, survey) : directionArrow(plane, frame.model, resting));
  const atRest = hasArrows ? arrowsAt(1) : undefined;
  const isGliding = motion.from && phase < 1;
  const arrows = !hasArrows
    ? undefined
    : isGliding
      ? arrowBetween(motion.from?.arrow, atRest, phase)
      : arrowsAt(phase);
  const moving = phase < 1 ? mistakesUnder(model, sample) : undefined;
  return {
    model,
    shading: isShown(view, "shading") ? shadingMarks(survey, colours, presence) : [],
    line: hasLine ? line : { marks: [], key: [] },
    arrows,
    mistakes: moving ?? [
      ...(frame.at === undefined ? frame.wrong : frame.train.mistakes),
      ...frame.testWrong,
    ],
    segments: [...(hasLine ? resting.edges : []), atRest?.w, atRest?.old, atRest?.update].filter(
      (segment) => !!segment,
    ),
  };
}

/** On a number line, the value at which the classes part. */
export function thresholdMarks(
  { scene }: Snapshot,
  { model }: Frame,
  { viewport }: Plane,
  palette: Palette,
  labels: Labels,
): Mark[] {
  const threshold = -model.bias / (model.weights as number[])[0];
  const [x] = viewport.toPixels([threshold, 0]);
  const [, , right, bottom] = viewport.box;
  if (!(x >= 0 && x <= right)) return [];
  const { text: name } = fitted({ text: columnNames(scene)[0] }, right / 4);
  const style = isSymbol(name) ? { size: 16, maths: "scalars" as const } : { size: 13 };
  const label = { text: `${name} = ${showNumber(threshold)}`, fill: palette.ink, ...style };
  const reach = 6 + textWidth(label) / 2;
  return labels.place(
    label,
    [18, 38].flatMap((rise) => [x + reach, x - reach].map((at) => [at, bottom - rise])),
  );
}
