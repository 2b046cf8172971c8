import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchBrowser } from "../../scripts/lib/browsers.mjs";
import { drive } from "./drive.ts";
import { script, startHost } from "./host.ts";

export const phone = { width: 375, height: 800, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** A browser and a host for one test file. Any error in a page fails the test that opened it. */
export function useBrowser(name = "chrome", preferences = {}) {
  const contexts = [];
  const world = {
    errors: [],
    async visit(url, { viewport = { width: 1280, height: 900 }, isDark = false, context, prepare } = {}) {
      if (!context) contexts.push(await world.browser.createBrowserContext());
      const page = await (context ?? contexts.at(-1)).newPage();
      page.on("pageerror", (error) => world.errors.push(error.stack ?? error.message));
      page.on("console", (message) => message.type() === "error" && world.errors.push(message.text()));
      await page.setViewport(viewport);
      if (isDark) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
      await prepare?.(page);
      await page.goto(url);
      return page;
    },
    async open(url, settings) {
      const figure = drive(await world.visit(url, settings));
      await figure.settle();
      return figure;
    },
    embed: (attributes, settings) =>
      world.open(world.host.post(`${script}<perceptron-lab ${attributes}></perceptron-lab>`), settings),
    /** The full page on the still example "welcome"; or with a `context`, on whatever a new tab there opens. */
    lab: (settings) => world.open(world.host.site + (settings?.context ? "" : "?example=welcome"), settings),
    /** The full page as a newcomer gets it, as soon as it is drawn: it may be playing. */
    async firstVisit(settings) {
      const page = await world.visit(world.host.site, settings);
      await page.waitForSelector("perceptron-lab >>> [part=plot]", { visible: true });
      return drive(page);
    },
  };
  beforeAll(async () => {
    [world.browser, world.host] = await Promise.all([launchBrowser(name, preferences), startHost()]);
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(world.errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await world.browser?.close();
    world.host?.close();
  });
  return world;
}
