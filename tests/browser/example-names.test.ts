import { expect, test } from "vitest";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();

test("a tag shows the irises in its language, and keeps their labels and their run", async () => {
  const attributes = 'preset="iris-three" versus="setosa; virginica" positive="setosa"';
  const english = await (await world.embed(attributes)).result();
  const figure = await world.embed(`${attributes} lang="zh"`);
  expect(await figure.text(".chips")).toContain("山鸢尾");
  expect(await figure.text(".status")).toContain("花瓣长度");
  expect(english.classes).toEqual(["virginica", "setosa"]);
  expect(await figure.result()).toEqual(english);
  await figure.set({ points: "1 1 setosa; 2 2 virginica" });
  expect(await figure.text(".chips")).toContain("setosa");
});

test("the snacks follow the page's language, through an edit and a reload", async () => {
  const figure = await world.open(`${world.host.site}?example=snacks`);
  await figure.clickAt(-4, -4);
  await figure.page.select(".language select", "ja");
  await expect.poll(() => figure.text(".chips"), { timeout: 10_000 }).toContain("好き");
  await figure.page.reload();
  await figure.settle();
  expect(await figure.text(".chips")).toContain("好き");
  const { y } = await figure.data();
  expect([y.length, new Set(y)]).toEqual([11, new Set(["like", "dislike"])]);
});

test("on a phone, three classes that wrap keep their whole names", async () => {
  const figure = await world.embed('preset="iris-three" lang="ja"', { viewport: phone });
  const lost = await figure.page.$$eval("perceptron-lab >>> .chip > span", (names) =>
    names.map((name) => name.scrollWidth - name.clientWidth),
  );
  expect(lost).toEqual([0, 0, 0]);
});

test.each(["", "readonly"])("the positive class is named first in a figure '%s'", async (attribute) => {
  const figure = await world.embed(`preset="snacks" ${attribute}`);
  expect(await figure.text(".chips")).toMatch(/^like\s*dislike/);
});
