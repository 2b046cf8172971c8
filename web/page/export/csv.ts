// The steps and the points as CSV, one number to a cell, unrounded.
import { range } from "d3-array";
import Papa from "papaparse";
import { conventionsOf, traitsOf } from "../../engine/rules.ts";
import {
  className,
  dualSymbol,
  shownBias,
  symbolsOf,
  trainedNames,
  weightName,
  withBias,
} from "../../explain/notation.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Update } from "../../run/trace.ts";
import type { Visit } from "../../run/visits.ts";
import { type Dataset, rowOf } from "../../scene/dataset.ts";
import { hasPoint } from "../../views/steps/grid.ts";
import { judgeOf } from "../../views/steps/visit-columns.ts";

/** A spreadsheet would run a cell that begins like a formula, so all but plain numbers get an apostrophe. */
const csv = (rows: unknown[][]) =>
  `${Papa.unparse(rows, { escapeFormulae: /^(?![+-][\d.]+(e[+-]?\d+)?$)[=+\-@\t\r]/ })}\r\n`;

/** Excel reads a file as UTF-8 only after this mark. */
const byteOrderMark = "\ufeff";

const unitsNote = ({ scene }: Snapshot) => (scene.options.standardize ? " (standardised)" : "");

/** CSV has no comments, so a note takes a column of its own, and stands in the first row. */
function table(header: string[], rows: unknown[][], note?: string): string {
  const lines = [header, ...rows];
  return byteOrderMark + csv(note ? lines.map((line, at) => [...line, ["note", note][at] ?? ""]) : lines);
}

/** A column for each weight and bias, named, ordered and read as the scene's notation has them. */
function weightFields(snapshot: Snapshot) {
  const { scene, run } = snapshot;
  const { outputs } = run.sample;
  const count = run.options.kernel ? 0 : trainedNames(scene).length;
  const places = run.options.bias === false ? range(count) : withBias(scene, range(count), count);
  return range(outputs).flatMap((output) =>
    places.map((place) => {
      const owner = outputs > 1 ? `[${className(run.sample, output)}]` : "";
      const isBias = place === count;
      const index = output * (count + 1) + place;
      return {
        name: weightName(scene, place, count).normalize("NFKC") + owner + unitsNote(snapshot),
        isBias,
        read: (weights: Float64Array) => (isBias ? shownBias(scene, weights[index]) : weights[index]),
      };
    }),
  );
}

export const updateTitles = (snapshot: Snapshot): string[] => [
  "update",
  "point",
  "score",
  ...weightFields(snapshot).map(({ name }) => name),
];

export function stepsCsv(snapshot: Snapshot, updates: Update[], note?: string): string {
  const fields = weightFields(snapshot);
  const rows = updates.map((line) => {
    const { update, row, score, weights } = line;
    const visit = hasPoint(snapshot, line) ? [snapshot.run.sample.source[row] + 1, score] : ["", ""];
    return [update, ...visit, ...fields.map(({ read }) => read(weights))];
  });
  return table(updateTitles(snapshot), rows, note);
}

export function visitsCsv(snapshot: Snapshot, visits: Visit[], note?: string): string {
  type Field = [name: string, read: (visit: Visit) => unknown];
  const { scene, run } = snapshot;
  const { sample, options } = run;
  const { input, label, output } = symbolsOf(scene);
  const dual = dualSymbol(scene);
  const judge = judgeOf(run);
  const named = (value: number) => (sample.outputs > 1 ? sample.classes[value] : value);
  const weights = weightFields(snapshot);
  const isByError = traitsOf(options.rule).learnsFromEveryRow || conventionsOf(options).isByError;
  // Without its superscript, x₂² would read as x22.
  const inputNames = trainedNames(scene).map((name, index) =>
    options.features ? input + (index + 1) : name.normalize("NFKC"),
  );
  const only = (isWanted: unknown, ...fields: Field[]) => (isWanted ? fields : []);
  const ofVisit: Field[] = [
    ["epoch", ({ epoch }) => epoch],
    ["point", ({ row }) => sample.source[row] + 1],
    ...inputNames.map((name, index): Field => [name + unitsNote(snapshot), ({ inputs }) => inputs[index]]),
    [label, (visit) => named(judge(visit).target)],
    ["score", ({ score }) => score],
    ...only(sample.outputs > 1, ["best other score", ({ rivalScore }) => rivalScore]),
    [output, (visit) => named(judge(visit).output)],
    [isByError ? `${label} - ${output}` : "mistake", (visit) => judge(visit).error],
    ...only(
      options.kernel && visits[0].alpha,
      [`Δ${dual}`, ({ alpha }) => alpha?.change],
      [dual, ({ alpha }) => alpha?.value],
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
  return table(["visit", ...ofVisit.map(([name]) => name), ...weights.map(({ name }) => name)], rows, note);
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
