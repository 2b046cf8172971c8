// A picture away from the page: in a file, or inlined in someone else's document.
import type { Canvas, Palette, Picture } from "../marks/marks.ts";
import { dark, light } from "../marks/palette.ts";
import { paintSvg, tag } from "../marks/svg.ts";
import type { Snapshot } from "../run/snapshot.ts";
import type { Scene } from "../scene/scene.ts";
import type { ViewEntry } from "../views/list.ts";
import { plotPicture } from "../views/plot/picture.ts";
import type { Drawing } from "../views/view.ts";

export type DrawnView = ViewEntry & { drawing: Drawing };

export const standalonePalette = (isDark: boolean): Palette => ({
  ...(isDark ? dark : light),
  font: 'system-ui, -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif',
});

/** The plot's size where none is asked for. */
export function usualSize({ data, options }: Scene): { width: number; height: number } {
  const isLine = data.columns === 1 && !options.features;
  return { width: 640, height: isLine ? 220 : 460 };
}

/** A plot with no controls has no legend either, so that the live figure can take its place. */
export function drawView({ id, drawing }: DrawnView, snapshot: Snapshot, canvas: Canvas): Picture {
  const isBare = id === "plot" && snapshot.scene.view.controls?.length === 0;
  return isBare ? plotPicture(snapshot, canvas) : drawing.draw(snapshot, canvas);
}

/** A browser may ignore a gradient in a hidden picture, so pictures that differ at all share no id. */
function idPrefix({ marks }: Picture, label: string): string {
  const drawn = marks.map((mark) => ("d" in mark ? mark.d : "text" in mark ? mark.text : ""));
  let hash = 0;
  for (const letter of label + drawn.join()) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return `shade_${hash.toString(36)}`;
}

const underDarkScheme =
  "@media (prefers-color-scheme:dark){.perceptron-light{display:none}.perceptron-dark{display:inline}}";

export interface Framing {
  /** What a screen reader says. */
  label: string;
  lang: string;
  scale?: number;
  /** Takes the picture's place where the reader's system is dark. */
  inDark?: Picture;
}

/** An SVG that shrinks to fit its container. */
export function standaloneSvg(picture: Picture, { label, lang, scale = 1, inDark }: Framing): string {
  const { width, height } = picture;
  const prefix = idPrefix(picture, label);
  const root = {
    width: Math.round(width * scale),
    height: Math.round(height * scale),
    role: "img",
    "aria-label": label,
    lang,
    style: "max-width:100%;height:auto;vertical-align:top",
  };
  if (!inDark) return paintSvg(picture, root, prefix);
  const parts = [
    tag("style", {}, underDarkScheme),
    tag("g", { class: "perceptron-light" }, paintSvg(picture, {}, prefix)),
    tag("g", { class: "perceptron-dark", display: "none" }, paintSvg(inDark, {}, prefix)),
  ];
  const frame = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}` };
  return tag("svg", { ...frame, ...root }, parts.join("\n"));
}
