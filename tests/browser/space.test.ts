import { expect, test } from "vitest";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();
const canvasOf = ({ page }) => page.$("perceptron-lab >>> canvas");

test("points rise with a term, and turn by touch and keys while the page still scrolls", async () => {
  const figure = await world.embed('preset="xor" views="space" style="margin-bottom:200vh"', {
    viewport: phone,
  });
  const { page } = figure;
  const turn = () => figure.get((lab) => lab.panels.named("space").turntable.turn);
  const swipe = async (across, down) => {
    const finger = await page.touchscreen.touchStart(180, 200);
    for (const share of [0.3, 0.6, 1]) await finger.move(180 + share * across, 200 + share * down);
    await finger.end();
    await figure.settle();
  };
  const risen = (isWhole) =>
    page.waitForFunction(
      (isWhole) => (document.querySelector("perceptron-lab").panels.named("space").rise === 1) === isWhole,
      {},
      isWhole,
    );
  await Promise.all([risen(false), figure.set({ features: "x1 x2 x1*x2" })]);
  await risen(true);

  const usual = await turn();
  await swipe(100, 0);
  expect((await turn()).around).toBeCloseTo(usual.around - 1);
  await (await canvasOf(figure)).focus();
  await page.keyboard.press("ArrowDown");
  expect((await turn()).above).toBeGreaterThan(usual.above);
  await page.keyboard.press("Home");
  await swipe(0, -120);
  await page.waitForFunction(() => scrollY > 0);
  expect(await turn()).toEqual(usual);
});

test("the layer tells what the units give for a point, by touch and keys", async () => {
  const figure = await world.embed('preset="xor" units="-1, -1, 1.5; 1, 1, -0.5" views="layer"', {
    viewport: phone,
  });
  const { x, y } = await (await canvasOf(figure)).boundingBox();
  const [across, down] = await figure.get((lab) => lab.panels.named("layer").picture.pixelOf(1));
  await figure.page.touchscreen.tap(x + across, y + down);
  await figure.settle();
  expect(await figure.text(".hint")).toBe("For point 2 the units give (1, 1). Only the last layer learns.");
  for (const key of ["ArrowRight", "ArrowRight"]) await figure.page.keyboard.press(key);
  await figure.settle();
  expect(await figure.text(".hint")).toContain("For point 4 the units give (0, 1).");
});
