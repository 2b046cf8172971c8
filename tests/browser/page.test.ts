import { describe, expect, test } from "vitest";
import { captions } from "../../web/explain/captions.ts";
import { allPresetNames as presetNames } from "../../web/scene/presets.ts";
import { pressInHeader } from "./drive.ts";
import { phone, useBrowser } from "./harness.ts";
import { openList } from "./saved-work.ts";

const world = useBrowser();

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const textOf = ({ page }, selector) => page.$eval(selector, (node) => node.textContent.trim());
const playerOf = (figure) => figure.get(({ store: { player } }) => [player.isPlaying, player.step]);
const untilStep = ({ page }, step) =>
  page.waitForFunction(
    (step) => document.querySelector("perceptron-lab").store.player.step >= step,
    {},
    step,
  );

describe("a first visit", () => {
  test("plays the snacks once, then uses no CPU, and saves nothing", async () => {
    const figure = await world.firstVisit();
    const { page } = figure;
    expect(await textOf(figure, "#title")).toBe("Snacks");
    await untilStep(figure, 1);
    expect((await playerOf(figure))[0]).toBe(true);
    await figure.settle();
    expect(await playerOf(figure)).toEqual([false, 6]);
    await pause(1500);
    const before = await page.metrics();
    await pause(1000);
    const after = await page.metrics();
    for (const name of ["ScriptDuration", "LayoutCount", "RecalcStyleCount"])
      expect(after[name], name).toBe(before[name]);
    await page.reload();
    await page.waitForSelector("perceptron-lab >>> [part=plot]", { visible: true });
    expect(await playerOf(figure)).toEqual([false, 6]);
    expect(await openList(figure)).toEqual([]);
  });

  test.each([
    ["a touch", ({ page }) => page.tap("h1")],
    ["a key", ({ page }) => page.keyboard.press("Shift")],
    ["the pause button", ({ page }) => page.tap("perceptron-lab >>> button.pause")],
  ])("is stopped by %s", async (_, interrupt) => {
    const figure = await world.firstVisit({ viewport: phone });
    await untilStep(figure, 1);
    await interrupt(figure);
    const [, step] = await playerOf(figure);
    await pause(1300);
    expect(await playerOf(figure)).toEqual([false, step]);
    expect(step).toBeLessThan(6);
  });

  test("waits at the start under reduced motion", async () => {
    const prepare = (page) =>
      page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    const figure = await world.firstVisit({ prepare });
    await pause(1300);
    expect(await playerOf(figure)).toEqual([false, 0]);
  });

  test("is not played to someone who has work", async () => {
    const first = await world.lab();
    await first.clickAt(-4, -4);
    await openList(first);
    const second = await world.firstVisit({ context: first.page.browserContext() });
    expect((await playerOf(second))[0]).toBe(false);
    expect(await second.data()).toEqual(await first.data());
  });
});

test("?example= opens that example, leaves the address, and refuses an unknown name", async () => {
  const figure = await world.open(`${world.host.site}?example=xor&lang=en`);
  expect([await textOf(figure, "#title"), figure.page.url()]).toEqual(["XOR", `${world.host.site}?lang=en`]);
  await figure.page.goto(`${world.host.site}?example=nor`);
  await figure.page.waitForSelector("#notice .error");
  expect(await textOf(figure, "#notice .error")).toContain('"nor"');
});

describe("the gallery", () => {
  test("is fetched when asked for, and shows every example with its sentence and its picture", async () => {
    const figure = await world.lab();
    const { page } = figure;
    world.host.requests.length = 0;
    await figure.example("work");
    expect(world.host.requests.some((path) => path.includes("/gallery-"))).toBe(true);
    const cards = await page.$$eval(".card", (all) =>
      all.map((card) => [card.dataset.example, card.querySelector("small").textContent]),
    );
    expect(cards.sort()).toEqual(presetNames.map((name) => [name, captions[name].english]).sort());
    await page.waitForSelector("[data-example=xor] .drawn");
    expect(await page.$("[data-example=omega-three-all] .drawn")).toBeNull();
    const pictures = new Set();
    for (const name of presetNames) {
      await page.focus(`[data-example=${name}]`);
      const canvas = await page.waitForSelector(`[data-example=${name}] .drawn`);
      pictures.add(await canvas.evaluate((drawn) => drawn.toDataURL()));
    }
    expect(pictures.size).toBe(presetNames.length);
  });

  test("opens an example by mouse, as one step of undo, and the header names it", async () => {
    const figure = await world.lab();
    await figure.example("li-hang");
    expect((await figure.result()).updates).toBe(7);
    expect(await textOf(figure, "#title")).toBe("Li Hang, example 2.1");
    await figure.press("Undo");
    expect(await textOf(figure, "#title")).toBe("First picture");
  });

  test("opens an example by touch", async () => {
    const figure = await world.lab({ viewport: phone });
    await figure.page.tap("#examples");
    await (await figure.page.waitForSelector("[data-example=moons]")).tap();
    await expect.poll(() => textOf(figure, "#title")).toBe("Moons");
  });

  test("works by keyboard, and changes nothing before Enter", async () => {
    const figure = await world.lab();
    const { page } = figure;
    await page.focus("#examples");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await page.waitForSelector("[data-example=welcome]:focus");
    for (const [key, name] of Object.entries({ ArrowDown: "or", ArrowLeft: "and", ArrowUp: "snacks" })) {
      await page.keyboard.press(key);
      expect(await page.evaluate(() => document.activeElement.dataset.example)).toBe(name);
    }
    expect((await figure.data()).y).toHaveLength(12);
    await page.keyboard.press("Enter");
    await page.waitForSelector("#examples:focus");
    expect((await figure.data()).y).toHaveLength(10);
  });

  test("pictures a large piece of work", async () => {
    const figure = await world.lab();
    await figure.get((lab) => {
      const x = Float64Array.from({ length: 100_000 }, (_, index) => Math.sin(index * index));
      lab.data = { x, columns: 2, y: Array.from({ length: 50_000 }, (_, row) => x[2 * row] > 0) };
    });
    await openList(figure);
    const canvas = await figure.page.waitForSelector(".entry .drawn");
    expect(await canvas.evaluate(({ width }) => width)).toBeGreaterThan(200);
  });
});

describe("the language", () => {
  test("is remembered, unless the address names one", async () => {
    const { page } = await world.lab();
    await page.select(".language select", "ja");
    const languageAt = async (query) => {
      const other = await world.open(world.host.site + query, { context: page.browserContext() });
      return other.page.evaluate(() => document.documentElement.lang);
    };
    expect(await languageAt("?example=and")).toBe("ja");
    expect(await languageAt("?example=and&lang=zh")).toBe("zh-Hans");
  });

  test("can be chosen where storage is refused", async () => {
    const refuse = () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Refused", "SecurityError");
        },
      });
    const figure = await world.lab({ prepare: (page) => page.evaluateOnNewDocument(refuse) });
    await figure.page.select(".language select", "zh");
    await expect.poll(() => textOf(figure, "#share")).toBe("分享");
  });
});

describe("the frame", () => {
  const plotBox = (figure) =>
    figure.get((lab) => lab.shadowRoot.querySelector("[part=plot]").getBoundingClientRect().toJSON());

  test.each(["en", "ja", "zh"])(
    "on a phone, the plot starts within 110 px and fills the width (%s)",
    async (lang) => {
      const figure = await world.open(`${world.host.site}?example=snacks&lang=${lang}`, { viewport: phone });
      const { top, width } = await plotBox(figure);
      expect(top).toBeLessThanOrEqual(110);
      expect([width, await figure.page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
        375, 375,
      ]);
    },
  );

  test("from 1280 × 720 the figure fits the window, and grows with it", async () => {
    const figure = await world.open(`${world.host.site}?example=snacks`);
    const heights = [];
    for (const [width, height] of [
      [1280, 720],
      [1600, 900],
      [1920, 1080],
      [2560, 1440],
    ]) {
      await figure.page.setViewport({ width, height });
      await figure.settle();
      const size = await figure.page.$eval("html", (root) => [root.scrollWidth, root.scrollHeight]);
      expect(size).toEqual([width, height]);
      heights.push(await figure.page.$eval("h1", (name) => name.getBoundingClientRect().height));
    }
    expect(heights.slice(1).every((height, index) => height > heights[index])).toBe(true);
  });

  test("on a touch screen no field of a dialog is under 16 px", async () => {
    const figure = await world.lab({ viewport: phone });
    const openers = [
      () => pressInHeader(figure, "#share"),
      () => pressInHeader(figure, "#open"),
      () => figure.example("generate"),
      () => figure.repeat(),
    ];
    for (const open of openers) {
      await open();
      await figure.page.waitForSelector("dialog :is(select, textarea)");
      const sizes = await figure.page.$$eval("dialog :is(select, textarea)", (fields) =>
        fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)),
      );
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
      await figure.page.keyboard.press("Escape");
      await figure.page.waitForSelector("dialog", { hidden: true });
    }
  });
});
