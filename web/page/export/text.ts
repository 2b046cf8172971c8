// Tables as Markdown, LaTeX and CSV. Class and column names are the user's, and must stay text in each.

import Papa from "papaparse";
import { className, shownBias, symbolsOf, weightName } from "../../explain/notation.ts";
import type { Grid } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Update } from "../../run/trace.ts";
import type { Visit } from "../../run/visits.ts";
import type { Dataset } from "../../scene/dataset.ts";
import { rowOf } from "../../scene/dataset.ts";
import { hasPoint, leadingColumns } from "../../views/steps/grid.ts";
import { judgeOf, visitColumns, visitGrid } from "../../views/steps/visit-columns.ts";

export function markdown([header, ...rows]: Grid): string {
  const escaped = (cell: string) =>
    cell.replace(/\s/g, " ").replace(/[\\`*_[\]<>|&~$!]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const line = (cells: string[]) => `| ${cells.join(" | ")} |\n`;
  return [header.map(escaped), header.map(() => "--:"), ...rows.map((row) => row.map(escaped))]
    .map(line)
    .join("");
}

const greekNames =
  "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi - pi rho varsigma sigma tau upsilon phi chi psi omega";
const latexSigns: Record<string, string> = {
  ...Object.fromEntries(
    greekNames
      .split(" ")
      .map((name, index) => [String.fromCharCode("α".charCodeAt(0) + index), `\\${name} `]),
  ),
  ο: "o",
  Δ: "\\Delta ",
  Θ: "\\Theta ",
  Φ: "\\Phi ",
  "−": "-",
  "·": "\\cdot ",
  "…": "\\dots ",
};

/** The scene's symbols are the user's too, so LaTeX's own signs are escaped first. */
function latexMath(cell: string): string {
  const math = cell
    .replace(/[\\{}^~#$%&_]/g, (sign) => `\\mbox{${latexText(sign)}}`)
    .replace(/(?<=\d)e\+?(-?\d+)/g, "\\times 10^{$1}")
    .replace(/[₀-₉ᵢ]+/g, (digits) => `_{${digits.normalize("NFKC")}}`)
    .replace(/[⁰¹²³⁴-⁹⁽⁾]+/g, (digits) => `^{${digits.normalize("NFKC")}}`)
    .replace(/[^ -~]/g, (sign) => latexSigns[sign] ?? `\\mbox{${sign}}`)
    .replace(/(?<=\^\{[^{}]*\})(?=\^)/g, "{}");
  return math && `$${math}$`;
}

const latexText = (text: string) =>
  text
    .replace(/\s/g, " ")
    .replaceAll("−", "-")
    .replace(/[\\{}^~<>|]|([#$%&_])/g, (sign, plain) =>
      plain ? `\\${sign}` : `\\symbol{${sign.charCodeAt(0)}}`,
    );

/** Which of a column's texts are words. Any other title is a formula, and perhaps a class's name in brackets. */
type Kind = { isTitleWords?: boolean; holdsWords?: boolean };

export function latex(
  [header, ...rows]: Grid,
  kinds: Kind[] = header.map((_, column) => ({
    isTitleWords: column < leadingColumns,
    holdsWords: column === 0,
  })),
): string {
  const titles = header.map((title, column) => {
    const [, formula, owner] = /^([^[]*)(.*)$/s.exec(title) ?? [];
    return kinds[column].isTitleWords ? latexText(title) : latexMath(formula) + latexText(owner);
  });
  const written = (cell: string, column: number) => (kinds[column].holdsWords ? latexText : latexMath)(cell);
  const line = (cells: string[]) => `${cells.join(" & ")} \\\\`;
  const body = [
    "\\hline",
    line(titles),
    "\\hline",
    ...rows.map((cells) => line(cells.map(written))),
    "\\hline",
  ];
  return [`\\begin{tabular}{${"r".repeat(header.length)}}`, ...body, "\\end{tabular}", ""].join("\n");
}

export function visitsLatex(snapshot: Snapshot, visits: Visit[]): string {
  const columns = visitColumns(snapshot, { most: Infinity });
  return latex(visitGrid(columns, visits), columns);
}

/** A spreadsheet would run a cell that begins like a formula, so all but plain numbers get an apostrophe. */
const csv = (rows: unknown[][]) =>
  `${Papa.unparse(rows, { escapeFormulae: /^(?![+-][\d.]+(e[+-]?\d+)?$)[=+\-@\t\r]/ })}\r\n`;

/** Excel reads a file as UTF-8 only after this mark. */
const byteOrderMark = "\ufeff";

const unitsNote = ({ scene }: Snapshot) => (scene.options.standardize ? " (standardised)" : "");

/** A column for each of `count` weights and biases, which `read` gives in the scene's notation. */
function weightFields(snapshot: Snapshot, count: number) {
  const { scene, run } = snapshot;
  const { outputs } = run.sample;
  const width = count / outputs;
  return Array.from({ length: count }, (_, index) => {
    const owner = outputs > 1 ? `[${className(run.sample, Math.floor(index / width))}]` : "";
    const isBias = index % width === width - 1;
    return {
      name: weightName(scene, index % width, width - 1).normalize("NFKC") + owner + unitsNote(snapshot),
      isBias,
      read: (weights: Float64Array) => (isBias ? shownBias(scene, weights[index]) : weights[index]),
    };
  });
}

export function stepsCsv(snapshot: Snapshot, updates: Update[]): string {
  const fields = weightFields(snapshot, updates[0].weights.length);
  const rows = updates.map((line) => {
    const { update, row, score, weights } = line;
    const visit = hasPoint(snapshot, line) ? [snapshot.run.sample.source[row] + 1, score] : ["", ""];
    return [update, ...visit, ...fields.map(({ read }) => read(weights))];
  });
  return byteOrderMark + csv([["update", "point", "score", ...fields.map(({ name }) => name)], ...rows]);
}

/** The exam table with one number to a cell, unrounded. */
export function visitsCsv(snapshot: Snapshot, visits: Visit[]): string {
  type Field = [name: string, read: (visit: Visit) => unknown];
  const { scene, run } = snapshot;
  const { sample, options } = run;
  const [start] = visits;
  const judge = judgeOf(run);
  const named = (value: number) => (sample.outputs > 1 ? sample.classes[value] : value);
  const weights = weightFields(snapshot, start.weights.length).filter(
    ({ isBias }) => !isBias || options.bias !== false,
  );
  const only = (isWanted: unknown, ...fields: Field[]) => (isWanted ? fields : []);
  const ofVisit: Field[] = [
    ["epoch", ({ epoch }) => epoch],
    ["point", ({ row }) => sample.source[row] + 1],
    ...Array.from(
      start.inputs,
      (_, index): Field => [
        symbolsOf(scene).input + (index + 1) + unitsNote(snapshot),
        ({ inputs }) => inputs[index],
      ],
    ),
    ["target", (visit) => named(judge(visit).target)],
    ["score", ({ score }) => score],
    ...only(sample.outputs > 1, ["best other score", ({ rivalScore }) => rivalScore]),
    ["output", (visit) => named(judge(visit).output)],
    ["error", (visit) => judge(visit).error],
    ...only(
      options.kernel && start.alpha,
      ["Δα", ({ alpha }) => alpha?.change],
      ["α", ({ alpha }) => alpha?.value],
    ),
    ...weights
      .filter(({ isBias }) => !isBias || options.bias !== "fixed")
      .map(({ name, read }): Field => [`Δ${name}`, ({ change }) => read(change)]),
  ];
  const rows = visits.map((visit) => [
    visit.visit,
    ...ofVisit.map(([, read]) => (visit.visit > 0 ? read(visit) : "")),
    ...weights.map(({ read }) => read(visit.weights)),
  ]);
  const header = ["visit", ...ofVisit.map(([name]) => name), ...weights.map(({ name }) => name)];
  return byteOrderMark + csv([header, ...rows]);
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
