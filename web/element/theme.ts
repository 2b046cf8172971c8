import type { Palette } from "../plot/marks.ts";

// Okabe and Ito's colours, which people with any common colour blindness can tell apart, and two more.
const light = {
  paper: "#ffffff",
  ink: "#1c2027",
  muted: "#616977",
  grid: "#e6e8ec",
  accent: "#d99a00",
  classes: ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#7b5fc9", "#b8860b", "#3b9fd8", "#6b7a2a"],
};
const dark = {
  paper: "#14171c",
  ink: "#e9ebef",
  muted: "#9aa3b2",
  grid: "#2a2f38",
  accent: "#f0c445",
  classes: ["#f5863a", "#56b4e9", "#2fc79b", "#e695c2", "#a892f0", "#d9b64a", "#8fd8e8", "#a6b85c"],
};

let swatch: CanvasRenderingContext2D | undefined;
const known = new Map<string, string>();

/** Any CSS colour as #rrggbb; the browser does the parsing by painting it. */
function toHex(colour: string, background: string): string {
  const key = colour + background;
  if (known.size > 200) known.clear();
  if (!known.has(key)) {
    swatch ??= document
      .createElement("canvas")
      .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    for (const layer of [background, colour]) {
      swatch.fillStyle = layer;
      swatch.fillRect(0, 0, 1, 1);
    }
    const bytes = [...swatch.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    known.set(key, `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`);
  }
  return known.get(key) as string;
}

/** The host's scheme is told by its text: light text means a dark page, however the page switched. */
export function readTheme(host: HTMLElement): { palette: Palette; isDark: boolean } {
  const style = getComputedStyle(host);
  const theme = host.getAttribute("theme");
  const greenOfText = Number.parseInt(toHex(style.color, "#808080").slice(3, 5), 16);
  const isDark = theme === "dark" || (theme !== "light" && greenOfText > 140);
  const base = isDark ? dark : light;
  const themed = (name: string, fallback: string) => {
    const value = style.getPropertyValue(`--perceptron-${name}`).trim();
    return value ? toHex(value, base.paper) : fallback;
  };
  const classes = base.classes.map((colour, index) =>
    themed(["negative", "positive"][index] ?? `class-${index + 1}`, colour),
  );
  const palette = {
    ...base,
    classes,
    paper: themed("background", base.paper),
    accent: themed("accent", base.accent),
  };
  return { palette: { ...palette, font: style.fontFamily }, isDark };
}

/** Writing even an unchanged value would have the whole figure restyled on every frame. */
export function applyTheme(root: HTMLElement, palette: Palette, language: string, classes: string): void {
  const colours = (["paper", "ink", "muted", "accent"] as const).map((name) => `--${name}:${palette[name]}`);
  const theme = [language, classes, colours].join();
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  Object.assign(root, { lang: language, className: `root ${classes}`, style: colours.join(";") });
}
