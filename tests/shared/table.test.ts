import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { separability, train } from "../../web/engine/index.ts";
import { atOnce } from "../../web/engine/slices.ts";
import { chooseTable } from "../../web/table/choose.ts";
import { readTable } from "../../web/table/index.ts";
import { readSheet } from "../../web/table/sheet.ts";

const folder = new URL("../../../shared/data/", import.meta.url);

test.each<[file: string, features: number, label: number, counts: number[], ignored?: number[]]>([
  ["iris.csv", 4, 4, [50, 50, 50]],
  ["iris.data", 4, 4, [50, 50, 50]],
  ["Iris-kaggle.csv", 4, 5, [50, 50, 50], [0]],
  ["Iris-excel-bom.csv", 4, 4, [50, 50, 50]],
  ["iris.arff", 4, 4, [50, 50, 50]],
  ["penguins.csv", 4, 0, [151, 68, 123], [1, 6]],
  ["sonar.all-data.csv", 60, 60, [111, 97]],
  ["wdbc.data", 30, 1, [357, 212], [0]],
  ["wine.data", 13, 0, [59, 71, 48]],
  ["data_banknote_authentication.txt", 4, 4, [762, 610]],
  ["winequality-red.csv", 11, 11, [10, 53, 681, 638, 199, 18]],
  ["optdigits.tes", 64, 64, [178, 182, 177, 183, 181, 182, 181, 179, 174, 180]],
  ["heart_scale", 13, 0, [150, 120]],
])("%s opens with no setting changed", async (file, columns, label, counts, ignored = []) => {
  const bytes = readFileSync(new URL(file, folder));
  const table = atOnce(chooseTable(await readSheet(new Blob([bytes]))));
  expect(table).toMatchObject({ columns, label, counts, notes: [], doubts: [] });
  expect(table.ignored.map(({ column }) => column)).toEqual(ignored);
  expect(table.skipped.map(({ line }) => line)).toEqual(file === "penguins.csv" ? [5, 341] : []);
  expect(readTable(bytes.toString()).x.flat()).toEqual([...table.x]);
});

test("penguins.csv needs no header to find its label", () => {
  const rows = readFileSync(new URL("penguins.csv", folder), "utf8").replace(/.*\n/, "");
  expect(readTable(rows).y[0]).toBe("Adelie");
});

const cases = JSON.parse(readFileSync(new URL("../tables.json", folder), "utf8"));
const causes = {
  "a row has several labels": /a row has several labels/,
  "it holds labels and no features": /holds labels and no features/,
};

test("tables.json is whole", () => expect(cases).toHaveLength(34));

for (const { name, text, options, expect: wanted } of cases) {
  test(`tables.json: ${name}`, async () => {
    const { refusedFor, positive, separable, noteMentions, skippedLines, ...fields } = wanted;
    if (refusedFor) {
      expect(causes).toHaveProperty([refusedFor]);
      expect(() => readTable(text, options)).toThrow(causes[refusedFor as keyof typeof causes]);
      return;
    }
    const table = readTable(text, options);
    expect(table).toMatchObject(fields);
    if (skippedLines) expect(table.skipped.map(({ line }) => line)).toEqual(skippedLines);
    if (noteMentions) expect(table.notes?.join()).toContain(noteMentions);
    if (positive) expect((await train(table)).classes.at(-1)).toBe(positive);
    if (separable !== undefined) expect(await separability(table)).toMatchObject({ separable });
  });
}
