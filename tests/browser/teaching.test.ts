import { describe, expect, test } from "vitest";
import { makeExercise, mostVisits } from "../../web/page/exercise/problem.ts";
import { expectNoViolations } from "./axe.ts";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();
const textOf = (page, selector) =>
  page.$eval(selector, (node) => node.textContent.replace(/\s+/g, " ").trim());
const cellsOf = (page, table) =>
  page.$$eval(`${table} tbody tr`, (rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent)),
  );
const written = (value) => String(value).replace("-", "−");

async function pagesOf(page, format) {
  const pdf = Buffer.from(await page.pdf({ format })).toString("latin1");
  return pdf.match(/\/Type \/Page\b/g).length;
}

async function openExercise(query, settings) {
  const figure = await world.open(`${world.host.site}?${query}`, settings);
  await figure.page.waitForSelector("dialog :is(.answering, .error)");
  return figure;
}

async function chooseUnderMore(figure, id) {
  await figure.reveal("slot[name=more]");
  await figure.page.click(id);
}

describe("an exercise", () => {
  test("is done by keyboard, says which part is wrong, and opens in the lab as one step of undo", async () => {
    const { key, x } = await makeExercise({ seed: 7, book: "hagan" });
    const figure = await openExercise("exercise=7&book=hagan");
    const { page } = figure;
    const before = await figure.data();
    const reply = () => textOf(page, "dialog [role=status]");
    const press = async (id) => {
      await page.focus(id);
      await page.keyboard.press("Enter");
    };
    for (const { isMistake, weights, score } of key) {
      await press(isMistake ? "#no-mistake" : "#mistake");
      expect(await reply()).toContain(`Not so. The score is ${written(score)},`);
      await press(isMistake ? "#mistake" : "#no-mistake");
      if (isMistake) {
        await page.keyboard.type(String(weights[0]));
        for (const value of [weights[1] + 1, weights[2]]) {
          await page.keyboard.press("Tab");
          await page.keyboard.type(String(value));
        }
        await page.keyboard.press("Enter");
        expect(await reply()).toMatch(/^Not yet right: w₂\.$/i);
        await page.keyboard.type(`${weights[1]}\n`);
      }
      expect(await reply()).toBe("Right.");
    }
    await page.keyboard.press("Enter");
    await page.waitForSelector("dialog", { hidden: true });
    await figure.settle();
    expect((await figure.data()).x).toEqual(x);
    const { weights, bias } = await figure.result();
    expect([...weights, bias]).toEqual(key.at(-1).weights);
    expect(page.url()).toBe(world.host.site);
    await figure.press("Undo");
    expect(await figure.data()).toEqual(before);
  });

  test("takes the scene's book, and its address gives a classmate the same one", async () => {
    const figure = await world.lab();
    const { page } = figure;
    await figure.set({ book: "zurada" });
    await chooseUnderMore(figure, "#exercise");
    await page.waitForSelector("dialog .given");
    const first = page.url();
    await page.click("#another");
    await page.waitForFunction((first) => location.href !== first, {}, first);
    expect(page.url()).toMatch(/\?exercise=\d+&book=zurada$/);
    const classmate = await openExercise(new URL(page.url()).searchParams);
    expect(await cellsOf(classmate.page, "dialog .given")).toEqual(await cellsOf(page, "dialog .given"));
  });

  test("explains a bad link, and offers another", async () => {
    const { page } = await openExercise("exercise=<b>");
    expect(await textOf(page, "dialog .error")).toContain('exercise "<b>", but');
    await page.click("#another");
    await page.waitForSelector("dialog .answering");
  });

  test.each([false, true])("fits a phone, has a minus sign and passes axe (dark: %s)", async (isDark) => {
    const { page } = await openExercise("exercise=7&book=li-hang", { viewport: phone, isDark });
    await page.tap("#reveal");
    expect(await textOf(page, "dialog [role=status]")).toContain("The score was 0: a mistake");
    const { key } = await makeExercise({ seed: 7, book: "li-hang" });
    for (let at = 1; !key[at].isMistake; at++) await page.tap("#no-mistake");
    await page.tap("#mistake");
    await page.keyboard.type("2");
    await page.tap(".weight > button");
    expect(
      await page.$eval(".weight > input", (input) => [input.value, getComputedStyle(input).fontSize]),
    ).toEqual(["−2", "16px"]);
    await page.tap("dialog .primary");
    expect(await page.$eval("dialog", (dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
    await expectNoViolations(page, "exercise");
  });
});

describe("printing", () => {
  test.each(["book=negnevitsky", "book=li-hang&lang=ja"])(
    "gives a sheet without answers, and then the key (%s)",
    async (query) => {
      const { page } = await openExercise(`exercise=7&${query}`);
      await page.click("#reveal");
      for (const format of ["A4", "Letter"]) expect(await pagesOf(page, format)).toBe(2);
      const rows = await cellsOf(page, ".blank .visits");
      expect(rows.map((cells) => cells.join(""))).toEqual(
        Array.from({ length: mostVisits }, (_, at) => `${at + 1}`),
      );
      // The grid and the axes.
      expect(await page.$$(".blank svg path")).toHaveLength(2);
      expect(await textOf(page, ".blank")).not.toContain(await textOf(page, ".key > p"));
      const { key } = await makeExercise({ seed: 7, book: new URLSearchParams(query).get("book") });
      expect((await cellsOf(page, ".key .visits")).map((cells) => cells[4])).toEqual(
        key.map(({ weights }) => written(weights[0])),
      );
    },
  );

  test.each([{ width: 1280, height: 900 }, { width: 1920, height: 1080 }, phone])(
    "at $width px the ordinary page takes one light page, without its buttons",
    async (viewport) => {
      const figure = await world.lab({ isDark: true, viewport });
      const { page } = figure;
      await figure.set({ preset: "and", step: 5, tab: "steps" });
      await figure.get((lab) =>
        addEventListener("beforeprint", () => {
          window.printedOn = lab.store.palette.paper;
        }),
      );
      for (const format of ["A4", "Letter"]) expect(await pagesOf(page, format)).toBe(1);
      expect(await page.evaluate(() => window.printedOn)).toBe("#ffffff");
      expect(await figure.get((lab) => lab.store.palette.paper)).not.toBe("#ffffff");
      await page.emulateMediaType("print");
      for (const selector of ["#share", "perceptron-lab >>> .play", "perceptron-lab >>> .undo"])
        expect(await (await page.$(selector)).isVisible()).toBe(false);
    },
  );
});

describe("presenting", () => {
  async function present(settings) {
    const figure = await world.lab({ viewport: { width: 1280, height: 720 }, ...settings });
    await figure.set({ preset: "li-hang", step: 0 });
    const scene = await figure.get((lab) => JSON.stringify(lab.scene));
    await chooseUnderMore(figure, "#present");
    await figure.page.waitForSelector("#leave");
    await figure.settle();
    const stepAfter = async (key) => {
      await figure.page.keyboard.press(key);
      await figure.settle();
      return Number((await figure.text(".place")).match(/\d+/)[0]);
    };
    return { figure, page: figure.page, scene, stepAfter };
  }

  test("takes one step for each press of a clicker, wherever the focus is", async () => {
    const { page, stepAfter } = await present();
    await page.waitForFunction(() => document.fullscreenElement);
    const inFigure = ["[part=plot]", ".neuron input", ".scrubber input", ".forward"].map(
      (part) => `perceptron-lab >>> ${part}`,
    );
    for (const focused of [...inFigure, "#leave"]) {
      await page.focus(focused);
      const steps = [];
      for (const key of ["PageDown", "ArrowRight", "Space", "PageUp", "ArrowLeft", "ArrowUp"])
        steps.push(await stepAfter(key));
      expect(steps).toEqual([1, 2, 3, 2, 1, 0]);
    }
    await page.click("#leave");
    await page.waitForFunction(() => !document.fullscreenElement);
    expect(await stepAfter("PageDown")).toBe(0);
  });

  test.each([
    ["digits", 1920, 1080],
    ["digits", 1024, 768],
    ["iris-three", 1920, 1080],
    ["spiral", 1920, 1080],
    ["raschka", 1280, 720],
  ])("shows all of a step of %s at %i × %i", async (name, width, height) => {
    const figure = await world.open(`${world.host.site}?example=${name}`, { viewport: { width, height } });
    await figure.set({ step: 3 });
    await chooseUnderMore(figure, "#present");
    await figure.page.waitForSelector("#leave");
    await figure.settle();
    const cutOff = await figure.get((lab) =>
      [document.documentElement, ...lab.shadowRoot.querySelectorAll(".status, .images")]
        .filter((part) => part.scrollHeight > part.clientHeight + 1)
        .map((part) => part.className),
    );
    expect(cutOff).toEqual([]);
  });

  test("with answers hidden, asks with one press and answers with the next", async () => {
    const { figure, page, stepAfter } = await present();
    await page.click(".presenting input");
    expect(await stepAfter("Space")).toBe(1);
    const asked = await figure.text();
    expect(await stepAfter("Space")).toBe(1);
    expect((await figure.text()).length).toBeGreaterThan(asked.length);
    expect(await stepAfter("Space")).toBe(2);
  });

  test.each([
    ["missing", false, () => delete Element.prototype.requestFullscreen],
    [
      "refused",
      true,
      () =>
        Object.assign(Element.prototype, { requestFullscreen: () => Promise.reject(new TypeError("no")) }),
    ],
  ])(
    "fills the window where full screen is %s, passes axe, and Esc restores the page",
    async (_, isDark, change) => {
      const { figure, page, scene } = await present({
        isDark,
        prepare: (page) => page.evaluateOnNewDocument(change),
      });
      expect(await page.$("perceptron-lab >>> .tabs")).toBeNull();
      expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
      await expectNoViolations(page, "presenting");
      await page.keyboard.press("Escape");
      await figure.settle();
      expect(await (await page.$("#share")).isVisible()).toBe(true);
      expect(await figure.get((lab) => [JSON.stringify(lab.scene), lab.currentCSSZoom])).toEqual([scene, 1]);
      expect(await figure.get((lab) => lab.shadowRoot.activeElement.ariaLabel)).toBe("More");
    },
  );
});

test.each([
  ["ishii", (x) => [1, ...x]],
  ["augmented", (x) => [...x, 1]],
])("an exercise under %s writes each point's 1 where its weight stands", async (book, augment) => {
  const page = await world.visit(`${world.host.site}?exercise=7&book=${book}`);
  await page.waitForSelector("dialog .given");
  const { x } = await makeExercise({ seed: 7, book });
  expect((await cellsOf(page, "dialog .given")).map((cells) => cells[1])).toEqual(
    x.map((point) => `(${augment(point).map(written).join(", ")})`),
  );
});
