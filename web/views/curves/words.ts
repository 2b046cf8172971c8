import { text } from "../../text/text.ts";

export const mistakesByEpoch = text("Mistakes, by epoch");
export const errorsByUpdate = text("Training errors, by update");
export const criterion = text("Criterion E(w) = −Σ y·score");
export const squaredError = text("Squared error Σ (y − score)²");
export const bound = text("{0} of at most {1} (Novikoff)");
export const test = text("test");
