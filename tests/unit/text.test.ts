import { globSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { equation, sumOf } from "../../web/explain/notation.ts";
import { preset } from "../../web/scene/presets.ts";
import { readNumber, readTypedNumber, showNumber } from "../../web/text/number.ts";
import { chooseLanguage } from "../../web/text/text.ts";

test.each([
  [0.1 + 0.2, "0.3"],
  [-0, "0"],
  [-0.35375655, "−0.35375655"],
  [1 / 3, "0.3333"],
  [123456.789012345, "123457"],
  [6125653, "6125653"],
  [1e-7 / 3, "3.333e−8"],
  [1234567890123456, "1234567890123456"],
])("%d is shown as %s", (value, text) => {
  expect(showNumber(value)).toBe(text);
});

test("sums are written as by hand", () => {
  expect(
    sumOf([
      [-1, "x₁"],
      [0, "x₂"],
      [2.5, "mass"],
      [-1, ""],
    ]),
  ).toBe("−x₁ + 2.5·mass − 1");
  const model = { weights: [1, -2], bias: 0, classes: [0, 1] };
  expect(equation({ ...preset("xor"), options: { features: ["x1*x2", "x2^2"] } }, model)).toBe(
    "x₁x₂ − 2x₂² = 0",
  );
});

test("the first known language is chosen", () => {
  expect([chooseLanguage([null, "fr", "zh-Hans-CN", "ja"]), chooseLanguage(["de"])]).toEqual(["zh", "en"]);
});

const catalogues = globSync("web/**/translations.json").map((path) => [
  dirname(path),
  JSON.parse(readFileSync(path, "utf8")),
]);

test.each([...new Set(globSync("web/**/*.ts").map(dirname))])(
  "%s translates its messages, and no others",
  (folder) => {
    const code = globSync(`${folder}/*.ts`).map((path) => readFileSync(path, "utf8"));
    const marked = code.join("").matchAll(/(?<![.\w])text\(\s*(["'])(.*?)\1,?\s*\)/g);
    // The engine's messages are in the module that the build writes from it, with their quotes escaped.
    const english = [...marked].map((match) => match[2].replaceAll('\\"', '"'));
    const translated = Object.keys(Object.fromEntries(catalogues)[folder] ?? {});
    expect(new Set(translated)).toEqual(new Set(english));
  },
);

test("each message has one translation, with the same values in all three languages", () => {
  const entries = catalogues.flatMap(([, catalogue]) => Object.entries(catalogue));
  const valuesIn = (text) => [...new Set(text.match(/(?<=\{)\d/g))].sort();
  const last = new Map(entries);
  expect(entries.length).toBeGreaterThan(200);
  for (const [english, others] of entries) {
    expect(others.map(valuesIn), english).toEqual([valuesIn(english), valuesIn(english)]);
    expect(others, english).toEqual(last.get(english));
  }
});

test("only a typed number may be a fraction", () => {
  expect(["1/2", "−3 / 4", "１／８", "2.5"].map(readTypedNumber)).toEqual([0.5, -0.75, 0.125, 2.5]);
  expect(["1/0", "1/", "/2", "1/2/3", ""].map(readTypedNumber)).toEqual(Array(5).fill(Number.NaN));
  expect(readNumber("1/2")).toBeNaN();
});
