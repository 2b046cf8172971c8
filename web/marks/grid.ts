import { textWidth } from "./lettering.ts";
import { type Canvas, type Mark, type Picture, polyline } from "./marks.ts";

/** A table as text: the header, then the rows. */
export type Grid = string[][];

export const mostPicturedRows = 60;
const rowHeight = 26;

/** The most room that each column's widest cell can take, in type of this size. */
export const columnWidths = (grid: Grid, size: number): number[] =>
  grid[0].map((_, column) => Math.max(...grid.map((row) => textWidth({ text: row[column] ?? "", size }))));

/** Tables, one under another, ruled as in a book. */
export function gridPicture(grids: (Grid | undefined)[], { palette }: Canvas): Picture {
  const marks: Mark[] = [];
  let [width, y] = [0, 8];
  for (const whole of grids) {
    const grid = whole?.slice(0, mostPicturedRows + 1).map((row) => row.slice(0, 24)) ?? [];
    if (grid.length === 0) continue;
    let right = 8;
    const rights = columnWidths(grid, 13).map((columnWidth) => {
      right += columnWidth + 22;
      return right;
    });
    const rule = (row: number) => polyline([8, y + row * rowHeight], [right, y + row * rowHeight]);
    marks.push({ d: rule(0) + rule(1) + rule(grid.length), stroke: palette.muted });
    grid.forEach((row, index) => {
      const line = { y: y + (index + 0.5) * rowHeight, anchor: "end" as const, fill: palette.ink, size: 13 };
      marks.push(...row.map((text, column) => ({ text, x: rights[column] - 8, ...line })));
    });
    width = Math.max(width, Math.ceil(right + 8));
    y += grid.length * rowHeight + 16;
  }
  return { width, height: y - 8, palette, marks };
}
