import { text } from "../../text/text.ts";

export const firstOnly = text("The first {0} are shown.");
export const allClasses = text("all classes");
export const against = text("against");
export const theRest = text("the rest");
export const trainingRows = text("Training set");
export const testRows = text("Test set");
export const howToRead = text(
  "Each row is a true class, and each column the class predicted. Off the diagonal are the errors.",
);
