// Redraws the pictures in docs/ with the built site's own exports.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "./lib/browsers.mjs";
import { serve } from "./lib/serve.mjs";
import { root } from "./lib/shell.mjs";
import { site } from "./lib/site.mjs";

/** @type {[name: string, attributes: Record<string, string>, button?: string, view?: string][]} */
const pictures = [
  ["page.png", { preset: "snacks", step: "5" }],
  ["li-hang.gif", { preset: "li-hang", range: "-1.5 5 -1 4" }, "run.gif"],
  ["step.svg", { preset: "welcome", step: "2" }, "picture.svg"],
  ["neuron.svg", { preset: "snacks", step: "2" }, "picture.svg", "neuron"],
  ["weights.svg", { preset: "weight-space" }, "picture.svg", "weights"],
  ["no-line.svg", { preset: "circles" }, "picture.svg"],
  ["compare.svg", { preset: "welcome", compare: "fan widest" }, "picture.svg"],
];

const folder = join(root, "docs/pictures");
const [browser, server] = await Promise.all([launchBrowser(), serve(site)]);
mkdirSync(folder, { recursive: true });
for (const [name, attributes, button, view] of pictures) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport(button ? { width: 1100, height: 680 } : { width: 1366, height: 768 });
  await page.goto(`${server.url}?example=${attributes.preset}`);
  const lab = await page.waitForSelector("perceptron-lab:not([hidden])");
  await lab?.evaluate((element, given) => {
    for (const [attribute, value] of Object.entries(given)) element.setAttribute(attribute, value);
  }, attributes);
  await page.waitForNetworkIdle();
  if (!button) {
    writeFileSync(join(folder, name), await page.screenshot());
    continue;
  }
  await page.click("#share");
  await page.waitForSelector("dialog .snippet");
  if (view) await page.select('dialog select[aria-label="Picture"]', view);
  const bytes = await page.$eval(`[data-file="${button}"]`, async (element) => {
    const address = await new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(this.href);
      };
      /** @type {HTMLElement} */ (element).click();
    });
    return [...new Uint8Array(await (await fetch(address)).arrayBuffer())];
  });
  writeFileSync(join(folder, name), Buffer.from(bytes));
}
await browser.close();
server.close();
