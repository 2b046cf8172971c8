import type { PresetName } from "../scene/presets.ts";
import { type Text, text } from "../text/text.ts";

/** What to look for in each example. It stands under the example's name in the gallery, and under its plot. */
export const captions: Record<PresetName, Text> = {
  snacks: text("Sweet or crunchy: which snacks are liked? Drag the line, or add a snack."),
  welcome: text("Two clear groups. Add a point, and see the line make room."),
  "li-hang": text("Three points, seven updates. After the fourth, w is zero and there is no line."),
  "li-hang-picked": text("The same three points in another order give another line."),
  "number-line": text("With one input, the line is just a threshold. It ends at 0.4."),
  "weight-space": text("Under Weights, watch w walk into the region where every point is right."),
  "six-points": text("Try a rate of 3.6: longer steps, and another solution."),
  "eleven-points": text("A narrow gap far from the origin takes hundreds of updates."),
  raschka: text("Two kinds of iris, told apart by two lengths, as in Raschka's chapter 2."),
  hagan: text("Targets of 0 and 1, and three updates. Recalled, not checked against the book."),
  "fausett-and": text(
    "A margin of 0.2 takes ten epochs. The table is from a student's notes; 0.2 is recalled.",
  ),
  "negnevitsky-and": text("The threshold stays at 0.2. Recalled, not checked against the book."),
  zurada: text("One pass in which d − o is ±2, as students reproduce chapter 2."),
  "cs188-two": text("One pass over five points, from Berkeley's online textbook."),
  "cs188-three": text("One update moves two of three weight vectors, from Berkeley's online textbook."),
  "omega-two": text("The weights, with the bias last, end at (−2, 0, 1). From a student's course notes."),
  "omega-three": text("Each class that scores at least as high is reduced. From a student's course notes."),
  "omega-three-all": text("Every other class is reduced. From a homework answer in a student's notes."),
  "two-squares": text("With a wide gap, even a poor start is put right by one update."),
  and: text("On only when both inputs are on. Can you set the weights by hand?"),
  or: text("On when either input is on. One corner is cut off from the rest."),
  nand: text("The opposite of AND. Any circuit can be built from this gate."),
  xor: text("On when the inputs differ. Watch the weights go round for ever."),
  outlier: text("One stray point keeps the perceptron from ever settling."),
  circles: text("One class surrounds the other. Squaring the inputs bends the line into a ring."),
  moons: text("Two arcs hook into each other. It takes a curve to part them."),
  "xor-by-hand": text("XOR is NAND and OR together. Every weight here is set by hand."),
  "xor-learned": text("Why not learn the first layer too? The rule needs a target, and that layer has none."),
  triangle: text("Three lines fence off a triangle. The last unit learns that all three must be on."),
  spiral: text("Random lines, as in Rosenblatt's machine. With enough of them, even a spiral comes apart."),
  "iris-prml": text("Learn from 50 flowers, and test on 50 hollow ones. The published scaling saw both."),
  digits: text(
    "400 digits from MNIST, by LeCun, Cortes and Burges. Watch the weights form, then draw your own.",
  ),
  "iris-three": text("Three species, each with its own weights. Two of them overlap."),
};
