import { type Text, text } from "../text/text.ts";
import { messages } from "./facts.generated.ts";

// The checks made before the engine is called say these in the engine's own words.
export { manyClasses } from "./facts.generated.ts";
export const { noRows, notFinite, conflict, outOfMemory, badOption: misfit } = messages;

export const blocked = text(
  "WebAssembly could not start. It needs a browser from 2023 or later, and 'wasm-unsafe-eval' in any Content Security Policy.",
);
export const badShape = text(
  "The data must be { x, y }, with a row of x for each label in y. A flat x is a Float64Array, and needs columns.",
);
export const ragged = text("Row {0} is {1}, but every row must hold {2} {2|number|numbers}.");
export const badLabel = text("Row {0} has the label {1}. Use a number, a string or a boolean.");
export const undeclared = text("Row {0} has the label {1}, which is not among the classes. Add it to them.");
export const tooMany = text("The data has more than {0} {1}, which is the limit. Use fewer.");
export const counted = {
  rows: text("rows"),
  features: text("features"),
  classes: text("classes"),
  cells: text("cells"),
} satisfies Record<string, Text>;
export const unknownName = text("{0} is unknown. Use one of: {1}.");
export const badValue = text("{0} cannot be {1}. Use {2}.");
export const aboveZero = text("a number above 0");
export const wholeNumber = text("a whole number from {0}");
export const like = text("a value like {0}");
