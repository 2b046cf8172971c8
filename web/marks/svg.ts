import { runsOf } from "./lettering.ts";
import {
  box,
  type DotsMark,
  type FieldMark,
  type ImageMark,
  type Mark,
  type PathMark,
  type Picture,
  pair,
  strengthAt,
  type TextMark,
  textSize,
} from "./marks.ts";
import { mathFont } from "./palette.ts";

/** Safe between tags and inside quotes. XML has no way to write most control characters. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

type Attributes = Record<string, string | number | undefined>;

export function tag(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escapeMarkup(String(value))}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}

/** At most one dot a pixel, so the file's size does not grow with the data's. */
function dots({ xs, ys, view, tints, colours }: DotsMark, { width, height }: Picture): string {
  const across = Math.ceil(width);
  const owners = new Int16Array(across * Math.ceil(height));
  for (let index = 0; index < xs.length; index++) {
    const x = (xs[index] - view[0]) * view[2];
    const y = (view[1] - ys[index]) * view[3];
    if (x >= 0 && y >= 0 && x < width && y < height)
      owners[Math.floor(y) * across + Math.floor(x)] = tints[index] + 1;
  }
  const paths = colours.map(() => "");
  for (let at = 0; at < owners.length; at++) {
    const [first, owner] = [at, owners[at]];
    if (!owner) continue;
    while (owners[at + 1] === owner && (at + 1) % across) at++;
    paths[owner - 1] += `M${first % across} ${Math.floor(first / across)}h${at - first}`;
  }
  return paths.map((d, index) => tag("path", { d, stroke: colours[index], "stroke-width": 2.2 })).join("\n");
}

const fieldLevels = 16;

/** As strips of a few strengths, since not every reader of SVG shows an image inside one. */
function field({ across, span, owners, depths, colours, alpha }: FieldMark): string {
  const down = depths.length / across;
  const edge = (index: number, count: number, axis: number) =>
    Math.round(span[axis] * Math.max(0, Math.min(1, (index - 0.5) / (count - 1))));
  const shadeAt = (at: number) => owners[at] * fieldLevels + Math.round(depths[at] * (fieldLevels - 1));
  const paths: string[] = [];
  for (let at = 0; at < depths.length; at++) {
    const [first, row, shade] = [at % across, Math.floor(at / across), shadeAt(at)];
    while ((at + 1) % across && shadeAt(at + 1) === shade) at++;
    paths[shade] =
      (paths[shade] ?? "") +
      box(
        edge(first, across, 0),
        edge(row, down, 1),
        edge((at % across) + 1, across, 0),
        edge(row + 1, down, 1),
      );
  }
  const strips = paths.flatMap((d, shade) =>
    tag("path", {
      d,
      fill: colours[Math.floor(shade / fieldLevels)],
      opacity: ((alpha * (shade % fieldLevels)) / (fieldLevels - 1)).toFixed(3),
    }),
  );
  return tag("g", { "shape-rendering": "crispEdges" }, strips.join("\n"));
}

const imageLevels = 32;

/** One path for each strength, for the same reason. */
function image(mark: ImageMark): string {
  const side = Math.sqrt(mark.pixels.length);
  const levelAt = (at: number) => Math.round(imageLevels * strengthAt(mark, at));
  const paths = new Map<number, string>();
  for (let at = 0; at < mark.pixels.length; at++) {
    const [first, level] = [at, levelAt(at)];
    while ((at + 1) % side && levelAt(at + 1) === level) at++;
    const strip = `M${first % side} ${Math.floor(first / side)}h${at - first + 1}v1H${first % side}z`;
    if (level) paths.set(level, (paths.get(level) ?? "") + strip);
  }
  const strips = [...paths].map(([level, d]) =>
    tag("path", {
      d,
      fill: mark.colours[Number(level > 0)],
      opacity: (Math.abs(level) / imageLevels).toFixed(3),
    }),
  );
  const transform = `translate(${pair(mark.square)}) scale(${(mark.square[2] / side).toFixed(4)})`;
  return tag("g", { transform, "shape-rendering": "crispEdges" }, strips.join(""));
}

function lettering(mark: TextMark): string {
  const { text, x, y, fill, anchor = "middle", size = textSize, isBold, maths } = mark;
  // Not every reader of SVG knows dominant-baseline.
  const common = {
    x: x.toFixed(1),
    y: (y + 0.35 * size).toFixed(1),
    "text-anchor": anchor,
    fill,
    "font-size": size,
  };
  if (!maths) return tag("text", { ...common, "font-weight": isBold ? 600 : undefined }, escapeMarkup(text));
  const runs = runsOf(mark).map((run) =>
    run.isItalic
      ? tag("tspan", { "font-style": "italic", "font-weight": run.isBold ? 600 : undefined }, run.text)
      : escapeMarkup(run.text),
  );
  return tag("text", { ...common, "font-family": mathFont }, runs.join(""));
}

function path({ d, fill = "none", stroke, width, dash, alpha, gradient }: PathMark, prefix: string): string {
  const style = { stroke, "stroke-width": width, "stroke-dasharray": dash?.join(" "), opacity: alpha };
  if (!gradient) return tag("path", { d, fill, ...style });
  const [x1, y1, x2, y2] = gradient.flatMap((end) => pair(end).split(" "));
  // Named by what it is, so that pictures pasted into one page cannot take each other's.
  const id = [prefix, fill.slice(1), x1, y1, x2, y2].join("_");
  const stops = [0, 1].map((offset) => tag("stop", { offset, "stop-color": fill, "stop-opacity": offset }));
  return (
    tag("linearGradient", { id, gradientUnits: "userSpaceOnUse", x1, y1, x2, y2 }, stops.join("")) +
    tag("path", { d, fill: `url(#${id})`, ...style })
  );
}

function write(mark: Mark, picture: Picture, prefix: string): string {
  if ("tints" in mark) return dots(mark, picture);
  if ("pixels" in mark) return image(mark);
  if ("depths" in mark) return field(mark);
  return "text" in mark ? lettering(mark) : mark.d && path(mark, prefix);
}

/** `attributes` go on the root, and `prefix` starts each id. */
export function paintSvg(picture: Picture, attributes: Attributes = {}, prefix = "shade"): string {
  const { width, height, palette, marks } = picture;
  const parts = [
    tag("rect", { width, height, fill: palette.paper }),
    ...marks.map((mark) => write(mark, picture, prefix)),
  ];
  const frame = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}`, width, height };
  const style = { "font-family": palette.font, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return tag("svg", { ...frame, ...style, ...attributes }, `\n${parts.filter(Boolean).join("\n")}\n`);
}
