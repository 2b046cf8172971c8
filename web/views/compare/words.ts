import { text } from "../../text/text.ts";

export const margin = text("margin {0}");
export const linesNeedAxes = text("Choose two columns under Axes to see the lines.");
