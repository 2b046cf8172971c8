import { traitsOf } from "../../engine/rules.ts";
import { updates } from "../../explain/words.ts";
import { chartFrame } from "../../marks/chart.ts";
import { type KeyEntry, keyMarks } from "../../marks/key.ts";
import { fitted } from "../../marks/lettering.ts";
import { box, type Canvas, circle, type Mark, type Picture, polyline } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { type Measurement, measurements, mistakeBound, mistakesByEpoch } from "../../run/trace.ts";
import { showNumber } from "../../text/number.ts";
import * as words from "./words.ts";

const chartHeight = 118;
const testDash = [4, 4];

/** `lines` are the main one and perhaps a dashed one for the test rows; `now` is marked along the bottom axis. */
function chart(
  title: string,
  lines: number[][][],
  now: number,
  top: number,
  { width, palette }: Canvas,
  key: KeyEntry[] = [],
): Mark[] {
  const [xs, ys] = [0, 1].map((axis) => lines.flat().map((point) => point[axis]));
  const [first = 1] = xs;
  const range = [first, Math.max(first + 1, ...xs), 0, Math.min(1e300, Math.max(0, ...ys)) || 1];
  const { viewport, marks, labels } = chartFrame(title, [0, top, width, top + chartHeight], range, palette);
  const [x] = viewport.toPixels([Math.max(now, first), 0]);
  marks.push({
    d: polyline([x, viewport.box[1] - 3], [x, viewport.box[3]]),
    stroke: palette.accent,
    width: 2,
  });
  lines.forEach((line, index) => {
    const pixels = line.map((point) => viewport.toPixels(point));
    const stroke = index ? palette.muted : palette.ink;
    marks.push({ d: polyline(...pixels), stroke, width: 1.5, dash: index ? testDash : undefined });
    if (pixels.length <= 30)
      marks.push({ d: pixels.map((pixel) => circle(pixel, 2.2)).join(""), fill: stroke });
  });
  return [...marks, ...keyMarks(key, labels, palette)];
}

export function curvesPicture(snapshot: Snapshot, canvas: Canvas): Picture {
  const { run, frame, say, answer } = snapshot;
  const { width, palette } = canvas;
  const [measured, epochs] = [answer(measurements), answer(mistakesByEpoch)];
  if (!measured || !epochs || !frame) return { ...canvas, height: 3 * chartHeight, marks: [] };
  // A quiz shows nothing beyond the step in hand.
  const known = snapshot.scene.view.quiz ? frame.progress.updates - +!!frame.isHidden : Infinity;
  const series = (name: Exclude<keyof Measurement, "weights" | "alphas">) =>
    measured.filter((each) => each.update <= Math.max(0, known)).map((each) => [each.update, each[name]]);
  const { updates: now, epochs: epoch } = frame.progress;
  const isSquared = traitsOf(run.options.rule).learnsFromEveryRow;
  const errors = frame.test ? [series("errors"), series("testErrors")] : [series("errors")];
  const marks = [
    ...chart(
      say(words.mistakesByEpoch),
      [epochs.filter(([each]) => each < epoch || known === Infinity)],
      epoch,
      0,
      canvas,
    ),
    ...chart(
      say(words.errorsByUpdate),
      errors,
      now,
      chartHeight,
      canvas,
      frame.test && [{ text: say(words.test), line: { stroke: palette.muted, width: 1.5, dash: testDash } }],
    ),
    ...chart(
      say(isSquared ? words.squaredError : words.criterion),
      [series(isSquared ? "squaredError" : "criterion")],
      now,
      2 * chartHeight,
      canvas,
    ),
  ];
  const bound = answer(mistakeBound);
  const top = 3 * chartHeight;
  if (!bound) return { ...canvas, height: top, marks };
  const text = say(
    words.bound,
    say(updates, now),
    bound < 1e12 ? Math.floor(bound) : showNumber(Number(bound.toPrecision(3))),
  );
  marks.push(
    fitted({ text, x: 12, y: top + 14, anchor: "start" as const, fill: palette.ink }, width - 20),
    { d: box(12, top + 28, width - 18, top + 36), fill: palette.grid },
    { d: box(12, top + 28, 14 + ((width - 32) * now) / bound, top + 36), fill: palette.accent },
  );
  return { ...canvas, height: top + 48, marks };
}
