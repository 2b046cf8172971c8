import { weightRows } from "../../engine/model.ts";
import { biasName, className, termNames, withoutResidue } from "../../explain/notation.ts";
import { withShownBias } from "../../explain/start.ts";
import { fitted, isSymbol, textWidth } from "../../marks/lettering.ts";
import { colourOf, shapePath } from "../../marks/looks.ts";
import { box, type Canvas, type Mark, type Picture, polyline } from "../../marks/marks.ts";
import type { Frame } from "../../run/frame.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { showNumber } from "../../text/number.ts";
import * as words from "./words.ts";

const mostBars = 40;
const barHeight = 24;

/** The weights of the plot's model as labelled bars, the largest first and the bias last, in the data's units, with a column for each class. */
export function barsPicture({ scene, run, say }: Snapshot, frame: Frame, canvas: Canvas): Picture {
  const { width, palette } = canvas;
  const { sample } = run;
  const { model } = frame;
  const biases = [model.bias].flat();
  const byClass = weightRows(model)
    .slice(0, 12)
    .map((weights, output) =>
      withShownBias(scene, model.kernel ? [biases[output]] : withoutResidue(scene, weights, biases[output])),
    );
  const names = [...(model.kernel ? [] : termNames(scene)), biasName(scene)];
  const sizes = names.map((_, index) => Math.max(...byClass.map((values) => Math.abs(values[index]))));
  const bias = names.length - 1;
  const shown = [
    ...[...sizes.keys()]
      .slice(0, bias)
      .sort((a, b) => sizes[b] - sizes[a])
      .slice(0, mostBars),
    bias,
  ];
  const largest = Math.max(...shown.map((index) => sizes[index])) || 1;
  const isMany = byClass.length > 1;
  const isCut = shown.length < names.length;
  const titles = shown.map((index) =>
    fitted(
      { text: names[index], ...(isSymbol(names[index]) && { size: 15, maths: "scalars" as const }) },
      width * 0.35,
    ),
  );
  const numbers = isMany
    ? []
    : shown.map((index) => ({
        text: showNumber(
          Number(byClass[0][index].toPrecision(Number.isSafeInteger(byClass[0][index]) ? 16 : 4)),
        ),
      }));
  const left = 20 + Math.max(...titles.map(textWidth));
  const lane = (width - left - 20 - Math.max(-8, ...numbers.map(textWidth))) / byClass.length;
  const top = 20 + (isCut ? 20 : 0) + (isMany ? 36 : 0);
  const yOf = (place: number) => top + barHeight * place;
  const marks: Mark[] = [
    ...titles.map(
      (title, place): Mark => ({ ...title, x: left - 8, y: yOf(place), anchor: "end", fill: palette.ink }),
    ),
    ...numbers.map(
      (number, place): Mark => ({
        ...number,
        x: width - 12,
        y: yOf(place),
        anchor: "end",
        fill: palette.weights,
      }),
    ),
  ];
  if (isCut)
    marks.push({
      text: say(words.largest, mostBars, bias),
      x: 12,
      y: 14,
      anchor: "start",
      fill: palette.muted,
    });
  byClass.forEach((values, output) => {
    const middle = left + lane * (output + 0.5);
    const look = sample.looks[output];
    if (isMany)
      marks.push(
        { d: shapePath(look, [middle, top - 42], 4.5), fill: colourOf(palette, look) },
        fitted({ text: className(sample, output), x: middle, y: top - 25, fill: palette.ink }, lane - 4),
      );
    const bars = shown.map((index, place) =>
      box(middle, yOf(place) - 6, middle + (values[index] / largest) * (lane / 2 - 3), yOf(place) + 6),
    );
    marks.push(
      { d: bars.join(""), fill: palette.weights, alpha: 0.85 },
      {
        d: polyline([middle, top - 12], [middle, yOf(shown.length) - 12]),
        stroke: palette.muted,
        alpha: 0.6,
      },
    );
  });
  return { ...canvas, height: yOf(shown.length), marks };
}
