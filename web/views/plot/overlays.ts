import { rivals } from "../../explain/words.ts";
import { around, type Labels } from "../../marks/labels.ts";
import { colourOf } from "../../marks/looks.ts";
import { circle, type Mark, type Palette, polygon, polyline, type Style } from "../../marks/marks.ts";
import { edgePath } from "../../marks/regions.ts";
import { comparison, rivalsOf } from "../../run/compare.ts";
import type { Frame } from "../../run/frame.ts";
import { weighsColumns } from "../../run/inputs.ts";
import { type Asker, isOutcomeHidden, type Snapshot } from "../../run/snapshot.ts";
import { isShown } from "../../scene/shape.ts";
import { type Rival, rivals as rivalNames } from "../../scene/view.ts";
import { showNumber } from "../../text/number.ts";
import { bandOf, detail, regionsOf } from "./boundary.ts";
import { type Plane, planeKind } from "./plane.ts";
import { type Keyed, pixelOf, radiusFor, ringRadius } from "./points.ts";
import * as words from "./words.ts";

/** The few rows that nothing separates, each class's hull, and a point inside both. */
export function witnessMarks({ run, remedy, frame, say }: Snapshot, plane: Plane, palette: Palette): Keyed {
  const { verdict, sample, options } = run;
  if (verdict?.separable !== false || frame?.at !== undefined) return { marks: [], key: [] };
  const twins = remedy && "twins" in remedy ? remedy.twins : undefined;
  const rows = twins ?? verdict.witnessRows;
  const reach = ringRadius(radiusFor(sample.y.length, plane)) + 5;
  const halos = rows.map((row) => circle(pixelOf(plane, row), reach)).join("");
  const ring = { fill: palette.ink, alpha: 0.16 };
  const marks: Mark[] = [{ d: halos, ...ring }];
  const key = halos ? [{ text: say(words.witnesses), ring }] : [];
  if (twins || !verdict.witnessPoint || !weighsColumns(options) || sample.columns > 2) return { marks, key };
  sample.looks.forEach((look, index) => {
    const hull = polygon(...rows.filter((row) => sample.y[row] === index).map((row) => pixelOf(plane, row)));
    const colour = colourOf(palette, look);
    marks.push({ d: hull, fill: colour, alpha: 0.15 }, { d: hull, stroke: colour, width: 1.5, dash: [5, 4] });
  });
  const [x, y] = plane.viewport.toPixels([verdict.witnessPoint[0], verdict.witnessPoint[1] ?? 0]);
  const cross = polyline([x - 4, y - 4], [x + 4, y + 4]) + polyline([x - 4, y + 4], [x + 4, y - 4]);
  return { marks: [...marks, { d: cross, stroke: palette.ink, width: 1.5 }], key };
}

/** From each mistake to the line: their lengths add up to the loss, but for the factor ‖w‖. */
export function distanceMarks(frame: Frame, plane: Plane, palette: Palette, labels: Labels): Mark[] {
  const { model, train } = frame;
  const [w1, w2 = 0] = plane.kind === "score" ? [1] : (model.weights as number[]);
  const length = Math.hypot(w1, w2);
  if (plane.kind === "slice" || !length) return [];
  return [...train.mistakes.subarray(0, 500)].flatMap((row): Mark[] => {
    const distance = train.scores[row] / length;
    const share = distance / length;
    const from = pixelOf(plane, row);
    const to = plane.viewport.toPixels([plane.xs[row] - share * w1, plane.ys[row] - share * w2]);
    const text = showNumber(Number(Math.abs(distance).toPrecision(3)));
    const label = { text, fill: palette.ink, size: 11 };
    const segment = { d: polyline(from, to), stroke: palette.ink, alpha: 0.7, width: 1.5, dash: [1, 4] };
    if (train.mistakes.length > 12 || plane.kind === "score") return [segment];
    return [
      segment,
      ...labels.place(label, around(label, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], 1)),
    ];
  });
}

const dashes = [
  [2, 5],
  [12, 6],
  [0.1, 6],
  [12, 5, 0.1, 5],
  [6, 6],
  [7, 4, 0.1, 4, 0.1, 4],
];

/** Colours mean classes, weights and the update, so other models are grey and differ in their dashes. */
function rivalStyle({ muted: stroke }: Palette, rival: Rival): Style {
  if (rival === "fan") return { stroke, alpha: 0.35 };
  return {
    stroke,
    width: 2,
    dash: rival === "widest" ? undefined : dashes[rivalNames.indexOf(rival) % dashes.length],
  };
}

const rivalsShown = (snapshot: Snapshot): Rival[] =>
  planeKind(snapshot) === "score" || isOutcomeHidden(snapshot) ? [] : rivalsOf(snapshot.scene, snapshot.run);

export const comparisonsWanted: Asker = (snapshot) => rivalsShown(snapshot).map(comparison);

/** The other models that the scene asks for. */
export function comparisonMarks(snapshot: Snapshot, plane: Plane, palette: Palette): Keyed {
  const { marks: lines, key }: Keyed = { marks: [], key: [] };
  for (const rival of rivalsShown(snapshot)) {
    const found = snapshot.answer(comparison(rival));
    if (!found) continue;
    const { models, supportRows } = found;
    const style = rivalStyle(palette, rival);
    const { stroke } = style;
    const effort = rival === "fan" ? detail.faint : detail.quick;
    key.push({ text: snapshot.say(rivals[rival]), line: style });
    for (const model of models) lines.push({ d: edgePath(regionsOf(plane, model, effort)), ...style });
    if (supportRows) {
      const band = bandOf(plane, models[0], 1, effort);
      const reach = ringRadius(radiusFor(snapshot.run.sample.y.length, plane)) + 2;
      const ring = { stroke: palette.ink, width: 1.5, dash: [2, 3.5] };
      lines.push({ d: band.inside, fill: stroke, alpha: 0.12 }, { d: band.edges, stroke, alpha: 0.5 });
      if (!isShown(snapshot.scene.view, "rings")) continue;
      key.push({ text: snapshot.say(words.supports), ring });
      lines.push({ d: supportRows.map((row) => circle(pixelOf(plane, row), reach)).join(""), ...ring });
    }
  }
  return { marks: lines, key };
}
