import { expect, test } from "vitest";
import { train } from "../../web/engine/index.ts";
import { useBrowser } from "./harness.ts";
import { savedScenes } from "./saved-work.ts";

const world = useBrowser();

/** Runs in the page: does `count` seeded actions through its controls, with a frame after every few. */
async function act(seed, count) {
  const lab = document.querySelector("perceptron-lab");
  const root = lab.shadowRoot;
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const any = (list) => list[Math.floor(random() * list.length)];
  const anyOf = (selector, within = root) => any([...within.querySelectorAll(selector)]);
  const change = (control, value, type = "change") =>
    control && Object.assign(control, { value }).dispatchEvent(new Event(type));
  const chooseIn = (select) => select?.options.length && change(select, any([...select.options]).value);
  // Pixel data has images in the plot's place.
  const plot = () => root.querySelector("[part=plot]") ?? anyOf("canvas") ?? lab;
  const pointer = (type, canvas, button = 0) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const place = { clientX: left + random() * width, clientY: top + random() * height };
    const send = (type) =>
      canvas.dispatchEvent(new PointerEvent(type, { ...place, button, isPrimary: true }));
    if (type === "tap") ["pointerdown", "pointerup"].forEach(send);
    else send(type);
  };
  const openFile = async () => {
    const [columns, classes] = [any([1, 2, 5]), any([2, 3])];
    const row = (_, index) => [
      ...Array.from({ length: columns }, () => (random() * 9).toFixed(1)),
      "abc"[index % classes],
    ];
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Array.from({ length: 30 }, row).join("\n")], "data.csv"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    while (!document.querySelector("dialog .primary")) await new Promise(requestAnimationFrame);
    anyOf("dialog :is(.top, .pinned) button", document).click();
    while (document.querySelector("dialog")) {
      // A file with other classes is refused as a test set.
      if (document.querySelector("dialog .error")) document.querySelector("dialog").close();
      await new Promise(requestAnimationFrame);
    }
  };
  const openFromGallery = (selector) => async () => {
    document.querySelector("#examples").click();
    while (!document.querySelector("dialog .work p")) await new Promise(requestAnimationFrame);
    (anyOf(selector, document) ?? document.querySelector("dialog button")).click();
    while (document.querySelector("dialog")) await new Promise(requestAnimationFrame);
  };
  const actions = [
    [30, () => pointer("tap", plot(), any([0, 0, 2]))],
    [
      20,
      () => pointer(any(["pointerdown", "pointermove", "pointermove", "pointerup"]), anyOf("canvas") ?? lab),
    ],
    [50, () => anyOf("button:not(.clear), tbody tr").click()],
    [10, () => anyOf("[type=checkbox]")?.click()],
    [14, () => chooseIn(anyOf("select"))],
    [
      8,
      () =>
        change(anyOf("[type=text]"), any(["", "0", "1", "3", "0.25", "1e200", "-2", "x", "1, 2, 3", "1 1"])),
    ],
    [6, () => change(root.querySelector("[type=range]"), Math.floor(random() * 50), "input")],
    [
      6,
      () =>
        plot().dispatchEvent(
          new KeyboardEvent("keydown", { key: any(["Enter", "n", "Delete", "ArrowUp", "-"]) }),
        ),
    ],
    [4, openFromGallery('.card, [data-example="1"], [data-example="2"]')],
    [3, () => Object.assign(lab.style, { width: `${320 + Math.floor(random() * 900)}px` })],
    [1, () => root.querySelector(".clear")?.click()],
    [1, openFile],
    [1, openFromGallery(".entry")],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
  for (let done = 0; done < count; done++) {
    await any(actions)();
    if (random() < 0.25) await new Promise(requestAnimationFrame);
  }
}

/**
 * Runs in the page, and knows nothing of entries. Notes in `made` each file or edited scene as the visitor leaves it
 * for another.
 */
function watchWork() {
  const lab = document.querySelector("perceptron-lab");
  const { store: figure } = lab;
  window.made = new Set();
  window.summarize = ({ data, options }) => JSON.stringify([[...data.x], [...data.y], data.classes, options]);
  let shown = { document: figure.document, summary: summarize(figure.scene), isMade: false };
  window.noteShown = () => shown.isMade && made.add(shown.summary);
  lab.addEventListener("scenechange", () => {
    const { scene, document, travelled } = figure;
    const summary = summarize(scene);
    const isOther = document !== shown.document;
    if (!isOther && summary === shown.summary) return;
    if (isOther || scene.data.y.length === 0) noteShown();
    const isMade = !travelled && scene.data.y.length > 0 && (!isOther || document.origin.kind === "file");
    shown = { document, summary, isMade };
  });
}

/** Kept out of the page, whose memory is being measured. */
const everMade = new Set();

async function expectNothingMissing(figure) {
  const saved = new Set(
    (await savedScenes(figure)).map(({ x, y, classes, options }) => JSON.stringify([x, y, classes, options])),
  );
  const taken = await figure.page.evaluate(() => {
    const summaries = [...made];
    made.clear();
    return summaries;
  });
  for (const summary of taken) everMade.add(summary);
  expect([...everMade].filter((summary) => !saved.has(summary))).toEqual([]);
  return everMade.size;
}

test("10,000 random actions give no error, no stale result, no lost work and flat memory, and undo leads back", {
  timeout: 900_000,
}, async () => {
  const figure = await world.lab();
  const { page } = figure;
  const start = await figure.data();
  await figure.click(".options > summary");
  await page.evaluate(watchWork);
  const heaps = [];
  let compared = 0;
  for (let round = 1; round <= 100; round++) {
    await page.evaluate(act, round, 100);
    expect(world.errors).toEqual([]);
    const shown = await figure.get(async (lab) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const { options, view } = lab.scene;
      const usesAllRows = !view.versus && !view.testRows && !view.testShare && !view.testFileRows;
      return (
        usesAllRows &&
        lab.result?.updates < 1e6 && {
          data: lab.data,
          options,
          result: lab.result,
          place: lab.shadowRoot.querySelector(".place").textContent,
        }
      );
    });
    if (shown) {
      const textbook = await train(shown.data, { rule: "perceptron", ...shown.options });
      expect(shown.result).toEqual(JSON.parse(JSON.stringify(textbook)));
      if (shown.place.startsWith("update"))
        expect(shown.place).toContain(` of ${shown.result.updates.toLocaleString("en")}`);
      compared++;
    }
    if (round % 25 > 0) continue;
    await expectNothingMissing(figure);
    await (await page.createCDPSession()).send("HeapProfiler.collectGarbage");
    heaps.push((await page.metrics()).JSHeapUsedSize);
  }
  expect(compared).toBeGreaterThan(20);
  expect(heaps.at(-1)).toBeLessThan(heaps[0] + 4e6);
  await figure.example("xor");
  await page.evaluate(() => {
    for (let step = 0; step < 1000; step++)
      dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true }));
  });
  expect(await figure.data()).toEqual(start);
  expect(await expectNothingMissing(figure)).toBeGreaterThan(100);
});
