import { text } from "../../text/text.ts";

export const labelsAlone = text("This holds labels and no features. Give the features (X) with it.");
export const featuresAlone = text("This holds features and no labels. Give the labels (y) with it.");
export const unequal = text(
  "The features have {0} {0|row|rows}, but there {1|is|are} {1} {1|label|labels}. Give one label for each row.",
);
export const notHalves = text(
  "Open one file, or two: one of features, and one with a single column of labels.",
);
export const brokenRow = text(
  "Line {0} of the features does not fit the columns, so rows and labels cannot be matched. Mend that line.",
);
