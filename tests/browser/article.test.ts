import { describe, expect, test } from "vitest";
import { phone, useBrowser } from "./harness.ts";

const world = useBrowser();

/** Adds up every layout shift, even those just after a tap, which the usual measure forgives. */
const countShifts = (page) =>
  page.evaluateOnNewDocument(() => {
    window.shifts = [];
    new PerformanceObserver((list) => {
      for (const { value, sources } of list.getEntries())
        window.shifts.push([
          value,
          ...sources.map((source) => JSON.stringify([source.previousRect, source.currentRect])),
        ]);
    }).observe({ type: "layout-shift", buffered: true });
  });

function reader(page) {
  async function settled(id) {
    await page.waitForFunction(
      async (id) => {
        const lab = document.getElementById(id);
        for (let frame = 0; frame < 3; frame++) {
          await new Promise(requestAnimationFrame);
          if (!lab.hasUpdated || !lab.store.isSettled || lab.panels.isFetching) return false;
        }
        return true;
      },
      {},
      id,
    );
    return page.$eval(`#${id}`, (lab) => lab.current);
  }
  const scrollTo = (selector, block = "center") =>
    page.$eval(selector, (node, block) => node.scrollIntoView({ block }), block);
  return {
    async reach(id) {
      await scrollTo(`#${id}`);
      return settled(id);
    },
    async tap(id, place) {
      await (await page.$$(`perceptron-cue[for=${id}]`))[place].tap();
      await scrollTo(`#${id}`);
      return settled(id);
    },
    async scrollToStep(step) {
      await page.$eval(`[when=scroll][step="${step}"]`, (cue) =>
        scrollBy(0, cue.getBoundingClientRect().top - innerHeight * 0.45),
      );
      await page.waitForFunction((step) => document.getElementById("run").current.step === step, {}, step);
      return settled("run");
    },
    values: (id) =>
      page.$$eval(`perceptron-value[for=${id}]`, (values) => values.map((value) => value.textContent)),
    ask: (id, read) => page.$eval(`#${id}`, read),
  };
}

describe.each(["article", "article.ja", "article.zh"])("%s", (name) => {
  const address = () => `${world.host.site}${name}.html`;

  test("read through on a phone, says what its figures show, and nothing moves", async () => {
    const page = await world.visit(address(), { viewport: phone, prepare: countShifts });
    const read = reader(page);
    expect(await page.$$eval("script", (all) => all.map((script) => script.getAttribute("src")))).toEqual([
      "perceptron-lab.js",
    ]);
    const score = ({ weights, bias }) => weights[0] * 1 + weights[1] * 3 + bias;

    expect(score(await read.reach("neuron"))).toBe(6);
    expect(await read.ask("neuron", (lab) => lab.data.x)).toEqual([[1, 3]]);
    expect(score(await read.tap("neuron", 1))).toBe(-3);
    expect(score(await read.tap("neuron", 0))).toBe(6);

    expect((await read.reach("hand")).errors).toBe(5);
    await read.tap("hand", 0);
    expect(await read.values("hand")).toEqual(["0"]);
    await read.tap("hand", 1);
    expect(await read.values("hand")).toEqual(["5"]);

    await read.reach("run");
    expect(await read.scrollToStep(0)).toMatchObject({ weights: [1, -2], errors: 5 });
    expect(await read.scrollToStep(1)).toMatchObject({ row: 0, score: -5, weights: [2, 1], errors: 1 });
    expect(await read.scrollToStep(2)).toMatchObject({ row: 3, weights: [3, -2], errors: 2 });
    expect(await read.scrollToStep(5)).toMatchObject({ errors: 2 });
    expect(await read.values("run")).toEqual(["(2, 3)", "−3", "2"]);
    expect(await read.scrollToStep(6)).toMatchObject({ steps: 6, errors: 0 });

    expect(await read.reach("wedge")).toMatchObject({ steps: 6, errors: 0 });
    expect(await read.ask("wedge", (lab) => lab.data.y.length)).toBe(7);

    await read.reach("xor");
    expect(await read.tap("xor", 0)).toMatchObject({ step: 4, weights: [0, 0], bias: 0 });
    expect((await read.tap("xor", 1)).errors).toBe(1);

    expect((await read.reach("widest")).errors).toBe(0);
    expect((await read.reach("bent")).errors).toBe(0);
    expect((await read.tap("bent", 0)).errors).toBe(1);
    expect((await read.tap("bent", 1)).errors).toBe(0);
    expect((await read.reach("gates")).weights).toHaveLength(2);
    expect((await read.reach("seen")).errors).toBe(0);

    expect(await page.evaluate(() => window.shifts)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
  });

  test("has a picture for every figure without the script", async () => {
    const page = await world.visit(address(), { prepare: (page) => page.setJavaScriptEnabled(false) });
    const widths = await page.$$eval("perceptron-lab", (figures) =>
      figures.map((figure) => figure.querySelector("img").naturalWidth > 0),
    );
    expect(widths).toEqual(Array(9).fill(true));
  });
});

test("every example runs from the source beside it", async () => {
  const page = await world.visit(`${world.host.site}examples.html`, {
    viewport: { width: 1000, height: 6000 },
  });
  await page.waitForFunction(() =>
    [...document.querySelectorAll("perceptron-lab")].every((lab) => lab.hasUpdated),
  );
  const examples = await page.$$eval(".example", (all) =>
    all.map((example) => {
      const source = new DOMParser().parseFromString(example.querySelector("pre").textContent, "text/html");
      const tags = (parent) => [...parent.querySelectorAll("perceptron-lab")];
      const written = (lab) => lab.cloneNode().outerHTML;
      const texts = (parent) =>
        [...parent.querySelectorAll("perceptron-value")].map((tag) => tag.textContent);
      return {
        live: tags(example).map(written),
        source: tags(source).map(written),
        values: texts(example).map((text, index) => [text, texts(source)[index]]),
        errors: tags(example).flatMap((lab) => lab.shadowRoot.querySelector(".error")?.textContent ?? []),
      };
    }),
  );
  expect(examples.length).toBeGreaterThan(7);
  for (const { live, source, errors } of examples) expect([live, errors]).toEqual([source, []]);
  expect(await page.$eval("[for=try]", (value) => value.textContent)).toBe(
    String(await page.$eval("#try", (lab) => lab.current.errors)),
  );
  const values = examples.flatMap((example) => example.values);
  expect(values.length).toBeGreaterThan(1);
  for (const [live, written] of values) expect(live).toBe(written);
});
