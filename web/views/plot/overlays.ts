import { rivals } from "../../explain/words.ts";
import { colourOf } from "../../marks/looks.ts";
import { box, circle, type Mark, type Palette, polygon, polyline } from "../../marks/marks.ts";
import { edgePath } from "../../marks/regions.ts";
import { comparison, rivalsOf } from "../../run/compare.ts";
import type { Frame } from "../../run/frame.ts";
import { type Asker, isOutcomeHidden, type Snapshot } from "../../run/snapshot.ts";
import { type Rival, rivals as rivalNames } from "../../scene/view.ts";
import { showNumber } from "../../text/number.ts";
import { detail, regionsOf } from "./boundary.ts";
import { type Plane, planeKind } from "./plane.ts";
import { pixelOf, radiusFor } from "./points.ts";

/** The few rows that nothing separates, each class's hull, and a point inside both. */
export function witnessMarks({ run, remedy }: Snapshot, plane: Plane, palette: Palette): Mark[] {
  const { verdict, sample, options } = run;
  if (verdict?.separable !== false) return [];
  const twins = remedy && "twins" in remedy ? remedy.twins : undefined;
  const rows = twins ?? verdict.witnessRows;
  const reach = radiusFor(sample.y.length) * 1.3 + 8;
  const halos = rows.map((row) => circle(pixelOf(plane, row), reach)).join("");
  const marks: Mark[] = [{ d: halos, fill: palette.accent, alpha: 0.3 }];
  if (twins || !verdict.witnessPoint || options.features || sample.columns > 2) return marks;
  sample.looks.forEach((look, index) => {
    const hull = polygon(...rows.filter((row) => sample.y[row] === index).map((row) => pixelOf(plane, row)));
    const colour = colourOf(palette, look);
    marks.push({ d: hull, fill: colour, alpha: 0.15 }, { d: hull, stroke: colour, width: 1.5, dash: [5, 4] });
  });
  const [x, y] = plane.viewport.toPixels([verdict.witnessPoint[0], verdict.witnessPoint[1] ?? 0]);
  const cross = polyline([x - 4, y - 4], [x + 4, y + 4]) + polyline([x - 4, y + 4], [x + 4, y - 4]);
  return [...marks, { d: cross, stroke: palette.ink, width: 1.5 }];
}

/** From each mistake to the line: their lengths add up to the loss, but for the factor ‖w‖. */
export function distanceMarks(frame: Frame, plane: Plane, palette: Palette): Mark[] {
  const { model, train } = frame;
  const [w1, w2 = 0] = plane.kind === "score" ? [1] : (model.weights as number[]);
  const squared = w1 * w1 + w2 * w2;
  if (plane.kind === "slice" || !squared) return [];
  return [...train.mistakes.subarray(0, 500)].flatMap((row): Mark[] => {
    const share = train.scores[row] / squared;
    const from = pixelOf(plane, row);
    const to = plane.viewport.toPixels([plane.xs[row] - share * w1, plane.ys[row] - share * w2]);
    const text = showNumber(Number((Math.abs(share) * Math.sqrt(squared)).toPrecision(3)));
    const label = {
      text,
      x: (from[0] + to[0]) / 2,
      y: (from[1] + to[1]) / 2 - 9,
      fill: palette.ink,
      size: 11,
    };
    const segment = { d: polyline(from, to), stroke: palette.accent, width: 2 };
    return train.mistakes.length <= 12 && plane.kind !== "score" ? [segment, label] : [segment];
  });
}

const rivalColour = (palette: Palette, rival: Rival): string =>
  rival === "fan" ? palette.muted : palette.classes[2 + rivalNames.indexOf(rival)];

const rivalsShown = (snapshot: Snapshot): Rival[] =>
  planeKind(snapshot) === "score" || isOutcomeHidden(snapshot) ? [] : rivalsOf(snapshot.scene, snapshot.run);

export const comparisonsWanted: Asker = (snapshot) => rivalsShown(snapshot).map(comparison);

/** The other models that the scene asks for, and their legend. */
export function comparisonMarks(
  snapshot: Snapshot,
  plane: Plane,
  palette: Palette,
): [lines: Mark[], legend: Mark[]] {
  const lines: Mark[] = [];
  const legend: Mark[] = [];
  let y = 16;
  for (const rival of rivalsShown(snapshot)) {
    const found = snapshot.answer(comparison(rival));
    if (!found) continue;
    const { models, supportRows } = found;
    const stroke = rivalColour(palette, rival);
    // Dashes of different lengths let lines that coincide all show.
    const effort = rival === "fan" ? detail.faint : detail.quick;
    const style =
      rival === "fan"
        ? { stroke, alpha: 0.45 }
        : { stroke, width: 2, dash: rival === "widest" ? [] : [7 + y / 9, 7] };
    for (const model of models) lines.push({ d: edgePath(regionsOf(plane, model, effort)), ...style });
    if (supportRows) {
      const [low, high] = [1, -1].map((side) =>
        regionsOf(plane, { ...models[0], bias: Number(models[0].bias) + side }, effort),
      );
      const reach = radiusFor(snapshot.run.sample.y.length) + 5;
      lines.push(
        // Turned the other way, the second region takes itself out of the first.
        {
          d:
            low.fills[1] +
            high.fills[1].replace(/M(.*?)Z/g, (_, d) => `M${d.split("L").reverse().join("L")}Z`),
          fill: stroke,
          alpha: 0.14,
        },
        { d: edgePath(low) + edgePath(high), stroke, dash: [5, 4] },
        { d: supportRows.map((row) => circle(pixelOf(plane, row), reach)).join(""), stroke, width: 2 },
      );
    }
    legend.push(
      { d: box(4, y - 9, 140, y + 9), fill: palette.paper, alpha: 0.85 },
      { d: polyline([10, y], [28, y]), ...style },
      { text: snapshot.say(rivals[rival]), x: 34, y, anchor: "start", fill: palette.ink },
    );
    y += 18;
  }
  return [lines, legend];
}
