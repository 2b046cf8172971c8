import type { DotsMark, Mark, Picture } from "./marks.ts";
import { textSize } from "./marks.ts";

/** Safe between tags and inside quotes. XML has no way to write most control characters. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function tag(name: string, attributes: Record<string, string | number | undefined>, content = ""): string {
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

function write(mark: Mark, picture: Picture): string {
  if ("tints" in mark) return dots(mark, picture);
  if ("text" in mark) {
    const { text, x, y, fill, anchor = "middle", size = textSize, isBold } = mark;
    // Not every reader of SVG knows dominant-baseline.
    const place = { x: x.toFixed(1), y: (y + 0.35 * size).toFixed(1), "text-anchor": anchor };
    return tag(
      "text",
      { ...place, fill, "font-size": size, "font-weight": isBold ? 600 : undefined },
      escapeMarkup(text),
    );
  }
  const { d, fill = "none", stroke, width, dash, alpha } = mark;
  return (
    d &&
    tag("path", {
      d,
      fill,
      stroke,
      "stroke-width": width,
      "stroke-dasharray": dash?.join(" "),
      opacity: alpha,
    })
  );
}

export function paintSvg(picture: Picture): string {
  const { width, height, palette, marks } = picture;
  const parts = [
    tag("rect", { width, height, fill: palette.paper }),
    ...marks.map((mark) => write(mark, picture)),
  ];
  const frame = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}`, width, height };
  const style = { "font-family": palette.font, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return tag("svg", { ...frame, ...style }, `\n${parts.filter(Boolean).join("\n")}\n`);
}
