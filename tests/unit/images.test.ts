import { expect, test } from "vitest";
import { renderSvg } from "../../web/figure/index.ts";
import { decodeLink, encodeLink } from "../../web/scene/link.ts";
import { imageSide } from "../../web/scene/pixels.ts";
import { fetchPreset, preset } from "../../web/scene/presets.ts";
import { seededRandom } from "../../web/scene/random.ts";
import { rowFromStrokes } from "../../web/views/images/ink.ts";
import { sentenceOf } from "./helpers/figure.ts";

await fetchPreset("digits");
const digits = preset("digits");

test("digits are pictures, and a square number of measurements is not", () => {
  const x = Array.from({ length: 6400 }, seededRandom(1));
  expect(imageSide(digits.data)).toBe(28);
  for (const columns of [4, 16, 25, 64]) expect(imageSide({ x, columns })).toBeUndefined();
});

test("a link holds the digits whole", async () => {
  const { data, view } = await decodeLink(await encodeLink(digits));
  expect([data.x.join(), data.y, view]).toEqual([digits.data.x.join(), digits.data.y, digits.view]);
});

test("renderSvg draws images of the digits unasked, and of any square when asked", async () => {
  expect(await renderSvg({ preset: "digits", step: 1 })).toContain("Picture 1, and its update");
  expect(await renderSvg({ points: "1 0 0 1 a; 0 1 1 0 b", view: "images" })).toContain(
    "Every picture is classified rightly.",
  );
  await expect(renderSvg({ preset: "and", view: "images" })).rejects.toThrow("no picture");
});

test.each([
  [0, 255],
  [255, 0],
  [-1, 1],
])("a drawing is written as the data is, with %d for paper and %d for ink", (blank, full) => {
  const stroke = [0.1, 0.3].map((down) => [0.9, down]);
  const inRange = (ink) => blank + ink * (full - blank);
  const row = rowFromStrokes([stroke], { ...digits.data, x: digits.data.x.map(inRange) });
  for (const [at, ink] of rowFromStrokes([stroke], digits.data).entries())
    expect(row[at]).toBeCloseTo(inRange(ink), 6);
  expect([row[0], row[14 * 28 + 14]]).toEqual([blank, full]);
});

test("an update of blank pixels is written in symbols alone", async () => {
  const sentence = await sentenceOf('preset="digits" step="120"');
  expect(sentence).toContain("w[7] ← w[7] + ηx b[7] ← b[7] + η = 3 + 1 = 4");
});
