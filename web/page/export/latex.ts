// The two tables as LaTeX that runs over pages, fits their width and says what it needs.
import { max, range } from "d3-array";
import type { Grid } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Update } from "../../run/trace.ts";
import type { Visit } from "../../run/visits.ts";
import { type Say, text } from "../../text/text.ts";
import { leadingColumns, stepsGrid } from "../../views/steps/grid.ts";
import { type VisitColumn, visitColumns, visitGrid } from "../../views/steps/visit-columns.ts";
import { gap, layOut, type Part, wrapped } from "./latex-layout.ts";
import { latexMath, latexText } from "./latex-signs.ts";

const needs = text("Compile twice with {0}, with this in the preamble:");
const otherFont = text(
  "Any font that has the table's characters will do. A document that can already set them needs only longtable.",
);
const partOf = text("Part {0} of {1}");

/** A page does not end within a row of up to this many lines. */
const mostLinesKeptTogether = 8;

/** Which of a column's texts are words. Any other title is a formula, and perhaps a class's name in brackets. */
type Kind = Pick<VisitColumn, "isTitleWords" | "holdsWords">;

function titleLines(title: string, width: number, { isTitleWords }: Kind): string[] {
  let isInWords = isTitleWords;
  return wrapped(title, width).map((line) => {
    if (isInWords) return latexText(line);
    const [, formula, owner] = /^([^[]*)(.*)$/s.exec(line) ?? [];
    isInWords = !!owner;
    return latexMath(formula) + latexText(owner);
  });
}

/** One row of the table, from the lines of each of its cells. */
function rowLines(cells: string[][]): string[] {
  const height = max(cells, (lines) => lines.length) ?? 1;
  return range(height).map((line) => {
    const isKept = line < height - 1 && height <= mostLinesKeptTogether;
    return `${cells.map((lines) => lines[line] ?? "").join(" & ")} \\\\${isKept ? "*" : ""}`;
  });
}

function longtable([header, ...rows]: Grid, kinds: Kind[], part: Part, heading?: string): string[] {
  const cellsOf = (row: string[]) =>
    part.map(({ index, width }) =>
      wrapped(row[index], width).map(kinds[index].holdsWords ? latexText : latexMath),
    );
  return [
    `\\begin{longtable}{@{}${"r".repeat(part.length)}@{}}`,
    ...(heading ? [`\\multicolumn{${part.length}}{@{}l}{${latexText(heading)}} \\\\`] : []),
    "\\hline",
    ...rowLines(part.map(({ index, width }) => titleLines(header[index], width, kinds[index]))),
    "\\hline",
    "\\endhead",
    "\\hline",
    "\\endfoot",
    ...rows.flatMap((row) => rowLines(cellsOf(row))),
    "\\end{longtable}",
  ];
}

/** pdfLaTeX's default font has ASCII and most accented letters of Western Europe. */
function requirements(source: string, say: Say): string[] {
  const table = "  \\usepackage{longtable}";
  if (!/[^\n -~À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿ]/.test(source)) return [say(needs, "pdflatex"), table];
  const font = `Noto Serif CJK ${/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(source) ? "JP" : "SC"}`;
  return [
    say(needs, "xelatex"),
    table,
    "  \\usepackage{fontspec}",
    `  \\setmainfont{${font}}`,
    say(otherFont),
  ];
}

/** The first `keys` columns say which row is which. */
function latex(grid: Grid, kinds: Kind[], keys: number, say: Say, note?: string): string {
  const { size, parts } = layOut(grid, keys);
  const source = [
    `\\begingroup\\${size}\\setlength{\\tabcolsep}{${gap / 2}em}\\renewcommand{\\arraystretch}{1.2}`,
    ...parts.flatMap((part, index) =>
      longtable(grid, kinds, part, parts.length > 1 ? say(partOf, index + 1, parts.length) : undefined),
    ),
    ...(note ? [`\\begin{center}${latexText(note)}\\end{center}`] : []),
    "\\endgroup",
  ].join("\n");
  return [...requirements(source, say).map((line) => `% ${line}`), source, ""].join("\n");
}

export function stepsLatex(snapshot: Snapshot, updates: Update[], note?: string): string {
  const grid = stepsGrid(snapshot, updates, Infinity);
  const kinds = grid[0].map((_, column) => ({
    isTitleWords: column < leadingColumns,
    holdsWords: column === 0,
  }));
  return latex(grid, kinds, 1, snapshot.say, note);
}

export function visitsLatex(snapshot: Snapshot, visits: Visit[], note?: string): string {
  const columns = visitColumns(snapshot, { most: Infinity });
  return latex(visitGrid(columns, visits), columns, 2, snapshot.say, note);
}
