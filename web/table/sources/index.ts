// From whatever was opened to a sheet.
import type { Sliced } from "../../engine/slices.ts";
import { LabError } from "../../text/text.ts";
import { isCode } from "../code/detect.ts";
import { readCode } from "../code/index.ts";
import { byPosition } from "../code/words.ts";
import { parseSheet, type Sheet } from "../parse.ts";
import { because } from "../reason.ts";
import { tooLarge } from "../words.ts";
import { type Cell, gridSheet } from "./grid.ts";
import { HalfError, type Source, singleColumn, withLabelColumn, withLabels, withoutName } from "./halves.ts";
import { refuseOtherKinds } from "./kinds.ts";
import * as words from "./words.ts";

type DecimalMark = Parameters<typeof parseSheet>[3];

const mostCodeMegabytes = 50;

export function* sourceOf(pieces: string[]): Sliced<Source> {
  if (!isCode(pieces[0])) {
    const labels = singleColumn(pieces);
    return labels ? { labels, notes: [] } : { pieces, notes: [] };
  }
  const code = pieces.join("");
  if (code.length > mostCodeMegabytes * 1e6) throw new LabError(tooLarge, mostCodeMegabytes);
  return yield* readCode(code);
}

/** The labels in a file of one column or one line, or of two columns of which the first numbers the rows. */
function labelsOf({ pieces, grid, labels }: Source): Cell[] | undefined {
  if (!pieces) return grid ? undefined : labels;
  const lines = pieces
    .join("")
    .trim()
    .split(/[\r\n]+/);
  const split = (line: string) => line.trim().split(/[,;\t]/.test(line) ? /[,;\t]/ : / +/);
  if (lines.length === 1) return split(lines[0]).map((cell) => cell.trim());
  const top = /^\d/.test(lines[0]) ? 0 : 1;
  const from = Number.parseInt(lines[top], 10);
  const isNumbered = (line: string, row: number) =>
    split(line).length === 2 && +split(line)[0] === from + row;
  if (lines.slice(top).every(isNumbered))
    return lines.slice(top).map((line) => split(line)[1].replaceAll('"', ""));
}

/** One source out of a file of features and a file of labels. */
function joined(sources: Source[]): Source {
  const offered = sources.map(labelsOf);
  // Where both could be labels, those repeat more.
  const [first, second] = offered.map((cells) => (cells ? new Set(cells).size : Number.POSITIVE_INFINITY));
  const index = first < second ? 0 : 1;
  const labels = offered[index];
  const features = sources[1 - index];
  if (sources.length !== 2 || !labels || (features.grid && features.labels))
    throw new LabError(words.notHalves);
  const notes = sources.flatMap((source) => source.notes);
  if (!features.labels) return { ...features, labels, notes };
  const rows = withoutName(features.labels).map((cell) => [cell]);
  return { grid: { names: ["x1"], rows, lines: rows.map((_, row) => row + 1) }, labels, notes };
}

export function* sheetOf(
  sources: Source[],
  header?: boolean,
  onShare?: (share: number) => void,
  decimalMark?: DecimalMark,
): Sliced<Sheet> {
  const { pieces, grid, labels, isFeatures, notes, ifAlone } =
    sources.length === 1 ? sources[0] : joined(sources);
  if (isFeatures && !labels) throw new HalfError("features");
  let sheet: Sheet;
  if (pieces) sheet = yield* parseSheet(pieces, header, onShare, decimalMark);
  else if (!grid) throw new HalfError("labels");
  else if (labels && grid.rows[0].length === 1) sheet = yield* gridSheet(withLabelColumn(grid, labels));
  else sheet = yield* gridSheet(grid, header);
  if (labels && (pieces || grid?.rows[0].length !== 1)) sheet = yield* withLabels(sheet, labels);
  const hasGaps = grid?.isByPosition && (labels?.includes("") || grid.rows.some((row) => row.includes("")));
  const doubts = [...(hasGaps ? [because(byPosition)] : []), ...(ifAlone && !labels ? [ifAlone] : [])];
  return { ...sheet, notes: [...notes, ...doubts] };
}

/** The sheet of one text, of any kind that is read. */
export function* textSheet(pieces: string[], header?: boolean, decimalMark?: DecimalMark): Sliced<Sheet> {
  refuseOtherKinds(pieces[0] ?? "");
  return yield* sheetOf([yield* sourceOf(pieces)], header, undefined, decimalMark);
}
