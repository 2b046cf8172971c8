// Opens pages in Chromium with their long tasks and frames timed.
import { launchBrowser } from "../../../scripts/lib/browsers.mjs";
import { drive } from "../../browser/drive.ts";
import { script, startHost } from "../../browser/host.ts";

export type Figure = ReturnType<typeof drive>;
export type Tabs = Awaited<ReturnType<typeof openTabs>>;

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Runs in each page before its scripts: notes long tasks, and what each frame's callbacks take. */
function instrument() {
  Object.assign(window, { longest: 0, frameTimes: [], nextFrame: requestAnimationFrame.bind(window) });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
  }).observe({ type: "longtask" });
  window.requestAnimationFrame = (callback) =>
    nextFrame((time) => {
      const began = performance.now();
      callback(time);
      frameTimes.push(performance.now() - began);
    });
  addEventListener("result", () => {
    window.firstResult ??= performance.now();
  });
}

export async function openTabs() {
  const [browser, host] = await Promise.all([launchBrowser(), startHost()]);

  async function visit<Found>(url: string, use: (figure: Figure) => Promise<Found>): Promise<Found> {
    const context = await browser.createBrowserContext();
    try {
      const tab = await context.newPage();
      tab.setDefaultTimeout(180_000);
      await tab.setViewport({ width: 1280, height: 800 });
      await tab.evaluateOnNewDocument(instrument);
      await tab.goto(url);
      const figure = drive(tab);
      await figure.settle();
      return await use(figure);
    } finally {
      await context.close();
    }
  }

  return {
    visit,
    /** The address of a post with one tag. */
    post: (attributes = "") =>
      host.post(`${script}<perceptron-lab ${attributes} style="max-width:1230px"></perceptron-lab>`),
    /** The address of the full page, which shows the neuron and the table beside the plot. */
    lab: (example = "li-hang") => `${host.site}?example=${example}`,
    async close() {
      await browser.close();
      host.close();
    },
  };
}
