// The cube that the points stand in: its floor, its axes, and a plane's cut through it.
import { least, ticks } from "d3-array";
import { tickLabel } from "../../marks/axes.ts";
import { around, type Label, type Labels } from "../../marks/labels.ts";
import { fitted, isSymbol } from "../../marks/lettering.ts";
import { type Mark, type Palette, type Point, polygon, polyline } from "../../marks/marks.ts";
import { type Corner, clip } from "../../marks/regions.ts";
import type { Camera } from "./camera.ts";

export interface Axis {
  name: string;
  /** The values at the cube's two faces. */
  ends: number[];
  ticks?: number[];
}

// biome-ignore format: a square
export const square = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

export const inCube = ({ ends: [low, high] }: Axis, value: number): number =>
  (2 * (value - low)) / (high - low) - 1;

const dot = (one: Point, other: Point) => one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
const ticksOf = (axis: Axis) => axis.ticks ?? ticks(axis.ends[0], axis.ends[1], 3.3);

/** The floor with its grid, and the two walls behind the points. */
export function roomMarks(axes: Axis[], { pixelOf, towards }: Camera, { muted }: Palette, rise = 1): Mark[] {
  const line = (...places: Point[]) => polyline(...places.map(pixelOf));
  const [xs, ys, zs = []] = axes.map((axis) => ticksOf(axis).map((tick) => inCube(axis, tick)));
  const [farX, farY] = towards.map((part) => (part > 0 ? -1 : 1));
  const walls = (z: number) => line([-farX, farY, z], [farX, farY, z], [farX, -farY, z]);
  const floor = polygon(...square.map(([x, y]) => pixelOf([x, y, -1])));
  const grid = [
    ...xs.map((x) => line([x, -1, -1], [x, 1, -1])),
    ...ys.map((y) => line([-1, y, -1], [1, y, -1])),
  ];
  const posts = square
    .filter(([x, y]) => axes.length > 2 && (x === farX || y === farY))
    .map(([x, y]) => line([x, y, -1], [x, y, 1]));
  return [
    { d: floor, fill: muted, alpha: 0.07 },
    { d: grid.join(""), stroke: muted, alpha: 0.18 },
    { d: [...zs.map(walls), ...posts].join(""), stroke: muted, alpha: 0.18 * rise },
    { d: floor, stroke: muted, alpha: 0.45 },
  ];
}

/** Names and ticks along the floor's two near edges and the leftmost post. The height is named in the top corner. */
export function axisMarks(axes: Axis[], camera: Camera, palette: Palette, labels: Labels): Mark[] {
  const { pixelOf, towards } = camera;
  const [nearX, nearY] = towards.map((part) => (part > 0 ? 1 : -1));
  const post = least(square, ([x, y]) => pixelOf([x, y, 0])[0]) ?? square[0];
  const edges = [
    (at: number, out = 1) => pixelOf([at, nearY * out, -1]),
    (at: number, out = 1) => pixelOf([nearX * out, at, -1]),
    (at: number) => pixelOf([...post, at]),
  ];
  const beside = (label: Label, index: number, at: number, gap: number) => {
    const [from, to] = [edges[index](at), edges[index](at, 2)];
    const angle = index === 2 ? Math.PI : Math.atan2(to[1] - from[1], to[0] - from[0]);
    return around(label, from, gap, angle);
  };
  const numbers = axes.flatMap((axis, index) =>
    ticksOf(axis).flatMap((tick) => {
      const label = { text: tickLabel(tick), size: 11, fill: palette.muted };
      return labels.place(label, beside(label, index, inCube(axis, tick), 1).slice(0, 1));
    }),
  );
  const names = axes.flatMap(({ name }, index) => {
    const style =
      isSymbol(name) || /[₀-₉]/.test(name) ? { size: 16, maths: "scalars" as const } : { size: 12 };
    const room = labels.bounds[2] * (index === 2 ? 0.8 : 0.35);
    const label = fitted({ text: index === 2 ? `↑ ${name}` : name, ...style, fill: palette.ink }, room);
    if (index === 2) return labels.place({ ...label, anchor: "start" }, [[9, 13]], true);
    const places = [17, 26, 8, 0].flatMap((gap) =>
      [0, 0.3, -0.3, 0.6, -0.6].map((at) => beside(label, index, at, gap)[0]),
    );
    return labels.place(label, places, true);
  });
  return [...numbers, ...names];
}

export interface Cut {
  /** Where the plane meets the cube's faces. Empty if it misses the cube. */
  outline: Point[];
  /** Linear in the place, and 0 or more on the viewer's side. */
  frontOf(place: Point): number;
}

/** The plane where three weights and a bias, in the axes' units, give a score of 0. */
export function cutOf(axes: Axis[], weights: number[], bias: number, { towards }: Camera): Cut {
  const normal = axes.map(({ ends }, index) => (weights[index] * (ends[1] - ends[0])) / 2);
  const atMiddle = axes.reduce(
    (sum, { ends }, index) => sum + (weights[index] * (ends[0] + ends[1])) / 2,
    bias,
  );
  const sizes = normal.map(Math.abs);
  const steepest = sizes.indexOf(Math.max(...sizes));
  if (!normal[steepest]) return { outline: [], frontOf: () => 0 };
  // The plane lies over the whole face that it is most nearly parallel to.
  let corners: Corner[] = square.map((corner) => {
    const values = [...corner.slice(0, steepest), 0, ...corner.slice(steepest)];
    values[steepest] = -(atMiddle + dot(normal, values)) / normal[steepest];
    return { values };
  });
  for (const side of [-1, 1]) corners = clip(corners, (values) => 1 + side * values[steepest]);
  const facing = Math.sign(dot(normal, towards));
  return {
    outline: corners.map(({ values }) => values),
    frontOf: (place) => facing * (atMiddle + dot(normal, place)),
  };
}

export const cutMarks = ({ outline }: Cut, { pixelOf }: Camera, palette: Palette, presence = 1): Mark[] => {
  const d = polygon(...outline.map(pixelOf));
  return [
    // A veil of paper dims whatever lies behind the plane.
    { d, fill: palette.paper, alpha: 0.35 * presence },
    { d, fill: palette.weights, alpha: 0.17 * presence },
    { d, stroke: palette.weights, width: 1.25, alpha: 0.8 * presence },
  ];
};
