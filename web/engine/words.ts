import { type Text, text } from "../text/text.ts";

export const blocked = text(
  "WebAssembly could not start. It needs a browser from 2023 or later, and 'wasm-unsafe-eval' in any Content Security Policy.",
);
export const badShape = text(
  "The data must be { x, y }, with a row of x for each label in y. A flat x is a Float64Array, and needs columns.",
);
export const noRows = text("There are no rows. Give at least one row of each class.");
export const ragged = text("Row {0} is {1}, but every row must hold {2} {2|number|numbers}.");
export const notFinite = text("Row {0}, column {1} is not a finite number. Fix or drop the row.");
export const badLabel = text("Row {0} has the label {1}. Use a number, a string or a boolean.");
export const oneClass = text("All rows have the same class. Add rows of a second class.");
export const tooMany = text("The data has more than {0} {1}, which is the limit. Use fewer.");
export const counted = {
  rows: text("rows"),
  features: text("features"),
  classes: text("classes"),
  cells: text("cells"),
} satisfies Record<string, Text>;
export const unknownName = text("{0} is unknown. Use one of: {1}.");
export const badValue = text("{0} cannot be {1}. Use {2}.");
export const misfit = text("{0} does not fit the data. Check it against the rows, columns and classes.");
export const conflict = text("This {0} has no meaning together with {1}. Change one of them.");
export const manyClasses = text("three or more classes");
export const frozenStart = text(
  'With tie "correct", a zero start could never move. Give another start or tie.',
);
export const overflow = text(
  "The numbers are so large that scores would overflow. Rescale the data, or set standardize.",
);
export const outOfMemory = text("There is not enough memory. Use fewer rows or columns.");
export const aboveZero = text("a number above 0");
export const wholeNumber = text("a whole number from {0}");
export const like = text("a value like {0}");
