import { className } from "../../explain/notation.ts";
import { score } from "../../explain/words.ts";
import { box, circle, type Mark, type Palette, polyline } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { showNumber } from "../../text/number.ts";
import type { Plane } from "./plane.ts";
import { eraserRadius } from "./pointer.ts";
import type { PlotState } from "./state.ts";

/** The keyboard's cursor, the eraser's reach and the probe's reading. */
export function cursorMarks(
  plot: PlotState,
  { run, frame, scene, say }: Snapshot,
  plane: Plane,
  palette: Palette,
): Mark[] {
  const { cursor, pointer, tool } = plot;
  const place = cursor ?? pointer;
  if (!place) return [];
  const [x, y] = place;
  const marks: Mark[] = [];
  if (cursor)
    marks.push({
      d: polyline([x - 11, y], [x + 11, y]) + polyline([x, y - 11], [x, y + 11]),
      stroke: palette.ink,
      width: 1.5,
    });
  else if (tool === "erase") marks.push({ d: circle(place, eraserRadius), stroke: palette.muted });
  if (!scene.view.probe || !frame) return marks;
  const { scores, predicted } = plane.assess(frame.model, [plane.viewport.toData(place)]);
  const winner = scores.length > 1 ? ` (${className(run.sample, predicted[0])})` : "";
  const text = `${say(score)} ${showNumber(Number(Math.max(...scores).toPrecision(3)))}${winner}`;
  const half = 4.5 * text.length + 8;
  const [middle, top] = [Math.max(half, Math.min(plane.viewport.box[2] - half, x)), y < 50 ? y + 22 : y - 44];
  return [
    ...marks,
    { d: circle(place, 2.5) + box(middle - half, top, middle + half, top + 24), fill: palette.ink },
    { text, x: middle, y: top + 12, fill: palette.paper, size: 13 },
  ];
}
