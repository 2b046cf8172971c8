import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { train } from "../../web/engine/index.ts";
import { phone, useBrowser } from "./harness.ts";
import { script } from "./host.ts";

const world = useBrowser();
const blank = 'points="" range="-5 5 -5 5" views="plot"';

/** Checks a screenshot against the weights, with the axes worked out here and not by the figure. */
async function expectPaintedAs({ page }, { weights: [w1, w2], bias }) {
  const canvas = await page.$("perceptron-lab >>> [part=plot]");
  const { width, height, data } = PNG.sync.read(Buffer.from(await canvas.screenshot()));
  const unit = Math.min(width, height) / 10;
  const tally = { side: [0, 0], line: [0, 0] };
  for (let row = 14; row < height - 14; row += 3) {
    for (let column = 14; column < width - 14; column++) {
      const [x, y] = [(column + 0.5 - width / 2) / unit, (height / 2 - row - 0.5) / unit];
      const pixelsOff = ((w1 * x + w2 * y + bias) / Math.hypot(w1, w2)) * unit;
      const [red, green, blue] = data.subarray(4 * (row * width + column));
      // Near the edges the line passes behind the axes' labels.
      const isInside = Math.min(row, column, height - row, width - column) > unit;
      if (Math.abs(pixelsOff) < 0.51 && isInside) tally.line[+(red + green + blue < 400)]++;
      else if (Math.abs(pixelsOff) > 6) tally.side[+(blue > red === pixelsOff > 0)]++;
    }
  }
  // Labels, axes and points cover a little of each side.
  expect(tally.side[1] / (tally.side[0] + tally.side[1])).toBeGreaterThan(0.97);
  expect(tally.line[1]).toBeGreaterThan(20);
  // The two handles are hollow, and each hides a little of the line.
  expect(tally.line[0]).toBeLessThan(0.12 * tally.line[1]);
}

describe("with a mouse", () => {
  test("clicks add points, and the picture shows the weights that train() gives", async () => {
    const figure = await world.embed(blank);
    expect(await figure.text()).toBe("Tap the plot to add a point.");
    await figure.clickAt(2, 3);
    expect(await figure.text()).toContain("Training needs two classes");
    await figure.clickAt(-3, 1);
    await figure.clickAt(1, -2, { button: "right" });
    const data = await figure.data();
    expect(data.y).toEqual([1, 1, -1]);
    expect(data.x.flat()).toEqual([2, 3, -3, 1, 1, -2].map((value) => expect.closeTo(value, 1)));
    for (const value of data.x.flat()) expect(String(value)).toMatch(/^-?\d(\.\d\d?)?$/);
    expect(await figure.result()).toEqual(await train(data, { rule: "perceptron" }));
    await expectPaintedAs(figure, await figure.result());
  });

  test("a vertical line runs from edge to edge", async () => {
    const figure = await world.embed('points="-1,0,-1; 1,0,1" range="-5 5 -5 5" views="plot"');
    expect(await figure.text()).toBe("Separated after 2 updates: 2x₁ = 0");
    await expectPaintedAs(figure, { weights: [2, 0], bias: 0 });
  });

  test("a drag retrains before the button is let go, and is one step of undo", async () => {
    const figure = await world.embed('points="2,2,1; -2,-2,-1" range="-5 5 -5 5"');
    const { mouse } = figure.page;
    await mouse.move(...(await figure.spot(2, 2)));
    await mouse.down();
    await mouse.move(...(await figure.spot(4, -1)), { steps: 5 });
    await figure.settle();
    const moved = await figure.data();
    expect(moved.x[0]).toEqual([expect.closeTo(4, 1), expect.closeTo(-1, 1)]);
    expect(await figure.result()).toEqual(await train(moved, { rule: "perceptron" }));
    await mouse.up();
    await figure.press("Undo");
    expect((await figure.data()).x[0]).toEqual([2, 2]);
    await figure.press("Redo");
    expect(await figure.data()).toEqual(moved);
  });

  test("the brush sprays, the eraser removes, and Clear empties", async () => {
    const figure = await world.embed(blank);
    const stroke = async (from, to) => {
      await figure.page.mouse.move(...(await figure.spot(...from)));
      await figure.page.mouse.down();
      await figure.page.mouse.move(...(await figure.spot(...to)), { steps: 20 });
      await figure.page.mouse.up();
      await figure.settle();
      return (await figure.data()).x;
    };
    await figure.press("Spray points");
    const sprayed = await stroke([-4, 2], [4, 2]);
    expect(sprayed.length).toBeGreaterThan(30);
    expect(sprayed.every(([, y]) => Math.abs(y - 2) < 0.7)).toBe(true);
    await figure.press("Erase points");
    expect((await stroke([-4, 2], [4, 2])).length).toBeLessThan(sprayed.length);
    await figure.press("Clear all points");
    expect((await figure.data()).x).toEqual([]);
  });

  test("snap gives grid coordinates, also after panning and zooming", async () => {
    const figure = await world.embed(`${blank} snap`);
    await figure.press("Pan and zoom");
    const before = await figure.spot(0, 0);
    await figure.page.mouse.move(...before);
    await figure.page.mouse.down();
    await figure.page.mouse.move(before[0] + 90, before[1] - 40, { steps: 3 });
    await figure.page.mouse.up();
    await figure.page.mouse.wheel({ deltaY: -100 });
    await figure.settle();
    expect(await figure.spot(0, 0)).toEqual([
      expect.closeTo(before[0] + 90, -0.5),
      expect.closeTo(before[1] - 40, -0.5),
    ]);
    await figure.press("Add and move points");
    await figure.clickAt(2.2, -0.9);
    expect((await figure.data()).x).toEqual([[2, -1]]);
  });

  test.each([1, 1.5, 3])(
    "a point lands under the pointer at ratio %s, zoomed and scrolled",
    async (ratio) => {
      const body = `${script}<body style="zoom:1.25"><p style="height:300px"></p><perceptron-lab ${blank}></perceptron-lab><p style="height:900px"></p>`;
      const figure = await world.open(world.host.post(body), {
        viewport: { width: 900, height: 800, deviceScaleFactor: ratio },
      });
      await figure.page.evaluate(() => scrollTo(0, 333));
      await figure.page.mouse.click(301, 257);
      await figure.settle();
      const { width, data } = PNG.sync.read(Buffer.from(await figure.page.screenshot()));
      const isBlue = (x, y) => data[4 * (Math.round(y * ratio) * width + Math.round(x * ratio))] < 40;
      expect([isBlue(296, 257), isBlue(305, 257), isBlue(301, 252), isBlue(301, 261)]).toEqual([
        true,
        true,
        true,
        true,
      ]);
      expect([isBlue(291, 257), isBlue(311, 257)]).toEqual([false, false]);
    },
  );
});

describe("with a finger", () => {
  const swipe = async ({ page, settle }, from, to) => {
    await page.touchscreen.touchStart(...from);
    for (let step = 1; step <= 6; step++)
      await page.touchscreen.touchMove(...from.map((at, axis) => at + ((to[axis] - at) * step) / 6));
    await page.touchscreen.touchEnd();
    await settle();
  };

  test("a tap adds one point, a drag moves one, and a swipe scrolls the page", async () => {
    const url = world.host.post(
      `${script}<perceptron-lab ${blank}></perceptron-lab><p style="height:2000px"></p>`,
    );
    const figure = await world.open(url, { viewport: phone });
    await figure.page.touchscreen.tap(...(await figure.spot(2, 3)));
    await figure.click(".chip[aria-pressed=false]");
    await figure.page.touchscreen.tap(...(await figure.spot(-2, -1)));
    await figure.settle();
    await swipe(figure, await figure.spot(-2, -1), await figure.spot(-2, 3));
    expect((await figure.data()).x.flat()).toEqual([2, 3, -2, 3].map((value) => expect.closeTo(value, 0.7)));
    expect(await figure.page.evaluate(() => scrollY)).toBe(0);
    await expectPaintedAs(figure, await figure.result());

    await swipe(figure, await figure.spot(3, -4), await figure.spot(3, 0));
    expect((await figure.data()).y).toEqual([1, -1]);
    expect(await figure.page.evaluate(() => scrollY)).toBeGreaterThan(20);
  });

  test("the full page fits 320 px, with targets that suit fingers", async () => {
    const figure = await world.lab({ viewport: { ...phone, width: 320 } });
    await figure.click("summary");
    expect(await figure.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    // The axes' names lie on the plot, where a larger target would take the taps that add points.
    const sizes = await figure.page.$$eval("perceptron-lab >>> button:not(.axis-name *)", (buttons) =>
      buttons.filter((button) => button.checkVisibility()).map((button) => button.offsetHeight),
    );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
  });
});

test("the main job can be done by keyboard alone", async () => {
  const figure = await world.embed(blank);
  const keys = async (...names) => {
    for (const name of names) await figure.page.keyboard.press(name);
    await figure.settle();
  };
  const tabTo = async (selector) => {
    const isThere = (lab, wanted) => lab.shadowRoot.activeElement?.matches(wanted);
    while (!(await figure.get(isThere, selector))) await keys("Tab");
  };
  await tabTo("canvas");
  await keys(
    "ArrowRight",
    "ArrowRight",
    "Enter",
    "2",
    "ArrowLeft",
    "ArrowLeft",
    "ArrowLeft",
    "ArrowLeft",
    "Enter",
  );
  expect(await figure.text()).toMatch(/^Separated after/);
  await figure.page.keyboard.down("Shift");
  await keys("ArrowUp");
  await figure.page.keyboard.up("Shift");
  expect((await figure.data()).x[1][1]).toBeGreaterThan(0.2);
  expect(await figure.text("[aria-live]")).toMatch(/^Point 2, −1, /);
  await keys("n", "Delete");
  expect((await figure.data()).y).toEqual([-1]);
  await figure.page.keyboard.down("Control");
  await keys("z");
  await figure.page.keyboard.up("Control");
  await tabTo('[aria-label="Step forward"]');
  await keys("Enter");
  expect(await figure.text()).toMatch(/^Point 1 is/);
});

test("a long run says that a line exists, and can be stopped and resumed", async () => {
  const page = await world.visit(
    world.host.post(
      `${script}<perceptron-lab points="20190,1,-1; 20191,1,-1; 20192,1,1" views="plot"></perceptron-lab>`,
    ),
  );
  const says = (text) =>
    page.waitForFunction(
      (text) => document.querySelector("perceptron-lab").shadowRoot?.textContent.includes(text),
      {},
      text,
    );
  await says("A separating line exists. The run is long");
  await page.click("perceptron-lab >>> .actions button");
  await says("Stopped after");
  await page.click("perceptron-lab >>> .actions button");
  await says("The run is long");
});

test("a class can be removed once it is empty, and the later ones keep their points", async () => {
  const figure = await world.embed('points="0,0,a; 3,0,b; 0,3,c" range="-5 5 -5 5" views="plot"');
  const removal = "perceptron-lab >>> [aria-label='Remove the empty class']";
  await figure.click('[data-class="0"]');
  expect(await figure.page.$(removal)).toBeNull();
  await figure.press("Erase points");
  await figure.clickAt(0, 0);
  await figure.press("Remove the empty class");
  expect(await figure.get((lab) => lab.scene.data.classes)).toEqual(["b", "c"]);
  expect((await figure.data()).y).toEqual(["b", "c"]);
});
