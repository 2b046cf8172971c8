import { range } from "d3-array";
import { expect, test } from "vitest";
import { bytesOf } from "../../web/marks/marks.ts";
import { light } from "../../web/marks/palette.ts";
import { drive } from "./drive.ts";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();
const openDigits = (settings) => world.open(`${world.host.site}?example=digits`, settings);

const oval = (x, y, across, down) =>
  range(17).map((at) => [x - across * Math.sin((at * Math.PI) / 8), y - down * Math.cos((at * Math.PI) / 8)]);
// biome-ignore format: a drawing to a line
const drawings = [
  [0, oval(0.5, 0.5, 0.28, 0.4)],
  [0, oval(0.2, 0.25, 0.14, 0.15)],
  [1, [[0.5, 0.1], [0.5, 0.9]]],
  [1, [[0.85, 0.5], [0.75, 0.85]]],
];

async function answerTo(figure, stroke, isTouch) {
  const { mouse, touchscreen } = figure.page;
  const pad = await figure.page.$("perceptron-lab >>> [data-view=pad]");
  await pad.scrollIntoView();
  const { x, y, width } = await pad.boundingBox();
  const [first, ...rest] = stroke.map(([across, down]) => [x + across * width, y + down * width]);
  await (isTouch ? touchscreen.touchStart(...first) : mouse.move(...first).then(() => mouse.down()));
  for (const place of rest) await (isTouch ? touchscreen.touchMove(...place) : mouse.move(...place));
  await (isTouch ? touchscreen.touchEnd() : mouse.up());
  await figure.settle();
  const answer = await figure.text(".pad output");
  await figure.click(".pad button");
  return answer;
}

test.each([
  ["mouse", undefined],
  ["touch", phone],
])("a 0 or a 1 drawn by %s is classified rightly, whatever its size and place", async (_, viewport) => {
  const figure = await openDigits({ viewport });
  for (const [digit, stroke] of drawings)
    expect(await answerTo(figure, stroke, !!viewport)).toBe(`Answer: ${digit}`);
});

test("a 1 is drawn by keyboard, and the pen leaves no ink while it is up", async () => {
  const figure = await openDigits();
  const { keyboard } = figure.page;
  await figure.page.focus("perceptron-lab >>> [data-view=pad]");
  await keyboard.press("ArrowRight");
  await figure.settle();
  expect(await figure.text(".pad output")).toBe("Answer: ?");
  for (const key of [
    "Space",
    ...range(6).map(() => "ArrowDown"),
    "Space",
    ...range(5).map(() => "ArrowLeft"),
  ])
    await keyboard.press(key);
  await figure.settle();
  expect(await figure.text(".pad output")).toBe("Answer: 1");
});

test("Steps writes out the pixels at the middle of a picture, and says which they are", async () => {
  const figure = await openDigits();
  await figure.click("[data-tab=steps]");
  // The first picture is a 0, whose middle is blank, so the second update leaves class 1 with those of the second.
  const first = 784 + 14 * 28 + 11;
  const pixels = await figure.get((lab, first) => [...lab.scene.data.x.subarray(first, first + 6)], first);
  expect(pixels.some(Boolean)).toBe(true);
  expect((await figure.table(".steps thead"))[0][5]).toContain("₄₀₄…");
  expect((await figure.table())[2][5]).toBe(`(…, ${pixels.join(", ")}, …)`);
});

test("the pixels of each class's image are the engine's weights", async () => {
  const figure = await openDigits();
  const { weights, squares, painted } = await figure.get((lab) => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    const canvas = lab.shadowRoot.querySelector("[data-view=images]");
    const squares = [];
    CanvasRenderingContext2D.prototype.drawImage = function (image, ...square) {
      if (this.canvas === canvas) squares.push(square);
      drawImage.call(this, image, ...square);
    };
    canvas.dispatchEvent(new Event("contextrestored"));
    lab.drawNow();
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const painted = squares.slice(0, 10).map(([left, top, size]) =>
      Array.from({ length: 784 }, (_, at) => {
        const [x, y] = [at % 28, Math.floor(at / 28)].map((place) => Math.floor(((place + 0.5) * size) / 28));
        const from = 4 * ((top + y) * width + left + x);
        return [...data.subarray(from, from + 3)];
      }),
    );
    return { weights: lab.result.weights, squares, painted };
  });
  expect(squares.length).toBeGreaterThanOrEqual(10);
  const largest = Math.max(...weights.flat().map(Math.abs));
  const colours = painted.flat();
  const differences = weights
    .flat()
    .flatMap((weight, at) =>
      bytesOf(weight > 0 ? light.weights : light.muted).map((byte, channel) =>
        Math.abs(255 + (byte - 255) * Math.abs(weight / largest) ** 0.75 - colours[at][channel]),
      ),
    );
  expect(Math.max(...differences)).toBeLessThan(2);
});

test("the digits are fetched only when they are chosen, and come back whole after a reload", async () => {
  world.host.requests.length = 0;
  const figure = await world.lab();
  const hasFetched = () => world.host.requests.some((path) => path.includes("/all-"));
  await figure.example("work");
  await figure.page.waitForSelector("[data-example=digits] .drawn");
  expect(hasFetched()).toBe(false);
  await figure.page.click("[data-example=digits]");
  await figure.page.waitForSelector("perceptron-lab >>> [data-view=images]", { visible: true });
  await figure.settle();
  expect(hasFetched()).toBe(true);
  const result = await figure.result();
  await figure.page.reload();
  await figure.settle();
  expect(await figure.result()).toEqual(result);
});

test("a tag gets the digits by modules, and the one-file script says what to do", async () => {
  const tag = '<perceptron-lab preset="digits"></perceptron-lab>';
  const post = (script) => world.host.post(script.replace("SITE", world.host.site) + tag);
  const figure = await world.open(post('<script type="module" src="SITEmodule/element.js"></script>'));
  expect((await figure.result()).classes).toEqual(range(10));
  const alone = drive(await world.visit(post('<script src="SITEperceptron-lab.js"></script>')));
  await alone.fail();
  expect(await alone.text(".error")).toContain("module/element.js");
});
