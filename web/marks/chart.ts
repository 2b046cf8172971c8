import { tickLabel, ticksOf } from "./axes.ts";
import { Labels } from "./labels.ts";
import { fitted, textWidth } from "./lettering.ts";
import { type Mark, type Palette, polyline } from "./marks.ts";
import { type Box, Viewport } from "./viewport.ts";

/** The frame of a small chart of counts: its title, its grid, and ticks along the edges. */
export function chartFrame(title: string, area: Box, range: number[], palette: Palette) {
  const [left, top, right, bottom] = area;
  const boxFrom = (x: number): Box => [x, top + 32, right - 18, bottom - 22];
  const wholeTicks = (axis: number, apart: number) =>
    ticksOf(new Viewport(boxFrom(left + 46), range), axis, apart).filter(
      (tick) => Number.isInteger(tick) || range[2 * axis + 1] < 1,
    );
  const labelOf = (tick: number) => ({ text: tickLabel(tick), fill: palette.muted, size: 11 });
  const levels = wholeTicks(1, 30);
  const viewport = new Viewport(
    boxFrom(left + Math.max(46, ...levels.map((tick) => textWidth(labelOf(tick)) + 12))),
    range,
  );
  const [x0, , x1, y0] = viewport.box;
  const labels = new Labels(area);
  const heading = fitted({ text: title, anchor: "start" as const, fill: palette.ink }, right - left - 20);
  const marks: Mark[] = labels.place(heading, [[left + 12, top + 14]]);
  for (const tick of levels) {
    const [, y] = viewport.toPixels([0, tick]);
    marks.push(
      { d: polyline([x0, y], [x1, y]), stroke: palette.muted, alpha: tick ? 0.14 : 0.5 },
      ...labels.place({ ...labelOf(tick), anchor: "end" }, [[x0 - 7, y]]),
    );
  }
  for (const tick of wholeTicks(0, 64))
    marks.push(...labels.place(labelOf(tick), [[viewport.toPixels([tick, 0])[0], y0 + 13]]));
  return { viewport, marks, labels };
}
