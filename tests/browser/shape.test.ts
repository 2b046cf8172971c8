import { expect, test } from "vitest";
import { reservedStyle } from "../../web/element/size.ts";
import { preset } from "../../web/scene/presets.ts";
import { withView } from "../../web/scene/scene.ts";
import { phone, useBrowser } from "./harness.ts";
import { script } from "./host.ts";

const world = useBrowser();
const tag = (attributes, child = "") => `<perceptron-lab ${attributes}>${child}</perceptron-lab>`;

/** Of every figure, the size of its tag or of one of its pieces. */
const sizes = (page, selector) =>
  page.$$eval(
    "perceptron-lab",
    (labs, selector) =>
      labs.map((lab) => {
        const { width, height } = (
          selector ? lab.shadowRoot.querySelector(selector) : lab
        ).getBoundingClientRect();
        return [width, height].map(Math.round);
      }),
    selector,
  );

const settleAll = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll("perceptron-lab")].every(
      (lab) => lab.store?.isSettled && !lab.isUpdatePending,
    ),
  );

async function post(body, width, withScript = script) {
  const viewport = { width, height: 6000 };
  const page = await world.visit(world.host.post(withScript + body), { viewport });
  if (withScript) await settleAll(page);
  return page;
}

test("with no controls a figure is just its picture, at 160 px", async () => {
  const views = ["", "views=neuron", "views=curves", "views=weights"];
  const page = await post(
    views.map((view) => tag(`preset=weight-space controls=none ${view}`)).join(""),
    176,
  );
  expect(await sizes(page, "canvas")).toEqual(await sizes(page));
  expect(await page.$$("perceptron-lab >>> :is(button, .tabs, .card, .status)")).toEqual([]);
});

test.each([320, 700, 1100])(
  "at %i px a figure fills the box that its style or its picture held",
  async (width) => {
    const shapes = [
      {},
      { controls: [] },
      { controls: ["player"] },
      { views: ["neuron"] },
      { views: ["steps"] },
      { views: ["plot", "steps"] },
    ];
    const tags = shapes.map((view) => {
      const attributes = Object.entries(view).map(([name, list]) => `${name}="${list.join(" ") || "none"}"`);
      return tag(
        `preset=snacks ${attributes.join(" ")} style="${reservedStyle(withView(preset("snacks"), view))}"`,
      );
    });
    tags.push(
      tag('preset=xor controls=none style="display:block"', '<svg viewBox="0 0 5 3" width="100%"></svg>'),
    );
    const page = await post(tags.join(""), width, "");
    const before = await sizes(page);
    await page.addScriptTag({ url: "/sub/path/perceptron-lab.js" });
    await settleAll(page);
    expect(await sizes(page)).toEqual(before);
    expect(await sizes(page, ".layout")).toEqual(before);
  },
);

test("a child picture shows until the first draw, and not after", async () => {
  const child = '<svg viewBox="0 0 5 3" width="100%"></svg>';
  const page = await world.visit(
    world.host.post(`${script}<div style="height:3000px"></div>${tag("controls=none", child)}`),
  );
  const isVisible = () => page.$eval("svg", (svg) => svg.checkVisibility({ visibilityProperty: true }));
  expect(await page.$eval("perceptron-lab", (lab) => lab.hasUpdated)).toBe(false);
  expect(await isVisible()).toBe(true);
  await page.$eval("perceptron-lab", (lab) => lab.scrollIntoView());
  await settleAll(page);
  expect(await isVisible()).toBe(false);
});

test("steps, other points and weights by hand leave the height alone", async () => {
  const shapes = [
    "",
    "controls=sentence",
    "views=neuron",
    "views=steps",
    "views=weights",
    "views=curves controls=none",
  ];
  const page = await post(shapes.map((shape) => tag(`preset=li-hang ${shape}`)).join(""), 375);
  const before = await sizes(page);
  for (const [name, value] of [
    ["step", "2"],
    ["preset", "xor"],
    ["step", ""],
    ["weights", "1 1 -1"],
  ]) {
    await page.$$eval(
      "perceptron-lab",
      (labs, name, value) => labs.map((lab) => lab.setAttribute(name, value)),
      name,
      value,
    );
    await settleAll(page);
    expect(await sizes(page)).toEqual(before);
  }
});

test("without tools a tap edits nothing, and weights that the author set can be dragged under a scale", async () => {
  const figure = await world.embed('preset=snacks step=0 controls=player style="transform-origin:0 0"', {
    viewport: phone,
  });
  const { page } = figure;
  const stored = () =>
    figure.get(({ scene }) => [scene.data.y.length, scene.options.picks, scene.view.weights]);
  const onScreen = (place) =>
    page.$eval(
      "perceptron-lab",
      (lab, place) => {
        const canvas = lab.shadowRoot.querySelector("[part=plot]");
        const { left, top, width } = canvas.getBoundingClientRect();
        const { plane, grips } = lab.panels.named("plot");
        const [x, y] = place ? plane.viewport.toPixels(place) : grips.handles[0];
        return [left + (x * width) / canvas.clientWidth, top + (y * width) / canvas.clientWidth];
      },
      place,
    );
  const before = await stored();
  for (const place of [
    [-4, 4],
    [1, 3],
  ])
    await page.touchscreen.tap(...(await onScreen(place)));
  await figure.settle();
  expect(await stored()).toEqual(before);

  await figure.get((lab) => lab.setAttribute("weights", "1 0 0"));
  await figure.settle();
  await figure.get((lab) => lab.style.setProperty("scale", "0.8"));
  await page.waitForFunction(() => {
    const canvas = document.querySelector("perceptron-lab").shadowRoot.querySelector("[part=plot]");
    return Math.abs(canvas.width - devicePixelRatio * canvas.getBoundingClientRect().width) < 3;
  });
  const [x, y] = await onScreen();
  await page.touchscreen.touchStart(x, y);
  await page.touchscreen.touchMove(x + 40, y);
  await page.touchscreen.touchEnd();
  await figure.settle();
  const [rows, , { weights }] = await stored();
  expect(rows).toBe(10);
  expect(Math.abs(weights[1])).toBeGreaterThan(0.05);
});

test("the live figure takes its static picture's place without moving the text below", async () => {
  const { renderSvg } = await import("../../web/figure/index.ts");
  const svg = await renderSvg({ preset: "snacks", controls: "none", width: 680, height: 400 });
  const box = "display:block;max-width:680px;aspect-ratio:680/400";
  const post = `<perceptron-lab preset="snacks" controls="none" style="${box}">${svg}</perceptron-lab><p>Below`;
  const topOfText = (page) => page.$eval("body > p", (text) => text.offsetTop);
  const { page } = await world.open(world.host.post(script + post));
  expect(await topOfText(page)).toBe(await topOfText(await world.visit(world.host.post(post))));
});
