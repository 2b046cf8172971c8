// Where each part stands. It depends on how many parts there are, and never on their numbers.

import { textWidth } from "../../marks/lettering.ts";
import type { Diagram } from "./diagram.ts";

const headingHeight = 38;
const leastLineHeight = 40;
const usualHeight = 246;
const [narrow, wide, widest] = [300, 480, 620];

/** A place across, and half the width of what stands there. */
export interface Column {
  x: number;
  half: number;
}

export interface Layout {
  width: number;
  height: number;
  middle: number;
  /** Names end at `x`. */
  names: { x: number; room: number };
  inputs: Column;
  weights: Column;
  sums: Column;
  step: Column;
  output: Column;
  inputRadius: number;
  /** Half a weight's height. */
  weightRadius: number;
  sumRadius: number;
  wireYs: number[];
  foldY: number;
  sumYs: number[];
  foldedSumsY: number;
}

/** A hidden unit has its name under it, and the layer a heading above. */
const roomFor = ({ hidden }: Diagram) =>
  hidden
    ? { above: headingHeight + 24, line: 58, below: 20 }
    : { above: headingHeight, line: leastLineHeight, below: 8 };

export function heightOf(diagram: Diagram): number {
  const { above, line, below } = roomFor(diagram);
  return Math.max(usualHeight, above + below + diagram.lines * line);
}

export function layoutOf(diagram: Diagram, width: number): Layout {
  const { wires, folded, lines, sums, foldedSums } = diagram;
  const height = heightOf(diagram);
  const { above, below } = roomFor(diagram);
  const body = height - above - below;
  const middle = above + body / 2 - 4;
  const spread = (count: number, most: number) =>
    Array.from({ length: count }, (_, at) => middle + (at - (count - 1) / 2) * Math.min(most, body / count));

  const used = Math.min(width, widest);
  const share = (used - narrow) / (wide - narrow);
  const between = (from: number, to: number, most = Infinity) => from + (to - from) * Math.min(share, most);
  const left = (width - used) / 2;
  const namesEnd = between(51, 98);
  // Short names leave room, which goes mostly to the wires.
  const needed = diagram.hasSteadyNames
    ? Math.max(40, ...wires.map(({ name }) => textWidth({ text: name, size: 13 })))
    : Infinity;
  const spare = Math.max(0, namesEnd - between(6, 20) - needed);
  const column = (places: number[], halves: number[], pull: number) => ({
    x: left + between(places[0], places[1]) - pull * spare,
    half: between(halves[0], halves[1], 1),
  });

  const ys = spread(lines, 66);
  const foldLine = folded ? wires.filter(({ isBias }) => !isBias).length : lines;
  const sumYs = spread(sums.length + Math.sign(foldedSums), 62);
  return {
    width,
    height,
    middle,
    names: { x: left + namesEnd - spare, room: namesEnd - spare - between(3, 10, 1) },
    inputs: column([73, 128], [19, 25], 1),
    weights: column([124, 201], [28, 34], 0.8),
    sums: column([189, 307], [21, 27], 0.35),
    step: column([229, 371], [13, 19], 0.2),
    output: column([271, 435], [27, 40], 0.1),
    inputRadius: lines > 3 ? 15 : 18,
    weightRadius: lines > 4 ? 11 : 13,
    sumRadius: sums.length > 1 ? 14 : between(21, 27, 1),
    wireYs: ys.filter((_, line) => line !== foldLine),
    foldY: ys[foldLine],
    sumYs: sumYs.slice(0, sums.length),
    foldedSumsY: sumYs[sums.length],
  };
}
