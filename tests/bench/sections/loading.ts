// How long a reader on a slow phone connection waits for a figure.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchBrowser } from "../../../scripts/lib/browsers.mjs";
import { serve } from "../../../scripts/lib/serve.mjs";
import { site } from "../../../scripts/lib/site.mjs";
import { type Findings, measure } from "../compare.ts";

/** Lighthouse's "slow 4G", in bytes a second and milliseconds a request. */
const slow4G = { download: 1.6e6 / 8, upload: 750e3 / 8, latency: 150 };
const visitsEach = 3;

const post = (lang: string, body: string) =>
  `<!doctype html><html lang="${lang}"><meta charset="utf-8"><link rel="icon" href="data:,"><title>Post</title>${body}`;
const oneScript = '<script src="perceptron-lab.js" defer></script>';
const modules = '<script type="module" src="module/element.js"></script>';
const plainTag = "<perceptron-lab></perceptron-lab>";

const posts = {
  "script.html": post("en", oneScript + plainTag),
  "modules.html": post("en", modules + plainTag),
  "steps.html": post("ja", `${modules}<perceptron-lab preset="li-hang" views="plot steps"></perceptron-lab>`),
};

const cases = [
  ["perceptron-lab.js", "script.html"],
  ["the article, whose tags hold static pictures", "article.html"],
  ["modules", "modules.html"],
  ["modules, plot and steps in Japanese", "steps.html"],
  ["the full page", "index.html"],
  ["the full page in Japanese", "index.html?lang=ja"],
];

/** A copy of the site with the posts in it, and beside each file its gzipped twin. */
function publish(): string {
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  cpSync(site, folder, { recursive: true });
  for (const [name, html] of Object.entries(posts)) writeFileSync(join(folder, name), html);
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  }
  return folder;
}

/** Runs in each page before its scripts, and looks at the first figure after every frame. */
function watchFigure() {
  const afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const when = async (isSo) => {
    let lab: Element | null;
    do {
      await afterFrame();
      lab = document.querySelector("perceptron-lab");
    } while (!lab || !isSo(lab));
    return performance.now();
  };
  const isDrawn = (lab) => lab.shadowRoot?.querySelector("[data-view]")?.checkVisibility();
  window.waits = Promise.all([
    when((lab) => isDrawn(lab) || lab.querySelector("img")?.naturalWidth),
    when((lab) => isDrawn(lab) && lab.store.runState?.head && !lab.panels.isFetching),
  ]);
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function loading(): Promise<Findings> {
  const folder = publish();
  const [browser, server] = await Promise.all([launchBrowser(), serve(folder)]);

  async function visit(path: string): Promise<[picture: number, live: number]> {
    const context = await browser.createBrowserContext();
    const tab = await context.newPage();
    await tab.setViewport({ width: 1280, height: 800 });
    await tab.emulateNetworkConditions(slow4G);
    await tab.evaluateOnNewDocument(watchFigure);
    await tab.goto(server.url + path);
    return tab.evaluate(() => window.waits).finally(() => context.close());
  }

  try {
    const measures = [];
    for (const [name, path] of cases) {
      const waits = [];
      for (let turn = 0; turn < visitsEach; turn++) waits.push(await visit(path));
      measures.push(
        measure(`${name}: first picture`, median(waits.map(([picture]) => picture)), "ms"),
        measure(`${name}: live`, median(waits.map(([, live]) => live)), "ms"),
      );
    }
    return { measures };
  } finally {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  }
}
