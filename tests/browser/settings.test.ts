import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { planeData } from "../unit/helpers/random.ts";
import { confirm, download, openFile } from "./drive.ts";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();
const folder = mkdtempSync(join(tmpdir(), "settings-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function openText(figure, text, button) {
  writeFileSync(join(folder, "data.csv"), text);
  await openFile(figure, join(folder, "data.csv"));
  await confirm(figure, button);
}

const asTest = "dialog .pinned button:not(.primary)";
const optionsOf = (figure) => figure.get((lab) => lab.scene.options);
const trainingCount = (figure) => figure.get((lab) => lab.store.runState.sample.trainCount);

const toggleOptions = (figure) => figure.click(".options > summary");

async function example(name, settings) {
  const figure = await world.lab(settings);
  await figure.example(name);
  return figure;
}

describe.each([
  ["a finger", { viewport: phone }],
  ["a mouse", {}],
])("with %s, what is typed survives the next press, with no Enter", (hand, settings) => {
  /** A press that lasts several frames, as people's do. */
  async function press({ page, settle }, selector) {
    const target = await page.$(`perceptron-lab >>> ${selector}`);
    await target.scrollIntoView();
    const { x, y } = await target.clickablePoint();
    if (hand === "a finger") await page.touchscreen.tap(x, y);
    else await page.mouse.click(x, y, { delay: 150 });
    await settle();
  }
  async function type(figure, label, text) {
    await press(figure, `input[aria-label="${label}"]`);
    await figure.page.$eval(`perceptron-lab >>> input[aria-label="${label}"]`, (input) => input.select());
    await figure.page.keyboard.type(text);
  }

  test("in the points' table", async () => {
    const figure = await example("2", settings);
    await figure.click("[data-tab=points]");
    const add = ".points-content .actions button";
    await press(figure, add);
    await type(figure, "point 1: x₁", "1");
    await type(figure, "point 1: x₂", "2");
    await press(figure, add);
    expect((await figure.data()).x).toEqual([
      [1, 2],
      [0, 0],
    ]);
  });

  test("in the options, where it also shortens the table above them", async () => {
    const figure = await example("li-hang", settings);
    await toggleOptions(figure);
    await type(figure, "Start", "1, 1, -3");
    await press(figure, '[aria-label="Snap to grid"] input');
    await type(figure, "Rate", "0.5");
    await press(figure, '[aria-label="Standardise"] input');
    expect(await optionsOf(figure)).toMatchObject({
      start: { weights: [1, 1], bias: -3 },
      rate: 0.5,
      standardize: true,
    });
    expect(await figure.get((lab) => lab.scene.view.snap)).toBe(true);
  });
});

test("correcting a coordinate keeps the typed picks", async () => {
  const figure = await example("li-hang");
  await toggleOptions(figure);
  await figure.type("Visit first", "2 3 3");
  await toggleOptions(figure);
  await figure.click("[data-tab=points]");
  await figure.type("point 1: x⁽¹⁾", "3.5");
  expect((await optionsOf(figure)).picks).toEqual([1, 2, 2]);
});

test("a test file's rows train only when the person says so, and it deletes no row", async () => {
  const figure = await world.lab();
  await openText(figure, "a,b,y\n1,2,p\n6,7,q\n2,1,p\n8,5,q\n1,1,p\n7,7,q\n0,1,p\n9,6,q");
  await toggleOptions(figure);
  await figure.type("Test rows", "2");
  await openText(figure, "a,b,y\n0,0,p\n9,9,q\n9,8,q", asTest);
  expect([(await figure.data()).y.length, await trainingCount(figure)]).toEqual([11, 6]);
  await figure.type("Test share", "0.5");
  const training = await figure.get(({ store: { runState: run } }) => [...run.sample.source.subarray(0, 4)]);
  expect([await trainingCount(figure), training.filter((row) => row >= 8)]).toEqual([4, []]);
  await figure.press("Reset Test share");
  expect(await trainingCount(figure)).toBe(8);
  await figure.click(".test-file button:last-child");
  expect(await trainingCount(figure)).toBe(11);
});

test("under the person's own limit, the sentence, the bars and the exports are all of the run's result", async () => {
  const { x, y } = planeData(4, 300, 8, { flipped: 0.1 });
  const rows = x.map((values, row) => [...values, y[row]].join());
  const figure = await world.lab();
  await openText(figure, `a,b,c,d,e,f,g,h,label\n${rows.join("\n")}`);
  const shown = async () => {
    const model = JSON.parse(await download(figure, "model.json"));
    expect(model.featureNames.join("")).toBe("abcdefgh");
    const bars = String(await download(figure, "picture.svg", "weights")).replaceAll("−", "-");
    await figure.page.keyboard.press("Escape");
    const printed = [...bars.matchAll(/>(-?\d[\d.e-]*)</g)].map((match) => Number(match[1]));
    const written = (await figure.text(".in-full"))
      .replace(/([+−]) /g, "$1")
      .replaceAll("−", "-")
      .match(/-?\d[\d.]*/g);
    const withBias = (weights) => [...weights, model.bias].map((value) => expect.closeTo(value, 2));
    const largestFirst = model.weights.toSorted((a, b) => Math.abs(b) - Math.abs(a));
    expect([printed, written.slice(0, 9).map(Number)]).toEqual([
      withBias(largestFirst),
      withBias(model.weights),
    ]);
    return model.weights;
  };
  expect(await figure.text()).toContain("The best one found");
  expect(await shown()).not.toEqual((await figure.result()).weights);
  await toggleOptions(figure);
  await figure.type("Epoch limit", "5");
  const { errors, weights } = await figure.result();
  expect(await figure.text()).toMatch(new RegExp(`Reached the limit after .*, with ${errors} errors`));
  expect(await shown()).toEqual(weights);
});

describe("Clear", () => {
  test("drops what an example and a remedy set, and keeps what the person chose", async () => {
    const figure = await example("xor");
    expect(await figure.text(".in-force")).toContain("Epoch limit: 10");
    await figure.type("Rate", "0.5");
    await figure.press("Clear all points");
    expect(await optionsOf(figure)).toEqual({ rate: 0.5 });
    await figure.press("Undo");
    await figure.click(".status .actions button");
    expect(await figure.text(".in-force")).toContain("Inputs: x₁, x₂, x₁x₂");
    await figure.press("Clear all points");
    expect(await optionsOf(figure)).toEqual({ rate: 0.5 });
  });

  test("keeps what the tag's attributes chose", async () => {
    const figure = await world.embed('preset="number-line" order="restart" rate="2"');
    await figure.press("Clear all points");
    expect(await optionsOf(figure)).toEqual({ order: "restart", rate: 2 });
  });
});

test("Hide answers hides Compare's lines and counts until the end", async () => {
  const figure = await world.lab();
  await figure.set({ preset: "li-hang", compare: "pocket widest", tab: "compare", quiz: "" });
  const plot = async () => {
    const svg = String(await download(figure, "picture.svg", "plot"));
    await figure.page.keyboard.press("Escape");
    return svg;
  };
  expect(await figure.text(".compare")).not.toMatch(/met\. 0|1\.414/);
  expect(await plot()).not.toContain("pocket");
  await figure.set({ step: 7 });
  await figure.click(".status .actions button");
  expect(await figure.text(".compare")).toMatch(/1\.414.*pocket Keeps the best weights that it met\. 0/);
  expect(await plot()).toContain("pocket");
});

describe("All options", () => {
  const boxOf = (figure, selector) =>
    figure.page.$eval(`perceptron-lab >>> ${selector}`, (node) => node.getBoundingClientRect().toJSON());

  test("cover the column beside the plot, move nothing, and give the focus back", async () => {
    const figure = await world.lab({ viewport: { width: 1280, height: 768 } });
    await figure.set({ preset: "li-hang" });
    const boxes = () => Promise.all([".main", ".settings", ".side"].map((each) => boxOf(figure, each)));
    const before = await boxes();
    await toggleOptions(figure);
    expect(await boxes()).toEqual(before);
    expect((await boxOf(figure, ".sheet")).top).toBe(before[2].top);
    await figure.click(".sheet-head button");
    expect(await figure.get((lab) => lab.shadowRoot.activeElement.textContent)).toBe("All options");
    expect(await figure.page.$("perceptron-lab >>> .sheet")).toBeNull();
  });

  test("take fractions, and a start with no b where there is no bias", async () => {
    const figure = await example("li-hang");
    await figure.type("Rate", "1/2");
    await toggleOptions(figure);
    await figure.type("Start", "1, 1, -3");
    await figure.choose("Bias", "false");
    expect((await optionsOf(figure)).start).toEqual({ weights: [1, 1], bias: 0 });
    await figure.type("Start", "1/4, -3/2");
    expect(await optionsOf(figure)).toMatchObject({ rate: 0.5, start: { weights: [0.25, -1.5], bias: 0 } });
    await figure.type("Start", "1, 2, 3");
    expect(await figure.text("[role=alert]")).toBe("It takes 2 numbers: w⁽¹⁾, w⁽²⁾.");
  });

  test("have no field that makes a phone zoom", async () => {
    const figure = await example("li-hang", { viewport: phone });
    await figure.click("[data-tab=points]");
    await toggleOptions(figure);
    const sizes = await figure.page.$$eval(
      "perceptron-lab >>> .side :is(select, input[type=text])",
      (fields) => fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)),
    );
    expect(sizes.length).toBeGreaterThan(15);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  });
});

test.each([
  [{ kernel: "rbf 1", features: "x1" }, "“Kernel” and “Inputs” do not go together"],
  [{ preset: "iris-three", tie: "positive" }, "“A score of 0 is”, as it is set, needs exactly two classes"],
  [{ picks: "7" }, "“Visit first” does not fit these points"],
  [{ tie: "correct" }, "Change “Start” or “A score of 0 is”"],
  [{ points: "1e200,1,1; -1e200,1,-1" }, "tick “Standardise”"],
])("with %j the full page names its own controls", async (attributes, message) => {
  const figure = await world.lab();
  await figure.set({ preset: "li-hang", ...attributes });
  expect(await figure.text()).toContain(message);
});
