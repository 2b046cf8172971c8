import { describe, expect, test } from "vitest";
import { train } from "../../web/engine/index.ts";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();
const weightsOf = (figure) => figure.get((lab) => lab.scene.view.weights);

/** Where the line's middle, its handles and the tip of w are on screen. */
const gripsOf = (figure) =>
  figure.get((lab) => {
    const { left, top } = lab.shadowRoot.querySelector("[part=plot]").getBoundingClientRect();
    const { ends, handles, arrow } = lab.panels.named("plot").grips;
    const onScreen = ([x, y]) => [left + x, top + y];
    const line = [0, 1].map((axis) => 0.6 * ends[0][axis] + 0.4 * ends[1][axis]);
    return { line: onScreen(line), handles: handles.map(onScreen), tip: onScreen(arrow[1]) };
  });

async function expectLearnsFromThere(figure) {
  const start = await weightsOf(figure);
  expect(await figure.result()).toBeNull();
  await figure.get((lab) => Object.assign(lab.store.player, { speed: 100 }) && 0);
  await figure.click(".learn");
  const wanted = await train(await figure.data(), { start });
  expect(wanted.updates).toBeGreaterThan(0);
  expect(await figure.result()).toEqual(wanted);
  expect(await figure.get((lab) => lab.scene.view.step)).toBe(wanted.updates);
}

describe.each([
  ["a mouse", {}],
  ["a finger", { viewport: phone }],
])("with %s", (hand, settings) => {
  async function drag({ page, settle }, from, to) {
    const { mouse, touchscreen } = page;
    const steps = [1, 2, 3, 4, 5].map((step) => from.map((at, axis) => at + ((to[axis] - at) * step) / 5));
    if (hand === "a mouse") {
      await mouse.move(...from);
      await mouse.down();
      for (const step of steps) await mouse.move(...step);
      await mouse.up();
    } else {
      await touchscreen.touchStart(...from);
      for (const step of steps) await touchscreen.touchMove(...step);
      await touchscreen.touchEnd();
    }
    await settle();
  }
  async function tap({ page, settle }, place) {
    await (hand === "a mouse" ? page.mouse.click(...place) : page.touchscreen.tap(...place));
    await settle();
  }

  test("a line dragged wrong learns from there as train() does, and the drag is one step of undo", async () => {
    const figure = await world.embed('preset="snacks" views="plot"', settings);
    const { line } = await gripsOf(figure);
    await drag(figure, line, [line[0] + 70, line[1]]);
    const { weights, bias } = await weightsOf(figure);
    expect(weights).toEqual([5, 1]);
    const unit = (await figure.spot(1, 0))[0] - (await figure.spot(0, 0))[0];
    expect(Math.abs(bias - (-2 - (5 * 70) / unit))).toBeLessThan(0.6);
    expect(await figure.text()).toMatch(/^These weights get [0-9] of 10 points right/);
    await figure.press("Undo");
    expect(await weightsOf(figure)).toBeUndefined();
    await figure.press("Redo");
    await expectLearnsFromThere(figure);
  });

  test("a handle turns the line about the other, and the tip of w sets the weights", async () => {
    const figure = await world.embed('preset="snacks" views="plot" weights="1, 2, 0"', settings);
    await drag(figure, (await gripsOf(figure)).tip, await figure.spot(-3, 4));
    expect(await weightsOf(figure)).toEqual({ weights: [-3, 4], bias: 0 });
    const [held, other] = (await gripsOf(figure)).handles;
    await drag(figure, held, [held[0], other[1]]);
    const { weights, bias } = await weightsOf(figure);
    expect(weights).toEqual([0, 5]);
    expect(Math.abs((await figure.spot(0, -bias / 5))[1] - other[1])).toBeLessThan(2);
  });

  test("AND is set to 4 of 4 by dragging the line, with its truth table", async () => {
    const figure = await world.embed('preset="and" views="plot" weights="1, 1, -0.5"', settings);
    expect(await figure.text()).toContain("2 of 4 points right");
    const { line } = await gripsOf(figure);
    const [from, to] = [await figure.spot(0, 0), await figure.spot(0.5, 0.5)];
    await drag(
      figure,
      line,
      line.map((at, axis) => at + to[axis] - from[axis]),
    );
    expect(await figure.text()).toContain("4 of 4 points right");
    expect(
      (await figure.table(".truth")).slice(1).map((row) => [...row.slice(0, 2), ...row.slice(3)].join(" ")),
    ).toEqual(["0 0 0 0 ✓", "0 1 0 0 ✓", "1 0 0 0 ✓", "1 1 1 1 ✓"]);
  });

  test("a tap on the line or under a probe adds a point, and one on a point gives its score", async () => {
    const figure = await world.embed('preset="snacks" views="plot" probe', settings);
    await tap(figure, await figure.spot(4, 1));
    expect(await figure.text(".reading")).toBe("Point 5 scores 19");
    await tap(figure, (await gripsOf(figure)).line);
    await tap(figure, await figure.spot(5, -4));
    expect([(await figure.data()).y.length, await weightsOf(figure)]).toEqual([12, undefined]);
  });

  test.each([25, 40])("a tap %s px from a ringed point adds none", async (offset) => {
    const figure = await world.embed('preset="li-hang" step="0" views="plot"', settings);
    const [x, y] = await figure.spot(1, 1);
    await tap(figure, [x + offset, y]);
    expect([(await figure.data()).y.length, await figure.get((lab) => lab.scene.options.picks)]).toEqual([
      3,
      offset < 30 ? [2] : undefined,
    ]);
  });

  test("a class and an axis are renamed in place, and the run and its arrows stay", async () => {
    const figure = await world.embed('preset="li-hang" step="2" views="plot"', settings);
    const [{ tip }, { weights }] = [await gripsOf(figure), await figure.result()];
    for (const [selector, name] of [
      ['[data-class="1"]', "apple"],
      ['[data-class="0"]', ""],
      ['[data-class="0"]', "pear"],
      [".axis-name.up button", "mass"],
    ]) {
      await figure.click(selector);
      if (name) await figure.page.keyboard.type(`${name}\n`);
      await figure.settle();
    }
    expect((await figure.data()).y).toEqual(["apple", "apple", "pear"]);
    expect(await figure.get((lab) => lab.scene.data.names)).toEqual(["x⁽¹⁾", "mass"]);
    expect([(await gripsOf(figure)).tip, (await figure.result()).weights]).toEqual([tip, weights]);
  });
});

describe("with the keyboard", () => {
  async function atPlot(attributes) {
    const figure = await world.embed(`${attributes} views="plot"`);
    const keys = async (...names) => {
      for (const name of names) {
        await figure.page.keyboard.press(name);
        await figure.settle();
      }
    };
    while (!(await figure.get((lab) => lab.shadowRoot.activeElement?.matches("canvas")))) await keys("Tab");
    return { figure, keys };
  }

  test("L takes the line, which the arrows move and turn", async () => {
    const { figure, keys } = await atPlot('preset="snacks" weights="0, 2, 0"');
    await keys("l", "ArrowUp");
    expect(await weightsOf(figure)).toEqual({ weights: [0, 2], bias: expect.closeTo(-0.36, 1) });
    await keys("ArrowRight");
    expect((await weightsOf(figure)).weights).toEqual([0.17, 1.99]);
    await expectLearnsFromThere(figure);
  });

  test("N visits each of two points that coincide, and Enter under the eraser erases", async () => {
    const { figure, keys } = await atPlot('points="1,1,a; 1,1,b; 3,0,a"');
    const visited = [];
    for (let count = 0; count < 3; count++) {
      await keys("n");
      visited.push((await figure.text("[aria-live]")).slice(0, 7));
    }
    expect(visited).toEqual(["Point 1", "Point 2", "Point 3"]);
    await figure.press("Erase points");
    await figure.get((lab) => lab.shadowRoot.querySelector("canvas").focus());
    await keys("Enter", "n", "Enter");
    expect((await figure.data()).y).toEqual(["b", "a"]);
  });

  test("the focus stays in the figure after a remedy, and after Learn from here", async () => {
    for (const [attributes, button] of [
      ['preset="xor"', ".status .actions button"],
      ['preset="and" weights="3, 2, -4"', ".learn"],
    ]) {
      const figure = await world.embed(attributes);
      await figure.page.focus(`perceptron-lab >>> ${button}`);
      await figure.page.keyboard.press("Enter");
      await figure.settle();
      expect(await figure.get((lab) => lab.shadowRoot.activeElement?.role)).toBe("status");
    }
  });
});

test("hovering gives a point's score, which Hide answers masks", async () => {
  const figure = await world.embed('preset="li-hang" step="2" views="plot"');
  await figure.page.mouse.move(...(await figure.spot(4, 3)));
  await figure.settle();
  expect(await figure.text(".reading")).toBe("Point 2 scores 14");
  await figure.set({ quiz: "" });
  expect(await figure.text(".reading")).toBe("Point 2 scores ?");
});

test("on standardised columns the line stays under the pointer", async () => {
  const figure = await world.embed('points="100,1,a; 300,2,a; 200,8,b; 400,9,b" standardize views="plot"');
  const { line } = await gripsOf(figure);
  await figure.page.mouse.move(...line);
  await figure.page.mouse.down();
  await figure.page.mouse.move(line[0] + 20, line[1] + 20, { steps: 3 });
  await figure.settle();
  const off = await figure.get(
    (lab, [x, y]) => {
      const { left, top } = lab.shadowRoot.querySelector("[part=plot]").getBoundingClientRect();
      const [[ax, ay], [bx, by]] = lab.panels.named("plot").grips.ends;
      return ((x - left - ax) * (by - ay) - (y - top - ay) * (bx - ax)) / Math.hypot(bx - ax, by - ay);
    },
    [line[0] + 20, line[1] + 20],
  );
  expect([Math.abs(off) < 2, !!(await weightsOf(figure))]).toEqual([true, true]);
});
