import { expect, test } from "vitest";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();
const allRight = "These weights get 4 of 4 points right";
const field = (name) => `perceptron-lab >>> input[aria-label="Weight of ${name}"]`;
const openAnd = (settings?) => world.embed('preset="and" step="0" views="neuron"', settings);
const weights = (figure) =>
  figure.page.$$eval("perceptron-lab >>> .neuron input", (inputs) => inputs.map(({ value }) => value));

async function centreOf({ page }, name) {
  const { x, y, width, height } = await (await page.$(field(name))).boundingBox();
  return [x + width / 2, y + height / 2];
}

test("AND is set by mouse, and each drag is one step of undo", async () => {
  const figure = await openAnd();
  const { mouse } = figure.page;
  for (const [name, across] of [
    ["x₁", 24],
    ["x₂", 24],
    ["bias", -36],
  ]) {
    const [x, y] = await centreOf(figure, name);
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + across, y, { steps: 6 });
    await mouse.up();
    await figure.settle();
  }
  expect(await weights(figure)).toEqual(["1", "1", "−1.5"]);
  expect(await figure.text()).toContain(allRight);
  await figure.get((lab) => lab.store.travel("undo"));
  await figure.settle();
  expect(await weights(figure)).toEqual(["1", "1", "0"]);
});

test("AND is set by touch, and a tap opens a field that iOS will not zoom in on", async () => {
  const figure = await openAnd({ viewport: phone });
  const { touchscreen, keyboard } = figure.page;
  for (const [name, across, down] of [
    ["x₁", 24, 0],
    ["bias", 0, 36],
  ]) {
    const [x, y] = await centreOf(figure, name);
    await touchscreen.touchStart(x, y);
    for (const share of [0.7, 1]) await touchscreen.touchMove(x + share * across, y + share * down);
    await touchscreen.touchEnd();
    await figure.settle();
  }
  await touchscreen.tap(...(await centreOf(figure, "x₂")));
  await figure.settle();
  await keyboard.type("1\n");
  await figure.settle();
  expect(await weights(figure)).toEqual(["1", "1", "−1.5"]);
  expect(await figure.text()).toContain(allRight);
  expect(await figure.page.$eval(field("x₂"), (input) => getComputedStyle(input).fontSize)).toBe("16px");
});

test("AND is set by keyboard, with arrows and a fraction", async () => {
  const figure = await openAnd();
  const { keyboard } = figure.page;
  await figure.page.focus(field("x₁"));
  for (const key of ["ArrowUp", "ArrowUp", "Tab", "ArrowUp", "ArrowUp", "Tab"]) await keyboard.press(key);
  await keyboard.type("-3/2\n");
  await figure.settle();
  expect(await weights(figure)).toEqual(["1", "1", "−1.5"]);
  expect(await figure.text()).toContain(allRight);
  await keyboard.type("x\n");
  await figure.settle();
  expect(await figure.text(".error")).toContain("A weight is a number");
  expect(await weights(figure)).toEqual(["1", "1", "−1.5"]);
  await keyboard.down("Control");
  await keyboard.press("z");
  await figure.settle();
  expect(await weights(figure)).toEqual(["1", "1", "0"]);
});

test("of three classes, a click on a sum shows that class's weights", async () => {
  const figure = await world.embed('points="1,a; 2,b; 3,c" weights="1, 2; 3, 4; 5, 6" views="neuron"');
  await figure.press("Show the weights of b");
  expect(await weights(figure)).toEqual(["3", "4"]);
  await figure.type("Weight of x", "7");
  expect(await figure.get((lab) => lab.store.scene.view.weights)).toEqual({
    weights: [[1], [7], [5]],
    bias: [2, 4, 6],
  });
});

test("a threshold is typed and dragged as θ, which is −b", async () => {
  const figure = await world.embed('preset="and" weights="1, 1, 0" notation="threshold" views="neuron"');
  const { mouse, keyboard } = figure.page;
  const { x, y, width, height } = await (
    await figure.page.$('perceptron-lab >>> input[aria-label="threshold"]')
  ).boundingBox();
  await mouse.move(x + width / 2, y + height / 2);
  await mouse.down();
  await mouse.move(x + width / 2 + 36, y + height / 2, { steps: 6 });
  await mouse.up();
  await figure.settle();
  expect(await weights(figure)).toEqual(["1.5", "1", "1"]);
  expect(await figure.text()).toContain(allRight);
  await mouse.click(x + width / 2, y + height / 2);
  await keyboard.type("1.25\n");
  await figure.settle();
  expect(await figure.get((lab) => lab.scene.view.weights.bias)).toBe(-1.25);
});
