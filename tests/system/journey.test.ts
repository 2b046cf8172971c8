import { PNG } from "pngjs";
import { expect, onTestFinished, test, vi } from "vitest";
import { train } from "../../web/engine/index.ts";
import { startHost } from "../browser/host.ts";
import { startFirefox, startWebKit } from "./engines.ts";

const points = {
  x: [
    [3, 3],
    [4, 1],
    [1, 1],
    [-2, 1],
  ],
  classIndex: [1, 1, 0, 0],
};

/** The full page, used by mouse. */
function reader(browser) {
  const until = (check) => vi.waitUntil(check, { timeout: 60_000 });
  const settle = () =>
    until(() =>
      browser.evaluate(async () => {
        const lab = document.querySelector("perceptron-lab");
        for (let frame = 0; frame < 3; frame++) {
          await new Promise(requestAnimationFrame);
          if (!lab?.hasUpdated || !lab.store.isSettled || lab.panels.isFetching) return false;
        }
        return !document.querySelector("dialog progress:not([hidden])");
      }),
    );
  async function clickOn(spot) {
    await browser.click(...spot.map(Math.round));
    await settle();
  }
  /** Waits for a control to be shown, and gives its middle. */
  const find = (selector) =>
    until(() =>
      browser.evaluate((selector) => {
        const { shadowRoot } = document.querySelector("perceptron-lab");
        const control = document.querySelector(selector) ?? shadowRoot.querySelector(selector);
        control?.scrollIntoView({ block: "nearest" });
        const box = control?.getBoundingClientRect();
        return box?.width > 0 && [box.left + box.width / 2, box.top + box.height / 2];
      }, selector),
    );
  const click = async (selector) => clickOn(await find(selector));
  return {
    click,
    async open(url) {
      await browser.visit("about:blank");
      await browser.visit(url);
      await browser.evaluate(() => {
        window.errors = [];
        addEventListener("error", ({ message }) => errors.push(message));
        addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
      });
      await settle();
    },
    async draw(place) {
      const spot = await browser.evaluate((place) => {
        const lab = document.querySelector("perceptron-lab");
        const { left, top } = lab.shadowRoot.querySelector("[part=plot]").getBoundingClientRect();
        const [across, down] = lab.panels.named("plot").plane.viewport.toPixels(place);
        return [left + across, top + down];
      }, place);
      await clickOn(spot);
    },
    async save(file) {
      await browser.evaluate(() => {
        window.saved = undefined;
        HTMLAnchorElement.prototype.click = function () {
          window.saved = this.href;
        };
      });
      await click(`[data-file="${file}"]`);
      await until(() => browser.evaluate(() => window.saved));
      const dataUrl = await browser.evaluate(async () => {
        const reader = new FileReader();
        reader.readAsDataURL(await (await fetch(window.saved)).blob());
        await new Promise((resolve) => reader.addEventListener("loadend", resolve));
        return reader.result;
      });
      return Buffer.from(dataUrl.split(",")[1], "base64");
    },
    /** As JSON, which every driver passes on without rounding. */
    async sees() {
      const read = () => {
        const { data, result, shadowRoot } = document.querySelector("perceptron-lab");
        return JSON.stringify({
          data,
          model: result && { weights: result.weights, bias: result.bias, updates: result.updates },
          step: shadowRoot.querySelector(".scrubber input").valueAsNumber,
          sentence: shadowRoot.querySelector("[role=status]").textContent,
          errors: window.errors,
        });
      };
      return JSON.parse(await browser.evaluate(read));
    },
  };
}

test.each([
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("in %s a reader draws, steps, exports and opens the link", { timeout: 300_000 }, async (_, start) => {
  const [host, other] = await Promise.all([startHost(), startHost()]);
  onTestFinished(host.close);
  onTestFinished(other.close);
  const browser = await start();
  onTestFinished(browser.close, 120_000);
  const page = reader(browser);
  await page.open(`${host.site}?example=welcome`);
  await page.click("#examples");
  await page.click('dialog [data-example="2"]');
  for (const [row, place] of points.x.entries()) {
    await page.click(`.chip[data-class="${points.classIndex[row]}"]`);
    await page.draw(place);
  }
  const drawn = await page.sees();
  expect(drawn.data).toEqual({
    x: points.x.map((place) => place.map((at) => expect.closeTo(at, 1))),
    y: [1, 1, -1, -1],
  });
  // The same bits as in Node.
  const { weights, bias, updates } = await train({ ...drawn.data, rule: "perceptron" });
  expect(drawn.model).toEqual({ weights, bias, updates });

  await page.click(".transport summary");
  await page.click('[aria-label="To the start"]');
  for (const way of ["forward", "forward", "forward", "back"]) await page.click(`[aria-label="Step ${way}"]`);
  const stepped = await page.sees();
  expect(stepped.step).toBe(2);
  expect(stepped.sentence).not.toBe(drawn.sentence);

  await page.click("#share");
  const svgText = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent;
  // Two updates from zero: (3, 3) is added and (1, 1) taken away.
  const labels = await browser.evaluate(svgText, String(await page.save("picture.svg")));
  const line = labels.match(/([\d.]+)x₁ \+ ([\d.]+)x₂ = 0/) ?? [];
  expect(line.slice(1).map(Number)).toEqual([expect.closeTo(2, 1), expect.closeTo(2, 1)]);
  const { data, width } = PNG.sync.read(await page.save("picture.png"));
  const isBlueAt = (pixel) => data[4 * pixel + 2] > data[4 * pixel];
  const middleRow = Math.floor(data.length / 8 / width) * width;
  const sides = [0.15, 0.9].map((across) => isBlueAt(middleRow + Math.round(across * width)));
  expect(sides).toEqual([false, true]);

  const link = await browser.evaluate(() => document.querySelector('textarea[aria-label="Link"]').value);
  const overflow = await browser.evaluate(() => {
    const { scrollWidth, clientWidth } = document.querySelector("dialog");
    return scrollWidth - clientWidth;
  });
  expect(overflow).toBe(0);
  expect((await page.sees()).errors).toEqual([]);
  // Another origin has none of this one's saved work, so all that it shows came in the link.
  await page.open(link.replace(host.origin, other.origin));
  expect(await page.sees()).toEqual(stepped);
});
