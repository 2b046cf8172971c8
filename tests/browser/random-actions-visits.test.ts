// Short visits, each in a fresh browser, so that a failure is quick to repeat.
import { expect, test } from "vitest";
import { tag } from "../../web/marks/svg.ts";
import { attributeNames, ofTheElement, sourceAttributes } from "../../web/scene/attributes.ts";
import { viewNames } from "../../web/views/list.ts";
import { randomAttributes, spoiled } from "../unit/helpers/attributes.ts";
import { anyOf, seeds, someOf } from "../unit/helpers/fuzz.ts";
import { seeded, times } from "../unit/helpers/random.ts";
import { pressInHeader } from "./drive.ts";
import { phone, useBrowser } from "./harness.ts";
import { moduleScript, script } from "./host.ts";
import { act, expectEnginesNumbers, prepare, sceneIn } from "./random-actions/visitor.ts";

const world = useBrowser();

const examples = [
  "xor-by-hand",
  "negnevitsky-and",
  "xor",
  "omega-three",
  "xor-learned",
  "cs188-three",
  "zurada",
  "digits",
];

/** Unset if the scene is too large for a link. */
async function sharedLink({ page }) {
  await pressInHeader({ page }, "#share");
  await page.waitForSelector("dialog [data-file]");
  await page.evaluate(() => visitor.checkScreen());
  return page.evaluate(() => document.querySelector("dialog .snippet:has(.primary) textarea")?.value);
}

test.each(seeds(3))(
  "after visit %i, a reload and the link both give the scene as it was left",
  async (seed) => {
    const address = `${world.host.site}?example=${examples[seed % examples.length]}`;
    const figure = await world.open(address, { prepare, viewport: seed % 2 ? phone : undefined });
    const { page } = figure;
    for (const round of [0, 1, 2]) {
      await act(figure, 1000 + 3 * seed + round, 40);
      await expectEnginesNumbers(figure);
    }
    await page.evaluate(() => {
      document.querySelector("#leave")?.click();
      document.querySelector("perceptron-lab").style.width = "";
    });
    await (await page.createCDPSession()).send("HeapProfiler.collectGarbage");
    expect(await page.evaluate(() => visitor.dialogsInMemory())).toBeLessThanOrEqual(1);
    const link = await sharedLink(figure);
    const left = await sceneIn(figure);
    for (const reopen of [
      () => page.reload(),
      () => page.goto("about:blank").then(() => page.goto(link)),
    ].slice(0, link ? 2 : 1)) {
      await reopen();
      await page.waitForSelector("perceptron-lab:not([hidden])");
      expect(await sceneIn(figure)).toEqual(left);
    }
  },
);

/** What cues set adds up, and soon conflicts. These unset it all, and leave a run to compare. */
const blanks = attributeNames.filter((name) => ![...sourceAttributes, ...ofTheElement].includes(name));
const freshStart = ["one", "other"]
  .map((id) =>
    tag(
      "perceptron-cue",
      {
        ...Object.fromEntries(blanks.map((name) => [name, ""])),
        for: id,
        preset: "and",
        bias: "true",
        quiz: "false",
        class: "fresh",
      },
      "again",
    ),
  )
  .join(" ");

/** A figure, another linked to it, cues for either, and each value. */
function randomPost(random) {
  const cue = () => {
    const all = random() < 0.2 ? spoiled(random, randomAttributes(random)) : randomAttributes(random);
    const named = Object.fromEntries(someOf(random, Object.entries(all), anyOf(random, [0.3, 1, 1])));
    return tag("perceptron-cue", { for: anyOf(random, ["one", "one", "other"]), ...named }, "cue");
  };
  const value = (name) => tag("perceptron-value", { for: "one", name }, "?");
  const figure = (attributes) => tag("perceptron-lab", attributes, " ");
  return `${script}<p>${times(12, cue).join(" ")} ${freshStart}<p>${["step", "steps", "weights", "bias", "errors", "row", "score"].map(value).join(" ")}
    <div style="display:flex">${figure({ id: "one", ...randomAttributes(random) })}${figure({ id: "other", for: "one", views: anyOf(random, viewNames) })}</div>`;
}

test.each(seeds(3))("in post %i, cues and readers keep linked figures and values in step", async (seed) => {
  const figure = await world.open(world.host.post(randomPost(seeded(seed))), { prepare });
  const { page } = figure;
  let compared = 0;
  for (const [round, cue] of (await page.$$("perceptron-cue:not(.fresh)")).entries()) {
    if (round % 3 === 2) await page.$$eval(".fresh", (cues) => cues.map((fresh) => fresh.click()));
    else await cue.evaluate((cue) => cue.click());
    await act(figure, 100 * seed + round, 8);
    await expectEnginesNumbers(figure);
    const { currents, values } = await page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      visitor.checkScreen();
      const labs = [...document.querySelectorAll("perceptron-lab")];
      const isShown = (lab) => lab.store.isSettled && !lab.shadowRoot.querySelector(".failed");
      const values = [...document.querySelectorAll("perceptron-value")].map(({ name, textContent }) => [
        name,
        textContent,
      ]);
      return {
        currents: labs.every(isShown) ? labs.map((lab) => lab.current) : [],
        values: Object.fromEntries(values),
      };
    });
    const [one, other] = currents;
    if (!one) continue;
    compared++;
    expect(other).toEqual(one);
    for (const name of ["step", "steps", "errors"]) expect(values[name]).toBe(one[name].toLocaleString("en"));
  }
  expect(compared).toBeGreaterThan(0);
});

test.each([
  ["3-D", 'preset="xor" features="x1 x2 x1*x2" views="space"'],
  ["drawing", 'preset="digits" views="images" max-updates="40"'],
  ["exam table", 'preset="xor" kernel="rbf 1" standardize pace="visit" views="plot steps"'],
  ["hidden units", 'preset="xor-learned" views="plot layer options"'],
])("hurried actions reach %s, which a visit seldom does", async (part, attributes) => {
  const post = world.host.post(`${moduleScript}<perceptron-lab ${attributes}></perceptron-lab>`);
  const figure = await world.open(post, { prepare });
  for (const seed of seeds(1)) await act(figure, seed, 120, { isHurried: true });
  expect(await figure.page.evaluate(() => visitor.partsMissed())).not.toContain(part);
});
