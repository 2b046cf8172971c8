import { expect, test, vi } from "vitest";
import { loadEngine } from "../../web/engine/module.ts";
import { renderSvg } from "../../web/figure/index.ts";
import { readableAttributes } from "../../web/page/export/readable.ts";
import { Run } from "../../web/run/run.ts";
import { readPoints } from "../../web/scene/attributes.ts";
import { encodeLink } from "../../web/scene/link.ts";
import { preset, presetNames } from "../../web/scene/presets.ts";
import { withOptions } from "../../web/scene/scene.ts";
import { say } from "../../web/text/text.ts";

const sizeOf = (svg) =>
  svg
    .match(/ width="(\d+)" height="(\d+)"/)
    .slice(1)
    .map(Number);
const idsOf = (svg) => [...svg.matchAll(/ id="(.*?)"/g)].map(([, id]) => id);

test("plain values, attribute texts and a link give one picture", async () => {
  const texts = {
    points: "3,3,1; 4,3,1; 1,1,-1",
    start: "1, 0, -1",
    "max-epochs": "2",
    hide: "grid axes",
    names: "a; b",
  };
  const values = {
    points: [
      [3, 3, 1],
      [4, 3, 1],
      [1, 1, -1],
    ],
    start: [1, 0, -1],
    maxEpochs: 2,
    hide: ["grid", "axes"],
    names: ["a", "b"],
    step: undefined,
  };
  expect(await renderSvg(values)).toBe(await renderSvg(texts));
  expect(await renderSvg({ ...values, maxEpochs: 1 })).not.toBe(await renderSvg(texts));
  expect(await renderSvg({ scene: await encodeLink(preset("xor")) })).toBe(
    await renderSvg({ preset: "xor" }),
  );
});

test("a plot with no controls has just the size asked for, and a table is scaled to its width", async () => {
  expect(sizeOf(await renderSvg({ controls: "none", width: 300, height: 200 }))).toEqual([300, 200]);
  expect(sizeOf(await renderSvg({ view: "steps", width: 300 }))[0]).toBe(300);
});

test("pictures of one line share no id", async () => {
  const pictures = [{}, { alt: "Another" }, { controls: "none" }, { theme: "dark" }];
  const ids = (await Promise.all(pictures.map((own) => renderSvg({ preset: "and", ...own })))).flatMap(idsOf);
  expect(ids.length).toBeGreaterThanOrEqual(pictures.length);
  expect(new Set(ids).size).toBe(ids.length);
});

test.each([
  [{ colour: "red" }, '"colour"'],
  [{ width: "wide" }, "width"],
  [{ theme: "blue" }, "light, dark, auto"],
  [{ rate: -1 }, "rate"],
  [{ view: "options" }, 'no picture of "options"'],
  [{ view: "pairs" }, "plot, neuron"],
  [{ points: "1,1,a", view: "curves" }, "two classes"],
  [{ weights: "1, 2, 3, 4" }, "2 weights"],
  ["and", "attributes"],
])("%o is refused", async (attributes, cause) => {
  await expect(renderSvg(attributes)).rejects.toThrow(cause);
});

test("the run is freed, also after an error", async () => {
  const close = vi.spyOn(Run.prototype, "close");
  await renderSvg();
  await expect(renderSvg({ weights: "1, 2, 3, 4" })).rejects.toThrow();
  expect(close).toHaveBeenCalledTimes(2);
});

test("Share writes attributes where they are short and read back as the scene", async () => {
  await loadEngine();
  const readable = (scene) => readableAttributes(scene, (...message) => say("en", ...message));
  for (const name of presetNames) expect(readable(preset(name))).toEqual({ preset: name });
  expect(readable(withOptions(preset("and"), { rate: 0.5 }))).toEqual({ preset: "and", rate: "0.5" });
  const own = { data: readPoints("1 2 a; 3 4 b"), options: { order: "restart" }, view: {} };
  expect(readable(own)).toEqual({ points: "1,2,a; 3,4,b", order: "restart" });
  expect(readable({ ...own, data: { ...own.data, classes: ["a, b", "c"] } })).toBeUndefined();
  const { data } = preset("moons");
  expect(readable({ ...own, data: { ...data, x: data.x.map((x) => x + 1) } })).toBeUndefined();
});
