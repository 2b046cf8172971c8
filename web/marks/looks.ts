import { bytesOf, type Palette, type Point, pair, ring } from "./marks.ts";

// Corners, the turn of the first, and the radii that they alternate between. The second is a circle.
const outlines = [
  [3, 0, 1.3],
  [],
  [4, 0.5, 1.25],
  [4, 0, 1.3],
  [3, 0.5, 1.3],
  [10, 0, 1.45, 0.65],
  [5, 0, 1.15],
  [8, 1, 1.45, 0.6],
];

/** A class's shape as path data that goes on from its centre. `look` is the class's place, or −1 for "the rest". */
export function outlineOf(look: number, radius: number): string {
  const [corners, turn, outer, inner = outer] = outlines[look < 0 ? 2 : (look + Math.floor(look / 8)) % 8];
  if (!corners) return ring(radius);
  let [x, y, path] = [0, 0, "m"];
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * (corner + turn)) / corners;
    const reach = radius * (corner % 2 ? inner : outer);
    const next = [reach * Math.sin(angle), -reach * Math.cos(angle)];
    path += `${pair([next[0] - x, next[1] - y])} `;
    [x, y] = next;
  }
  return `${path}z`;
}

export const shapePath = (look: number, centre: Point, radius: number): string =>
  `M${pair(centre)}${outlineOf(look, radius)}`;

export const colourOf = (palette: Palette, look: number): string =>
  look < 0 ? palette.muted : palette.classes[look % palette.classes.length];

/** A class's colour for shading with. A thin orange on dark paper would be brown, so there it is turned towards rose. */
export function washOf(palette: Palette, look: number): string {
  const colour = colourOf(palette, look);
  const [red, green, blue] = bytesOf(colour);
  if (bytesOf(palette.paper)[1] > 127 || !(red > green && green > blue)) return colour;
  const turned = [red, green - (green - blue) / 2, blue + (red - blue) / 2.8];
  return `#${turned.map((byte) => Math.round(byte).toString(16).padStart(2, "0")).join("")}`;
}
