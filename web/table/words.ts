import { text } from "../text/text.ts";

export const badEncoding = text(
  "The file is not {0} text. Choose its encoding: Excel in Japan and China saves Shift_JIS and GBK.",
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
  "{0} cannot be a feature. List columns of numbers, each once, without the label. Text needs categories turned on.",
);
export const manyClasses = text("The label {0} has more than {1} classes. Choose another column.");
export const measurement = text("The label {0} looks like a measurement. Choose a column of classes.");
export const severalLabels = text("On line {0}, a row has several labels. Give each row one.");

// Notes.
export const oneClass = text(
  "Every row has the class {0} in {1}. Choose another label column, or add rows of a second class.",
);
export const fewRowsLeft = text("Only {0} of {1} rows can be used. Check why the rest are left out.");
export const missingCategory = text("Where {0} is missing, all of its features are 0.");
export const unseenCategory = text(
  "{0} holds {1}, which the training data lacks. There, all of its features are 0.",
);

// Doubts, and their answers.
export const whichLabel = text("Is the label {0} or {1}?");
export const whichNumber = text("Does {0} mean {1} or {2}?");
export const whetherFeature = text("{0} counts up by one, as row numbers do. Is it a feature?");
export const whetherGaps = text(
  "Only {0} of {1} rows are complete, and {2} has the most gaps. Is it needed?",
);
export const whetherTotals = text("Line {0} looks like a total or an average. Is it one?");
export const takenAnswer = text("The answer taken: “{0}”. The option {1} gives the other.");
export const itIs = text("It is {0}");
export const useColumn = text("Use the column");
export const leaveColumn = text("Leave the column out");
export const useRow = text("Use the row");
export const leaveRow = text("Leave the row out");

// Why a file cannot be the test set.
export const lacksColumn = text("It has no column {0}, which the training data uses.");
export const lacksNumbers = text("It has text where the training data has the numbers of {0}.");
export const lacksLabel = text("It has no column of labels besides the features.");
export const otherWidth = text("It has {0} {0|feature|features}, and the training data has {1}.");

// Why a row is skipped.
export const missingCell = text("{0} is missing.");
export const notNumber = text("{0} is {1}, not a number.");
export const wrongWidth = text("It has {0} {0|cell|cells}, not {1}.");
export const totalRow = text("It is a total or a statistic.");
export const unlabelled = text("Its label is still to be predicted.");
export const noteRow = text("It is a note.");
export const malformed = text("It has a broken quote or index.");

// Why a column is ignored.
export const idColumn = text("It holds ids or row numbers.");
export const textColumn = text("It holds text.");
export const constantColumn = text("It holds one value only.");
export const categoryColumn = text("It holds text that can be used as categories.");
export const besideColumn = text("It is a note beside the table.");
export const emptyColumn = text("It is mostly empty.");
export const notChosen = text("It was not chosen.");

export const notText = text(
  "readTable takes a string. Decode the file first, in the encoding it was saved in.",
);
export const badLike = text("The option like takes what readTable returned for the training file.");
