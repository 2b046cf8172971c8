import { columnNames } from "../../explain/notation.ts";
import { fitted } from "../../marks/lettering.ts";
import { colourOf } from "../../marks/looks.ts";
import { box, type Canvas, type Mark, type Picture } from "../../marks/marks.ts";
import { extentOf, Viewport } from "../../marks/viewport.ts";
import { columnOf } from "../../run/columns.ts";
import { once } from "../../run/once.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { sliceColumns } from "../plot/plane.ts";

const mostColumns = 5;
const mostRows = 600;

/** The columns in the pair plot, from 0: those on the main plot's axes, and the first others. */
export function pairColumns(snapshot: Snapshot): number[] {
  const { data } = snapshot.scene;
  const chosen = sliceColumns(snapshot) ?? [];
  const first = Array.from({ length: Math.min(mostColumns, data.columns) }, (_, column) => column);
  return [...new Set([...chosen, ...first])].slice(0, mostColumns).sort((a, b) => a - b);
}

/** Every pair of a few columns, with the names along the diagonal. */
export function pairsPicture(snapshot: Snapshot, canvas: Canvas): Picture {
  const { scene, run } = snapshot;
  const { sample } = run;
  const { width, palette } = canvas;
  const columns = pairColumns(snapshot);
  const names = columnNames(scene);
  const side = width / columns.length;
  const stride = Math.ceil(sample.y.length / mostRows);
  const [xs, ys, tints]: number[][] = [[], [], []];
  const marks: Mark[] = [];
  columns.forEach((up, row) => {
    columns.forEach((across, column) => {
      const cell = [
        side * column + 2,
        side * row + 2,
        side * (column + 1) - 2,
        side * (row + 1) - 2,
      ] as const;
      if (row === column) {
        const title = { text: names[up], x: side * (row + 0.5), fill: palette.ink, size: 11 };
        const lines = fitted(title, side - 6) === title ? [title.text] : title.text.split(/ (.*)/, 2);
        marks.push(
          ...lines.map((text, line) =>
            fitted({ ...title, text, y: title.x + 14 * line - 7 * (lines.length - 1) }, side - 6),
          ),
        );
        return;
      }
      const isChosen = sliceColumns(snapshot)?.join() === `${across},${up}`;
      marks.push({
        d: box(...cell),
        stroke: isChosen ? palette.ink : palette.grid,
        width: isChosen ? 2 : 1,
      });
      const values = [columnOf(sample, across), columnOf(sample, up)];
      const viewport = new Viewport(
        cell,
        values.flatMap((each) => once(each, "pair", () => extentOf(each, false))),
      );
      for (let index = 0; index < sample.y.length; index += stride) {
        const [x, y] = viewport.toPixels([values[0][index], values[1][index]]);
        xs.push(x);
        ys.push(y);
        tints.push(sample.y[index]);
      }
    });
  });
  const colours = sample.looks.map((look) => colourOf(palette, look));
  marks.push({ xs, ys, view: [0, 0, 1, -1], tints, colours });
  return { ...canvas, height: width, marks };
}
