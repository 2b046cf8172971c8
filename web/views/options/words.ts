import type { Group } from "../../engine/fields.ts";
import { type Text, text } from "../../text/text.ts";

export const allOptions = text("All options");
export const back = text("Back");
export const groups: Record<Exclude<Group, "main">, Text> = {
  rule: text("Learning rule"),
  neuron: text("Weights and classes"),
  update: text("Mistakes and updates"),
  inputs: text("What the neuron sees"),
  run: text("Visiting and stopping"),
  test: text("Testing on unseen points"),
  display: text("Display"),
};
export const none = text("none");
export const degree = text("degree");
export const wholeUpTo = text("a whole number from 1 to {0}");
export const needs = text("It takes {0} {0|number|numbers}: {1}.");
export const needsEach = text("It takes {0} numbers for each class, with “;” between classes: {1}.");
export const notInTraining = text("Use the numbers of training points.");
export const atMost = text("With these points it can be at most {0}.");
export const testFile = text("Test file: {0} {0|row|rows}");
export const removeTestFile = text("Remove it");
export const trainOnTestFile = text("Train on it too");
export const standard = text("Standard");
export const custom = text("Custom");
export const changed = text("{0} (changed)");
export const matchMyTable = text("Match my table");
export const workedExample = text("Worked example");
export const close = text("Close");
export const forTwoClasses = text("This book's rule is for two classes, so the usual one for more is used.");
export const needsThreshold = text(
  "This book never updates θ. That applies once Start gives a θ other than 0.",
);
export const needsConstant = text(
  "This book has a constant last input in place of a bias. These points lack one, so a bias is learned.",
);
