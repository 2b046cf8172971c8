import { tickLabel, ticksOf } from "./axes.ts";
import { type Mark, type Palette, polyline } from "./marks.ts";
import { type Box, Viewport } from "./viewport.ts";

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
