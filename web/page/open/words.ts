import { text } from "../../text/text.ts";

export const chooseFile = text("Choose a file");
export const formats = text(
  "CSV, Excel, ARFF, LIBSVM, a saved scene, or X and y as two files. It stays on this device.",
);
export const paste = text("Or paste cells, or arrays from Python, MATLAB or JSON");
export const read = text("Read");
export const encoding = text("Text encoding");
export const hasHeader = text("The first row holds names");
export const labelColumn = text("Column to predict");
export const features = text("Columns to learn from");
export const summary = text("{0} {0|row|rows}, {1} {1|feature|features}, {2} {2|class|classes}");
export const firstRows = text("The first rows");
export const leftOut = text("Left out: {0} {0|column|columns}, {1} {1|row|rows}");
export const line = text("Line {0}");
export const standardize = text("Standardise: put the columns on one scale");
export const asTest = text("Use as the test set");

export const noCommonClass = text(
  "This file's classes ({0}) are not the training data's ({1}). Give them the same names.",
);
export const classCount = text("({0} {0|row|rows})");

export const pasted = text("Pasted text");
export const another = text("Another file");
export const labelsMayFollow = text("A file of labels alone is joined to the rows that were just read.");
export const noLabelColumn = text("It has no column {0} to check the predictions against.");
export const noTest = text("It cannot be the test set. {0}");
export const oneClass = text(
  "Every row is {0}, and training needs two classes. Choose another column to predict, or another file.",
);
export const oneClassToDraw = text(
  "Every row is {0}, and training needs two classes. Choose another column to predict, or open it and draw the other class.",
);

export const categories = text("Learn from categories too");
export const aboutCategories = text("Each value of a text column becomes a feature, 0 or 1.");
export const categoryExample = text("“{0}” is 1 where that is so, and 0 elsewhere.");

export const featureCount = text("Columns to learn from: {0} of {1}");
export const findColumn = text("Find by name");
export const tickAll = text("Tick all");
export const tickNone = text("Untick all");
export const listed = text("Showing {0} of {1}. The buttons act on all {1}.");

export const addColumns = text("Add what was left out: {0}");
export const addManyColumns = text("Add the {0} columns that were left out");
export const losingRows = text("{0} (drops {1} {1|row|rows} with gaps)");
