import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gzippedSize, site } from "../../scripts/lib/site.mjs";
import { drive } from "./drive.ts";
import { useBrowser } from "./harness.ts";
import { bytesOf, fetchedFrom, moduleScript } from "./host.ts";

const world = useBrowser();
const fetched = () => fetchedFrom(world.host);
const textOf = (files) => files.map((file) => readFileSync(join(site, file), "utf8")).join("");

// The ceilings guard against accidents, and allow for the zlib of the Node that builds: 0.3 kB either way.
// docs/performance.md has the figures.
test("the one script weighs at most 248 kB gzipped", () => {
  expect(gzippedSize("perceptron-lab.js")).toBeLessThanOrEqual(248_000);
});

test("by modules, a plain figure fetches at most 185 kB, and other views and languages when they are needed", async () => {
  const figure = await world.open(world.host.post(`${moduleScript}<perceptron-lab></perceptron-lab>`));
  const plain = fetched();
  const bytes = bytesOf(plain);
  console.info(`A plain figure fetches ${plain.length} modules, ${bytes} bytes gzipped.`);
  expect(bytes).toBeLessThanOrEqual(185_000);
  expect(textOf(plain)).not.toMatch(/Gram matrix|元に戻す|撤销/);

  await figure.click("[data-tab=dual]");
  expect(await figure.text(".dual-content")).toContain("Gram matrix");
  await figure.set({ lang: "ja" });
  await expect.poll(() => figure.text(".dual-content")).toContain("グラム行列");
  expect(textOf(fetched())).not.toContain("撤销");
});

/** Passes if the page asks for all of `wanted` although no file that matches `held` ever comes. */
async function expectAskedAtOnce(url, held, wanted) {
  const asked = [];
  const page = await world.visit("about:blank");
  await page.setRequestInterception(true);
  page.on("request", (request) => {
    asked.push(request.url());
    if (!held.test(request.url())) request.continue();
  });
  await page.goto(url, { waitUntil: "domcontentloaded" });
  const missing = () => wanted.filter((name) => !asked.some((path) => path.includes(`/${name}`)));
  await expect.poll(missing, { timeout: 20_000 }).toEqual([]);
}

test("a figure asks for the engine, its views and its language without waiting for any of them", async () => {
  const tag = '<perceptron-lab lang="ja" views="plot neuron steps"></perceptron-lab>';
  const wanted = ["engine-", "plot-", "neuron-", "steps-", "figure.ja-"];
  await expectAskedAtOnce(world.host.post(moduleScript + tag), /module\/element\//, wanted);
});

test("the full page asks for all of its first screen at once, and then for no more", async () => {
  const url = `${world.host.site}?lang=zh`;
  fetched();
  await world.open(url);
  const modules = fetched().filter((file) => file.startsWith("module/"));
  expect(modules).toContain("module/page.js");
  expect(textOf(modules)).not.toContain("元に戻す");
  await expectAskedAtOnce(url, /module\//, modules);
});

test("a figure whose engine does not come says so", async () => {
  const page = await world.visit("about:blank");
  await page.setRequestInterception(true);
  page.on("request", (request) =>
    request.url().includes("/engine-") ? request.abort() : request.continue(),
  );
  await page.goto(world.host.post(`${moduleScript}<perceptron-lab></perceptron-lab>`));
  await drive(page).fail();
  expect(await drive(page).text(".error")).toContain("Check the connection");
  expect(world.errors.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
});

test("the full page fetches at most 211 kB in English", async () => {
  fetched();
  await world.open(world.host.site);
  expect(bytesOf(fetched())).toBeLessThanOrEqual(211_000);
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
