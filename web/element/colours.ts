// CSS colours as numbers, by the browser's own style engine. A canvas would not do: privacy modes add noise to it.

/** Red, green, blue and alpha, each from 0 to 1. */
export type Channels = number[];

const known = new Map<string, Channels>();

/** `parent` is any element in the document, which briefly holds the probe. */
export function channelsOf(colour: string, parent: Element): Channels {
  let channels = known.get(colour);
  if (channels) return channels;
  const probe = parent.appendChild(document.createElement("span"));
  // A mix in sRGB is always written as color(srgb r g b / a), whatever space its parts were given in.
  probe.style.backgroundColor = `color-mix(in srgb, ${colour}, ${colour})`;
  const written = getComputedStyle(probe).backgroundColor;
  probe.remove();
  const [red, green, blue, alpha = 1] = (written.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
  channels = [red, green, blue, alpha].map((value) => Math.max(0, Math.min(1, value || 0)));
  // These depend on where they are used.
  if (!/currentcolor|light-dark|canvas/i.test(colour)) known.set(colour, channels);
  if (known.size > 200) known.clear();
  return channels;
}

/** A colour laid over an opaque one, as #rrggbb. */
export function toHex([red, green, blue, alpha]: Channels, under: Channels): string {
  const bytes = [red, green, blue].map((value, at) =>
    Math.round(255 * (alpha * value + (1 - alpha) * under[at])),
  );
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

export const lightness = ([red, green, blue]: Channels): number => 0.3 * red + 0.59 * green + 0.11 * blue;

/** Whether it hides most of what is behind it. */
export const isOpaque = ([, , , alpha]: Channels): boolean => alpha > 0.5;
