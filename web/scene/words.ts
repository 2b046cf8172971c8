import { text } from "../text/text.ts";

export const damaged = text("This scene is cut off or damaged. Ask for the whole link or file again.");
export const newer = text("This scene has format {0}, from a newer Perceptron Lab. Open it there.");
export const oversized = text("This scene is over {0} MB, which is the limit here.");
export const badPoint = text(
  'Point {0} is {1}. Write each as its coordinates and a label, like "3, 3, +1", with ";" between points.',
);
