import { text } from "../../text/text.ts";

export const across = text("across");
export const up = text("up");
export const axesTitle = text("Axes");
