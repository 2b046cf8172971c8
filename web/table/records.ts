import Papa from "papaparse";

/** The cells of one record, or undefined when it is malformed. */
export type Split = (line: string) => string[] | undefined;

/** As a delimiter, this stands for any run of blanks and tabs. */
export const blanks = " ";
const maxLinesInRecord = 100;

export function splitAt(delimiter: string, quoteChar = '"'): Split {
  const parser = new Papa.Parser({ delimiter, quoteChar, newline: "\r" });
  // Papa takes a quote for text when a blank comes before it, and knows no runs of blanks.
  const quoted = `(${quoteChar}[^${quoteChar}]*${quoteChar})`;
  const quotedOrPadding = new RegExp(`${quoted}|(?<! ) +(?=${quoteChar})`, "g");
  const quotedOrRun = new RegExp(`${quoted}|\\s+`, "g");
  return (line) => {
    let tidy = line;
    if (delimiter === blanks) {
      if (!line.includes(quoteChar)) return line.trim().split(/\s+/);
      tidy = line.trim().replace(quotedOrRun, (_, cell) => cell ?? blanks);
    } else if (line.includes(quoteChar)) {
      tidy = (line.includes(` ${quoteChar}`) ? line.replace(quotedOrPadding, "$1") : line).replace(
        /(?<! ) +$/,
        "",
      );
    }
    const { data, errors } = parser.parse(tidy, 0, false);
    return errors.length > 0 ? undefined : data[0];
  };
}

/**
 * The record that begins at a line, and the line after it. Lines are parsed one at a time, and joined only
 * when that closes a quote, so that a stray quote costs one row and not the rest of the file.
 */
export function readRecord(lines: string[], start: number, split: Split): [string[] | undefined, number] {
  const cells = split(lines[start]);
  const last = cells ? start : Math.min(start + maxLinesInRecord, lines.length - 1);
  for (let end = start + 1; end <= last; end++) {
    if (!lines[end].includes('"')) continue;
    const joined = lines.slice(start, end + 1).join("\n");
    if (joined.split('"').length % 2 === 0) continue;
    const joinedCells = split(joined);
    if (joinedCells) return [joinedCells, end + 1];
    break;
  }
  return [cells, start + 1];
}

/** Whether the cells fill the width, with nothing but trailing separators beyond it. */
export const fits = (cells: string[], width: number): boolean =>
  cells.length === width || (cells.length > width && !cells.slice(width).join("").trim());
