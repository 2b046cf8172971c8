import { expect, test } from "vitest";
import { encodeLink } from "../../web/scene/link.ts";
import { preset } from "../../web/scene/presets.ts";
import { withView } from "../../web/scene/scene.ts";
import { download } from "./drive.ts";
import { useBrowser } from "./harness.ts";

const world = useBrowser();
const phone = { width: 375, height: 740, hasTouch: true, isMobile: true };
const stepOf = (figure) => figure.get((lab) => lab.store.player.step);
const presentRow = (figure) => figure.text('.steps tr[aria-current="true"]');
const hiddenWidth = (figure) =>
  figure.page.$eval("perceptron-lab >>> .steps", (node) => node.scrollWidth - node.clientWidth);

test.each([
  ["click", { width: 1280, height: 800 }],
  ["tap", phone],
])("a %s switches to the exam table, which is linked to the player both ways", async (press, viewport) => {
  const figure = await world.embed('preset="and" tab="steps" step="2"', { viewport });
  const use = async (selector) => {
    await figure.page[press](`perceptron-lab >>> ${selector}`);
    await figure.settle();
  };
  await use(".every-visit");
  expect([(await figure.table()).length, await stepOf(figure), await hiddenWidth(figure)]).toEqual([
    37, 4, 0,
  ]);
  await use(".steps tbody tr:nth-child(3)");
  expect(await figure.text(".place")).toContain("visit 2 of 36");
  await figure.get((lab) => lab.store.player.forward());
  await figure.settle();
  expect(await presentRow(figure)).toContain("(1, 0)");
  await use(".every-visit");
  expect([(await figure.table()).length, await stepOf(figure)]).toEqual([19, 1]);
});

test("Hide answers gives a visit's inputs and target, and nothing after them", async () => {
  const figure = await world.embed('preset="and" tab="steps" pace="visit" step="4" quiz');
  expect(await figure.table()).toHaveLength(5);
  expect((await presentRow(figure)).replace(/\(1, 1\)|[\s?]/g, "")).toBe("41");
  await figure.get((lab) => lab.store.player.forward());
  await figure.settle();
  expect(await presentRow(figure)).toContain("yes");
});

test("a long run opens at its visit, with only the rows in sight, and scrolls to its end", async () => {
  const attributes = 'preset="xor" max-epochs="5000" tab="steps" pace="visit" step="9001"';
  const figure = await world.embed(attributes, { viewport: phone });
  expect(await presentRow(figure)).toMatch(/^2251/);
  expect((await figure.table()).length).toBeLessThan(20);
  await figure.get((lab) => lab.shadowRoot.querySelector(".steps").scrollTo(0, 1e9));
  await figure.settle();
  expect((await figure.table()).map(([epoch]) => epoch)).toContain("5000");
});

test("a stored scene that steps by visit opens at its row", async () => {
  const link = await encodeLink(withView(preset("and"), { tab: "steps", pace: "visit", step: 23 }));
  const figure = await world.embed(`scene="${link}"`);
  expect(await figure.text(".place")).toContain("visit 23 of 36");
  expect(await presentRow(figure)).toMatch(/^3\(1, 0\)/);
});

test("the page exports the table that is shown, and Repeat clears its charts for new data", async () => {
  const figure = await world.lab();
  await figure.set({ preset: "and", pace: "visit" });
  expect(String(await download(figure, "steps.csv")).match(/^[1-9]/gm)).toHaveLength(36);
  const { page } = figure;
  await page.keyboard.press("Escape");
  await page.waitForSelector("dialog", { hidden: true });
  await figure.repeat();
  await page.waitForSelector("dialog canvas");
  const shown = await page.$eval("dialog select", (select) => {
    select.value = "line";
    select.dispatchEvent(new Event("change"));
    return [!!document.querySelector("dialog canvas"), document.querySelector(".runs-done").textContent];
  });
  expect(shown).toEqual([false, "0 of 1,000 runs done"]);
  await page.waitForSelector('dialog canvas[aria-label*="Test error"]');
});
