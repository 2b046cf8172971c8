import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cutNote } from "../../web/page/export/cut.ts";
import { stepsLatex, visitsLatex } from "../../web/page/export/latex.ts";
import { toDataset } from "../../web/scene/dataset.ts";
import { preset, presetNames } from "../../web/scene/presets.ts";
import { loaderOf, loadFigureWords } from "../../web/text/catalogues.ts";
import { say } from "../../web/text/text.ts";
import { stepsGrid } from "../../web/views/steps/grid.ts";
import { examGrid } from "../../web/views/steps/visit-columns.ts";
import { sceneOf } from "../unit/helpers/figure.ts";
import { times } from "../unit/helpers/random.ts";
import { stepsOf } from "./steps.ts";

const loadPageWords = loaderOf({
  ja: () => import("#translations/page.ja"),
  zh: () => import("#translations/page.zh"),
});

/** Both tables of a scene, each with the rows that it must show. */
async function tablesOf(scene, mostUpdates, mostVisits, language = "en") {
  const { snapshot: inEnglish, updates, visits, count } = await stepsOf(scene, mostUpdates, mostVisits);
  const snapshot = { ...inEnglish, say: (...parts) => say(language, ...parts) };
  const note = cutNote(snapshot, updates.length - 1, count);
  return [
    { source: stepsLatex(snapshot, updates, note), grid: stepsGrid(snapshot, updates, Infinity) },
    { source: visitsLatex(snapshot, visits), grid: examGrid(snapshot, visits, Infinity) },
  ];
}

/** The program and the preamble that a table's opening comment asks for. */
const needsOf = ({ source }) => ({
  program: /^%.*?(\w+latex)/.exec(source)[1],
  preamble: source.match(/(?<=^% {3}).*/gm).join("\n"),
});

/** Compiles the tables as they ask, each from a new page, and gives the text that lies within each one's pages. */
function compiled(tables, points = 10) {
  const folder = mkdtempSync(join(tmpdir(), "latex-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const needs = needsOf(tables[0]);
  for (const table of tables) expect(needsOf(table)).toEqual(needs);
  const body = tables.map(({ source }) => `${source}\\par NEXTTABLE\\clearpage`).join("\n");
  writeFileSync(
    join(folder, "all.tex"),
    `\\documentclass[${points}pt]{article}\n${needs.preamble}\n\\pagestyle{empty}\\begin{document}\n${body}\n\\end{document}\n`,
  );
  for (const _ of times(2, Number)) {
    const flags = ["-interaction=batchmode", "-halt-on-error", "-no-shell-escape", "all.tex"];
    const { error, status } = spawnSync(needs.program, flags, { cwd: folder });
    if (error) throw error;
    const log = readFileSync(join(folder, "all.log"), "utf8");
    expect(log.match(/^(!|Overfull|Missing character).*(\n.*){0,2}/gm) ?? []).toEqual([]);
    expect(status).toBe(0);
  }
  const text = execFileSync("pdftotext", ["-raw", "all.pdf", "-"], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return text.split("NEXTTABLE");
}

/** A table is divided and wrapped, and its header repeated, so its digits are counted and not read in order. */
function expectWhole(tables, texts) {
  expect(texts).toHaveLength(tables.length + 1);
  const count = (text, digit) => text.split(digit).length;
  tables.forEach(({ grid }, index) => {
    const wanted = grid.flat().join(" ").normalize("NFKC");
    for (const digit of "0123456789")
      expect(count(texts[index], digit), `${digit} in ${grid[0]}`).toBeGreaterThanOrEqual(
        count(wanted, digit),
      );
  });
}

/** The numbers that begin lines, in order, are the updates' own, with none left out. */
function expectEveryUpdate({ grid }, text) {
  let next = 1;
  for (const [number] of text.matchAll(/(?<=^\f?)\d+\b/gm)) if (Number(number) === next) next++;
  expect(next - 1, grid[0].join()).toBeGreaterThanOrEqual(grid.length - 2);
}

async function examplesIn(language, mostUpdates, mostVisits) {
  const tables = [];
  for (const name of presetNames)
    tables.push(...(await tablesOf(preset(name), mostUpdates, mostVisits, language)));
  return tables;
}

function expectPublished(tables, points?) {
  const texts = compiled(tables, points);
  expectWhole(tables, texts);
  for (let index = 0; index < tables.length; index += 2) expectEveryUpdate(tables[index], texts[index]);
  return texts.join();
}

test("both tables of every example compile with pdflatex", async () => {
  const tables = await examplesIn("en", 5000, 300);
  expect(needsOf(tables[0]).program).toBe("pdflatex");
  expectPublished(tables);
});

test.each([
  ["ja", "JP", 11, "ステップ目まで"],
  ["zh", "SC", 12, "本表只列出"],
])("and in %s, with the font for %s, at %i points", async (language, region, points, cut) => {
  await loadFigureWords(language);
  await loadPageWords(language);
  const tables = await examplesIn(language, 60, 20);
  expect(needsOf(tables[0]).preamble).toContain(`Noto Serif CJK ${region}`);
  expect(expectPublished(tables, points).replace(/\s/g, "")).toContain(cut);
});

test("5,000 rows, many columns, many classes and awkward names lose nothing", async () => {
  const rows = (count, columns, scale = 1) =>
    times(count, (row) => times(columns, (column) => (((row * 7 + column * 13) % 19) - 9.25) * scale));
  const scene = (x, y, view = {}) => ({ data: toDataset({ x, y }), options: { maxEpochs: 2 }, view });
  const names = ["\\input{a} $&#%_^~", "[<b>|]", "W".repeat(60), "Größe ≠ ω₁", "* a name of several words"];
  const symbols = { weights: "\\v%", input: "x₁", bias: "b²'", label: "y_", output: "ŷ" };
  const tables = [
    ...(await tablesOf(sceneOf('preset="xor" max-epochs="2000"'), 5000, 5)),
    ...(await tablesOf(scene(rows(2, 784), [0, 1]), 2, 2)),
    ...(await tablesOf(scene(rows(30, 3), times(30, Number)), 4, 4)),
    ...(await tablesOf(scene(rows(5, 2), names, { symbols }), 4, 4)),
    ...(await tablesOf(scene(rows(4, 3, 1.234567e-9), [0, 1, 1, 0]), 4, 4)),
    ...(await tablesOf(scene(rows(4, 3, 123456789), [0, 1, 1, 0]), 4, 4)),
  ];
  const text = expectPublished(tables);
  expect(text).toMatch(/This table is cut after step 5,000 of [\d,]+\./);
  expect(text).toContain("[<b>|]");
});
