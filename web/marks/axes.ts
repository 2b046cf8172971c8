import { range, tickStep, ticks } from "d3-array";
import type { Label, Labels } from "./labels.ts";
import { fitted, isSymbol, textBox, textWidth } from "./lettering.ts";
import { type Mark, type Palette, polyline, type TextMark } from "./marks.ts";
import type { Box, Viewport } from "./viewport.ts";

export function tickLabel(value: number): string {
  const tidy = Number(value.toPrecision(14));
  const short = tidy.toExponential().replace("+", "");
  return (/^-?[\d.]{1,4}e(-[5-9]|[7-9]|-?\d\d+)$/.test(short) ? short : String(tidy)).replaceAll("-", "−");
}

export function ticksOf(viewport: Viewport, axis: number, pixelsApart: number): number[] {
  const { range, box } = viewport;
  return ticks(range[2 * axis], range[2 * axis + 1], Math.max(2, (box[axis + 2] - box[axis]) / pixelsApart));
}

/** Pixels between grid lines: more for long labels, and the same both ways where the units are equal. */
function gridSpacing(viewport: Viewport, axis: number): number {
  if (axis === 1 && viewport.scale[0] !== viewport.scale[1]) return 56;
  return Math.max(56, 9 * Math.max(...ticksOf(viewport, 0, 56).map((tick) => tickLabel(tick).length)));
}

export function gridStep(viewport: Viewport, axis: number): number {
  return tickStep(0, gridSpacing(viewport, axis) / viewport.scale[axis], 1);
}

const gridTicks = (viewport: Viewport, axis: number) => ticksOf(viewport, axis, gridSpacing(viewport, axis));

/** A quiet grid with firmer lines through the origin, or a number line. */
export function gridMarks(viewport: Viewport, { muted }: Palette, isPlane = true): Mark[] {
  const [left, top, right, bottom] = viewport.box;
  // On the middle of a pixel a thin line is sharp.
  const pixelOf = (value: number, axis: number) => Math.floor(viewport.toPixels([value, value])[axis]) + 0.5;
  const lineAt = (value: number, axis: number) => {
    const at = pixelOf(value, axis);
    return axis ? polyline([left, at], [right, at]) : polyline([at, top], [at, bottom]);
  };
  if (!isPlane) {
    const y = pixelOf(0, 1);
    const notches = gridTicks(viewport, 0).map((tick) =>
      polyline([pixelOf(tick, 0), y - 5], [pixelOf(tick, 0), y + 5]),
    );
    return [
      {
        d: gridTicks(viewport, 0)
          .map((tick) => lineAt(tick, 0))
          .join(""),
        stroke: muted,
        alpha: 0.1,
      },
      { d: lineAt(0, 1) + notches.join(""), stroke: muted, width: 1.5 },
    ];
  }
  const lines = (isZero: boolean) =>
    [0, 1]
      .flatMap((axis) =>
        gridTicks(viewport, axis)
          .filter((tick) => (tick === 0) === isZero)
          .map((tick) => lineAt(tick, axis)),
      )
      .join("");
  return [
    { d: lines(false), stroke: muted, alpha: 0.1 },
    { d: lines(true), stroke: muted, alpha: 0.36 },
  ];
}

/** The axes' names and ticks, along the edges. One name gives a number line's. `nameBoxes` has across, then up. */
export function axisLabels(
  viewport: Viewport,
  palette: Palette,
  names: string[],
  labels: Labels,
): { marks: TextMark[]; nameBoxes: Box[] } {
  const [left, top, right, bottom] = viewport.box;
  const isPlane = names.length > 1;
  const baseline = isPlane ? bottom - 11 : viewport.toPixels([0, 0])[1] + 27;
  const named = names.flatMap((name, axis): TextMark[] => {
    const style = isSymbol(name) ? { size: 16, maths: "scalars" as const } : { size: 12 };
    const { text } = fitted({ text: name, ...style }, (right - left) * 0.6);
    const label: Label = {
      text: axis ? `↑ ${text}` : `${text} →`,
      ...style,
      anchor: axis ? "start" : "end",
      fill: palette.ink,
    };
    // A name gives way to a point by sliding along its edge.
    const places = range(0, (right - left) / 2, 12).map((shift) =>
      axis ? [left + 9 + shift, top + 13] : [right - 9 - shift, isPlane ? baseline - 1 : baseline + 24],
    );
    return labels.place(label, places, true);
  });
  const numbered = names.flatMap((_, axis) =>
    gridTicks(viewport, axis).flatMap((tick) => {
      const [x, y] = viewport.toPixels([tick, tick]);
      const label: Label = {
        text: tickLabel(tick),
        size: isPlane ? 11 : 12,
        fill: palette.muted,
        anchor: axis ? "start" : "middle",
      };
      // In the corner, a tick could be taken for the other axis's.
      if (axis ? y > bottom - 26 : isPlane && x - textWidth(label) / 2 < left + 20) return [];
      return labels.place(label, [axis ? [left + 9, y] : [x, baseline]]);
    }),
  );
  return { marks: [...named, ...numbered], nameBoxes: named.map(textBox) };
}
