import { text } from "../../text/text.ts";

export const labelsAlone = text("This holds labels and no features. Give the features (X) with it.");
export const featuresAlone = text("This holds features and no labels. Give the labels (y) with it.");
export const unequal = text(
  "The features have {0} {0|row|rows}, but there {1|is|are} {1} {1|label|labels}. Give one label for each row.",
);
export const notHalves = text(
  "Open one file, or two: one of features, and one with a single column of labels.",
);
export const brokenRow = text(
  "Line {0} of the features does not fit the columns, so rows and labels cannot be matched. Mend that line.",
);

export const oldWorkbook = text(
  "This is an .xls or .ods workbook, or an Office file that is old or locked. Copy and paste its cells, or save it as CSV or .xlsx.",
);
export const xlsxAsText = text(
  "This is a workbook or an archive. Copy and paste its cells, or save it as CSV.",
);
export const picture = text(
  "This is a picture ({0}), not a table. Type or paste its numbers, or open a CSV file.",
);
export const document = text("This is a {0} document. Copy the table in it, and paste that here.");
export const archive = text("This is a {0} archive. Unpack it, and open the table inside.");
export const binaryData = text("This is a {0} file. Save it as CSV, with {1}.");
export const media = text("This is sound or video, not a table. Open a CSV or .xlsx file.");
export const binary = text("This file is not text or a workbook. Save its data as CSV.");
export const damagedZip = text("This workbook or archive is cut off or damaged. Save or download it again.");
export const largeWorkbook = text("The workbook unpacks to more than {0} MB. Save its sheet as CSV.");
export const oneSheet = text("The sheet {0} was read. For another ({1}), copy and paste its cells.");
