import { updates } from "../../explain/words.ts";
import { tickLabel, ticksOf } from "../../marks/axes.ts";
import {
  box,
  type Canvas,
  circle,
  type Mark,
  type Palette,
  type Picture,
  polyline,
} from "../../marks/marks.ts";
import { type Box, Viewport } from "../../marks/viewport.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { type Measurement, measurementsOf, mistakesByEpoch } from "../../run/trace.ts";
import { showNumber } from "../../text/number.ts";
import * as words from "../plot/words.ts";

const chartHeight = 118;

/** The frame of a small chart of counts: its title, its grid, and ticks along the edges. */
export function chartFrame(title: string, area: Box, range: number[], palette: Palette) {
  const [left, top, right, bottom] = area;
  const viewport = new Viewport([left + 46, top + 28, right - 16, bottom - 22], range);
  const [x0, , x1, y0] = viewport.box;
  const marks: Mark[] = [
    { text: title, x: left + 8, y: top + 13, anchor: "start", fill: palette.ink, isBold: true },
  ];
  const wholeTicks = (axis: number, apart: number) =>
    ticksOf(viewport, axis, apart).filter((tick) => Number.isInteger(tick) || range[2 * axis + 1] < 1);
  for (const tick of wholeTicks(1, 30)) {
    const [, y] = viewport.toPixels([0, tick]);
    marks.push(
      { d: polyline([x0, y], [x1, y]), stroke: tick ? palette.grid : palette.muted },
      { text: tickLabel(tick), x: x0 - 6, y, anchor: "end", fill: palette.muted, size: 11 },
    );
  }
  for (const tick of wholeTicks(0, 64)) {
    marks.push({
      text: tickLabel(tick),
      x: viewport.toPixels([tick, 0])[0],
      y: y0 + 11,
      fill: palette.muted,
      size: 11,
    });
  }
  return { viewport, marks };
}

/** `lines` are the main one and perhaps a dashed one for the test rows; `now` is marked along the bottom axis. */
function chart(
  title: string,
  lines: number[][][],
  now: number,
  top: number,
  { width, palette }: Canvas,
): Mark[] {
  const [xs, ys] = [0, 1].map((axis) => lines.flat().map((point) => point[axis]));
  const [first = 1] = xs;
  const range = [first, Math.max(first + 1, ...xs), 0, Math.min(1e300, Math.max(0, ...ys)) || 1];
  const { viewport, marks } = chartFrame(title, [0, top, width, top + chartHeight], range, palette);
  const [x] = viewport.toPixels([Math.max(now, first), 0]);
  marks.push({
    d: polyline([x, viewport.box[1] - 3], [x, viewport.box[3]]),
    stroke: palette.accent,
    width: 2,
  });
  lines.forEach((line, index) => {
    const pixels = line.map((point) => viewport.toPixels(point));
    const stroke = index ? palette.classes[2] : palette.ink;
    marks.push({ d: polyline(...pixels), stroke, width: 1.5, dash: index ? [4, 3] : undefined });
    if (pixels.length <= 30)
      marks.push({ d: pixels.map((pixel) => circle(pixel, 2.2)).join(""), fill: stroke });
  });
  return marks;
}

/** Novikoff's bound holds for the plain rule on two classes from a zero start. */
function mistakeBoundOf({ run }: Snapshot): number | undefined {
  const { rule, start } = run.options;
  const startsAtZero = [start?.weights ?? 0, start?.bias ?? 0].flat().every((value) => value === 0);
  const applies = startsAtZero && rule !== "batch" && rule !== "widrow-hoff";
  return (applies && run.measured()?.mistakeBound) || undefined;
}

export function curvesPicture(snapshot: Snapshot, canvas: Canvas): Picture {
  const { run, frame, say } = snapshot;
  const { width, palette } = canvas;
  const [measurements, epochs] = [measurementsOf(run), mistakesByEpoch(run)];
  if (!measurements || !epochs || !frame) return { ...canvas, height: 3 * chartHeight, marks: [] };
  // A quiz shows nothing beyond the step in hand.
  const known = snapshot.scene.view.quiz ? frame.progress.updates - +!!frame.isHidden : Infinity;
  const series = (name: Exclude<keyof Measurement, "weights" | "alphas">) =>
    measurements.filter((each) => each.update <= Math.max(0, known)).map((each) => [each.update, each[name]]);
  const { updates: now, epochs: epoch } = frame.progress;
  const isSquared = run.options.rule === "widrow-hoff";
  const errors = frame.test ? [series("errors"), series("testErrors")] : [series("errors")];
  const marks = [
    ...chart(
      say(words.mistakesByEpoch),
      [epochs.filter(([each]) => each < epoch || known === Infinity)],
      epoch,
      0,
      canvas,
    ),
    ...chart(say(words.errorsByUpdate), errors, now, chartHeight, canvas),
    ...chart(
      say(isSquared ? words.squaredError : words.criterion),
      [series(isSquared ? "squaredError" : "criterion")],
      now,
      2 * chartHeight,
      canvas,
    ),
  ];
  if (frame.test)
    marks.push({
      text: `- - ${say(words.test)}`,
      x: width - 16,
      y: chartHeight + 13,
      anchor: "end",
      fill: palette.classes[2],
    });
  const bound = mistakeBoundOf(snapshot);
  const top = 3 * chartHeight;
  if (!bound) return { ...canvas, height: top, marks };
  const text = say(
    words.bound,
    say(updates, now),
    bound < 1e12 ? Math.floor(bound) : showNumber(Number(bound.toPrecision(3))),
  );
  marks.push(
    { text, x: 8, y: top + 13, anchor: "start", fill: palette.ink, isBold: true },
    { d: box(8, top + 28, width - 16, top + 36), fill: palette.grid },
    { d: box(8, top + 28, 10 + ((width - 26) * now) / bound, top + 36), fill: palette.accent },
  );
  return { ...canvas, height: top + 48, marks };
}
