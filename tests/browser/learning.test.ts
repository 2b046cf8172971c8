import { describe, expect, test } from "vitest";
import { runs } from "../fixtures/cases.mjs";
import { appears } from "./drive.ts";
import { useBrowser } from "./harness.ts";

const world = useBrowser();
const numbersIn = (text) =>
  (
    text
      .replaceAll("−", "-")
      .replace(/,(?=\d{3})/g, "")
      .match(/-?[\d.]+/g) ?? []
  ).map(Number);

const examples = [
  ["number-line", "number-line", "−0.3 + 0.75x = 0"],
  ["weight-space", "weight-space", "3 + x = 0"],
  ["eleven-points", "eleven-points", "−48 + 7x₁ + 11x₂ = 0"],
  ["li-hang", "li-hang", "x⁽¹⁾ + x⁽²⁾ − 3 = 0"],
  ["li-hang-picked", "li-hang-picked", "2x⁽¹⁾ + x⁽²⁾ − 5 = 0"],
  ["raschka", "raschka", "−0.35375655·sepal length + 0.91388244·petal length − 0.2 = 0"],
  ["six-points", "six-points-rate-1.2", "1.4 + 3.44x = 0"],
  ["and", "and-mistake", "3x₁ + 2x₂ − 4 = 0"],
  ["or", "or-mistake", "2x₁ + 2x₂ − 1 = 0"],
  ["nand", "nand", "−3x₁ − 2x₂ + 4 = 0"],
  ["xor", "xor", "The weights are zero, so there is no line. Step back, or move a point."],
];

test.each(examples)(
  "%s ends as its case does, by jumping, stepping and playing",
  async (preset, name, ending) => {
    const { expect: wanted } = runs.find((run) => run.name === name);
    // Under the plot, the table has room for every digit.
    const figure = await world.embed(`preset="${preset}" tab="steps"`, {
      viewport: { width: 800, height: 1200 },
    });
    const expectTheEnd = async () => {
      expect((await figure.text(".outcome")).slice(-ending.length)).toBe(ending);
      const [[update, , , ...cells]] = (await figure.table()).slice(-1);
      const isAugmented = (await figure.text("thead")).includes("w₀");
      expect(Number(update)).toBe(wanted.updates);
      expect(numbersIn(cells.slice(0, isAugmented ? 1 : 2).join(" "))).toEqual(
        isAugmented ? [wanted.bias, ...wanted.weights] : [...wanted.weights, wanted.bias],
      );
      await figure.press("To the start");
    };
    await figure.press("To the end");
    if (wanted.rows)
      expect((await figure.table()).slice(1).map((row) => Number(row[1]) - 1)).toEqual(wanted.rows);
    await expectTheEnd();

    await figure.get((lab, updates) => {
      for (let step = 0; step < updates; step++) lab.shadowRoot.querySelector(".forward").click();
    }, wanted.updates);
    await figure.settle();
    await expectTheEnd();

    const speed = 'select[aria-label="Speed"]';
    await figure.reveal(speed);
    await figure.choose(
      "Speed",
      await figure.page.$eval(`perceptron-lab >>> ${speed}`, (list) => list.lastElementChild.value),
    );
    await figure.press("Play");
    await expectTheEnd();
  },
);

describe("Li Hang's example", () => {
  test("has the book's table, and each row explains itself", async () => {
    const figure = await world.embed('preset="li-hang" views="plot steps"');
    expect((await figure.table()).map((row) => row.slice(3, -1).join(" | "))).toEqual([
      "(0, 0) | 0 | 0",
      "(3, 3) | 1 | 3x⁽¹⁾ + 3x⁽²⁾ + 1",
      "(2, 2) | 0 | 2x⁽¹⁾ + 2x⁽²⁾",
      "(1, 1) | −1 | x⁽¹⁾ + x⁽²⁾ − 1",
      "(0, 0) | −2 | −2",
      "(3, 3) | −1 | 3x⁽¹⁾ + 3x⁽²⁾ − 1",
      "(2, 2) | −2 | 2x⁽¹⁾ + 2x⁽²⁾ − 2",
      "(1, 1) | −3 | x⁽¹⁾ + x⁽²⁾ − 3",
    ]);
    expect((await figure.table()).map((row) => row.at(-1)).join()).toBe("3,1,1,1,2,1,1,0");
    await figure.click("tbody tr:nth-child(3)");
    expect(await figure.text()).toBe(
      "Point 3 is −1, but it scores 7. So it is subtracted from the weights. w ← w + ηyx = (3, 3) − (1, 1) = (2, 2) b ← b + ηy = 1 − 1 = 0",
    );
  });

  test("gives the second order when its points are clicked", async () => {
    const { data, options } = runs.find((run) => run.name === "li-hang-picked");
    const figure = await world.embed('preset="li-hang" step="0"');
    for (const row of options.picks) await figure.clickAt(...data.x[row]);
    expect(await figure.text(".outcome")).toBe("Separated after 11 updates: 2x⁽¹⁾ + x⁽²⁾ − 5 = 0");
    await figure.set({ step: 4 });
    await figure.clickAt(3, 3);
    expect(await figure.get((lab) => lab.scene.options.picks)).toEqual([0, 2, 2, 2, 0]);
  });

  test("has the dual form's α and Gram matrix", async () => {
    const figure = await world.embed('preset="li-hang" tab="dual"');
    expect(await figure.text(".dual-content .formulas")).toBe(
      "α = (2, 0, 5) w = Σ αᵢyᵢxᵢ = 2·(3, 3) − 5·(1, 1) = (1, 1) b = Σ αᵢyᵢ = 2 − 5 = −3",
    );
    expect((await figure.table(".dual-content")).slice(1, 4).map((row) => row.slice(1).join())).toEqual([
      "18,21,6",
      "21,25,7",
      "6,7,2",
    ]);
  });

  test("can be taken as a quiz", async () => {
    const figure = await world.embed('preset="li-hang" step="1" quiz');
    expect(await figure.text()).toContain("What happens to the weights?");
    expect(await figure.table()).toHaveLength(1);
    await figure.click(".actions button");
    expect(await figure.text()).toContain("= (3, 3)");
    expect(await figure.table()).toHaveLength(2);
  });
});

describe("at 1280 px", () => {
  const viewport = { width: 1280, height: 768 };
  const hiddenWidth = (figure, selector) =>
    figure.page.$eval(`perceptron-lab >>> ${selector}`, (node) => node.scrollWidth - node.clientWidth);

  test("Steps shows every column and every weight of a ring with squares", async () => {
    const figure = await world.lab({ viewport });
    await figure.set({ preset: "circles" });
    await figure.click(".status .actions button");
    await appears(figure.page, "perceptron-lab >>> .space-content canvas");
    await figure.click("[data-tab=steps]");
    expect(await figure.table(".steps thead")).toEqual([["update", "point", "score", "w", "b", "wrong"]]);
    expect(numbersIn((await figure.table())[3][3])).toHaveLength(4);
    expect(await hiddenWidth(figure, ".steps")).toBe(0);
  });

  test("the confusion matrix shows all of ten classes", async () => {
    const points = Array.from(
      { length: 10 },
      (_, k) => `${Math.cos(k * 0.6)},${Math.sin(k * 0.6)},garment ${k}`,
    );
    const figure = await world.lab({ viewport });
    await figure.set({ points: points.join(";"), tab: "classes" });
    expect((await figure.table(".confusion"))[0]).toHaveLength(11);
    expect(await hiddenWidth(figure, ".classes-content .scroller")).toBe(0);
  });
});

test("Steps says what to press while the weights are set by hand", async () => {
  const figure = await world.embed('preset="li-hang" views="plot steps" weights="1, 0, -2"');
  expect(await figure.text(".steps-content")).toContain("Press “Learn from here”");
  await figure.click(".learn");
  expect((await figure.table())[0]).toEqual(["start", "", "", "(1, 0)", "−2", "x⁽¹⁾ − 2", "0"]);
});

test("Next epoch goes by Raschka's updates per epoch", async () => {
  const figure = await world.embed('preset="raschka" step="0"');
  const steps = [];
  while (steps.length < 5) {
    await figure.press("Next epoch");
    steps.push(await figure.get((lab) => lab.scene.view.step));
  }
  expect(steps).toEqual([2, 4, 7, 9, 10]);
});

test("the table reaches any update of a run of millions", async () => {
  const figure = await world.embed(
    'points="2019,1,-1; 2020,1,-1; 2021,1,1; 2022,1,1" views="plot steps" step="4000001"',
  );
  expect(await figure.text(".place")).toContain("update 4,000,001 of 6,125,653");
  expect(await figure.text("[aria-current=true] td")).toBe("4000001");
  await figure.get((lab) => lab.shadowRoot.querySelector(".steps").scrollTo(0, 1e9));
  await figure.settle();
  expect((await figure.table()).at(-1)[0]).toBe("6125653");
});

test("dragging the start in weight space starts another run", async () => {
  const figure = await world.embed('preset="weight-space"');
  const [from, to] = await figure.get((lab) => {
    const { left, top } = lab.shadowRoot.querySelector("[data-view=weights]").getBoundingClientRect();
    const { start, viewport } = lab.panels.named("weights").space;
    return [start, viewport.toPixels([2, 0.5])].map(([x, y]) => [left + x, top + y]);
  });
  await figure.page.mouse.move(...from);
  await figure.page.mouse.down();
  await figure.page.mouse.move(...to, { steps: 4 });
  await figure.page.mouse.up();
  expect(await figure.get((lab) => lab.scene.options.start)).toEqual({
    weights: [expect.closeTo(2, 1)],
    bias: expect.closeTo(0.5, 1),
  });
});

test("options and typed points change the run, and bad ones are refused by name", async () => {
  const figure = await world.lab();
  await figure.example("li-hang");
  await figure.click(".options > summary");
  await figure.type("Rate", "0.1");
  expect(await figure.text()).toBe("Separated after 7 updates: 0.1x⁽¹⁾ + 0.1x⁽²⁾ − 0.3 = 0");
  await figure.type("Rate", "0");
  expect(await figure.text("[role=alert]")).toBe('Rate cannot be "0". Use a number above 0.');
  await figure.choose("Positive class", "-1");
  expect(await figure.text()).toContain("−0.1x⁽¹⁾ − 0.1x⁽²⁾ + 0.3 = 0");
  await figure.choose("Rule", "batch");
  expect(await figure.text('select[aria-label="Order"]')).toBe("in turn");
  await figure.click(".sheet-head button");
  await figure.click("[data-tab=points]");
  await figure.type("point 3: x⁽¹⁾", "−1.25");
  await figure.press("Move point 3 up");
  expect(await figure.data()).toEqual({
    x: [
      [3, 3],
      [-1.25, 1],
      [4, 3],
    ],
    y: [1, -1, 1],
  });
});

test("Start is typed as the notation prints it, outlives a new term, and says what it takes", async () => {
  const figure = await world.lab();
  await figure.example("six-points");
  await figure.click(".options > summary");
  await figure.type("Start", "（11，5）");
  await figure.click(".terms label:nth-child(2) input");
  expect(await figure.get((lab) => lab.scene.options.start)).toEqual({ weights: [5, 0], bias: 11 });
  await figure.type("Start", "1");
  expect(await figure.text("[role=alert]")).toBe("It takes 3 numbers: w₀, w₁, w₂.");
});

test("iris-prml shows its published weights, epochs and test errors", async () => {
  const figure = await world.embed('preset="iris-prml"');
  const { expect: wanted } = runs.find((run) => run.name === "iris-prml");
  expect((await figure.result()).weights).toEqual(wanted.weights.map((weight) => expect.closeTo(weight, 12)));
  expect(await figure.text()).toMatch(
    /: 0\.5099\d*·sepal length \+ 0\.685\d*·sepal width .* Test: 5 errors on 50 rows\.$/,
  );
  expect(await figure.text(".place")).toContain("epoch 10");
});

test("three irises have a confusion matrix, and two of them can be picked", async () => {
  const figure = await world.embed('preset="iris-three" tab="classes"');
  const counts = (await figure.table(".classes-content")).slice(1).map((row) => row.slice(1).map(Number));
  expect(counts[0][0] + counts[1][1] + counts[2][2]).toBe(140);
  await figure.choose("class", "setosa");
  expect(await figure.text()).toMatch(/^Separated/);
  await figure.choose("class", "virginica");
  await figure.choose("against", "versicolor");
  expect(await figure.text()).toMatch(/^No hyperplane separates/);
});

describe("where no line exists", () => {
  test("the best line is shown, and the textbook's is a click away", async () => {
    const figure = await world.embed('preset="outlier"');
    expect(await figure.text()).toMatch(
      /^No threshold separates these points\. The marked points prove it: each class reaches in between the other's\. No threshold does better than 1 error:/,
    );
    await figure.press("To the end");
    expect(await figure.text(".outcome")).toContain("Stopped after 1,0");
  });

  test.each([
    ["xor", "Bend it with x₁x₂"],
    ["circles", "Bend it with x₁², x₂²"],
    ["moons", "Bend it with a kernel"],
    ["outlier", "Bend it with x²"],
  ])("one click separates %s", async (preset, offer) => {
    const figure = await world.embed(`preset="${preset}"`);
    expect(await figure.text(".actions button")).toBe(offer);
    await figure.click(".actions button");
    expect(await figure.result()).toMatchObject({ status: "converged", errors: 0 });
    expect(await figure.text()).toMatch(/^Separated/);
  });

  test.each(["xor", "moons", "outlier"])("a layer separates %s", async (preset) => {
    const figure = await world.embed(`preset="${preset}"`);
    await figure.click(".actions button:nth-of-type(2)");
    await expect.poll(figure.result, { timeout: 20_000 }).toMatchObject({ status: "converged", errors: 0 });
    expect((await figure.result()).units.bias.length).toBeGreaterThan(1);
  });

  test("the best line can be switched off and on", async () => {
    const figure = await world.embed('preset="outlier"');
    await figure.click(".actions button:last-of-type");
    expect(await figure.text(".outcome")).toContain("Stopped after");
    expect(await figure.text(".actions button:last-of-type")).toBe("Best line");
    await figure.click(".actions button:last-of-type");
    expect(await figure.text(".outcome")).not.toContain("Stopped after");
  });

  test("a missing bias is offered before any term", async () => {
    const figure = await world.embed('preset="li-hang" bias="false"');
    expect(await figure.text(".actions button")).toBe("Separate them with a bias");
  });

  test("a point with both labels gets no offer", async () => {
    const figure = await world.embed('points="1,1,1; 1,1,-1; 3,3,1"');
    expect(await figure.text(".actions")).toBe("Last line");
  });
});

test.each([
  ['rule="averaged" tab="dual"', "not the plot's line"],
  ['compare="widest" tab="compare"', "widest margin = 1.414"],
])("with %s the page says %s", async (attributes, text) => {
  const figure = await world.embed(`preset="li-hang" ${attributes}`);
  expect(await figure.text(".layout")).toContain(text);
});

test("1,000 repeats on a random line average on the order of 100 updates", async () => {
  const figure = await world.lab();
  const { page } = figure;
  await figure.click(".more > summary");
  await page.click("#repeat");
  await (await page.waitForSelector("dialog select")).select("line");
  await page.waitForFunction(() =>
    document.querySelector("dialog").textContent.includes("median mistake bound"),
  );
  const [mean, , testError] = numbersIn(await page.$eval("dialog canvas", (canvas) => canvas.ariaLabel));
  expect(mean).toBeGreaterThan(50);
  expect(mean).toBeLessThan(400);
  expect(testError).toBeLessThan(3);
});
