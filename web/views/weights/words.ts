import { text } from "../../text/text.ts";

export const weightSlice = text("a slice at {0}");
export const start = text("start");
export const solutions = text("solution region");
export const largest = text("the {0} largest of {1}");
