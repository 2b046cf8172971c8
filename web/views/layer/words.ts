import { text } from "../../text/text.ts";

export const layer = text("The points as {0} hidden {0|unit sees|units see} them.");
export const onlyLast = text("Only the last layer learns.");
export const rowKeys = text("The arrow keys go from point to point.");
export const outputs = text("For point {0} the units give {1}.");
