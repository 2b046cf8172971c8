// A picture is a list of marks in CSS pixels. One painter puts them on a canvas, another in an SVG.

export interface Style {
  stroke?: string;
  fill?: string;
  width?: number;
  dash?: number[];
  alpha?: number;
}

export interface PathMark extends Style {
  /** SVG path data. */
  d: string;
  /** The fill, written #rrggbb, is clear at the first place and grows to its full strength at the second. */
  gradient?: [from: Point, to: Point];
}

export interface TextMark {
  text: string;
  x: number;
  /** Of the text's middle. */
  y: number;
  fill: string;
  anchor?: "start" | "middle" | "end";
  size?: number;
  isBold?: boolean;
  /** Set as mathematics. With "vectors", w and x stand for whole vectors. */
  maths?: "scalars" | "vectors";
  /** Further letters of that mathematics, by their roles. `weights` and `input` are the vectors. */
  symbols?: Partial<Record<string, string>>;
}

/** Too many points to give each a shape. */
export interface DotsMark {
  xs: ArrayLike<number>;
  ys: ArrayLike<number>;
  /** A point's pixel is ((x − left)·across, (top − y)·down). */
  view: [left: number, top: number, across: number, down: number];
  /** For each point, an index into `colours`, which are written #rrggbb. */
  tints: ArrayLike<number>;
  colours: string[];
}

/** Shading that no one gradient describes, given at the corners of a grid over the whole picture, row after row. */
export interface FieldMark {
  /** Corners in a row. */
  across: number;
  /** The width and height that the grid spans, from the top left. */
  span: Point;
  /** For each corner, an index into `colours`, which are written #rrggbb, and a strength from 0 to 1. */
  owners: ArrayLike<number>;
  depths: ArrayLike<number>;
  colours: string[];
  alpha: number;
}

/** A square of pixels, row after row. */
export interface ImageMark {
  pixels: ArrayLike<number>;
  /** The value that leaves the paper clear, and the one that covers it. */
  blank: number;
  full: number;
  /** Left, top and side. */
  square: Point;
  /** For values on the far side of `blank`, and for those towards `full`. Written #rrggbb. */
  colours: [against: string, towards: string];
}

/** From −1 to 1. */
export const strengthAt = ({ pixels, blank, full }: ImageMark, at: number): number =>
  Math.max(-1, Math.min(1, (pixels[at] - blank) / (full - blank)));

export type Mark = ImageMark | PathMark | TextMark | DotsMark | FieldMark;

export interface Palette {
  paper: string;
  ink: string;
  muted: string;
  grid: string;
  weights: string;
  /** The update's colour. */
  accent: string;
  classes: string[];
  font: string;
}

export interface Canvas {
  width: number;
  height: number;
  palette: Palette;
}

export interface Picture extends Canvas {
  marks: Mark[];
}

export type Point = readonly number[];

export const textSize = 12;

export const bytesOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

const round = (value: number) => Math.round(Math.max(-1e6, Math.min(1e6, value)) * 100) / 100;
export const pair = ([x, y]: Point): string => `${round(x)} ${round(y)}`;

export const polyline = (...points: Point[]): string =>
  points.length ? `M${points.map(pair).join("L")}` : "";
export const polygon = (...points: Point[]): string => (points.length ? `${polyline(...points)}Z` : "");
export const box = (left: number, top: number, right: number, bottom: number): string =>
  polygon([left, top], [right, top], [right, bottom], [left, bottom]);

/** A circle around the path's present place. */
export const ring = (radius: number, r = round(radius)): string => `m-${r} 0a${r} ${r} 0 1 1 0 .01z`;
export const circle = (centre: Point, radius: number): string => `M${pair(centre)}${ring(radius)}`;

export function arrow(from: Point, to: Point, style: Style): PathMark[] {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (!(length > 1)) return [];
  const head = Math.min(5 + 2.5 * (style.width ?? 2), length);
  const [dx, dy] = [0, 1].map((axis) => ((to[axis] - from[axis]) * head) / length);
  const base = [to[0] - dx, to[1] - dy];
  const wing = (side: number) => [base[0] + side * 0.4 * dy, base[1] - side * 0.4 * dx];
  return [
    { d: polyline(from, base), width: 2, ...style },
    { d: polygon(to, wing(1), wing(-1)), fill: style.stroke, alpha: style.alpha },
  ];
}

export const shorten = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;
