// Tables as Markdown, LaTeX and CSV. Class and column names are the user's, and must stay text in each.

import Papa from "papaparse";
import { className, weightName } from "../../explain/notation.ts";
import type { Grid } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Update } from "../../run/trace.ts";
import type { Dataset } from "../../scene/dataset.ts";
import { rowOf } from "../../scene/dataset.ts";
import { hasPoint, leadingColumns } from "../../views/steps/grid.ts";

export function markdown([header, ...rows]: Grid): string {
  const escaped = (cell: string) =>
    cell.replace(/\s/g, " ").replace(/[\\`*_[\]<>|&~$!]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const line = (cells: string[]) => `| ${cells.join(" | ")} |\n`;
  return [header.map(escaped), header.map(() => "--:"), ...rows].map(line).join("");
}

const latexSigns: Record<string, string> = { "−": "-", "·": "\\cdot ", "…": "\\dots ", φ: "\\phi " };

function latexMath(cell: string): string {
  const math = cell
    .replace(/[₀-₉]+/g, (digits) => `_{${digits.normalize("NFKC")}}`)
    .replace(/[⁰¹²³⁴-⁹]+/g, (digits) => `^{${digits.normalize("NFKC")}}`)
    .replace(/[−·…φ]/g, (sign) => latexSigns[sign])
    .replace(/e\+?(-?\d+)/g, "\\times 10^{$1}");
  return math && `$${math}$`;
}

const latexText = (text: string) =>
  text
    .replace(/\s/g, " ")
    .replaceAll("−", "-")
    .replace(/[\\{}^~<>|]|([#$%&_])/g, (sign, plain) =>
      plain ? `\\${sign}` : `\\symbol{${sign.charCodeAt(0)}}`,
    );

export function latex([header, ...rows]: Grid): string {
  // After three columns of words, a title is a formula and perhaps a class's name in brackets.
  const titles = header.map((title, column) => {
    const [, formula, owner] = /^([^[]*)(.*)$/s.exec(title) ?? [];
    return column < leadingColumns ? latexText(title) : latexMath(formula) + latexText(owner);
  });
  const line = (cells: string[]) => `${cells.join(" & ")} \\\\`;
  const body = [
    "\\hline",
    line(titles),
    "\\hline",
    ...rows.map(([update, ...cells]) => line([latexText(update), ...cells.map(latexMath)])),
    "\\hline",
  ];
  return [`\\begin{tabular}{${"r".repeat(header.length)}}`, ...body, "\\end{tabular}", ""].join("\n");
}

/** A spreadsheet would run a cell that begins like a formula, so all but plain numbers get an apostrophe. */
const csv = (rows: unknown[][]) =>
  `${Papa.unparse(rows, { escapeFormulae: /^(?![+-][\d.]+(e[+-]?\d+)?$)[=+\-@\t\r]/ })}\r\n`;

/** Excel reads a file as UTF-8 only after this mark. */
const byteOrderMark = "\ufeff";

export function stepsCsv(snapshot: Snapshot, updates: Update[]): string {
  const { scene, run } = snapshot;
  const { sample } = run;
  const outputs = sample.outputs;
  const width = updates[0].weights.length / outputs;
  const names = Array.from(updates[0].weights, (_, index) => {
    const owner = outputs > 1 ? `[${className(sample, Math.floor(index / width))}]` : "";
    return (
      weightName(scene, index % width, width - 1).normalize("NFKC") +
      owner +
      (scene.options.standardize ? " (standardised)" : "")
    );
  });
  const rows = updates.map((line) => {
    const { update, row, score, weights } = line;
    const visit = hasPoint(snapshot, line) ? [sample.source[row] + 1, score] : ["", ""];
    return [update, ...visit, ...weights];
  });
  return byteOrderMark + csv([["update", "point", "score", ...names], ...rows]);
}

export function* pointsCsv(data: Dataset): Generator<string> {
  const names = data.names ?? Array.from({ length: data.columns }, (_, column) => `x${column + 1}`);
  yield byteOrderMark + csv([[...names, "label"]]);
  const atOnce = Math.ceil(4000 / data.columns);
  for (let from = 0; from < data.y.length; from += atOnce) {
    yield csv(
      Array.from(data.y.subarray(from, from + atOnce), (index, row) => [
        ...rowOf(data, from + row),
        data.classes[index],
      ]),
    );
  }
}
