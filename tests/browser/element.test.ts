import { expect, test } from "vitest";
import { drive } from "./drive.ts";
import { useBrowser } from "./harness.ts";
import { script } from "./host.ts";

const world = useBrowser();

test("data is settable, and each run that ends gives a result event", async () => {
  const figure = await world.embed('order="restart" start="0, 0"  points="1,1; -1,-1"');
  const events = await figure.get(async (lab) => {
    const heard = [];
    const next = () =>
      new Promise((resolve) =>
        lab.addEventListener("result", ({ detail }) => resolve(heard.push(detail)), { once: true }),
      );
    lab.removeAttribute("start");
    lab.data = {
      x: [
        [3, 3],
        [4, 3],
        [1, 1],
      ],
      y: ["yes", "yes", "no"],
    };
    heard.push(lab.result);
    await next();
    lab.setAttribute("rate", "0.5");
    await next();
    return heard;
  });
  expect(events).toMatchObject([
    null,
    { weights: [1, 1], bias: -3, classes: ["no", "yes"] },
    { weights: [0.5, 0.5], bias: -1.5 },
  ]);
  await expect(
    figure.get((lab) => Object.assign(lab, { data: { x: [[1], [Number.NaN]], y: [0, 1] } })),
  ).rejects.toThrow("Row 1, column 0");
});

test("data set before the script arrives is taken up", async () => {
  const early =
    '<perceptron-lab></perceptron-lab><script>document.querySelector("perceptron-lab").data = { x: [[1], [-1]], y: [1, 0] }</script>';
  expect(await (await world.open(world.host.post(early + script))).result()).toMatchObject({
    weights: [2],
    bias: 0,
  });
});

test.each([
  ['rate="0"', 'rate cannot be "0". Use a number above 0.'],
  ['preset="lihang"', '"lihang" is unknown. Use one of: snacks, welcome, li-hang,'],
  ['points="1,2,a; 3,x,b"', 'Point 2 is "3,x,b".'],
  ['scene="1.eJyr"', "cut off or damaged"],
  ['scene="2.abc"', "from a newer Perceptron Lab"],
  ['rule="batch" order="shuffle"', "This order has no meaning together with rule."],
  ['rate="0" lang="ja"', "0 より大きい数"],
  ['rate="0" lang="zh-CN"', "大于 0 的数"],
])("%s gets a message, and mending it brings the figure back", async (attributes, message) => {
  const page = await world.visit(world.host.post(`${script}<perceptron-lab ${attributes}></perceptron-lab>`));
  const figure = drive(page);
  await figure.fail();
  expect(await figure.text(".error")).toContain(message);
  await figure.set({ rate: null, preset: null, points: null, scene: null, order: null, lang: null });
  expect(await figure.text()).toMatch(/^Separated/);
});

const isFallbackShown = () => document.querySelector("p").checkVisibility();

test("blocked WebAssembly gets a message and the fallback, as does a page without scripts", async () => {
  const url = world.host.post(`${script}<perceptron-lab><p>A picture</p></perceptron-lab>`, {
    "content-security-policy": "script-src 'self'",
  });
  const page = await world.visit(url);
  await drive(page).fail();
  expect(await drive(page).text(".error")).toContain("'wasm-unsafe-eval'");
  expect(await page.evaluate(isFallbackShown)).toBe(true);
  const still = await world.visit(url, { prepare: (page) => page.setJavaScriptEnabled(false) });
  expect(await still.evaluate(isFallbackShown)).toBe(true);
});

test("it follows the host's font and colours, and takes nothing else from it or to it", async () => {
  const style =
    "<style>body{font:italic 30px/3 monospace;letter-spacing:5px;text-transform:uppercase} button,canvas,p{display:none}</style>";
  const figure = await world.open(
    world.host.post(
      `${style}${script}<perceptron-lab views="plot"></perceptron-lab><div style="height:3000px"></div>`,
    ),
  );
  const look = () =>
    figure.get((lab) => {
      const { fontFamily, fontStyle, letterSpacing, textTransform } = getComputedStyle(
        lab.shadowRoot.querySelector(".outcome"),
      );
      const [, green] = lab.shadowRoot.querySelector("canvas").getContext("2d").getImageData(3, 3, 1, 1).data;
      return [fontFamily, fontStyle, letterSpacing, textTransform, green > 128 ? "light" : "dark"];
    });
  expect(await look()).toEqual(["monospace", "normal", "normal", "none", "light"]);
  await figure.page.evaluate(() =>
    Object.assign(document.body.style, { color: "oklch(0.95 0 0)", background: "black" }),
  );
  await expect.poll(async () => (await look())[4], { timeout: 10_000 }).toBe("dark");

  await figure.clickAt(3, 3);
  await figure.page.mouse.wheel({ deltaY: 50 });
  await figure.page.waitForFunction(() => scrollY >= 50);
  await figure.page.keyboard.press("ArrowDown");
  await figure.page.waitForFunction(() => scrollY > 60);
  const traces = await figure.page.evaluate(async () => [
    location.hash,
    localStorage.length,
    sessionStorage.length,
    (await indexedDB.databases()).length,
  ]);
  expect(traces).toEqual(["", 0, 0, 0]);
});

test("read-only takes no edits, and autoplay plays unless motion is unwelcome", async () => {
  const figure = await world.embed('preset="li-hang" readonly');
  await figure.clickAt(2, 2);
  expect((await figure.data()).y).toHaveLength(3);
  const playing = await world.embed('preset="two-squares" autoplay');
  expect(await playing.get((lab) => lab.scene.view.step)).toBe(1);
  const prepare = (page) => page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  const still = await world.embed('preset="two-squares" autoplay', { prepare });
  expect(await still.get((lab) => "step" in lab.scene.view)).toBe(false);
});

test("a figure does nothing off screen, and nothing once it is drawn", async () => {
  const page = await world.visit(
    world.host.post(`${script}<div style="height:3000px"></div><perceptron-lab></perceptron-lab>`),
  );
  const figure = drive(page);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
  await pause();
  expect(await figure.get((lab) => lab.store.hasRun)).toBe(false);
  await figure.get((lab) => lab.scrollIntoView());
  await figure.settle();
  await pause();
  const before = await page.metrics();
  await pause();
  expect((await page.metrics()).ScriptDuration).toBe(before.ScriptDuration);
});

/** Has the page keep the memory of each module that it instantiates. */
const watchModules = (page) =>
  page.evaluateOnNewDocument(() => {
    const { instantiate } = WebAssembly;
    window.memories = [];
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      memories.push(
        Object.values((made.instance ?? made).exports).find((part) => part instanceof WebAssembly.Memory),
      );
      return made;
    };
  });

test("twenty figures share one module, and a thousand come and go in flat memory", async () => {
  const page = await world.visit(
    world.host.post(`${script}<style>perceptron-lab{position:fixed;top:0;width:320px}</style>`),
    { prepare: watchModules },
  );
  const cycle = async (rounds) => {
    await page.evaluate(async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        document.body.innerHTML =
          '<perceptron-lab preset="two-squares" views="plot"></perceptron-lab>'.repeat(20);
        await Promise.all(
          [...document.body.children].map(
            (lab) => new Promise((resolve) => lab.addEventListener("result", resolve)),
          ),
        );
      }
      document.body.replaceChildren();
      await new Promise((resolve) => setTimeout(resolve, 200));
    }, rounds);
    await (await page.createCDPSession()).send("HeapProfiler.collectGarbage");
    return {
      ...(await page.metrics()),
      modules: await page.evaluate(() => memories.map((memory) => memory.buffer.byteLength)),
    };
  };
  // The first few hundred figures leave about a megabyte of compiled code, which then stops growing.
  const [before, after] = [await cycle(25), await cycle(50)];
  expect(before.modules).toHaveLength(1);
  expect(after.modules).toEqual(before.modules);
  expect(after.Nodes).toBeLessThan(before.Nodes + 500);
  expect(after.JSHeapUsedSize).toBeLessThan(before.JSHeapUsedSize + 1.5e6);
});

test("a figure that runs out of memory says so, and the others go on", async () => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      WebAssembly.Memory.prototype.grow = () => {
        throw new RangeError("no more memory");
      };
    });
  const tags =
    '<perceptron-lab views="plot"></perceptron-lab><perceptron-lab id="other" views="plot"></perceptron-lab>';
  const figure = await world.open(world.host.post(script + tags), { prepare });
  await figure.get((lab) => {
    const y = Int8Array.from({ length: 500_000 }, (_, row) => row % 2);
    lab.data = { x: Float64Array.from({ length: 1e6 }, Math.random), columns: 2, y };
  });
  await figure.settle();
  expect(await figure.text(".error")).toBe("There is not enough memory. Use fewer rows or columns.");
  await figure.page.$eval("#other", (lab) => lab.setAttribute("preset", "li-hang"));
  await figure.page.waitForFunction(() => document.querySelector("#other").result?.bias === -3);
});
