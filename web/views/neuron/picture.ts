import { textWidth } from "../../marks/lettering.ts";
import { colourOf, shapePath } from "../../marks/looks.ts";
import {
  circle,
  type Mark,
  type Palette,
  type Picture,
  type Point,
  polygon,
  polyline,
} from "../../marks/marks.ts";
import type { Say } from "../../text/text.ts";
import type { Diagram } from "./diagram.ts";
import { thumbnailSide } from "./hidden-layer.ts";
import { breakName, fitName, fitNumber } from "./labels.ts";
import type { Layout } from "./layout.ts";
import { placeAlong, type Route, roundBox, routePath } from "./shapes.ts";
import * as words from "./words.ts";

/** All that the parts are drawn from. */
interface Sheet {
  diagram: Diagram;
  layout: Layout;
  palette: Palette;
  say: Say;
  /** How far the values have come, and then how far the weights have changed, from 0 to 1. */
  flow: number;
  phase: number;
  invitesDrag: boolean;
}

/** The shares of the flow at which the values reach the sum, and the step. */
const [atSum, atStep] = [0.65, 0.85];
const leastWidthForTitle = 400;

function heading({ diagram, layout, palette, say, invitesDrag }: Sheet): Mark[] {
  const { width, height, sums } = layout;
  const [title, hint] = [say(words.title), say(words.dragHint)];
  // On a narrow screen the point matters more than the title, which its tab has.
  const hasTitle = width >= leastWidthForTitle || !diagram.subtitle;
  const start = hasTitle ? 26 + textWidth({ text: title, size: 15, isBold: true }) : 16;
  const line = { y: 21, anchor: "start" as const };
  const marks: Mark[] = [
    { ...fitName(diagram.subtitle, width - start - 6, 13), ...line, x: start, fill: palette.muted },
  ];
  if (hasTitle) marks.push({ text: title, ...line, x: 16, fill: palette.ink, size: 15, isBold: true });
  const hasRoom =
    diagram.sums.length === 1 || width - 14 - textWidth({ text: hint, size: 12 }) > sums.x + sums.half + 8;
  if (invitesDrag && hasRoom)
    marks.push({ text: hint, x: width - 14, y: height - 15, anchor: "end", fill: palette.muted });
  return marks;
}

function routeTo({ layout }: Sheet, y: number, sumY: number): Route {
  const { inputs, weights, sums, sumRadius } = layout;
  const inset = Math.min(sumRadius, 8);
  return { from: [inputs.x, y], bend: weights.x + weights.half - 8, to: [sums.x - sums.half + inset, sumY] };
}

/** Over the sum, and down into the step. */
function thresholdEdge({ layout, palette }: Sheet, y: number): Mark {
  const { weights, sums, step, middle, sumRadius } = layout;
  const above = Math.min(y, middle - sumRadius - 10);
  const path = [
    [weights.x, y],
    [weights.x + weights.half, y],
    [sums.x - sums.half, above],
    [step.x, above],
    [step.x, middle],
  ];
  return { d: polyline(...path), stroke: palette.weights, width: 1.5 };
}

function edges(sheet: Sheet): Mark[] {
  const { diagram, layout, palette, flow } = sheet;
  const { wires, sums, output, sides, folded } = diagram;
  const sumY = layout.sumYs[sums.findIndex((sum) => sum.output === output)];
  const largest =
    Math.max(...wires.map(({ weight = 0, isThreshold }) => (isThreshold ? 0 : Math.abs(weight)))) || 1;
  const faint = layout.sumYs.flatMap((end) =>
    end === sumY ? [] : layout.wireYs.map((y) => routePath(routeTo(sheet, y, end))),
  );
  const marks: Mark[] = [{ d: faint.join(""), stroke: palette.muted, alpha: 0.22 }];
  if (folded) {
    const route = routeTo(sheet, layout.foldY, sumY);
    const from = [layout.weights.x + layout.weights.half, layout.foldY];
    marks.push({
      d: routePath({ ...route, from, bend: from[0] }),
      stroke: palette.muted,
      width: 1.5,
      dash: [1, 4],
    });
  }
  wires.forEach(({ weight = 0, isThreshold }, line) => {
    if (isThreshold) {
      marks.push(thresholdEdge(sheet, layout.wireYs[line]));
      return;
    }
    const route = routeTo(sheet, layout.wireYs[line], sumY);
    const stroke = weight ? colourOf(palette, sides[Number(weight > 0)]) : palette.muted;
    const width = 1.25 + (6.5 * Math.abs(weight)) / largest;
    marks.push({ d: routePath(route), stroke, width, alpha: 0.78, dash: weight ? undefined : [3, 4] });
    if (flow < atSum)
      marks.push({
        d: circle(placeAlong(route, flow / atSum), 5.5),
        fill: palette.accent,
        stroke: palette.paper,
      });
  });
  return marks;
}

/** A number in a circle, which stretches to hold a long one. */
function node(sheet: Sheet, centre: Point, value: number | undefined, half: number, radius: number) {
  const label = value === undefined ? undefined : fitNumber(value, 2 * half - 7, 15);
  const needed = label ? textWidth({ text: label.text, size: label.size, isBold: true }) / 2 + 5 : 0;
  const outline = roundBox(centre, Math.max(radius, Math.min(half, needed)), radius);
  return (stroke: string, fill = stroke): Mark[] => [
    { d: outline, fill: sheet.palette.paper, stroke, width: 1.6 },
    ...(label ? [{ ...label, x: centre[0], y: centre[1] + 0.5, fill, isBold: true }] : []),
  ];
}

function inputs(sheet: Sheet): Mark[] {
  const { diagram, layout, palette } = sheet;
  const { names, inputRadius } = layout;
  const widest = (texts: string[]) => Math.max(...texts.map((text) => textWidth({ text, size: 1 })));
  // All names break and shrink alike.
  const isBroken =
    12 * widest(diagram.wires.map(({ name, isThreshold }) => (isThreshold ? "" : name))) > names.room;
  const broken = diagram.wires.map(({ name, isThreshold }) =>
    isThreshold ? [] : isBroken ? breakName(name) : [name],
  );
  const size = Math.min(isBroken ? 12 : 13, Math.floor(names.room / widest(broken.flat())));
  return diagram.wires.flatMap(({ name, symbol, value, isBias, isThreshold }, line): Mark[] => {
    const y = layout.wireYs[line];
    const edge = layout.weights.x - layout.weights.half - 8;
    if (isThreshold)
      return [
        { ...fitName(`${name} ${symbol}`, edge - 8, 13), x: edge, y, anchor: "end", fill: palette.muted },
      ];
    if (diagram.hidden && !isBias) return [];
    const colour =
      isBias || value === undefined ? palette.muted : diagram.isVisit ? palette.accent : palette.ink;
    const lines = broken[line];
    return [
      ...lines.map((text, at) => ({
        ...fitName(text, names.room, size),
        x: names.x,
        y: y + 13 * (at - (lines.length - 1) / 2),
        anchor: "end" as const,
        fill: palette.muted,
      })),
      ...node(sheet, [layout.inputs.x, y], value, layout.inputs.half, inputRadius)(colour),
    ];
  });
}

/** In a thumbnail's pixels, for a unit with no plane to show. */
const stepOutline = [
  [7, 22],
  [16, 22],
  [16, 10],
  [25, 10],
];

/** The columns, wired to each hidden unit. A unit is a small plot, tinted where it fires, with the row as a dot. */
function hiddenLayer(sheet: Sheet): Mark[] {
  const { diagram, layout, palette, say } = sheet;
  const { hidden } = diagram;
  if (!hidden) return [];
  const { names, inputs, weights } = layout;
  const { muted, ink, paper } = palette;
  const half = thumbnailSide / 2;
  const units = diagram.wires.flatMap((wire, line) =>
    wire.isBias ? [] : { ...wire, y: layout.wireYs[line] },
  );
  const middle = (units[0].y + units[units.length - 1].y) / 2;
  const sourceHalf = Math.min(22, names.room / 3);
  const x = names.x - names.room + sourceHalf + 2;
  const sources = hidden.sources.map((source, at, { length }) => ({
    ...source,
    y: middle + (length > 2 ? 48 : 58) * (at - (length - 1) / 2),
  }));
  const wires = sources.flatMap((from) => units.map(({ y }) => polyline([x, from.y], [inputs.x - half, y])));
  const colour = diagram.isVisit ? palette.accent : ink;
  const thumbnail = ({ term, name, value, y }: (typeof units)[0]): Mark[] => {
    const inPlace = ([across, down]: Point) => [inputs.x - half + across, y - half + down];
    const { firing, ends } = hidden.halves.get(term) ?? { firing: [], ends: stepOutline };
    const outline = roundBox([inputs.x, y], half, half, 2);
    const room = 2 * (weights.x - weights.half - inputs.x);
    const label =
      value === undefined ? fitName(name, room, 11) : fitNumber(value, room + 12, 11, `${name} = `);
    return [
      { d: outline, fill: paper },
      { d: polygon(...firing.map(inPlace)), fill: muted, alpha: 0.35 },
      { d: polyline(...ends.map(inPlace)), stroke: ink, width: 1.25 },
      { d: outline, stroke: muted, width: 1.25 },
      { d: hidden.place ? circle(inPlace(hidden.place), 3) : "", fill: colour, stroke: paper },
      { ...label, x: inputs.x, y: y + half + 9, fill: colour, isBold: true },
    ];
  };
  const heading = (text: string, at: number, fill: string): Mark => ({
    ...fitName(text, weights.x - inputs.x - 2, 12, true),
    x: at,
    y: layout.wireYs[0] - half - 13,
    fill,
  });
  return [
    { d: wires.join(""), stroke: muted, alpha: 0.6 },
    ...sources.flatMap(({ name, value, y }) => [
      ...node(sheet, [x, y], value, sourceHalf, 14)(value === undefined ? muted : colour),
      { ...fitName(name, 2 * sourceHalf + 6, 12), x, y: y + 23, fill: muted },
    ]),
    ...units.flatMap(thumbnail),
    heading(say(words.fixed), inputs.x, muted),
    heading(say(words.learns), weights.x, palette.weights),
  ];
}

function weights({ diagram, layout, palette, phase }: Sheet): Mark[] {
  const { x, half } = layout.weights;
  const radius = layout.weightRadius;
  return diagram.wires.flatMap(({ weight, symbol, updated, isThreshold }, line) => {
    const y = layout.wireYs[line];
    const marks: Mark[] = [];
    if (updated !== undefined && phase > 0) {
      // The new weight slides out from under the old one.
      const label = fitNumber(updated, 2 * half - 2, radius > 11 ? 13 : 11.5, "→ ");
      const drop = (radius > 11 ? radius + 10 : radius + 8) * phase;
      const tab = roundBox([x, y + drop / 2 + 4], half, drop / 2 + 4, Math.min(radius - 2, drop / 2 + 4));
      marks.push({ d: tab, fill: palette.paper }, { d: tab, fill: palette.accent, alpha: 0.14 });
      marks.push({ ...label, x, y: y + drop, fill: palette.accent, isBold: true });
    }
    const [blank, prefix] = isThreshold ? ["", "= "] : [`× ${symbol}`, "× "];
    const label =
      weight === undefined ? { text: blank, size: 14 } : fitNumber(weight, 2 * half - 7, 14, prefix);
    marks.push(
      { d: roundBox([x, y], half, radius), fill: palette.paper, stroke: palette.weights, width: 1.5 },
      { ...label, x, y: y + 0.5, fill: palette.weights, isBold: true },
    );
    return marks;
  });
}

function fold({ diagram: { folded }, layout, palette, say }: Sheet): Mark[] {
  if (!folded) return [];
  const { names, inputs, weights, foldY: y } = layout;
  const fill = palette.muted;
  const { count, total } = folded;
  const marks: Mark[] = [
    { ...fitName(say(words.more, count), names.room, 12), x: names.x, y, anchor: "end", fill },
    { d: [-6, 0, 6].map((down) => circle([inputs.x, y + down], 1.6)).join(""), fill },
  ];
  if (total === undefined) return marks;
  const label = fitNumber(Math.abs(total), 2 * weights.half - 4, 13, total < 0 ? "− " : "+ ");
  return [...marks, { ...label, x: weights.x, y, fill }];
}

const unknown = ([x, y]: Point, { muted }: Palette): Mark => ({
  text: "?",
  x,
  y,
  fill: muted,
  size: 16,
  isBold: true,
});

function sums(sheet: Sheet): Mark[] {
  const { diagram, layout, palette, say, flow } = sheet;
  const { x, half } = layout.sums;
  const { sumRadius, step, middle } = layout;
  const isMany = diagram.sums.length > 1;
  const marks = diagram.sums.flatMap(({ output, name, look, score }, line): Mark[] => {
    const y = layout.sumYs[line];
    const isWinner = !isMany || (look === diagram.answer?.look && flow >= atSum);
    const onward = { from: [x, y], bend: x + half, to: [step.x - step.half, middle] };
    const colour = isMany ? colourOf(palette, look) : palette.ink;
    const outline = roundBox([x, y], half, sumRadius);
    const isShown = output === diagram.output;
    const label =
      score === undefined || flow < atSum ? undefined : fitNumber(score, 2 * half - 9, isMany ? 14 : 19);
    return [
      { d: routePath(onward), stroke: palette.ink, width: isWinner ? 1.6 : 1, alpha: isWinner ? 1 : 0.25 },
      { d: outline, fill: palette.paper, stroke: colour, width: isMany && isShown ? 2.6 : 1.6 },
      ...(label ? [{ ...label, x, y: y + 0.5, fill: palette.ink, isBold: true }] : []),
      ...(diagram.isMasked ? [unknown([x, y], palette)] : []),
      isMany
        ? {
            ...fitName(name, 2 * half + 14, 11, isShown),
            x,
            y: y + 23,
            fill: isShown ? palette.ink : palette.muted,
          }
        : { ...fitName(say(words.sum), 2 * half - 10, 12), x, y: captionY(layout), fill: palette.muted },
    ];
  });
  if (diagram.foldedSums > 0)
    marks.push({
      ...fitName(say(words.more, diagram.foldedSums), 2 * half + 12, 12),
      x,
      y: layout.foldedSumsY,
      fill: palette.muted,
    });
  return marks;
}

const captionY = ({ middle, sumRadius, step }: Layout) => middle + Math.max(sumRadius, step.half) + 14;

/** The step function, with a dot where the sum falls; of many classes, bars with the highest marked. */
function stepGlyph({ diagram, layout, palette, flow }: Sheet): Mark[] {
  const { answer, sums } = diagram;
  const unit = 0.58 * layout.step.half;
  const at = (across: number, up: number) => [layout.step.x + across * unit, layout.middle - up * unit];
  const look = flow < atStep ? undefined : answer?.look;
  const colour = look === undefined ? palette.ink : colourOf(palette, look);
  if (sums.length > 1)
    return [
      {
        d: polyline(at(-0.7, -0.8), at(-0.7, -0.1)) + polyline(at(0.7, -0.8), at(0.7, 0.2)),
        stroke: palette.muted,
        width: 3,
      },
      { d: polyline(at(0, -0.8), at(0, 0.8)), stroke: colour, width: 3 },
    ];
  const stairs = {
    d: polyline(at(-1, -0.7), at(0, -0.7), at(0, 0.7), at(1, 0.7)),
    stroke: palette.ink,
    width: 1.5,
  };
  if (!answer || flow < atStep) return [stairs];
  const level = look === undefined ? 0 : look === diagram.sides[1] ? 0.7 : -0.7;
  return [stairs, { d: circle(at(0.65 * diagram.lean, level), 3.6), fill: colour }];
}

function decision(sheet: Sheet): Mark[] {
  const { diagram, layout, palette, say, flow } = sheet;
  const { step, output, middle } = layout;
  const answer = flow < 1 ? undefined : diagram.answer;
  const centre = [output.x, middle];
  const caption = { y: captionY(layout), fill: palette.muted };
  const apart = output.x - step.x;
  const isCrowded = diagram.sums.length > 1 && step.x - layout.sums.x < layout.sums.half + 30;
  const fits = textWidth({ text: diagram.question, size: 11 }) <= apart;
  const question = isCrowded ? [] : fits ? [diagram.question] : breakName(diagram.question);
  const marks: Mark[] = [
    { d: polyline([step.x, middle], centre), stroke: palette.ink, width: 1.6 },
    {
      d: roundBox([step.x, middle], step.half, step.half, 7),
      fill: palette.paper,
      stroke: palette.ink,
      width: 1.6,
    },
    ...stepGlyph(sheet),
    ...question.map((text, line) => ({
      ...fitName(text, apart, fits ? 12 : 11),
      ...caption,
      x: step.x,
      y: caption.y + 13 * line,
    })),
  ];
  const verdict = fitName(answer?.verdict ?? say(words.output), apart - 4, 12, answer?.isWrong);
  marks.push({
    ...verdict,
    ...caption,
    x: output.x,
    ...(answer?.isWrong && { fill: palette.ink }),
  });
  const colour = answer?.look === undefined ? palette.muted : colourOf(palette, answer.look);
  if (answer?.look === undefined)
    marks.push({ d: circle(centre, 11), fill: palette.paper, stroke: colour, width: 1.6 });
  else marks.push({ d: shapePath(answer.look, centre, 11), fill: colour });
  if (diagram.isMasked) marks.push(unknown(centre, palette));
  if (answer)
    marks.push({
      ...fitName(answer.name, 2 * output.half, 15, true),
      x: output.x,
      y: middle - 31,
      fill: colour,
    });
  return marks;
}

export function neuronPicture(sheet: Sheet): Picture {
  const { layout, palette } = sheet;
  const marks = [heading, edges, hiddenLayer, inputs, weights, fold, sums, decision].flatMap((part) =>
    part(sheet),
  );
  return { width: layout.width, height: layout.height, palette, marks };
}
