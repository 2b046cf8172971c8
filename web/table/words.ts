import { text } from "../text/text.ts";

export const badEncoding = text(
  "The file is not {0} text. Choose its encoding: Excel in Japan and China saves Shift_JIS and GBK.",
);
export const workbook = text(
  "This is a workbook or an archive. Copy and paste its cells, or save it as CSV.",
);
export const tooLarge = text("The file is over the limit of {0} MB. Use fewer rows.");
export const longLine = text("Line {0} is too long. Use one row a line, with at most {1} features.");
export const noTable = text(
  "No rows of numbers were found. Give each row numbers and a label, such as 1.5,2,yes.",
);
export const noFeatures = text(
  "There are no features besides the label {0}. Choose or add a column of numbers.",
);
export const allSkipped = text(
  "No row is complete: line {0} has no usable {1}. Fill the gaps or choose other columns.",
);
export const unknownColumn = text("There is no column {0}. Use an index from 0, or one of: {1}.");
export const badFeature = text(
  "{0} cannot be a feature. List columns of numbers, each once, without the label.",
);
export const manyClasses = text("The label {0} has more than {1} classes. Choose another column.");
export const measurement = text("The label {0} looks like a measurement. Choose a column of classes.");
export const ambiguousNumber = text(
  "{0} was read as {1}. If that is wrong, save with decimal points and no thousands separators.",
);

// Why a row is skipped.
export const missingCell = text("{0} is missing.");
export const notNumber = text("{0} is {1}, not a number.");
export const wrongWidth = text("It has {0} {0|cell|cells}, not {1}.");
export const malformed = text("It has a broken quote or index.");

// Why a column is ignored.
export const idColumn = text("It holds ids or row numbers.");
export const textColumn = text("It holds text.");
export const emptyColumn = text("It is mostly empty.");
export const notChosen = text("It was not chosen.");

export const notText = text(
  "readTable takes a string. Decode the file first, in the encoding it was saved in.",
);
