import { setTimeout } from "node:timers/promises";

/** Drives the first figure of a page or frame, as a reader would. */
export function drive(page) {
  const inside = (selector) => `perceptron-lab >>> ${selector}`;
  const figure = {
    page,
    get: (read, ...values) => page.$eval("perceptron-lab", read, ...values),
    /** Waits until the figure has drawn its scene and has nothing left to work out. */
    async settle() {
      await page.waitForFunction(async () => {
        const lab = document.querySelector("perceptron-lab");
        for (let frame = 0; frame < 3; frame++) {
          await new Promise(requestAnimationFrame);
          if (!lab?.hasUpdated || !lab.store.isSettled || lab.panels.isFetching) return false;
        }
        return true;
      });
    },
    fail: () =>
      page.waitForFunction(() =>
        document.querySelector("perceptron-lab").shadowRoot?.querySelector(".error"),
      ),
    async set(attributes) {
      await figure.get((lab, attributes) => {
        for (const [name, value] of Object.entries(attributes)) {
          if (value === null) lab.removeAttribute(name);
          else lab.setAttribute(name, value);
        }
      }, attributes);
      await figure.settle();
    },
    text: (selector = "[role=status]") =>
      page.$eval(inside(selector), (node) => node.textContent.replace(/\s+/g, " ").trim()),
    table: (selector = ".steps tbody") =>
      page.$$eval(inside(`${selector} tr`), (rows) =>
        rows.map((row) => [...row.cells].map((cell) => cell.textContent)),
      ),
    /** Opens the menu that a control is in, if it is in one. */
    async reveal(selector) {
      const control = await page.$(inside(selector));
      const found = await control?.evaluateHandle((node) => {
        const from = node.closest("summary")?.parentElement.parentElement ?? node;
        return from.closest("details:not([open])")?.querySelector("summary");
      });
      const shut = found?.asElement();
      if (!shut) return;
      await shut.click();
      await figure.settle();
    },
    async click(selector) {
      await figure.reveal(selector);
      await page.click(inside(selector));
      await figure.settle();
    },
    /** Opens the page's Repeat dialog, from the figure's More menu. */
    async repeat() {
      await figure.reveal("slot[name=more]");
      await page.click("#repeat");
    },
    press: (label) => figure.click(`[aria-label="${label}"]`),
    async choose(label, value) {
      await (await page.$(inside(`select[aria-label="${label}"]`))).select(value);
      await figure.settle();
    },
    async type(label, text) {
      await page.click(inside(`input[aria-label="${label}"]`), { count: 3 });
      await page.keyboard.type(`${text}\n`);
      await figure.settle();
    },
    /** Where a place in the data is on screen. */
    spot: (x, y = 0) =>
      figure.get(
        (lab, place) => {
          const { left, top } = lab.shadowRoot.querySelector("[part=plot]").getBoundingClientRect();
          const [across, down] = lab.panels.named("plot").plane.viewport.toPixels(place);
          return [left + across * lab.currentCSSZoom, top + down * lab.currentCSSZoom];
        },
        [x, y],
      ),
    async clickAt(x, y, options) {
      await page.mouse.click(...(await figure.spot(x, y)), options);
      await figure.settle();
    },
    example: (name) => example(figure, name),
    data: () => figure.get((lab) => lab.data),
    result: () => figure.get((lab) => lab.result),
  };
  return figure;
}

/** Presses a button of the page's header, which on a phone may be in its menu. */
export async function pressInHeader({ page }, selector) {
  await (await page.$(`header details:not([open]):has(${selector}) > summary`))?.click();
  await page.click(selector);
}

/** Opens a preset, "2" or "1" (blank), "generate" or "work" through the gallery. The last two leave a dialog open. */
export async function example(figure, name) {
  const { page } = figure;
  await page.click("#examples");
  // A handle that is kept would hold the whole dialog in memory, long after it has closed.
  await (await page.waitForSelector("dialog .work p")).dispose();
  if (name === "work") return;
  await page.click(`dialog [data-example="${name}"]`);
  await page.waitForSelector("dialog.gallery", { hidden: true });
  await figure.settle();
}

export async function openFile(figure, path) {
  const { page } = figure;
  await pressInHeader(figure, "#open");
  await (await page.waitForSelector("input[type=file]")).uploadFile(path);
  await page.waitForSelector("dialog .primary, dialog .error");
}

export async function confirm(figure, selector = "dialog .primary") {
  await figure.page.click(selector);
  await figure.page.waitForSelector("dialog", { hidden: true });
  await figure.settle();
}

/** Presses a button of the Share dialog, and gives the address of the file that it saves. */
export async function save(figure, file, view) {
  const { page } = figure;
  if (!(await page.$("dialog"))) await pressInHeader(figure, "#share");
  const button = await page.waitForSelector(`[data-file="${file}"]`);
  await page.waitForSelector("dialog progress[hidden]");
  await (await page.$(`dialog details:not([open]):has([data-file="${file}"]) > summary`))?.click();
  if (view) await page.select('dialog select[aria-label="Picture"]', view);
  return button.evaluate(
    (button) =>
      new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = function () {
          resolve(this.href);
        };
        button.click();
      }),
  );
}

export async function download(figure, file, view) {
  const read = async (address) => (await (await fetch(address)).bytes()).toBase64();
  return Buffer.from(await figure.page.evaluate(read, await save(figure, file, view)), "base64");
}

/** Waits for an element in a shadow root, whose changes Puppeteer's waitForSelector does not hear. */
export async function appears(page, selector) {
  const deadline = Date.now() + 30_000;
  while (!(await page.$(selector))) {
    if (Date.now() > deadline) throw new Error(`${selector} did not appear.`);
    await setTimeout(30);
  }
}
