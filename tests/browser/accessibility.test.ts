import { describe, expect, test } from "vitest";
import { tabNames } from "../../web/views/list.ts";
import { expectNoViolations } from "./axe.ts";
import { appears, pressInHeader } from "./drive.ts";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();

describe.each([false, true])("axe finds nothing (dark: %s)", (isDark) => {
  test("in any view", async () => {
    const figure = await world.lab({ isDark });
    await figure.click(".options > summary");
    await expectNoViolations(figure.page, "options");
    await figure.page.reload();
    await figure.settle();
    // At this width the neuron stands over the tabs.
    await appears(figure.page, "perceptron-lab >>> .over canvas");
    const seen = new Set(["neuron"]);
    for (const preset of ["xor", "iris-three"]) {
      await figure.set({ preset });
      const tabs = await figure.page.$$eval("perceptron-lab >>> [data-tab]", (all) =>
        all.map((tab) => tab.dataset.tab),
      );
      for (const tab of tabs) {
        await figure.set({ tab, step: tab === "steps" ? 2 : null });
        await appears(figure.page, `perceptron-lab >>> .${tab}-content > *`);
        await expectNoViolations(figure.page, `${preset} ${tab}`);
        seen.add(tab);
      }
    }
    for (const [tab, inputs] of [
      ["space", { features: "x1 x2 x1*x2" }],
      ["layer", { units: "-1, -1, 1.5; 1, 1, -0.5" }],
    ]) {
      await figure.set({ preset: "xor", tab, step: null, features: null, ...inputs });
      await appears(figure.page, `perceptron-lab >>> .${tab}-content > canvas`);
      await expectNoViolations(figure.page, tab);
      seen.add(tab);
    }
    await figure.set({ tab: null, units: null, preset: "digits" });
    // The digits are fetched. Only a wait for visibility sees what comes later to a shadow root.
    await figure.page.waitForSelector("perceptron-lab >>> .images canvas", { visible: true });
    await expectNoViolations(figure.page, "digits");
    expect(seen.add("images")).toEqual(new Set(tabNames));
  });

  test("in any dialog", async () => {
    const figure = await world.lab({ isDark });
    const { page } = figure;
    await figure.clickAt(-4, -4);
    const openers = {
      ".entry .drawn": () => page.click("#examples"),
      "details[open]": async () => {
        await page.click("#share");
        await (await page.waitForSelector("dialog summary")).click();
      },
      "[role=status]:not(:empty)": () => figure.repeat(),
      "[type=range]": () => figure.example("generate"),
      ".drop": () => page.click("#open"),
      ".primary": async () => {
        await page.click("#open");
        await (await page.waitForSelector("dialog textarea")).type("id,a,b,y\n1,1,2,p\n2,?,1,q\n3,4,1,q");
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

  test("on a phone's first screen, and in its menu and dialogs", async () => {
    const figure = await world.firstVisit({ isDark, viewport: phone });
    const { page } = figure;
    await page.tap("header summary");
    await expectNoViolations(page, "menu");
    await pressInHeader(figure, "#share");
    await page.waitForSelector("dialog .snippet");
    await expectNoViolations(page, "share");
    await page.keyboard.press("Escape");
    await figure.example("work");
    await expectNoViolations(page, "gallery");
  });

  test("in the article, all of whose figures run", async () => {
    const { page } = await world.open(`${world.host.site}article.html`, {
      isDark,
      viewport: { width: 800, height: 11_000 },
    });
    await page.addStyleTag({ content: ".scrolly > perceptron-cue { min-height: 0 }" });
    await page.waitForFunction(() =>
      [...document.querySelectorAll("perceptron-lab")].every((lab) => lab.hasUpdated && lab.current),
    );
    await expectNoViolations(page, "article");
  });
});
