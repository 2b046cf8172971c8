import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { tabNames } from "../../web/views/list.ts";
import { useBrowser } from "./harness.ts";

const world = useBrowser();

async function expectNoViolations(page, where) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  expect(violations.map(({ id, nodes }) => `${where}: ${id} ${nodes[0].html}`)).toEqual([]);
}

describe.each([false, true])("axe finds nothing (dark: %s)", (isDark) => {
  test("in any view", async () => {
    const figure = await world.lab({ isDark });
    await figure.click("summary");
    await expectNoViolations(figure.page, "options");
    await figure.click("summary");
    const seen = new Set();
    for (const preset of ["xor", "iris-three"]) {
      await figure.set({ preset });
      const tabs = await figure.page.$$eval("perceptron-lab >>> [data-tab]", (all) =>
        all.map((tab) => tab.dataset.tab),
      );
      for (const tab of tabs) {
        await figure.set({ tab, step: tab === "steps" ? 2 : null });
        await figure.page.waitForSelector(`perceptron-lab >>> .${tab}-content > *`);
        await expectNoViolations(figure.page, `${preset} ${tab}`);
        seen.add(tab);
      }
    }
    expect(seen).toEqual(new Set(tabNames));
  });

  test("in any dialog", async () => {
    const { page } = await world.lab({ isDark });
    const openers = {
      ".snippet": () => page.click("#share"),
      "[role=status]:not(:empty)": () => page.click("#repeat"),
      "[type=range]": () => page.select("#menus .row select", "generate"),
      ".drop": () => page.click("#open"),
      ".primary": async () => {
        await page.click("#open");
        await (await page.waitForSelector("textarea")).type("id,a,b,y\n1,1,2,p\n2,?,1,q\n3,4,1,q");
        await page.click("dialog .end button");
      },
    };
    for (const [part, open] of Object.entries(openers)) {
      await open();
      await page.waitForSelector(`dialog ${part}`);
      await expectNoViolations(page, part);
      await page.keyboard.press("Escape");
      await page.waitForSelector("dialog", { hidden: true });
    }
  });

  test("in the article, all of whose figures run", async () => {
    const { page } = await world.open(`${world.host.site}article.html`, {
      isDark,
      viewport: { width: 800, height: 7000 },
    });
    await page.waitForFunction(() =>
      [...document.querySelectorAll("perceptron-lab")].every((lab) => lab.result),
    );
    await expectNoViolations(page, "article");
  });
});
