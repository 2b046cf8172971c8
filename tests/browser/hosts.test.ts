import { expect, test } from "vitest";
import { encodeLink } from "../../web/scene/link.ts";
import { preset } from "../../web/scene/presets.ts";
import { useBrowser } from "./harness.ts";
import { script } from "./host.ts";

const world = useBrowser();
const firefox = useBrowser("firefox", { "privacy.resistFingerprinting": true });
const tag = '<perceptron-lab views="plot"></perceptron-lab>';

test("scene takes a link as a string, and nothing as its removal, as React and Vue set it", async () => {
  const figure = await world.embed("");
  const assign = async (properties) => {
    await figure.get((lab, given) => void Object.assign(lab, given), properties);
    await figure.page.waitForFunction(() => document.querySelector("perceptron-lab").result);
    return (await figure.data()).y.length;
  };
  expect(await assign({ scene: await encodeLink(preset("li-hang")) })).toBe(3);
  expect(await assign({ scene: null })).toBe(12);
  expect(await assign({ data: { x: [[1], [2]], y: [0, 1] } })).toBe(2);
  expect(await assign({ data: null })).toBe(12);
});

test.each([
  "display:flex;justify-content:center",
  "display:flex;flex-direction:column;align-items:center",
  "display:grid;place-items:center",
  "display:table;margin:auto",
  "display:inline-block",
])("in a wrapper with %s the figure has a width, and fits a phone", async (style) => {
  const url = world.host.post(`${script}<div style="${style}">${tag}</div>`);
  for (const [width, wanted] of [
    [1280, 720],
    [375, 359],
  ]) {
    const figure = await world.open(url, { viewport: { width, height: 800 } });
    expect(await figure.get((lab) => lab.offsetWidth)).toBe(wanted);
  }
});

const inkOf = (figure) =>
  figure.get((lab) => getComputedStyle(lab.shadowRoot.querySelector(".layout")).color);
const [darkInk, lightInk] = ["rgb(28, 32, 39)", "rgb(233, 235, 239)"];

test.each([
  ["color:#999", darkInk],
  ["color:#999;background:#111", lightInk],
  ["color:#ccc;background:linear-gradient(#000,#224)", lightInk],
  ["color:#444;background:oklch(0.98 0 0)", darkInk],
])("inside %s the controls can be seen", async (style, ink) => {
  const figure = await world.open(world.host.post(`${script}<figure style="${style}">${tag}</figure>`));
  expect(await inkOf(figure)).toBe(ink);
});

test("where a canvas cannot be read back, the colours are still the page's", async () => {
  const url = firefox.host.post(`${script}<div style="--perceptron-background:ivory">${tag}</div>`);
  for (let load = 0; load < 4; load++) {
    const figure = await firefox.open(url);
    const paper = await figure.get(
      (lab) => getComputedStyle(lab.shadowRoot.querySelector(".card")).backgroundColor,
    );
    expect([await inkOf(figure), paper]).toEqual([darkInk, "rgb(255, 255, 240)"]);
  }
});
