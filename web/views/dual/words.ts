import { text } from "../../text/text.ts";

export const gram = text("Gram matrix");
export const meaning = text(
  "The dual form keeps one number {0} for each point: how much that point has added to the weights.",
);
export const byUpdate = text("{0} after each update");
export const byPoint = text("{0} of each point");
export const firstOnly = text("The first {0} are shown.");
