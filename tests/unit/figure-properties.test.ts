import { expect, test } from "vitest";
import { renderSvg } from "../../web/figure/index.ts";
import { readableAttributes } from "../../web/page/export/readable.ts";
import { encodeLink } from "../../web/scene/link.ts";
import { say } from "../../web/text/text.ts";
import { viewNames } from "../../web/views/list.ts";
import { randomAttributes, sceneFrom, spoiled } from "./helpers/attributes.ts";
import { anyOf, checkRefusal, flawIn, forSeeds } from "./helpers/fuzz.ts";

const views = ["plot", "plot", "neuron", ...viewNames.filter((name) => name !== "options")];

function randomFrame(random) {
  const width = anyOf(random, [undefined, undefined, 40, 200, 1500]);
  return { view: anyOf(random, views), width, height: anyOf(random, [undefined, undefined, 40, 300]) };
}

/** Undefined where it is refused. */
async function soundPicture(request) {
  const svg = await renderSvg(request).catch(checkRefusal);
  if (!svg) return undefined;
  expect(flawIn(svg)).toBeUndefined();
  expect(svg).not.toMatch(/<u>|&(?!#?\w+;)|\b(width|height|r|font-size)="-/);
  return svg;
}

/** Runs `check` on each seed's picture, and gives the share of seeds that had one. */
async function sharePictured(count, makeRequest, check = async () => {}) {
  const pictured = await forSeeds(count, async (random, note) => {
    const request = makeRequest(random);
    note(request);
    const svg = await soundPicture(request);
    if (svg) await check(request, svg);
    return svg;
  });
  return pictured.filter(Boolean).length / pictured.length;
}

test("any attributes give a sound picture or a refusal, and Share's link and tag give the same picture", async () => {
  const makeRequest = (random) => ({ ...randomAttributes(random), ...randomFrame(random) });
  const share = await sharePictured(200, makeRequest, async (request, svg) => {
    const { view, width, height, lang = "en", theme, alt, ...attributes } = request;
    const inLanguage = (...parts) => say(lang, ...parts);
    const scene = await sceneFrom(attributes, inLanguage);
    const frame = { view, width, height, lang, theme, alt };
    expect(await renderSvg({ ...frame, scene: await encodeLink(scene) }), "by link").toBe(svg);
    const readable = readableAttributes(scene, inLanguage);
    if (readable) expect(await renderSvg({ ...frame, ...readable, tab: scene.view.tab }), "by tag").toBe(svg);
  });
  expect(share).toBeGreaterThan(0.4);
});

test("a slip in any attribute gives a sound picture or a refusal", async () => {
  const makeRequest = (random) => ({ ...spoiled(random, randomAttributes(random)), ...randomFrame(random) });
  expect(await sharePictured(200, makeRequest)).toBeGreaterThan(0.1);
});

test.each([1e200, 1e-200])("distances to the line are the same at a rate of %d as at 1", async (rate) => {
  const distancesAt = async (rate) => {
    const svg = await renderSvg({
      preset: "welcome",
      step: 1,
      rate,
      distances: true,
      hide: "arrow numbers axes",
    });
    return svg.match(/font-size="11">(\d\.\d+|NaN)</g);
  };
  const plain = await distancesAt(1);
  expect(plain.length).toBeGreaterThan(0);
  expect(await distancesAt(rate)).toEqual(plain);
});
