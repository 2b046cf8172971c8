import { text } from "../../text/text.ts";

export const space = text("{0} {0|point|points} in space, with the axes {1}.");
export const turnKeys = text("The arrow keys turn the picture, and Home turns it back.");
export const dragToTurn = text("drag to turn");
export const shadow = text("the boundary, as a shadow");
