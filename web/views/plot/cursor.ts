// What the plot shows only to the one who is using it: handles, cursors and the score pointed at.
import { className, pointName } from "../../explain/notation.ts";
import { circle, type Mark, type Palette, type Point, polyline } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { showNumber } from "../../text/number.ts";
import { text } from "../../text/text.ts";
import type { Plane } from "./plane.ts";
import { eraserRadius } from "./pointer.ts";
import { pixelOf } from "./points.ts";
import type { PlotState } from "./state.ts";
import { fringedLine, mostNamedUnits } from "./unit-lines.ts";

function gripMarks(plot: PlotState, palette: Palette): Mark[] {
  const { grips, held, hovered, isLineSelected, store, unitLines, unit, hoveredUnit } = plot;
  if (!grips || store.player.isPlaying || store.player.phase < 1) return [];
  const isLit = isLineSelected || hovered === "line" || (held && !held.handles && hovered !== "tip");
  const litEnds = (hoveredUnit === undefined ? undefined : unitLines[hoveredUnit]?.ends) ?? grips.ends;
  const glow = { d: isLit ? polyline(...litEnds) : "", stroke: palette.weights, width: 9, alpha: 0.16 };
  const tip = grips.arrow && hovered === "tip" ? circle(grips.arrow[1], 11) : "";
  const handles = (held?.handles ?? grips.handles).map((place, index) =>
    circle(place, typeof hovered === "object" && (held ? index === 1 : hovered.handle === index) ? 8 : 6),
  );
  return [
    glow,
    // Of many thin lines, the one with the handles shows its firing side.
    ...(unitLines.length > mostNamedUnits ? fringedLine(unitLines[unit], palette) : []),
    { d: tip, fill: palette.weights, alpha: 0.18 },
    { d: handles.join(""), fill: palette.paper, stroke: palette.ink, width: 1.5 },
  ];
}

export function cursorMarks(plot: PlotState, palette: Palette): Mark[] {
  const { cursor, pointer, tool, isLineSelected } = plot;
  const marks = tool === "point" ? gripMarks(plot, palette) : [];
  if (cursor && !isLineSelected) {
    const [x, y] = cursor;
    const cross = polyline([x - 11, y], [x + 11, y]) + polyline([x, y - 11], [x, y + 11]);
    marks.push({ d: cross, stroke: palette.ink, width: 1.5 });
  } else if (pointer && tool === "erase")
    marks.push({ d: circle(pointer, eraserRadius), stroke: palette.muted });
  return marks;
}

/** The score of the point that is pointed at or, under `probe`, of any place. */
export function readingOf(
  plot: PlotState,
  snapshot: Snapshot,
  plane: Plane,
): { at: Point; said: string } | undefined {
  const { run, frame, scene, focusedRow: row, say } = snapshot;
  const { sample } = run;
  const place = plot.cursor ?? plot.pointer;
  if (!frame || plot.held || plot.tool === "erase") return undefined;
  const told = (scores: Float64Array, predicted: number) => {
    if (frame.isHidden) return "?";
    const highest = showNumber(Number(Math.max(...scores).toPrecision(4)));
    return sample.outputs > 1 ? `${highest} (${className(sample, predicted)})` : highest;
  };
  if (row !== undefined) {
    const [graded, at] = row < sample.trainCount ? [frame.train, row] : [frame.test, row - sample.trainCount];
    if (!graded) return undefined;
    const score = told(
      graded.scores.subarray(at * sample.outputs, (at + 1) * sample.outputs),
      graded.predicted[at],
    );
    return {
      at: pixelOf(plane, row),
      said: say(text("Point {0} scores {1}"), pointName(sample, row), score),
    };
  }
  if (!scene.view.probe || !place) return undefined;
  const { scores, predicted } = plane.assess(frame.model, [plane.viewport.toData(place)]);
  return { at: place, said: say(text("score {0}"), told(scores, predicted[0])) };
}
