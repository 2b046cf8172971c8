import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gzippedSize, site } from "../../scripts/lib/site.mjs";
import { useBrowser } from "./harness.ts";
import { bytesOf, fetchedFrom, moduleScript } from "./host.ts";

const world = useBrowser();
const fetched = () => fetchedFrom(world.host);
const textOf = (files) => files.map((file) => readFileSync(join(site, file), "utf8")).join("");

// The ceilings guard against accidents. docs/performance.md has the figures.
test("the one script weighs at most 255 kB gzipped", () => {
  expect(gzippedSize("perceptron-lab.js")).toBeLessThanOrEqual(255_000);
});

test("by modules, a plain figure fetches at most 190 kB, and other views and languages when they are needed", async () => {
  const figure = await world.open(world.host.post(`${moduleScript}<perceptron-lab></perceptron-lab>`));
  const plain = fetched();
  const bytes = bytesOf(plain);
  console.info(`A plain figure fetches ${plain.length} modules, ${bytes} bytes gzipped.`);
  expect(bytes).toBeLessThanOrEqual(190_000);
  expect(textOf(plain)).not.toMatch(/Gram matrix|元に戻す|撤销/);

  await figure.click("[data-tab=dual]");
  expect(await figure.text(".dual-content")).toContain("Gram matrix");
  await figure.set({ lang: "ja" });
  await expect.poll(() => figure.text(".dual-content")).toContain("グラム行列");
  expect(textOf(fetched())).not.toContain("撤销");
});

test("the tag shows the options and the points only when it names them", async () => {
  const has = async (attributes) => {
    const { page } = await world.embed(attributes);
    return Promise.all(
      [".options", "[data-tab=points]"].map(async (part) => !!(await page.$(`perceptron-lab >>> ${part}`))),
    );
  };
  expect([await has(""), await has('views="plot points options"')]).toEqual([
    [false, false],
    [true, true],
  ]);
});
