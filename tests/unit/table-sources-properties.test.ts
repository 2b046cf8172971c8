// Random tables as pasted code and as workbooks, whole and damaged, and random choices among their columns.
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { datasetOf, sceneOf } from "../../web/page/open/adopt.ts";
import { Reading } from "../../web/page/open/reading.ts";
import { withChoice, withTicks } from "../../web/page/open/selection.ts";
import { toData } from "../../web/scene/dataset.ts";
import { parseScene, writeScene } from "../../web/scene/stored.ts";
import { say } from "../../web/text/text.ts";
import { anyOf, checkRefusal, flawIn, forSeeds, markup, someOf } from "./helpers/fuzz.ts";
import { between, times } from "./helpers/random.ts";

const { signal } = new AbortController();

function randomPoints(random) {
  const labels = anyOf(random, [
    [-1, 1],
    [0, 1, 2],
    ["yes", "no"],
    ["猫", "a, b", markup, "[#]"],
  ]);
  const number = () => between(random, -999, 999) / anyOf(random, [1, 1, 100, 1e9]);
  const columns = between(random, 2, 4);
  const y = times(between(random, 2, 4) * labels.length, (row) => labels[row % labels.length]);
  return { x: y.map(() => times(columns, number)), y };
}

/** In one of the forms of docs/pasting.md. */
function asCode(random, { x, y }) {
  const comma = anyOf(random, [",", ", ", ",\n  ", ", # a [note\n"]);
  const list = (items) => `[${items.join(comma)}${anyOf(random, ["", ","])}]`;
  const labels = y.map((label) => JSON.stringify(label));
  const rows = x.map((row, index) => [...row, labels[index]]);
  const columnsOf = (lines) => lines[0].map((_, column) => lines.map((line) => line[column]));
  const key = (column) => (column < x[0].length ? `"c${column}"` : '"label"');
  const record = (values) => `{${values.map((value, column) => `${key(column)}: ${value}`).join(", ")}}`;
  const forms = [
    () => list(rows.map(list)),
    () => `data = ${list(x.map((row, index) => `((${row}), ${labels[index]})`))}`,
    () => list(rows.map(record)),
    () => `df = pd.DataFrame(${record(columnsOf(rows).map(list))})`,
    () =>
      `import numpy as np\nX = np.array(${list(x.map(list))}, dtype=float)\ny = np.array(${list(labels)})`,
    () => `y = ${list(labels)}\nX = np.array(${list(columnsOf(x).map(list))}).T`,
    () => `X = np.array(${list(x.flat())}).reshape(-1, ${x[0].length})\ny = ${list(labels)}`,
    () => `X = [${x.map((row) => row.join(" ")).join("; ")}];\ny = [${labels.join("; ")}];`,
    () => JSON.stringify({ x, y }, null, anyOf(random, [0, 2])),
  ];
  return anyOf(random, forms)();
}

/** A worksheet's XML, with the table somewhere near its corner. */
function asWorksheet(random, { x, y }) {
  const [top, left] = [between(random, 1, 3), between(random, 0, 2)];
  const header = [...x[0].map((_, column) => `c${column}`), "label"];
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const cell = (value, place) =>
    typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  const rows = [header, ...x.map((row, index) => [...row, y[index]])].map(
    (values, row) =>
      `<row r="${top + row}">${values.map((value, column) => cell(value, "ABCDEFG"[left + column] + (top + row))).join("")}</row>`,
  );
  return `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`;
}

const workbookOf = (worksheet) =>
  zipSync(
    {
      "xl/workbook.xml": strToU8(
        '<workbook xmlns:r="r"><sheets><sheet name="a" sheetId="1" r:id="s"/></sheets></workbook>',
      ),
      "xl/_rels/workbook.xml.rels": strToU8(
        '<Relationships><Relationship Id="s" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
      ),
      "xl/worksheets/sheet1.xml": strToU8(worksheet),
    },
    { mtime: "2020-01-01" },
  );

/** Cut short, or with a stretch left out or written twice. Takes text or bytes. */
function damaged(random, whole) {
  const from = between(random, 0, whole.length);
  const to = from + anyOf(random, [1, 1, 3, 20]);
  const [end, resume] = anyOf(random, [
    [from, whole.length],
    [from, to],
    [to, from],
  ]);
  const parts = [whole.slice(0, end), whole.slice(resume)];
  return typeof whole === "string" ? parts.join("") : Buffer.concat(parts);
}

/** A table such as people keep: with ids, words, gaps and a line of totals. */
function untidyTable(random) {
  const kinds = [
    (row) => row + 1,
    () => between(random, -50, 50) / 10,
    () => `"${between(random, 1, 99)},${between(random, 100, 999)}"`,
    () => between(random, 0, 1),
    () => anyOf(random, ["sun", "rain", "<u>&"]),
    () => anyOf(random, ["", "?", 1, 2, 3, 4]),
    (row) => `name ${row}`,
    () => 7,
  ];
  const columns = times(between(random, 2, 6), () => anyOf(random, kinds));
  const header = columns.map(() => anyOf(random, ["id", "label", "a", "b", "c", "", "<u>&"]));
  const rows = times(between(random, 2, 25), (row) => columns.map((cell) => cell(row)));
  const total = columns.map((_, column) => (column === 0 ? "Total" : 100));
  return [...someOf(random, [header], 0.8), ...rows, ...someOf(random, [total], 0.3)].join("\n");
}

async function read(contents) {
  const reading = new Reading([new Blob([contents])]);
  await reading.read(signal, () => {}).catch(checkRefusal);
  return reading;
}

/** What the dialog would show can be said, and what it would open can be saved. */
function expectSound({ table, doubts }) {
  if (!table) return;
  const reasons = [
    ...[...table.skipped, ...table.ignored].map(({ reason }) => reason),
    ...doubts.flatMap(({ question, answers }) => [question, ...answers.map(({ label }) => label)]),
    ...table.notes,
  ];
  expect(flawIn(reasons.map(({ text, values }) => say("en", text, ...values)).join("\n"))).toBeUndefined();
  expect(table.features).not.toContain(table.label);
  const scene = sceneOf(table, false);
  expect(parseScene([...writeScene(scene)].join(""))).toEqual(scene);
}

const formats = {
  code: [asCode, (code) => code],
  "a workbook": [asWorksheet, workbookOf],
};

test.each(Object.keys(formats))("points written as %s read back, and damage is read or refused", (format) =>
  forSeeds(100, async (random, note) => {
    const [write, pack] = formats[format];
    const points = randomPoints(random);
    const written = write(random, points);
    note(written);
    const { table } = await read(pack(written));
    expect(table && toData(datasetOf(table))).toEqual(points);
    expectSound(await read(pack(damaged(random, written))));
    expectSound(await read(damaged(random, pack(written))));
  }),
);

test("whatever is chosen among the columns is obeyed or refused", async () => {
  const obeyed = await forSeeds(150, async (random, note) => {
    const text = untidyTable(random);
    note(text);
    const reading = await read(text);
    let tables = 0;
    for (let done = 0; done < 6 && reading.sheet; done++) {
      const { sheet, selection, doubts } = reading;
      const column = between(random, 0, sheet.columns.length - 1);
      const doubt = anyOf(random, doubts);
      const answer = doubt && random() < 0.5 ? anyOf(random, doubt.answers) : undefined;
      const choices = [
        withChoice(selection, { label: column }),
        withChoice(selection, { categories: random() < 0.5 }),
        withTicks(selection, [column], true),
        withTicks(selection, [column], false),
      ];
      if (answer) reading.answer(doubt, answer);
      else reading.select(anyOf(random, choices));
      const { choice, ticks } = reading.selection;
      note([choice, ...ticks]);
      await (answer?.reread ? reading.read(signal, () => {}) : reading.choose(sheet, signal)).catch(
        checkRefusal,
      );
      expectSound(reading);
      const { table } = reading;
      if (!table) continue;
      tables++;
      expect(table.label).toBe(choice.label ?? table.label);
      for (const [ticked, isOn] of ticks)
        expect(table.features.includes(ticked), `column ${ticked}`).toBe(isOn && ticked !== table.label);
    }
    return tables;
  });
  expect(obeyed.filter(Boolean).length).toBeGreaterThan(obeyed.length / 2);
});
