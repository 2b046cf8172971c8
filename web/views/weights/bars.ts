import { weightRows } from "../../engine/model.ts";
import { className, termNames, weightName } from "../../explain/notation.ts";
import { colourOf } from "../../marks/looks.ts";
import { box, type Canvas, type Mark, type Picture, polyline, shorten } from "../../marks/marks.ts";
import type { Frame } from "../../run/frame.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { showNumber } from "../../text/number.ts";
import * as words from "./words.ts";

const mostBars = 40;
const barHeight = 22;

/** The weights of the plot's model as labelled bars, in the data's units, with a column for each class. */
export function barsPicture({ scene, run, say }: Snapshot, frame: Frame, canvas: Canvas): Picture {
  const { width, palette } = canvas;
  const { sample } = run;
  const { model } = frame;
  const biases = [model.bias].flat();
  const byClass = weightRows(model)
    .slice(0, 12)
    .map((weights, output) => [...(model.kernel ? [] : weights), biases[output]]);
  const terms = model.kernel ? [] : termNames(scene).map((name) => shorten(name, 22));
  const names = [...terms, weightName(scene, 0, 0)];
  const sizeOf = (index: number) => Math.max(...byClass.map((values) => Math.abs(values[index])));
  const all = names.map((_, index) => index);
  const shown = all.length > mostBars ? all.sort((a, b) => sizeOf(b) - sizeOf(a)).slice(0, mostBars) : all;
  const largest = Math.max(...shown.map(sizeOf)) || 1;
  const left = 16 + 6.5 * Math.max(...shown.map((index) => names[index].length));
  const isMany = byClass.length > 1;
  const lane = (width - left - (isMany ? 8 : 104)) / byClass.length;
  const top = isMany || shown.length < names.length ? 46 : 18;
  const marks: Mark[] = [];
  if (shown.length < names.length)
    marks.push({
      text: say(words.largest, mostBars, names.length),
      x: 8,
      y: 12,
      anchor: "start",
      fill: palette.muted,
    });
  byClass.forEach((values, output) => {
    const middle = left + lane * (output + 0.5);
    if (isMany)
      marks.push({ text: shorten(className(sample, output), lane / 7), x: middle, y: 26, fill: palette.ink });
    marks.push({
      d: polyline([middle, top - 10], [middle, top + barHeight * shown.length - 12]),
      stroke: palette.muted,
    });
    shown.forEach((index, place) => {
      const y = top + barHeight * place;
      const fill = colourOf(palette, sample.looks[isMany ? output : +(values[index] > 0)]);
      marks.push({ d: box(middle, y - 7, middle + (values[index] / largest) * (lane / 2 - 2), y + 7), fill });
      if (output === 0) marks.push({ text: names[index], x: left - 8, y, anchor: "end", fill: palette.ink });
      if (!isMany)
        marks.push({
          text: showNumber(
            Number(Math.abs(values[index]) < 1e-3 ? values[index].toPrecision(5) : values[index].toFixed(8)),
            10,
          ),
          x: width - 8,
          y,
          anchor: "end",
          fill: palette.ink,
        });
    });
  });
  return { ...canvas, height: top + barHeight * shown.length, marks };
}
