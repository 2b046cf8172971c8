import { range } from "d3-array";
import type { Labels } from "./labels.ts";
import { fitted, textWidth } from "./lettering.ts";
import { circle, type Mark, type Palette, polyline, type Style } from "./marks.ts";
import type { Box } from "./viewport.ts";

/** What one kind of ring or line means. Without a sample it is a note on the whole picture. */
export interface KeyEntry {
  text: string;
  ring?: Style;
  line?: Style;
}

const rowHeight = 20;

/** Entries run leftwards from the top right corner, and go to other rows to keep off points and labels. */
export function keyMarks(entries: KeyEntry[], labels: Labels, palette: Palette): Mark[] {
  const [left, top, right, bottom] = labels.bounds;
  const rows = [
    top + 13,
    top + 13 + rowHeight,
    bottom - 33,
    ...range(top + 13 + 2 * rowHeight, bottom - 40, rowHeight),
  ];
  return entries.flatMap(({ text, ring, line }): Mark[] => {
    const indent = ring ? 21 : line ? 36 : 6;
    const label = fitted(
      { text, size: 11, fill: palette.muted, anchor: "start" as const },
      right - left - indent - 16,
    );
    const width = indent + textWidth(label) + 4;
    const boxes = rows.flatMap((y) =>
      range(right - 6, left + width, -14).map((end): Box => [end - width, y - 8, end, y + 8]),
    );
    const found = boxes[labels.claim(boxes, true)];
    if (!found) return [];
    const [x, y] = [found[0], found[1] + 8];
    return [
      // On a slip of paper, a sample cannot be taken for a point.
      { d: polyline([x + 8, y], [x + width - 8, y]), stroke: palette.paper, width: 17, alpha: 0.8 },
      ...(ring ? [{ d: circle([x + 10, y], 4.5), ...ring, width: Math.min(ring.width ?? 1, 1.75) }] : []),
      ...(line ? [{ d: polyline([x + 5, y], [x + 30, y]), ...line }] : []),
      { ...label, x: x + indent, y },
    ];
  });
}
