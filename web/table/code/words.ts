import { text } from "../../text/text.ts";

export const expression = text(
  "Line {0} has {1} where a plain value should be. Code is never run: print the values and paste those.",
);
export const elided = text(
  'Line {0} leaves values out with "...". Print them all, as with print(X.tolist()).',
);
export const unclosed = text("The bracket opened on line {0} is never closed. Paste the whole of it.");
export const tooDeep = text("The lists on line {0} are nested too deeply or too often to be a table.");
export const badShape = text("The values on line {0} do not fit the shape or type that is asked for.");
export const ragged = text(
  "Row {0}, on line {1}, differs from the first row in length or form. Make all rows alike.",
);
export const unequalColumns = text(
  "{0} has {1} {1|value|values}, but {2} has {3}. Make them the same length.",
);
export const severalLabels = text("{0} has several values in each row. Give one label for each row.");
export const severalTables = text(
  "There are several tables ({0}) and no labels. Give one table, or X and y.",
);
export const noData = text("This code or JSON holds no table. Give a list of rows, or X and y.");

// Notes.
export const changed = text("Line {0} changes {1}. Code is never run, so that change was not made.");
export const unread = text("Only {0} was read, not {1}.");
export const turned = text("Each column of {0} was read as one point, to match the labels.");
export const labelInside = text("No y was given, so a column of {0} was taken for the label.");
export const byPosition = text(
  "Rows share a line, so a row that is left out is given by its place in the list.",
);
