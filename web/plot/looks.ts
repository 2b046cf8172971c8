import { circle, type Palette, type Point, polygon } from "./marks.ts";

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

/** A class's shape. `look` is its place among the scene's classes, or −1 for "the rest". */
export function shapePath(look: number, [x, y]: Point, radius: number): string {
  const outline = look < 0 ? outlines[2] : outlines[(look + Math.floor(look / 8)) % 8];
  const [corners, turn, outer, inner = outer] = outline;
  if (!corners) return circle([x, y], radius);
  const points: Point[] = [];
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * (corner + turn)) / corners;
    const reach = radius * (corner % 2 ? inner : outer);
    points.push([x + reach * Math.sin(angle), y - reach * Math.cos(angle)]);
  }
  return polygon(...points);
}

export const colourOf = (palette: Palette, look: number): string =>
  look < 0 ? palette.muted : palette.classes[look % 8];
