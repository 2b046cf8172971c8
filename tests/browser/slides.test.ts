import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { drive } from "./drive.ts";
import { useBrowser } from "./harness.ts";
import { project, publish, recipe, scriptFile } from "./recipes.ts";

const world = useBrowser();
const slideOf = (page) => page.evaluate(() => Reveal.getIndices().h);

/** The deck in the docs, turned to the slide with the figure. */
async function openDeck(viewport) {
  const folder = project({
    "index.html": recipe("reveal.js")[0],
    "perceptron-lab.js": scriptFile(),
    "favicon.ico": "",
  });
  for (const file of ["reveal.js", "reveal.css", "theme/serif.css"]) {
    cpSync(join("node_modules/reveal.js/dist", file), join(folder, "dist", file));
  }
  const page = await world.visit(await publish(folder), { viewport });
  await page.waitForFunction(() => Reveal.isReady());
  await page.keyboard.press("ArrowRight");
  const figure = drive(page);
  await figure.settle();
  await page.$eval("section.present", (slide) =>
    Promise.all(slide.getAnimations().map((move) => move.finished)),
  );
  return figure;
}

test("in reveal.js, keys that the figure uses do not turn the slide, and others do", async () => {
  const figure = await openDeck({ width: 1280, height: 800 });
  const { page } = figure;
  async function slideAfter(selector, ...keys) {
    await page.focus(`perceptron-lab >>> ${selector}`);
    const slides = new Set();
    for (const key of keys) {
      await page.keyboard.press(key);
      slides.add(await slideOf(page));
    }
    return [...slides];
  }
  const step = async () => {
    await figure.settle();
    return page.$eval("perceptron-lab >>> .scrubber input", (input) => input.valueAsNumber);
  };
  expect(await slideAfter(".scrubber input", "Home", "ArrowRight", "ArrowRight")).toEqual([1]);
  expect(await step()).toBe(2);
  expect(await slideAfter('[aria-label="Step forward"]', "Space")).toEqual([1]);
  expect(await step()).toBe(3);
  expect(await slideAfter("[part=plot]", "n", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space")).toEqual([1]);
  await figure.settle();
  expect((await figure.data()).y).toHaveLength(4);
  expect(await slideAfter("[part=plot]", "PageDown")).toEqual([2]);
});

test("under a deck's scale the plot is sharp, and a click lands where it is aimed", async () => {
  const figure = await openDeck({ width: 1920, height: 1200 });
  const { page } = figure;
  const canvas = await page.$("perceptron-lab >>> [part=plot]");
  const measure = () =>
    canvas.evaluate((plot) => {
      const { left, top, width } = plot.getBoundingClientRect();
      return { left, top, scale: width / plot.clientWidth, density: plot.width / width };
    });
  async function expectSharpAndTrue(scale, place) {
    const wanted = { scale: expect.closeTo(scale, 1), density: expect.closeTo(1, 1) };
    await expect.poll(measure, { timeout: 30_000 }).toMatchObject(wanted);
    const box = await measure();
    const [across, down] = await figure.get(
      (lab, at) => lab.panels.named("plot").plane.viewport.toPixels(at),
      place,
    );
    await page.mouse.click(box.left + across * box.scale, box.top + down * box.scale);
    await figure.settle();
    expect((await figure.data()).x.at(-1)).toEqual(place.map((at) => expect.closeTo(at, 1)));
  }
  await expectSharpAndTrue(1.65, [2, 3]);
  // The deck changes only its transform, so the figure's layout stays as it was.
  await page.setViewport({ width: 2400, height: 1500 });
  await expectSharpAndTrue(2, [4, 1]);
  expect(await slideOf(page)).toBe(1);
});
