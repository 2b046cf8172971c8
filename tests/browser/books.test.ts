import { expect, test } from "vitest";
import { optionTable } from "../../web/engine/options.ts";
import { toAttribute } from "../../web/scene/attributes.ts";
import { books } from "../fixtures/cases.mjs";
import { appears } from "./drive.ts";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();
const optionsOf = (figure) => figure.get((lab) => lab.scene.options);
const shownIn = (figure, label) => figure.text(`select[aria-label="${label}"] option:checked`);
const offeredIn = ({ page }, label) =>
  page.$$eval(`perceptron-lab >>> select[aria-label="${label}"] option`, (all) =>
    all.map(({ value }) => value),
  );

test.each(books)("$name is on screen as published", async ({ data, options, expect: published }) => {
  const attributes = [
    ["points", data.x.map((row, index) => [...row, data.y[index]].join(",")).join("; ")],
    ["classes", data.classes?.join("; ") ?? ""],
    ...Object.entries(options).map(([name, value]) => [toAttribute(name), optionTable[name].write(value)]),
  ];
  const figure = await world.embed(
    `views="plot steps" ${attributes.map(([name, text]) => `${name}="${text}"`).join(" ")}`,
  );
  expect(await figure.result()).toMatchObject(published);
  const lastRow = (await figure.table()).at(-1).join(" | ").replaceAll("−", "-");
  expect(lastRow).toMatch(new RegExp(`^${published.updates} `));
  // The table has the loop's weights, which the average is not.
  if (options.rule) return;
  const vectors = Array.isArray(published.bias) ? published.weights : [published.weights];
  for (const weights of vectors) expect(lastRow).toContain(`(${weights.join(", ")})`);
});

test("the book attribute lies under the others, whenever it is set", async () => {
  const figure = await world.embed('preset="and" book="negnevitsky" start="0.3 -0.1 -0.2" rate="0.1"');
  expect(await figure.result()).toMatchObject({ weights: [0.1, 0.1], bias: -0.2, epochs: 5 });
  expect(await figure.text(".in-force")).not.toMatch(/Targets|Bias/);
  await figure.set({ margin: "1" });
  await figure.set({ book: "fausett" });
  expect(await optionsOf(figure)).toEqual({
    margin: 1,
    rate: 0.1,
    start: { weights: [0.3, -0.1], bias: -0.2 },
  });
});

test("the picker sets a book, shows its rule, says when it is changed, and can be undone", async () => {
  const figure = await world.lab();
  expect(await shownIn(figure, "Book")).toBe("Standard");
  await figure.choose("Book", "fausett");
  await figure.choose("Book", "hagan");
  expect(await optionsOf(figure)).toEqual({ targets: "0/1" });
  expect(await figure.text(".book .rule-formulas")).toContain("(t − a)p");
  await figure.choose("Order", "shuffle");
  expect(await shownIn(figure, "Book")).toBe("Hagan (changed)");
  await figure.press("Undo");
  await figure.press("Undo");
  expect([await shownIn(figure, "Book"), await optionsOf(figure)]).toEqual(["Fausett", { margin: 0.2 }]);
  await figure.choose("Book", "fausett");
  await figure.click(".book .worked-example");
  expect(await figure.result()).toMatchObject({ updates: 22, weights: [2, 3], bias: -4 });
});

test("a book's card takes no room from Steps, and gives way to a press elsewhere", async () => {
  const figure = await world.lab();
  const heightOfSteps = () => figure.page.$eval("perceptron-lab >>> .steps", (steps) => steps.clientHeight);
  const before = await heightOfSteps();
  await figure.choose("Book", "hagan");
  await figure.click(".book .rule-formulas");
  expect(await heightOfSteps()).toBe(before);
  await figure.press("Step back");
  expect(await figure.page.$("perceptron-lab >>> .book")).toBeNull();
});

test("Negnevitsky's θ is typed as θ, and is fixed from then on", async () => {
  const figure = await world.lab();
  await figure.example("and");
  await figure.choose("Book", "negnevitsky");
  await figure.type("Rate", "0.1");
  await figure.click(".options > summary");
  await figure.type("Start", "0.3, -0.1, 0.2");
  expect(await figure.result()).toMatchObject({ weights: [0.1, 0.1], bias: -0.2, epochs: 5 });
  expect(await shownIn(figure, "Book")).toBe("Negnevitsky");
});

test("All options offers only what has a meaning, and shows the values in force", async () => {
  const figure = await world.lab();
  await figure.click(".options > summary");
  await figure.type("Margin", "0.5");
  await figure.choose("Targets", "0/1");
  expect(await optionsOf(figure)).toEqual({ targets: "0/1" });
  expect(await offeredIn(figure, "A score of 0 is")).toEqual(["positive", "negative"]);
  expect(await offeredIn(figure, "Update by")).toEqual(["error"]);
  expect(await figure.text(".groups")).not.toMatch(/Margin|Classes reduced/);
  await figure.type("Epoch limit", "5");
  await figure.type("Epochs", "3");
  await figure.choose("Rule", "widrow-hoff");
  expect(await optionsOf(figure)).toEqual({ epochs: 3, rule: "widrow-hoff" });
});

test.each([
  ["a mouse", {}],
  ["a phone", { viewport: phone }],
])("with %s, Match my table finds Zurada's conventions, and a press applies them", async (_, settings) => {
  const figure = await world.lab(settings);
  await figure.example("zurada");
  await figure.choose("Book", "standard");
  await figure.choose("Book", "match");
  await appears(figure.page, "perceptron-lab >>> .match textarea");
  await figure.settle();
  await figure.page.keyboard.type("0.8, -0.6, 0, 0.7\n0.6, -0.4, 0.1, 0.5");
  await figure.settle();
  await appears(figure.page, "perceptron-lab >>> .matches button");
  await figure.click(".matches button");
  expect(await optionsOf(figure)).toMatchObject({ updateBy: "error", bias: false });
  expect((await figure.result()).weights).toEqual([0.6, -0.4, 0.1, 0.5]);
});

test("Negnevitsky's θ is fixed just while the start gives one, however the start changes", async () => {
  const figure = await world.embed('preset="negnevitsky-and" views="plot"');
  const bias = () => figure.get((lab) => lab.scene.options.bias);
  await figure.press("Reset Start");
  expect([await bias(), (await figure.result()).status]).toEqual([undefined, "converged"]);
  await figure.set({ weights: "1, -1, -2" });
  await figure.click(".learn");
  expect([await bias(), (await figure.result()).bias]).toEqual(["fixed", -2]);
});
