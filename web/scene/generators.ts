import { randomNormal } from "d3-random";
import { type Dataset, toDataset } from "./dataset.ts";
import { seededRandom } from "./random.ts";

export interface Recipe {
  size: number;
  /** The width of the empty band between the classes, from 0 to 0.6 on a square of side 2. */
  gap: number;
  /** The deviation of the jitter added afterwards, which can carry points across the gap. */
  noise: number;
  seed: number;
}

interface Tools {
  gap: number;
  /** Uniform in [−1, 1). */
  any: () => number;
  normal: () => number;
}

/** Draws a point of about the class `side`, ±1, as x₁, x₂ and its true class; undefined asks for another try. */
type Draw = (side: number) => number[] | undefined;

/** A line through two random points, as in the classic exercise. */
function randomLine({ gap, any }: Tools, reach: number, spread: number): Draw {
  const [a, b, c, d] = [any(), any(), any(), any()].map((value) => value * reach);
  const length = Math.hypot(c - a, d - b);
  return () => {
    const [x, y] = [any(), any()];
    const distance = ((x - a) * (d - b) - (y - b) * (c - a)) / length;
    return Math.abs(distance) > gap / 2 && Math.abs(distance) < gap / 2 + spread
      ? [x, y, Math.sign(distance)]
      : undefined;
  };
}

function blobs({ gap, any, normal }: Tools): Draw {
  const angle = any() * Math.PI;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (side) => {
    const [along, across] = [side * (0.4 + gap / 2) + 0.2 * normal(), 0.25 * normal()];
    return side * along > gap / 2
      ? [along * cos - across * sin, along * sin + across * cos, side]
      : undefined;
  };
}

const line = (tools: Tools): Draw => randomLine(tools, 1, 9);
const narrow = (tools: Tools): Draw => randomLine({ ...tools, gap: tools.gap / 5 }, 0.5, 0.2);

function clouds({ gap, any, normal }: Tools): Draw {
  const away = () => gap / 2 + Math.abs(0.4 + 0.16 * normal());
  return (side) => {
    const half = any() < 0 ? -1 : 1;
    return [half * away(), -side * half * away(), side];
  };
}

export function circles({ gap, any }: Tools): Draw {
  return (side) => {
    const angle = any() * Math.PI;
    const radius = side > 0 ? (0.55 - gap / 2) * Math.sqrt(Math.abs(any())) : 0.7 + gap / 2 + 0.15 * any();
    return [radius * Math.cos(angle), radius * Math.sin(angle), side];
  };
}

export function moons({ gap, any }: Tools): Draw {
  return (side) => {
    const angle = Math.abs(any()) * Math.PI;
    const radius = 0.62 + 0.09 * any();
    return [
      side * (radius * Math.cos(angle) - 0.31),
      side * (radius * Math.sin(angle) - 0.24 + gap / 2),
      side,
    ];
  };
}

/** Two arms of a turn and a quarter each. */
export function spiral({ any }: Tools): Draw {
  return (side) => {
    const along = Math.sqrt(Math.abs(any()));
    const [angle, radius] = [2.5 * Math.PI * along, side * (0.12 + 0.83 * along + 0.03 * any())];
    return [radius * Math.cos(angle), radius * Math.sin(angle), side];
  };
}

export function triangle({ gap, any }: Tools): Draw {
  return (side) => {
    const [x, y] = [any(), any()];
    const depth = Math.min(y + 0.5, (1 - 2 * x - 1.25 * y) / 2.4, (1 + 2 * x - 1.25 * y) / 2.4);
    return side * depth > gap / 4 ? [x, y, side] : undefined;
  };
}

export const shapes = { blobs, line, narrow, clouds, circles, moons };
export type Shape = keyof typeof shapes;

/** Two classes in about [−1, 1]², to three places. */
export function generate(shape: (tools: Tools) => Draw, { size, gap, noise, seed }: Recipe): Dataset {
  const random = seededRandom(seed);
  const normal = randomNormal.source(random)();
  const tools = { gap, normal, any: () => 2 * random() - 1 };
  let draw = shape(tools);
  let points: number[][] = [];
  // A line near a corner may leave no room for one class, and then another line is drawn.
  for (let tries = 1; points.length < size; tries++) {
    const point = draw(points.length % 2 ? -1 : 1);
    if (point) points.push(point);
    const lacksAClass =
      points.length === Math.min(size, 100) && points.every((other) => other[2] === points[0][2]);
    if ((lacksAClass && size > 1) || tries > 1000 * (points.length + 1)) {
      [draw, points, tries] = [shape(tools), [], 0];
    }
  }
  const place = (value: number) => Math.round((value + noise * normal()) * 1000) / 1000 + 0;
  return toDataset({ x: points.map(([x, y]) => [place(x), place(y)]), y: points.map((point) => point[2]) });
}
