import type { PresetName } from "../scene/presets.ts";
import { type Text, text } from "../text/text.ts";

const gate = text("A logic gate. Change what a score of 0 counts as, and the answer changes.");
const curved = text("No line will do here, but a curve will.");

/** What to look for in each example. */
export const captions: Record<Exclude<PresetName, "welcome">, Text> = {
  snacks: text("Drag the line or a point, or tap to add one."),
  "li-hang": text("Li Hang, example 2.1. After update 4, w is zero and there is no line."),
  "li-hang-picked": text("Li Hang's second order: the same points, and another line."),
  "number-line": text("In one dimension the separator is a threshold. It ends at 0.4."),
  "weight-space": text("Under Weights, watch w walk into the solution region."),
  "six-points": text("Try a rate of 3.6: longer steps, and another solution."),
  "eleven-points": text("A narrow gap far from the origin takes hundreds of updates."),
  raschka: text("Raschka et al., chapter 2, on Fisher's irises. Curves shows the updates in each epoch."),
  "two-squares": text("With a wide gap, even a poor start is put right by one update."),
  and: gate,
  or: gate,
  nand: gate,
  xor: text("Step through it: the weights are back at zero after every epoch."),
  outlier: text("One stray point keeps the textbook run going round for ever."),
  circles: curved,
  moons: curved,
  "iris-prml": text("Fisher's irises, scaled as published. That scaling saw the hollow test rows too."),
  "iris-three": text("Fisher's three irises, with a weight vector each. Two of them overlap."),
};
