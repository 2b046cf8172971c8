import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { afterAll, describe, expect, test } from "vitest";
import { confirm, drive, example, openFile } from "./drive.ts";
import { phone, useBrowser } from "./harness.ts";
import { closeList, openList, savedScenes } from "./saved-work.ts";

const world = useBrowser();
const earlier = JSON.parse(readFileSync("tests/fixtures/saved-work-v1.json", "utf8"));
const link = () => `${world.host.site}#${earlier.link}`;
const folder = mkdtempSync(join(tmpdir(), "my-work-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function openTable(figure, name = "pets.csv", text = "a,b,y\n1,2,cat\n2,1,cat\n6,7,dog\n8,5,dog") {
  writeFileSync(join(folder, name), text);
  await openFile(figure, join(folder, name));
  await confirm(figure);
}

async function generate(figure) {
  await example(figure, "generate");
  await figure.page.focus("dialog [type=range]");
  await figure.page.keyboard.press("ArrowRight");
  await closeList(figure);
}

async function reload(figure) {
  await figure.page.bringToFront();
  await figure.page.reload();
  await figure.settle();
}

async function openEntry(figure, index) {
  await openList(figure);
  await confirm(figure, `dialog li:nth-child(${index + 1}) .entry`);
}

async function press(figure, label, times) {
  for (let done = 0; done < times; done++) await figure.press(label);
}

const shown = (figure) => figure.get((lab) => [...lab.scene.data.x]);
const saved = async (figure) => (await savedScenes(figure)).map(({ x }) => x);
const otherTab = (figure, url = world.host.site) =>
  world.open(url, { context: figure.page.browserContext() });

/** Three points on a blank plane. */
async function draw(figure, height = 1) {
  await example(figure, "2");
  for (const x of [-2, 0, 2]) await figure.clickAt(x, height);
  const drawn = await shown(figure);
  expect(drawn).toHaveLength(6);
  return drawn;
}

describe("a drawing stays in My work", () => {
  test("after an example is opened, a point of it dragged, and the page reloaded", async () => {
    const figure = await world.lab();
    const drawn = await draw(figure);
    await example(figure, "li-hang");
    const { mouse } = figure.page;
    await mouse.move(...(await figure.spot(1, 1)));
    await mouse.down();
    await mouse.move(...(await figure.spot(2, 1.5)), { steps: 5 });
    await mouse.up();
    const dragged = await shown(figure);
    await reload(figure);
    expect(await shown(figure)).toEqual(dragged);
    expect(await saved(figure)).toEqual([dragged, drawn]);
    await openEntry(figure, 1);
    expect(await shown(figure)).toEqual(drawn);
  });

  test.each([
    ["a blank plane", (figure) => example(figure, "2")],
    ["Generate", generate],
    ["a file", openTable],
    ["Clear", (figure) => figure.press("Clear all points")],
    [
      "a link",
      (figure) => figure.page.goto(link()).then(() => figure.page.waitForSelector("#notice button")),
    ],
  ])("after %s and a point drawn there", async (_, start) => {
    const figure = await world.lab();
    const drawn = await draw(figure);
    await start(figure);
    await figure.settle();
    const before = await shown(figure);
    await figure.click("[part=plot]");
    const next = await shown(figure);
    expect(next).not.toEqual(before);
    await reload(figure);
    expect(await shown(figure)).toEqual(next);
    expect(await saved(figure)).toEqual([next, drawn]);
  });

  test("after one tap in a second tab, and each tab reloads to its own", async () => {
    const first = await world.lab();
    const drawn = await draw(first);
    const second = await world.lab({ context: first.page.browserContext(), viewport: phone });
    expect(await shown(second)).toEqual(drawn);
    await second.page.touchscreen.tap(...(await second.spot(1, -2)));
    await second.settle();
    const tapped = await shown(second);
    expect(await saved(second)).toEqual([tapped, drawn]);
    await reload(first);
    expect(await shown(first)).toEqual(drawn);
    await reload(second);
    expect(await shown(second)).toEqual(tapped);
  });

  test("after a tap in a duplicate of its tab, reloaded or not", async () => {
    const first = await world.lab();
    const drawn = await draw(first);
    await reload(first);
    // Like a duplicate, a tab that a page opens starts with a copy of its sessionStorage.
    const opening = new Promise((resolve) => first.page.once("popup", resolve));
    await first.page.evaluate(() => void open(location.href));
    const twin = drive(await opening);
    await twin.settle();
    await reload(twin);
    await twin.clickAt(1, 3);
    const tapped = await shown(twin);
    expect(await saved(twin)).toEqual([tapped, drawn]);
    await first.page.bringToFront();
    await first.clickAt(-1, -2);
    expect(await saved(first)).toEqual([await shown(first), tapped]);
  });

  test("when it is made while a link is open, and the tab closed", async () => {
    const visitor = await world.open(link());
    const drawn = await draw(visitor);
    await visitor.page.close();
    expect(await saved(await otherTab(visitor))).toEqual([drawn]);
  });

  test("after thirteen later tabs", async () => {
    const figure = await world.lab();
    const made = [await draw(figure)];
    for (let count = 0; count < 13; count++) {
      const tab = await otherTab(figure);
      await tab.clickAt(count / 2 - 3, -2);
      made.unshift(await shown(tab));
      await tab.page.close();
    }
    expect(await saved(figure)).toEqual(made);
  });

  test("when undo goes back across a start, and something else is drawn", async () => {
    const figure = await world.lab();
    const [first, second] = [await draw(figure), await draw(figure, -1)];
    await press(figure, "Undo", 8);
    expect(await saved(figure)).toEqual([second, first]);
    await press(figure, "Redo", 2);
    await figure.clickAt(3, 3);
    expect(await saved(figure)).toEqual([await shown(figure), second, first]);
  });
});

test("one piece of work is one entry, through undo and reloads", async () => {
  const figure = await world.lab();
  await draw(figure);
  await reload(figure);
  await figure.clickAt(3, 3);
  await figure.clickAt(-3, 3);
  await figure.press("Undo");
  expect(await saved(figure)).toEqual([await shown(figure)]);
});

test("looking makes no entry, and a reload comes back to what was looked at", async () => {
  const figure = await world.open(link());
  await generate(figure);
  await example(figure, "li-hang");
  await figure.click("button::-p-text(Curves)");
  const look = () => figure.get((lab) => [lab.data, lab.scene.options, lab.scene.view]);
  const before = await look();
  expect(before[2].tab).toBe("curves");
  await reload(figure);
  expect(await look()).toEqual(before);
  expect(await openList(figure)).toEqual([]);
});

test("entries say what they are, a change to an opened one makes a copy, and removing asks first", async () => {
  const figure = await world.lab();
  await figure.clickAt(-4, -4);
  await openTable(figure);
  const file = await shown(figure);
  await draw(figure);
  await openEntry(figure, 1);
  await figure.clickAt(4, 4);
  expect((await saved(figure))[2]).toEqual(file);
  const year = new Date().getFullYear();
  expect((await openList(figure)).map(({ text }) => text)).toEqual(
    ["pets.csv\n5", "Drawing\n3", "pets.csv\n4", "From “First picture”\n13"].map((start) =>
      expect.stringMatching(`^${start} points, 2 features.*${year}`),
    ),
  );
  await figure.page.click("dialog li:nth-child(3) .remove", { count: 2 });
  expect(await figure.page.$eval("dialog .error", (button) => button.textContent)).toContain(
    "Remove for good",
  );
  await figure.page.click("dialog li:nth-child(3) .remove");
  await figure.page.waitForSelector("dialog li:nth-child(4)", { hidden: true });
  await reload(figure);
  expect((await saved(figure)).map((x) => x.length / 2)).toEqual([5, 3, 13]);
});

test("beyond the stated limit the page asks, and drops nothing", async () => {
  const figure = await world.lab();
  await figure.page.evaluate(async () => {
    for (let count = 0; count < 500; count++) {
      const { store: figure } = document.querySelector("perceptron-lab");
      figure.open(figure.scene, { origin: { kind: "file" } });
    }
  });
  expect(await openList(figure)).toHaveLength(500);
  expect(await figure.page.$eval("dialog .work p", (note) => note.textContent)).toContain("500 of 500");
  await closeList(figure);
  expect(await figure.page.$("#notice p")).toBeNull();
  await draw(figure);
  await figure.page.click("#notice button");
  await figure.page.waitForSelector("dialog li:nth-child(501)");
  await figure.page.click("dialog .remove");
  await figure.page.click("dialog .remove");
  await figure.page.waitForSelector("#notice p", { hidden: true });
});

/** Runs in the page: the database refuses a Blob, as in WebKit's private windows, or all while `isFull`. */
function restrictStorage() {
  const { put } = IDBObjectStore.prototype;
  const holdsBlob = (value) =>
    value instanceof Blob || (value?.constructor === Object && Object.values(value).some(holdsBlob));
  IDBObjectStore.prototype.put = function (value, key) {
    if (window.isFull || holdsBlob(value)) throw new DOMException("Refused", "UnknownError");
    return put.call(this, value, key);
  };
}
const restricted = { prepare: (page) => page.evaluateOnNewDocument(restrictStorage) };

test("a large file is saved where a Blob is refused", async () => {
  const figure = await world.lab(restricted);
  const rows = Array.from({ length: 40_000 }, (_, row) => [
    row % 2,
    row % 7,
    row / 8,
    -row / 4,
    "ab"[row % 2],
  ]);
  await openTable(figure, "large.csv", `p,q,r,s,y\n${rows.join("\n")}`);
  const x = await shown(figure);
  expect(x.length).toBeGreaterThan(100_000);
  expect(await openList(figure)).toHaveLength(1);
  await reload(figure);
  expect((await shown(figure)).join()).toBe(x.join());
});

test("a refused save is reported, and made good once the browser allows it", async () => {
  const figure = await world.lab(restricted);
  await figure.page.evaluate("isFull = true");
  const first = await draw(figure);
  expect(await figure.page.$eval("#notice .error", (note) => note.textContent)).toContain("not saving");
  await figure.page.evaluate("isFull = false");
  const second = await draw(figure, -1);
  expect(await saved(figure)).toEqual([second, first]);
  expect(await figure.page.$("#notice .error")).toBeNull();
});

describe("work saved in the earlier layout", () => {
  const numbers = ({ type, deflated }) => {
    const { buffer } = Uint8Array.from(inflateSync(Buffer.from(deflated, "base64")));
    return [...(type === "Int32Array" ? new Int32Array(buffer) : new Float64Array(buffer))];
  };
  const records = Object.entries(earlier.records).map(([key, value]) => {
    const { data } = value;
    if (!data) return [key, value];
    return [key, { ...value, data: { ...data, x: numbers(data.x), y: numbers(data.y) } }, data.x.type];
  });
  const sceneAt = (key) => records.find(([each]) => each === key)[1];

  async function withRecords(records) {
    const page = await world.visit(world.host.post(""));
    await page.evaluate(async (records) => {
      const opening = indexedDB.open("perceptron-lab");
      opening.onupgradeneeded = () => opening.result.createObjectStore("scenes");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const transaction = opening.result.transaction("scenes", "readwrite");
      for (const [key, value, type] of records) {
        const x = type && Float64Array.from(value.data.x);
        if (type)
          Object.assign(value.data, {
            x: type === "Blob" ? new Blob([x]) : x,
            y: Int32Array.from(value.data.y),
          });
        transaction.objectStore("scenes").put(value, key);
      }
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    }, records);
    return drive(page);
  }

  const sceneOf = (figure) =>
    figure.get(({ scene: { data, options, view } }) => ({
      version: 1,
      data: { ...data, x: [...data.x], y: [...data.y] },
      options,
      view,
    }));

  test("is taken in whole and once, and a new tab starts as it did", async () => {
    const seeded = await withRecords(records);
    const context = seeded.page.browserContext();
    await Promise.all([1, 2].map(() => world.visit(world.host.site, { context })));
    const figure = await otherTab(seeded);
    expect(await sceneOf(figure)).toEqual(sceneAt(earlier.records.latest[0]));
    const expected = records.filter(([, value]) => value.data).map(([, scene]) => scene);
    const opened = [];
    for (const index of expected.keys()) {
      await openEntry(figure, index);
      opened.push(await sceneOf(figure));
    }
    expect(opened).toEqual(expect.arrayContaining(expected));
    expect(await openList(figure)).toHaveLength(5);
  });

  test("lists a drawing once that was also a tab's scene", async () => {
    const drawing = records.find(([key]) => key === "drawing");
    const seeded = await withRecords([drawing, [earlier.records.latest[0], ...drawing.slice(1)]]);
    expect(await openList(await otherTab(seeded))).toHaveLength(1);
  });

  test.each([
    [earlier.records.latest[2], ""],
    [earlier.records.links[0], earlier.link],
  ])("comes back in the tab that showed it (%#)", async (key, hash) => {
    const figure = await withRecords(records);
    const state = { key: key.replace(hash, "") };
    await figure.page.evaluate(
      (...at) => history.replaceState(...at),
      state,
      "",
      `${world.host.site}#${hash}`,
    );
    await reload(figure);
    expect(await sceneOf(figure)).toEqual(sceneAt(key));
  });
});

test("a teacher's switches survive Undo, Redo, Generate, a file and an entry", async () => {
  const figure = await world.lab();
  const switches = () =>
    figure.get(({ scene: { view } }) => [view.quiz, view.probe, view.distances, view.snap]);
  await draw(figure);
  await figure.click(".options > summary");
  const toggle = async () => {
    for (const label of ["Hide answers", "Score anywhere", "Distances", "Snap to grid"])
      await figure.click(`label::-p-text(${label})`);
  };
  const steps = [
    () => figure.press("Undo"),
    () => figure.press("Redo"),
    () => generate(figure),
    () => openTable(figure),
    () => openEntry(figure, 1),
  ];
  for (const isOn of [true, false]) {
    await toggle();
    for (const step of steps) {
      await step();
      expect((await switches()).map(Boolean)).toEqual([isOn, isOn, isOn, isOn]);
    }
  }
});
