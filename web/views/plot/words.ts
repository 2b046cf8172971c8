import { text } from "../../text/text.ts";

export const row = text("row");
export const lead = text("own class's lead");
export const slice = text("a slice: other columns at their means");
export const weightSlice = text("a slice at {0}");
export const arrowScale = text("arrows × {0}");
export const start = text("start");
export const solutions = text("solution region");
export const mistakesByEpoch = text("Mistakes, by epoch");
export const errorsByUpdate = text("Training errors, by update");
export const criterion = text("Criterion E(w) = −Σ y·score");
export const squaredError = text("Squared error Σ (y − score)²");
export const bound = text("{0} of at most {1} (Novikoff)");
export const test = text("test");
export const largest = text("the {0} largest of {1}");
