import { text } from "../../text/text.ts";

export const addPoint = text("Add a point");
export const shuffle = text("Shuffle");
export const moveUp = text("Move {0} up");
export const remove = text("Remove {0}");
export const previous = text("Previous rows");
export const next = text("Next rows");
export const pointNumber = text("point {0}");
export const range = text("{0}–{1} of {2}");
export const firstColumns = text("The first {0} columns are shown.");
