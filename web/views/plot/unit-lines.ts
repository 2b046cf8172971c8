// The hidden units as lines on the plane, each with the side on which it fires.
import { range, sum } from "d3-array";
import type { Units } from "../../engine/units.ts";
import { columnNames, termNames } from "../../explain/notation.ts";
import { cornersOf, cut, type Line } from "../../marks/cells.ts";
import type { Labels } from "../../marks/labels.ts";
import { fitted, isSymbol, textWidth } from "../../marks/lettering.ts";
import { type Mark, type Palette, type Point, polyline } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { showNumber } from "../../text/number.ts";
import { text } from "../../text/text.ts";
import type { Plane } from "./plane.ts";
import type { Keyed } from "./points.ts";

export interface UnitLine extends Line {
  /** Where it leaves the plot; none if it does not cross it. */
  ends: Point[];
  /** The outline of the part of the plot in which the unit fires. */
  firing: Point[];
}

/** More units than this are thin lines without names. */
export const mostNamedUnits = 8;
const tickGap = 13;
const tickLength = 6;

/** Random units are known only once there is a frame. */
export function layerOf({ scene: { options, data }, frame }: Snapshot): Units | undefined {
  const { units } = options;
  if (!units || !("weights" in units)) return units && frame?.model.units;
  return units.weights.every((row) => row.length === data.columns) ? units : undefined;
}

export function unitLine({ viewport, inputsAt }: Plane, layer: Units, unit: number): UnitLine {
  const { box } = viewport;
  const [origin, right, , below] = cornersOf(box).map((corner) => {
    const place = viewport.toData(corner);
    const inputs = inputsAt?.(place) ?? place;
    return layer.bias[unit] + sum(layer.weights[unit], (weight, column) => weight * inputs[column]);
  });
  const slope = [(right - origin) / box[2], (below - origin) / box[3]];
  const steepness = Math.hypot(...slope);
  // A unit with no slope on this plane fires everywhere or nowhere.
  const line =
    steepness > 0 && Number.isFinite(steepness)
      ? { normal: slope.map((part) => part / steepness), offset: origin / steepness }
      : { normal: [0, 0], offset: origin > 0 ? 1 : -1 };
  const { above, ends } = cut(cornersOf(box), line);
  return { ...line, ends, firing: above };
}

/** None where the plot shows the score, and no columns. */
export const unitLines = (plane: Plane, layer?: Units): UnitLine[] =>
  layer && plane.kind !== "score" ? layer.bias.map((_, unit) => unitLine(plane, layer, unit)) : [];

const offLine = ({ ends: [from, to], normal }: UnitLine, share: number, reach: number): Point =>
  from.map((at, axis) => at + (to[axis] - at) * share + normal[axis] * reach);

/** The line, with a fringe of ticks on its firing side. */
export function fringedLine(line: UnitLine, { muted: stroke }: Palette): Mark[] {
  if (line.ends.length === 0) return [];
  const [[ax, ay], [bx, by]] = line.ends;
  const count = Math.ceil(Math.hypot(bx - ax, by - ay) / tickGap);
  const ticks = range(0.5, count).map((at) =>
    polyline(offLine(line, at / count, 0), offLine(line, at / count, tickLength)),
  );
  return [
    { d: polyline(...line.ends), stroke, width: 1.25 },
    { d: ticks.join(""), stroke, width: 1.25 },
  ];
}

export function unitMarks({ say }: Snapshot, lines: UnitLine[], palette: Palette): Keyed {
  if (lines.length === 0) return { marks: [], key: [] };
  if (lines.length <= mostNamedUnits)
    return {
      marks: lines.flatMap((line) => fringedLine(line, palette)),
      key: [{ text: say(text("a unit fires on its ticked side")) }],
    };
  const style = { stroke: palette.muted, width: 0.75, alpha: lines.length > 24 ? 0.2 : 0.35 };
  return {
    marks: [{ d: lines.map(({ ends }) => polyline(...ends)).join(""), ...style }],
    key: [{ text: say(text("hidden unit")), line: style }],
  };
}

/** Each name stands on its unit's firing side. On a number line it says where that is. */
export function unitNames(
  snapshot: Snapshot,
  plane: Plane,
  lines: UnitLine[],
  palette: Palette,
  labels: Labels,
): Mark[] {
  const layer = layerOf(snapshot);
  if (!layer || lines.length > mostNamedUnits) return [];
  const names = termNames(snapshot.scene);
  const { text: column } = fitted({ text: columnNames(snapshot.scene)[0] }, plane.viewport.box[2] / 5);
  return lines.flatMap((line, unit) => {
    if (line.ends.length === 0) return [];
    const [weight] = layer.weights[unit];
    const threshold = () => showNumber(Number((-layer.bias[unit] / weight).toPrecision(4)));
    const side = plane.kind === "line" ? `: ${column} ${weight > 0 ? ">" : "<"} ${threshold()}` : "";
    const style = side && !isSymbol(column) ? { size: 13 } : { size: 16, maths: "scalars" as const };
    const label = { text: names[unit] + side, fill: palette.ink, ...style };
    const reach =
      tickLength +
      4 +
      (Math.abs(line.normal[0]) * textWidth(label) + Math.abs(line.normal[1]) * label.size) / 2;
    const shares = [0.92, 0.08, 0.82, 0.18, 0.7, 0.3, 0.6, 0.4, 0.5];
    return labels.place(
      label,
      shares.map((share) => offLine(line, share, reach)),
      true,
    );
  });
}
