import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readTable } from "../../web/table/index.ts";
import { LabError } from "../../web/text/text.ts";

test("a written table reads back", () => {
  const number = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
    fc.integer({ min: -999, max: 999 }).map((value) => value / 100),
  );
  const label = fc.constantFrom("a", "b c", "d,e", 'f"g', "h;i", "j\nk", "猫", "+");
  const table = fc
    .integer({ min: 1, max: 5 })
    .chain((width) =>
      fc.array(fc.tuple(fc.array(number, { minLength: width, maxLength: width }), label), { minLength: 1 }),
    );
  const style = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", " "),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    quotes: fc.boolean(),
    decimalMark: fc.constantFrom(".", ","),
  });
  const roundTrip = fc.property(table, style, (rows, style) => {
    const featureNames = rows[0][0].map((_, column) => `x${column + 1}`);
    const written = (value: number) => String(value).replace(".", style.decimalMark);
    const cells = rows.map(([x, y]) => [...x.map(written), y]);
    expect(readTable(Papa.unparse([[...featureNames, "label"], ...cells], style))).toMatchObject({
      x: rows.map(([x]) => x),
      y: rows.map(([, y]) => y),
      featureNames,
      skipped: [],
      ignored: [],
    });
  });
  fc.assert(roundTrip, { seed: 1, numRuns: Number(process.env.RUNS ?? 300) });
});

test("any text gives a sound table or a LabError", () => {
  const token = fc.oneof(
    fc.constantFrom(...',,,;\t  \n\n\r""\'#%:.-?|{}\0\ufeff0112a'),
    fc.constantFrom("1,2,a\n", "1 1:2\n", "@attribute a real\n", "@data\n", "id", "label", "1e999", "NA"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const column = fc.option(fc.integer({ min: -1, max: 3 }), { nil: undefined, freq: 2 });
  const header = fc.constantFrom(undefined, true, false);
  const sound = fc.property(fc.array(token, { size: "medium" }), column, header, (tokens, label, header) => {
    try {
      const { x, y, featureNames } = readTable(tokens.join(""), { label, header });
      expect(y).toHaveLength(x.length);
      expect(y).not.toContain(undefined);
      expect(x.every((row) => row.length === featureNames.length && row.every(Number.isFinite))).toBe(true);
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
    }
  });
  fc.assert(sound, { seed: 1, numRuns: Number(process.env.RUNS ?? 1500) });
});
