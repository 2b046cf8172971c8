// Each class's side of the boundary, deepening with the lead of its score over the next highest.

import { group, max, mean, range } from "d3-array";
import { type Mark, type Point, polygon } from "../../marks/marks.ts";
import { type Corner, clip } from "../../marks/regions.ts";
import { once } from "../../run/once.ts";
import type { Patchwork, Survey } from "./boundary.ts";

/** How strong the colour is at the boundary, and how much is added where the lead is greatest. */
const faintest = 0.045;
const deepening = 0.23;

/** A corner's scores, one a class. Of two classes, the first always scores 0. */
function scoresAt({ scores, grid }: Survey, corner: number): number[] {
  const outputs = scores.length / grid.pixels.length;
  return outputs === 1 ? [0, scores[corner]] : [...scores.subarray(corner * outputs, (corner + 1) * outputs)];
}

/** Where one class is first and another second, the lead is linear, and so is one gradient. */
function gradients(survey: Survey, colours: string[], alpha: number): Mark[] {
  const whole = [0, 1, 3, 2].map((corner) => ({
    values: [...survey.grid.pixels[corner], ...scoresAt(survey, corner)],
  }));
  const [origin, right, , below] = whole.map(({ values }) => values);
  const leadOf = (own: number, other: number) => (values: number[]) => values[2 + own] - values[2 + other];
  const highestOf = (part: Corner[], own: number, among: number[]) =>
    among.reduce(
      (kept, other) =>
        other === own || kept.length === 0
          ? kept
          : clip(kept, (values) => leadOf(own, other)(values) || +(own < other) * Number.MIN_VALUE),
      part,
    );
  const classes = range(survey.fills.length);
  const pieces = classes.flatMap((own) => {
    const region = survey.fills[own] ? highestOf(whole, own, classes) : [];
    const others = region.length ? classes.filter((other) => other !== own) : [];
    return others.map((second) => ({
      own,
      lead: leadOf(own, second),
      corners: highestOf(region, second, others).map(({ values }) => values),
    }));
  });
  const greatestOf = (some: typeof pieces) => max(some, ({ lead, corners }) => max(corners, lead)) ?? 0;
  // A class that lies between others never leads by much, and on their scale would have no colour.
  const scales = classes.map((own) =>
    greatestOf(classes.length > 2 ? pieces.filter((piece) => piece.own === own) : pieces),
  );
  return pieces.flatMap(({ own, lead, corners }): Mark[] => {
    const greatest = scales[own];
    if (corners.length === 0 || !(greatest > 0)) return [];
    const depth = (values: number[]) => lead(values) / greatest;
    const slope = [right, below].map(
      (end, axis) => (depth(end) - depth(origin)) / (end[axis] - origin[axis]),
    );
    const squared = slope[0] ** 2 + slope[1] ** 2;
    const piece = { d: polygon(...corners), fill: colours[own] };
    const placeOf = (level: number): Point =>
      slope.map((part, axis) => corners[0][axis] + (part * (level - depth(corners[0]))) / squared);
    const gradient: [Point, Point] = [placeOf(0), placeOf(1)];
    // A longer ramp is flat to the eye, and one over no pixels or past the largest number cannot be placed.
    if (squared > 1e-10 && gradient.flat().every(Number.isFinite)) return [{ ...piece, alpha, gradient }];
    return [{ ...piece, alpha: alpha * (depth(corners[0]) || 0) }];
  });
}

/** From 0 to 1, for each place that was scored. */
function depthsOf({ scores, predicted, strengths }: Survey | Patchwork, colours: string[]): Float64Array {
  const outputs = scores.length / predicted.length;
  const leads = new Float64Array(predicted.length).map((_, corner) => {
    let lead = outputs === 1 ? Math.abs(scores[corner]) : Infinity;
    for (let other = 0; outputs > 1 && other < outputs; other++) {
      if (other !== predicted[corner])
        lead = Math.min(
          lead,
          scores[corner * outputs + predicted[corner]] - scores[corner * outputs + other],
        );
    }
    return lead * (strengths?.[corner] ?? 1);
  });
  // Each class has its own scale: the inside of a ring scores far less than the corners outside it.
  const scales = colours.map(
    (_, own) => 1.8 * (mean(leads, (lead, corner) => (predicted[corner] === own ? lead : undefined)) || 1),
  );
  return leads.map((lead, corner) => Math.tanh(lead / scales[predicted[corner]]));
}

function field(survey: Survey, colours: string[], alpha: number): Mark {
  const { grid, predicted } = survey;
  return {
    across: grid.across + 1,
    span: grid.pixels[predicted.length - 1],
    owners: predicted,
    depths: once(survey, "depths", () => depthsOf(survey, colours)),
    colours,
    alpha,
  };
}

const shades = 8;

/** Each cell is one flat shade. Those of the same shade are one path, which leaves no seams between them. */
function patches(patchwork: Patchwork, colours: string[], alpha: number): Mark[] {
  const { outlines, predicted } = patchwork;
  const depths = depthsOf(patchwork, colours);
  const byShade = group(
    range(outlines.length),
    (cell) => predicted[cell],
    (cell) => Math.ceil(shades * depths[cell]),
  );
  return [...byShade].flatMap(([own, cellsOfShade]) =>
    [...cellsOfShade].map(([shade, cells]) => ({
      d: cells.map((cell) => polygon(...outlines[cell])).join(""),
      fill: colours[own],
      alpha: (alpha * shade) / shades,
    })),
  );
}

/** `colours` has one for each class, and `strength` fades it all. */
export function shadingMarks(survey: Survey | Patchwork, colours: string[], strength: number): Mark[] {
  if (!survey.fills.some(Boolean)) return [];
  const alpha = deepening * strength;
  const washes = survey.fills.map((d, own) => ({ d, fill: colours[own], alpha: faintest * strength }));
  if ("outlines" in survey) return [...washes, ...patches(survey, colours, alpha)];
  return [
    ...washes,
    ...(survey.grid.pixels.length === 4
      ? gradients(survey, colours, alpha)
      : [field(survey, colours, alpha)]),
  ];
}
