import { expect, test } from "vitest";
import { phone, useBrowser } from "./harness.ts";
import { script } from "./host.ts";

const world = useBrowser();
const boxOf = ({ page }, selector) =>
  page.$eval(`perceptron-lab >>> ${selector}`, (part) => ({
    ...part.getBoundingClientRect().toJSON(),
    hidden: part.scrollHeight - part.clientHeight,
  }));

test("the sentence names the options that a third class has reset, until undo", async () => {
  const figure = await world.embed('preset="snacks" margin="1" views="plot"');
  await figure.click(".chips > .plus");
  await figure.clickAt(-4, 4);
  expect(await figure.text(".dropped")).toBe("Reset to allow this change: Start · Margin.");
  await figure.press("Undo");
  expect(await figure.text()).not.toContain("Reset");
});

test("resetting a setting tells of what went with it, and not of the setting itself", async () => {
  const figure = await world.embed('preset="and" rule="widrow-hoff" rate="0.1" seed="3" views="plot"');
  await figure.press("Reset Seed");
  expect(await figure.text()).not.toContain("Reset");
  await figure.press("Reset Rule");
  expect(await figure.text(".dropped")).toBe("Reset to allow this change: Rate.");
});

test("the positive class is listed under the name that it is shown by", async () => {
  const figure = await world.embed('preset="and" positive="0" class-names="off; on"');
  expect(await figure.text(".in-force")).toMatch(/: off×$/);
});

test.each(['preset="snacks" step="1"', 'preset="hagan" step="1"', 'preset="xor"'])(
  "on a phone, a tag with %s shows its whole sentence",
  async (attributes) => {
    const figure = await world.embed(`${attributes} style="font-family:sans-serif"`, { viewport: phone });
    expect((await boxOf(figure, ".status")).hidden).toBe(0);
  },
);

test("without an epoch, the place in the run is level with the buttons", async () => {
  const figure = await world.embed('preset="snacks" step="0"');
  const middle = await figure.page.$eval("perceptron-lab >>> .place", (place) => {
    const line = new Range();
    line.setStart(place, 0);
    line.setEndBefore(place.querySelector("small"));
    const { top, bottom } = line.getBoundingClientRect();
    return (top + bottom) / 2;
  });
  const { top, bottom } = await boxOf(figure, ".play");
  expect(Math.abs(middle - (top + bottom) / 2)).toBeLessThan(1.5);
});

test("in a narrow iframe, two classes and the tools share one line", async () => {
  const figure = await world.open(`${world.host.site}embed.html?preset=raschka`, {
    viewport: { ...phone, width: 328 },
  });
  const [chips, tools] = [await boxOf(figure, ".chips > .plus"), await boxOf(figure, ".tools")];
  expect(chips.top).toBe(tools.top);
  expect(chips.right).toBeLessThanOrEqual(tools.left);
});

test("the player calls the best line by its name, and a step by its number", async () => {
  const figure = await world.embed('preset="xor" controls="player"');
  expect(await figure.text(".place")).toBe("Best line");
  await figure.set({ step: "40" });
  expect(await figure.text(".place")).toBe("update 40 of 40 epoch 10");
});

test("at no width does a line break inside a short vector", async () => {
  const figure = await world.embed('preset="li-hang" step="2" controls="player sentence"');
  for (let width = 240; width <= 400; width += 20) {
    await figure.set({ style: `width:${width}px` });
    const lines = await figure.page.$$eval("perceptron-lab >>> .step .formula > .result", (parts) =>
      parts.map((part) => {
        const text = new Range();
        text.selectNodeContents(part);
        return new Set([...text.getClientRects()].map(({ top }) => top)).size;
      }),
    );
    expect(lines).toEqual([1, 1]);
  }
});

test.each([
  ["#111", "ivory", "#1c2027"],
  ["white", "navy", "#e9ebef"],
])("on a %s page, a figure whose own background is %s writes in %s", async (page, own, ink) => {
  const tag = `<perceptron-lab style="--perceptron-background:${own}"></perceptron-lab>`;
  const figure = await world.open(world.host.post(`${script}<div style="background:${page}">${tag}</div>`));
  expect(await figure.get((lab) => lab.store.palette.ink)).toBe(ink);
});
