import { type Text, text } from "../../text/text.ts";

export const tools = {
  point: text("Add and move points"),
  brush: text("Spray points"),
  erase: text("Erase points"),
  pan: text("Pan and zoom"),
} satisfies Record<string, Text>;
export const undo = text("Undo");
export const redo = text("Redo");
export const clear = text("Clear all points");
export const addClass = text("Add a class");
export const zoomIn = text("Zoom in");
export const zoomOut = text("Zoom out");
export const fit = text("Fit to the points");
export const plot = text("Plot of {0} {0|point|points}");
export const row = text("row");
export const lead = text("own class's lead");
export const slice = text("a slice: other columns at their means");
export const arrowScale = text("arrows × {0}");
export const wrong = text("wrong");
export const inHand = text("this step's point");
export const lineBefore = text("before the update");
export const keptLine = text("the line kept");
export const deadZone = text("margin of ±{0}");
export const witnesses = text("cannot be separated");
export const supports = text("nearest points");
export const testPoint = text("hollow: test points");
