import type { Palette } from "../marks/marks.ts";
import { dark, light, mathFont } from "../marks/palette.ts";
import { channelsOf, isOpaque, lightness, toHex } from "./colours.ts";

/** Text this close in lightness to a colour cannot be standing on it. */
const leastContrast = 0.15;

const parentOf = (element: Element): Element | null =>
  element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host ?? null;

/** The lightness of the colour behind an element; undefined where that is a picture or a gradient. */
function backdropOf(host: Element, root: Element): number | undefined {
  for (let element: Element | null = host; element; element = parentOf(element)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    if (backgroundImage !== "none") return undefined;
    const channels = channelsOf(backgroundColor, root);
    if (isOpaque(channels)) return lightness(channels);
  }
  const { colorScheme } = getComputedStyle(document.documentElement);
  const followsSystem = colorScheme.includes("light");
  const isDark =
    colorScheme.includes("dark") && (!followsSystem || matchMedia("(prefers-color-scheme: dark)").matches);
  return isDark ? 0 : 1;
}

/** By what is behind the figure; by its text where that cannot be known, as in a transparent frame. */
export function isOnDarkPage(host: Element, root: Element): boolean {
  const text = lightness(channelsOf(getComputedStyle(host).color, root));
  const backdrop = backdropOf(host, root);
  return backdrop === undefined || Math.abs(text - backdrop) < leastContrast ? text > 0.5 : backdrop < 0.5;
}

export function readTheme(host: HTMLElement, root: Element): { palette: Palette; isDark: boolean } {
  const style = getComputedStyle(host);
  const given = (name: string) => {
    const value = style.getPropertyValue(`--perceptron-${name}`).trim();
    return CSS.supports("color", value) ? channelsOf(value, root) : undefined;
  };
  const [theme, paper] = [host.getAttribute("theme"), given("background")];
  const standsOnDark = () => (paper && isOpaque(paper) ? lightness(paper) < 0.5 : isOnDarkPage(host, root));
  const isDark = theme === "dark" || (theme !== "light" && standsOnDark());
  const base = isDark ? dark : light;
  const themed = (name: string, fallback: string) => {
    const colour = given(name);
    return colour ? toHex(colour, channelsOf(base.paper, root)) : fallback;
  };
  const classes = base.classes.map((colour, index) =>
    themed(["negative", "positive"][index] ?? `class-${index + 1}`, colour),
  );
  const palette = {
    ...base,
    classes,
    paper: themed("background", base.paper),
    accent: themed("accent", base.accent),
    weights: themed("weights", base.weights),
  };
  return { palette: { ...palette, font: style.fontFamily }, isDark };
}

/** Writing even an unchanged value would have the whole figure restyled on every frame. */
export function applyTheme(root: HTMLElement, palette: Palette, language: string, classes: string): void {
  const colours = (["paper", "ink", "muted", "accent", "weights"] as const).map(
    (name) => `--${name}:${palette[name]}`,
  );
  const theme = [language, classes, colours].join();
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  Object.assign(root, {
    lang: language,
    className: `root ${classes}`,
    style: [...colours, `--math:${mathFont}`].join(";"),
  });
}
