import { captioned, widthOf } from "../../explain/caption.ts";
import { className, columnNames } from "../../explain/notation.ts";
import type { Grid } from "../../explain/tables.ts";
import {
  alphaGrid,
  alphaStepsGrid,
  confusionGrid,
  dualFormulas,
  gramGrid,
  stepsGrid,
} from "../../explain/tables.ts";
import type { Canvas, Mark, Picture } from "../../marks/marks.ts";
import { polyline } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Update } from "../../run/trace.ts";
import { rowOf } from "../../scene/dataset.ts";
import type { Tab } from "../../scene/view.ts";
import { curvesPicture } from "../../views/curves/picture.ts";
import { pairsPicture } from "../../views/pairs/picture.ts";
import { plotPicture } from "../../views/plot/picture.ts";
import { weightsPicture } from "../../views/weights/picture.ts";

export type Pictured = Exclude<Tab, "compare"> | "plot";

export const mostPicturedRows = 60;
const rowHeight = 26;

/** Tables, one under another, ruled as in a book. */
function gridPicture(grids: (Grid | undefined)[], { palette }: Canvas): Picture {
  const marks: Mark[] = [];
  let [width, y] = [0, 8];
  for (const whole of grids) {
    const grid = whole?.slice(0, mostPicturedRows + 1).map((row) => row.slice(0, 24)) ?? [];
    if (grid.length === 0) continue;
    let right = 8;
    const rights = grid[0].map((_, column) => {
      right += Math.max(...grid.map((row) => widthOf(row[column]) + 22));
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

function pointsGrid({ scene }: Snapshot): Grid {
  const { data } = scene;
  const rows = [...data.y.subarray(0, mostPicturedRows)];
  return [
    ["#", ...columnNames(scene), "y"],
    ...rows.map((index, row) => [
      `${row + 1}`,
      ...Array.from(rowOf(data, row), String),
      className(data, index),
    ]),
  ];
}

export function pictureOf(view: Pictured, snapshot: Snapshot, updates: Update[], canvas: Canvas): Picture {
  const { frame } = snapshot;
  const panel = { ...canvas, width: 520, height: 420 };
  const pictures: Record<Pictured, () => Picture> = {
    plot: () => captioned(plotPicture(snapshot, canvas), snapshot),
    weights: () => weightsPicture(snapshot, panel),
    curves: () => curvesPicture(snapshot, panel),
    pairs: () => captioned(pairsPicture(snapshot, panel), snapshot, false),
    steps: () => gridPicture([stepsGrid(snapshot, updates)], canvas),
    dual: () =>
      gridPicture(
        [
          frame && dualFormulas(snapshot, frame).map((formula) => [formula]),
          alphaStepsGrid(snapshot, updates) ?? (frame && alphaGrid(snapshot, frame, mostPicturedRows)),
          gramGrid(snapshot),
        ],
        canvas,
      ),
    points: () => gridPicture([pointsGrid(snapshot)], canvas),
    classes: () =>
      gridPicture(
        [frame && confusionGrid(snapshot, frame, false), frame?.test && confusionGrid(snapshot, frame, true)],
        canvas,
      ),
  };
  return pictures[view]();
}
