import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { expect, test } from "vitest";
import { site } from "../../scripts/lib/site.mjs";
import { appears } from "./drive.ts";
import { phone, useBrowser } from "./harness.ts";
import { script } from "./host.ts";

const world = useBrowser();
const post = (body, settings) => world.visit(world.host.post(script + body), settings);
const gap = '<div style="height:3000px"></div>';
const keys = ["step", "steps", "weights", "bias", "errors", "row", "score"];
const values = (id) =>
  keys.map((name) => `<perceptron-value for="${id}" name="${name}">?</perceptron-value>`).join(" ");
const texts = (page, selector) => page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
const shown = (page) => expect.poll(async () => (await texts(page, "perceptron-value")).join(" | "));
const marked = (page) => expect.poll(() => texts(page, "perceptron-cue[aria-current]"));
const read = (page, code) => expect.poll(() => page.evaluate(code));

// Li Hang's example 2.1, whose table gives these weights.
const [afterTwo, afterFive] = ["2 | 7 | (2, 2) | 0 | 1 | 3 | 7", "5 | 7 | (3, 3) | −1 | 1 | 1 | −2"];
const atOutcome = "7 | 7 | (1, 1) | −3 | 0 | – | –";

test("cues drive a figure that is off screen, by click and by key, and values follow it", async () => {
  const page = await post(`<p><perceptron-cue id="two" for="a" step="2">two</perceptron-cue>
    <perceptron-cue for="a" step="5">five</perceptron-cue> <perceptron-cue id="end" for="a" step="">end</perceptron-cue>
    <perceptron-cue id="hand" for="a" weights="1, 0, -2">hand</perceptron-cue> ${values("a")}</p>
    ${gap}<perceptron-lab id="a" preset="li-hang"></perceptron-lab>`);
  await shown(page).toBe(atOutcome);
  await page.click("#two");
  await shown(page).toBe(afterTwo);
  await marked(page).toEqual(["two"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await shown(page).toBe(afterFive);
  await marked(page).toEqual(["five"]);
  await page.evaluate("a.seek(2)");
  await marked(page).toEqual([]);
  await page.keyboard.press("Enter");
  await shown(page).toBe(afterFive);
  await page.click("#hand");
  await shown(page).toBe("0 | 0 | (1, 0) | −2 | 0 | – | –");
  await page.click("#end");
  await shown(page).toBe(atOutcome);
  expect(await page.evaluate("[scrollY, a.hasUpdated]")).toEqual([0, false]);
});

test("a cue that changes the points can be undone by a reader who has drawn", async () => {
  const page = await post(`<perceptron-cue for="a" preset="xor">xor</perceptron-cue>
    <perceptron-lab id="a" points="1,1,1; 2,2,-1"></perceptron-lab>`);
  await read(page, "a.current?.errors").toBe(0);
  await page.evaluate("a.data = { x: [[0, 0], [1, 2], [3, 1]], y: [1, -1, 1] }");
  await page.click("perceptron-cue");
  await read(page, "a.data.y.length").toBe(4);
  await page.evaluate("a.store.travel('undo')");
  await read(page, "a.data.y").toEqual([1, -1, 1]);
});

test("a cue that changes the points drops the names and notes of the old ones", async () => {
  const page = await post(`<perceptron-cue for="b" preset="iris-three">iris</perceptron-cue>
    <perceptron-lab id="a" points="1,1,no; 2,2,yes" names="days; softness" class-names="raw; ripe" notes="1: bruised"></perceptron-lab>
    <perceptron-lab id="b" for="a" views="neuron"></perceptron-lab>`);
  await read(page, "b.scene.data.names").toEqual(["days", "softness"]);
  await page.click("perceptron-cue");
  await read(page, "b.scene.data.names.length").toBe(4);
  expect(await page.evaluate("[a.scene.view.notes, a.scene.data.classNames].filter(Boolean)")).toEqual([]);
});

test("scrolling under a sticky figure gives the same figure on the way down and up", async () => {
  const cue = (id, attributes) =>
    `<perceptron-cue id="${id}" for="a" when="scroll" ${attributes}><p style="height:900px">${id}</p></perceptron-cue>`;
  const page = await post(
    `<perceptron-lab id="a" preset="li-hang" step="1" views="plot" style="position:sticky;top:0"></perceptron-lab>
    ${gap}${cue("p", 'step="2"')}${cue("q", 'rate="2"')}${cue("r", 'step="5"')}
    <perceptron-cue id="s" for="a" when="scroll" preset="and" step="0">s</perceptron-cue>`,
    { viewport: phone },
  );
  const states = { p: [2, [2, 2]], q: [2, [4, 4]], r: [5, [6, 6]], s: [0, [0, 0]] };
  for (const id of "pqrsrqprp") {
    await page.evaluate(`scrollBy(0, ${id}.getBoundingClientRect().top - 500)`);
    await marked(page).toEqual([id]);
    await read(page, "[a.current?.step, a.current?.weights]").toEqual(states[id]);
  }
  await page.evaluate("scrollTo(0, 0)");
  await read(page, "[a.current.step, a.current.weights]").toEqual([1, [3, 3]]);
  await marked(page).toEqual([]);
});

test("linked figures share scene, step, play and undo, and keep their own views", async () => {
  const page =
    await post(`<perceptron-lab id="b" for="a" views="plot" hide="grid" range="0 9 0 9"></perceptron-lab>
    ${gap}<perceptron-lab id="a" preset="li-hang" step="2" views="steps" notes="0: first"></perceptron-lab>`);
  await appears(page, '#b >>> [aria-label="Step forward"]:not([aria-disabled=true])');
  await page.click('#b >>> [aria-label="Step forward"]');
  await read(page, "a.scene.view.step").toBe(3);
  const own = (id) => `(({ views, hide, notes }) => [views, hide, notes?.length])(${id}.scene.view)`;
  await page.evaluate("a.setAttribute('preset', 'and'); a.removeAttribute('step')");
  await read(page, "b.data.y.length").toBe(4);
  expect(await page.evaluate(own("a"))).toEqual([["steps"], null, 1]);
  expect(await page.evaluate(own("b"))).toEqual([["plot"], ["grid"], null]);
  expect(await page.evaluate("[a, b].map((lab) => lab.scene.view.range?.[1] === 9)")).toEqual([false, true]);
  await page.evaluate("b.data = { x: [[0, 0], [1, 2]], y: [1, -1] }");
  await read(page, "a.data.y.length").toBe(2);
  await page.evaluate("a.store.travel('undo'); a.play()");
  await read(page, "b.data.y.length").toBe(4);
  await appears(page, '#b >>> [aria-label="Pause"]');
  expect(await page.evaluate(own("a"))).toEqual([["steps"], null, 1]);
});

test("a wrong for or name is said plainly, and a figure that comes later is found", async () => {
  const page = await post(`<perceptron-lab id="b" for="late"></perceptron-lab>
    <perceptron-lab id="c" for="d"></perceptron-lab><perceptron-lab id="d" for="c"></perceptron-lab>
    <perceptron-value for="late" name="steps">?</perceptron-value><perceptron-value for="b" name="w">w</perceptron-value>`);
  const errorOf = (id) => read(page, `${id}.shadowRoot?.querySelector(".error")?.textContent ?? ""`);
  await errorOf("b").toContain('for="late" names no figure');
  await errorOf("c").toContain("circle");
  await expect.poll(() => world.errors.length).toBe(2);
  expect(world.errors.splice(0).join()).toMatch(/names no figure.*name="w" is unknown/);
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      "beforeend",
      '<perceptron-lab id="late" preset="li-hang"></perceptron-lab>',
    ),
  );
  await shown(page).toBe("7 | w");
  await errorOf("b").toBe("");
  await page.evaluate("b.setAttribute('preset', 'xor')");
  await errorOf("b").toContain("Remove preset");
});

test("seek, play and pause may come before the engine, and moves glide unless motion is reduced", async () => {
  const page =
    await post(`<perceptron-lab id="a" preset="li-hang" autoplay></perceptron-lab><script type="module">
    window.heard = [];
    addEventListener("step", ({ detail }) => heard.push(detail));
    window.early = a.current;
    a.play(); a.pause(); a.seek(2);</script>`);
  await read(page, "heard").toEqual([
    { step: 2, steps: 7, weights: [2, 2], bias: 0, errors: 1, row: 2, score: 7 },
  ]);
  expect(await page.evaluate("[early, a.store.player.isPlaying]")).toEqual([null, false]);
  await expect(page.evaluate("a.seek(1.5)")).rejects.toThrow("step cannot be 1.5");
  const glides = (code) =>
    page.evaluate(`a.store.player.reset(); ${code}; a.current; a.store.player.phase < 1`);
  for (const code of ["a.seek(5)", "a.setAttribute('step', 3)", "a.store.player.back()"])
    expect(await glides(code), code).toBe(true);
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  expect(await glides("a.seek(6)")).toBe(false);
  await page.evaluate("a.play()");
  await expect.poll(() => page.evaluate("heard.at(-1).step"), { timeout: 5000 }).toBe(7);
});

test("the script's arrival moves no text", async () => {
  const page = await world.visit(
    world.host.post(`<p>So <perceptron-cue for="a" step="2">after two updates, which wrap over a line or two</perceptron-cue> it is
    <perceptron-value for="a" name="weights">(2, 2)</perceptron-value> <i>here</i>.</p>
    <perceptron-cue for="a" when="scroll" step="2"><h2>One</h2><p>Two</p></perceptron-cue><p>End</p>
    <perceptron-lab id="a" preset="li-hang" step="2"></perceptron-lab>`),
    { viewport: phone },
  );
  const boxes = () =>
    page.$$eval("p, h2, i", (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await boxes();
  await page.addScriptTag({ url: `${world.host.site}perceptron-lab.js` });
  await marked(page).toEqual(["OneTwo"]);
  await read(page, "a.hasUpdated").toBe(true);
  expect(await boxes()).toEqual(before);
});

test("properties work as attributes do, also when set before the script has come", async () => {
  const page = await post(`<perceptron-lab id="a"></perceptron-lab><script>
    Object.assign(a, { bias: false, maxEpochs: 9, "max-updates": 50, start: [1, 2], views: ["plot", "steps"],
      points: [[3, 3, 1], [-1, 1, -1]], classNames: ["no", "yes"], symbols: { rate: "α" }, readonly: false });</script>`);
  await read(page, "a.scene?.options").toEqual({
    bias: false,
    maxEpochs: 9,
    maxUpdates: 50,
    start: { weights: [1, 2], bias: 0 },
  });
  expect(await page.evaluate("a.scene.view")).toMatchObject({
    views: ["plot", "steps"],
    symbols: { rate: "α" },
  });
  await page.evaluate("a.maxEpochs = null; a.start = { weights: [4, 5] }");
  expect(await page.evaluate("[a.hasAttribute('max-epochs'), a.scene.options.start.weights]")).toEqual([
    false,
    [4, 5],
  ]);
  const file = { version: 1, data: { x: [0, 1, 2], columns: 1, y: [0, 1, 1], classes: [-1, 1] } };
  await page.evaluate(`a.scene = ${JSON.stringify(file)}`);
  await read(page, "a.result?.status").toBe("converged");
  expect(await page.evaluate("a.data.y")).toEqual([-1, 1, 1]);
  await expect(page.evaluate("a.scene = { points: 3 }")).rejects.toThrow("damaged");
});

test("the page hears only the keys that the figure does not use", async () => {
  const page = await post(`<perceptron-cue for="a" step="1">one</perceptron-cue>
    <perceptron-lab id="a" preset="li-hang" views="plot options"></perceptron-lab>
    <script>heard = []; document.addEventListener("keydown", ({ key }) => heard.push(key))</script>`);
  const heardOf = async (selector) => {
    await (await page.waitForSelector(selector)).focus();
    for (const key of ["ArrowRight", "n", " ", "PageDown"]) await page.keyboard.press(key);
    return page.evaluate("heard.splice(0)");
  };
  expect(await heardOf("#a >>> [part~=plot]")).toEqual(["PageDown"]);
  expect(await heardOf("#a >>> [type=range]")).toEqual(["n", " "]);
  expect(await heardOf('#a >>> [aria-label="Step back"]')).toEqual(["ArrowRight", "n", "PageDown"]);
  expect(await heardOf("perceptron-cue")).toEqual(["ArrowRight", "n", "PageDown"]);
  expect(await heardOf("#a >>> input[type=text]")).toEqual(["PageDown"]);
});

test("a browser without the newer APIs gets the message and the fallback", async () => {
  const age = () => {
    for (const name of ["DecompressionStream", "CompressionStream", "ElementInternals", "structuredClone"])
      delete window[name];
    for (const name of ["with", "toSorted", "toReversed", "toSpliced", "findLast"])
      delete Array.prototype[name];
    for (const { prototype } of [Document, ShadowRoot]) delete prototype.adoptedStyleSheets;
    // Safari gained lookbehind in 16.4.
    const make = (Native, [pattern, flags]) => {
      if (/\(\?<[=!]/.test(pattern)) throw new SyntaxError("invalid group specifier name");
      return new Native(pattern, flags);
    };
    window.RegExp = new Proxy(RegExp, { construct: make, apply: (Native, _, given) => make(Native, given) });
  };
  const page = await post(
    `<perceptron-lab id="a" lang="ja"><p>A picture</p></perceptron-lab>${values("a")}`,
    { prepare: (page) => page.evaluateOnNewDocument(age) },
  );
  await read(page, "a.shadowRoot?.querySelector('.error')?.textContent ?? ''").toContain("Safari 16.4 以降");
  expect(await page.evaluate("a.firstChild.checkVisibility()")).toBe(true);
  await shown(page).toBe(keys.map(() => "?").join(" | "));
});

test("the script has no syntax that Chrome 93, Firefox 92 or Safari 15.4 cannot parse", async () => {
  const source = readFileSync(join(site, "perceptron-lab.js"), "utf8");
  // Safari has had these since 11.1; esbuild counts only those that know the latest Unicode.
  const supported = { "regexp-unicode-property-escapes": true };
  const [old, latest] = await Promise.all(
    [["chrome93", "firefox92", "safari15.4"], "esnext"].map((target) =>
      transform(source, { target, supported }),
    ),
  );
  expect(old.code === latest.code).toBe(true);
});
