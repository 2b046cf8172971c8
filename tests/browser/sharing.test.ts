import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { afterAll, describe, expect, test } from "vitest";
import { predict } from "../../web/engine/index.ts";
import { confirm, download, openFile } from "./drive.ts";
import { useBrowser } from "./harness.ts";

const world = useBrowser();
const folder = mkdtempSync(join(tmpdir(), "sharing-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const sceneOf = (figure) =>
  figure.get((lab) => ({ data: lab.data, options: lab.scene.options, view: lab.scene.view }));

async function snippets({ page }) {
  await page.click("#share");
  await page.waitForSelector(".snippet");
  return page.$$eval(".snippet textarea", (areas) => areas.map((area) => area.value));
}

async function reload(figure) {
  await new Promise((resolve) => setTimeout(resolve, 600));
  await figure.page.reload();
  await figure.settle();
}

test("the link, the tag, the iframe, the scene file and the offline page all restore the scene", async () => {
  const figure = await world.lab();
  await figure.set({ preset: "li-hang", rate: 0.5, step: 3, tab: "dual", notation: "augmented" });
  const scene = await sceneOf(figure);
  const [link, tag, iframe] = await snippets(figure);
  const offline = pathToFileURL(file("offline.html", await download(figure, "figure.html"))).href;
  const embedded = { ...scene, view: { ...scene.view, views: ["plot", "dual"] } };
  for (const [url, expected] of [
    [link, scene],
    [world.host.post(tag), { ...embedded, view: { ...embedded.view, tab: undefined } }],
    [iframe.match(/src="(.*?)"/)[1], embedded],
    [offline, scene],
  ]) {
    const copy = await world.open(url);
    expect(await sceneOf(copy)).toEqual(expected);
    expect(await copy.text()).toBe(await figure.text());
  }
  const other = await world.lab();
  await other.page.click("#open");
  await (await other.page.waitForSelector("input[type=file]")).uploadFile(
    file("scene.json", await download(figure, "scene.json")),
  );
  await other.page.waitForSelector("dialog", { hidden: true });
  expect(await sceneOf(other)).toEqual(scene);
});

test("a drawing survives a reload, a visit to a link, edits there, and a broken link", async () => {
  const friend = await world.lab();
  await friend.set({ preset: "and" });
  const [link] = await snippets(friend);

  const figure = await world.lab();
  await figure.clickAt(-4, -4);
  const own = await sceneOf(figure);
  await reload(figure);
  expect(await sceneOf(figure)).toEqual(own);

  await figure.page.goto(link);
  await figure.page.waitForSelector("#notice button");
  await figure.settle();
  await figure.clickAt(0.9, 0.8);
  await reload(figure);
  expect((await figure.data()).y).toHaveLength(5);
  const again = await world.open(link, { context: figure.page.browserContext() });
  expect((await again.data()).y).toHaveLength(4);
  await figure.page.bringToFront();
  await figure.page.click("#notice button");
  await expect.poll(() => sceneOf(figure), { timeout: 10_000 }).toEqual(own);

  await figure.page.goto(link.slice(0, -10));
  expect(
    await (await figure.page.waitForSelector("#notice .error")).evaluate((note) => note.textContent),
  ).toContain("cut off");
  await reload(figure);
  expect(await sceneOf(figure)).toEqual(own);
});

test("a scene too large for a link is offered as a file, and still gets a tag", async () => {
  const figure = await world.lab();
  await figure.get((lab) => {
    lab.data = {
      x: Float64Array.from({ length: 6000 }, Math.random),
      columns: 2,
      y: Array.from({ length: 3000 }, (_, row) => row % 2),
    };
  });
  expect(JSON.parse(await download(figure, "scene.json")).data.y).toHaveLength(3000);
  expect(await figure.page.$eval("dialog .note", (note) => note.textContent)).toContain("Save it as a file");
  const tag = await figure.page.$eval(".snippet textarea", (area) => area.value);
  expect(await (await world.open(world.host.post(tag))).data()).toEqual(await figure.data());
});

test("the switches shape the preview, the tag and an iframe that fits and keeps its language and theme", async () => {
  const figure = await world.open(`${world.host.site}?example=xor&lang=ja`);
  const { page } = figure;
  await snippets(figure);
  const written = () => page.$$eval(".snippet textarea", (areas) => areas.map((area) => area.value));
  const expectFit = async () => {
    const post = await world.visit(world.host.post(`<body style="margin:0">${(await written())[2]}`), {
      isDark: true,
    });
    const frame = await (await post.$("iframe")).contentFrame();
    for (const width of [680, 343]) {
      await post.setViewport({ width, height: 900 });
      const read = () => {
        const { shadowRoot, store } = document.querySelector("perceptron-lab");
        const root = shadowRoot.querySelector(".root");
        const end = innerHeight - Number.parseFloat(getComputedStyle(root).paddingBottom);
        const { bottom } = shadowRoot.querySelector(".layout").getBoundingClientRect();
        const fits = Math.abs(bottom - end) < 2 && document.documentElement.scrollHeight <= innerHeight;
        return [innerWidth, fits, store.language, store.palette.paper];
      };
      await expect
        .poll(() => frame.evaluate(read), { timeout: 10_000 })
        .toEqual([width, true, "ja", "#ffffff"]);
    }
    await page.bringToFront();
  };
  await expectFit();
  await page.click(".shaping > summary");
  await page.waitForSelector(".switches");
  const groups = [["steps"], ["classes", "tools", "sentence"], ["grid"]];
  for (const [index, names] of groups.entries()) {
    const group = `.switches > details:nth-child(${index + 1})`;
    await page.click(`${group} > summary`);
    for (const name of names) await page.click(`${group} [data-switch=${name}]`);
  }
  expect((await written())[1]).toMatch(
    /<perceptron-lab preset="xor" views="plot steps" controls="player" hide="grid" style="[^"]+">/,
  );
  await page.click("[data-switch=phone]");
  expect(await page.$eval("dialog perceptron-lab", (lab) => [lab.clientWidth, lab.scene.view.hide])).toEqual([
    343,
    ["grid"],
  ]);
  expect((await sceneOf(figure)).view.hide).toBeUndefined();
  await expectFit();
});

describe("exports", () => {
  test("renderSvg gives the page's SVG of each view, which is light on a dark system", async () => {
    const figure = await world.lab({ isDark: true });
    const attributes = { preset: "iris-prml", step: 3 };
    await figure.set(attributes);
    const size = await figure.get((lab) => {
      const { clientWidth, clientHeight } = lab.shadowRoot.querySelector("[part=plot]");
      return { width: clientWidth, height: clientHeight };
    });
    const { renderSvg } = await import("../../web/figure/index.ts");
    for (const view of [
      "plot",
      "neuron",
      "steps",
      "weights",
      "curves",
      "dual",
      "points",
      "classes",
      "pairs",
    ]) {
      const rendered = await renderSvg({ ...attributes, view, ...(view === "plot" && size) });
      expect(String(await download(figure, "picture.svg", view))).toBe(rendered);
    }
    await figure.page.select('dialog select[aria-label="Colours"]', "dark");
    expect(String(await download(figure, "picture.svg", "plot"))).toBe(
      await renderSvg({ ...attributes, ...size, theme: "dark" }),
    );
  });

  test("the GIF is of the space view when that is chosen", async () => {
    const figure = await world.lab();
    await figure.set({ preset: "li-hang", features: "x1 x2 x1*x2" });
    const heightOf = async (view) => (await download(figure, "run.gif", view)).readUInt16LE(8);
    expect(await heightOf("space")).not.toBe(await heightOf("plot"));
  });

  test("the GIF of the digits shows their weights as images", async () => {
    const figure = await world.lab();
    await figure.example("digits");
    await figure.set({ "max-updates": 2 });
    const heightOf = async (view) => (await download(figure, "run.gif", view)).readUInt16LE(8);
    expect(await heightOf("images")).not.toBe(await heightOf("plot"));
  });

  test("a PNG leaves a GIF running, and a huge one stays within what iOS can draw", async () => {
    const figure = await world.lab();
    await figure.set({ preset: "and" });
    await snippets(figure);
    const saved = await figure.page.evaluate(
      () =>
        new Promise((resolve) => {
          const names = [];
          HTMLAnchorElement.prototype.click = function () {
            if (names.push(this.download) === 2) resolve(names.sort());
          };
          for (const name of ["run.gif", "picture.png"])
            document.querySelector(`[data-file="${name}"]`).click();
        }),
    );
    expect(saved).toEqual(["perceptron_plot.png", "perceptron_run.gif"]);
    await figure.get((lab) => {
      lab.shadowRoot.querySelector("[part=plot]").style.cssText =
        "position:fixed;width:2400px;height:1400px;max-height:none;max-width:none";
    });
    const png = await download(figure, "picture.png");
    const pixels = png.readUInt32BE(16) * png.readUInt32BE(20);
    expect(pixels).toBeLessThanOrEqual(16_700_000);
    expect(pixels).toBeGreaterThan(16_600_000);
  });

  test("each view gives a well-formed SVG, and the plot a sharp PNG and a GIF of every step", async () => {
    const figure = await world.lab();
    await figure.set({ preset: "iris-prml" });
    const expected = {
      plot: "score",
      steps: "49",
      weights: "0.5099",
      curves: "Novikoff",
      dual: "α",
      points: "virginica",
      classes: "virginica",
      pairs: "petal width",
    };
    for (const [view, text] of Object.entries(expected)) {
      const svg = String(await download(figure, "picture.svg", view));
      expect(
        await figure.page.evaluate(
          (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("parsererror"),
          svg,
        ),
      ).toBeNull();
      expect(svg).toContain(text);
      expect(svg).not.toContain("NaN");
    }
    await figure.set({ preset: "li-hang" });
    expect(PNG.sync.read(await download(figure, "picture.png", "plot")).width).toBeGreaterThan(2000);
    const frames = await figure.page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(bytes), type: "image/gif" });
        await decoder.tracks.ready;
        await decoder.completed;
        const corners = [];
        for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          const context = new OffscreenCanvas(1, 1).getContext("2d");
          context.drawImage(image, 0, 1 - image.displayHeight);
          corners.push(context.getImageData(0, 0, 1, 1).data.join());
        }
        return corners;
      },
      (await download(figure, "run.gif")).toString("base64"),
    );
    expect(frames).toEqual(Array(9).fill("255,255,255,255"));
    expect(String(await download(figure, "steps.md"))).toContain(
      "| 7 | 3 | 2 | (1, 1) | −3 | x⁽¹⁾ + x⁽²⁾ − 3 |",
    );
    expect(String(await download(figure, "steps.tex"))).toContain(
      "7 & $3$ & $2$ & $(1, 1)$ & $-3$ & $x^{(1)} + x^{(2)} - 3$ \\\\",
    );
    expect(String(await download(figure, "steps.csv"))).toContain("\r\n7,3,2,1,1,-3\r\n");
  });

  test("a link with a bracket and a full stop opens, and its long table is cut but its loop is not", async () => {
    const figure = await world.lab();
    await figure.set({ preset: "xor", "max-epochs": "1300" });
    const [link] = await snippets(figure);
    const opened = await world.open(`${link})。`);
    for (const name of ["steps.md", "steps.tex", "steps.csv"])
      expect(String(await download(opened, name))).toContain("cut after step 5,000 of 5,200.");
    const printed = execFileSync("python3", ["-"], { input: await download(opened, "loop.py") });
    expect(String(printed)).toMatch(/\n5200\t4\t.*\n$/);
  });

  test("a large set's dual view is exported without a change to the scene", async () => {
    const figure = await world.lab();
    await figure.get((lab) => {
      const x = Float64Array.from({ length: 5000 }, (_, index) => Math.round(100 * Math.sin(index)));
      lab.data = { x, columns: 2, y: Array.from({ length: 2500 }, (_, row) => x[2 * row] > 0) };
    });
    await figure.settle();
    const before = await sceneOf(figure);
    expect(String(await download(figure, "picture.svg", "dual"))).toContain("Σ αᵢyᵢ");
    expect(await sceneOf(figure)).toEqual(before);
  });

  test("hostile class and column names stay text in the page and in every file", async () => {
    const markup = "<img src=x onerror=console.error(1)>";
    const figure = await world.lab();
    await openFile(
      figure,
      file("hostile.csv", `${markup},=2+2,y\n0,2,${markup}\n3,0,=1+1\n-2,-1,\\input{x}'''`),
    );
    await confirm(figure);
    expect(await figure.text(".chips")).toContain(markup);
    expect(await figure.page.$$("perceptron-lab >>> img")).toEqual([]);
    const saved = async (name, view) => String(await download(figure, name, view));
    for (const view of ["plot", "weights", "steps", "points", "classes"])
      expect(await saved("picture.svg", view)).not.toContain("<img");
    for (const name of ["steps.md", "steps.tex"]) expect(await saved(name)).not.toContain("<img");
    const offline = await world.open(pathToFileURL(file("hostile.html", await saved("figure.html"))).href);
    expect(await offline.text(".chips")).toContain(markup);
    expect([await offline.page.$$("img"), await offline.page.$$("perceptron-lab >>> img")]).toEqual([[], []]);
    expect(await saved("steps.tex")).not.toContain("\\input");
    for (const name of ["points.csv", "steps.csv"]) expect(await saved(name)).not.toMatch(/(^|,)"?=/m);
    const printed = execFileSync("python3", [
      "-c",
      `${await saved("model.py")}\nprint(predict([3, 0]), predict([-2, -1]))`,
    ]);
    expect(String(printed).trim()).toBe("=1+1 \\input{x}'''");
  });

  test.each([
    { preset: "and", rate: 0.1, tie: "negative" },
    { preset: "xor", features: "x1 x2 x1*x2", "max-epochs": "" },
    { preset: "moons", kernel: "rbf 3", standardize: "" },
    { preset: "circles", kernel: "polynomial 2" },
    { points: "0,2,a; 1,3,a; 3,0,b; 4,1,b; -2,-1,c; -1,-3,c", rate: 0.1 },
  ])("the Python predicts as the page does for %o", async (attributes) => {
    const figure = await world.lab();
    await figure.set(attributes);
    const grid = Array.from({ length: 441 }, (_, index) => [
      ((index % 21) - 10) / 10,
      (Math.floor(index / 21) - 10) / 10,
    ]);
    const code = `${await download(figure, "model.py")}\nimport json\nprint(json.dumps([predict(x) for x in ${JSON.stringify(grid)}]))`;
    const expected = await predict(await figure.result(), grid);
    expect(JSON.parse(execFileSync("python3", ["-c", code]))).toEqual(expected);
    expect(await predict(JSON.parse(await download(figure, "model.json")), grid)).toEqual(expected);
  });
});

describe("opening data", () => {
  const dialogText = ({ page }) => page.$eval("dialog", (dialog) => dialog.textContent.replace(/\s+/g, " "));

  test("the preview says what is left out, can be changed, and opening can be undone", async () => {
    const figure = await world.lab();
    const before = await figure.data();
    await openFile(
      figure,
      file("pets.csv", "id,height,mass,kind\n1,20,4,cat\n2,NA,5,cat\n3,60,30,dog\n4,55,25,Dog "),
    );
    expect(await dialogText(figure)).toMatch(/3 rows, 2 features, 2 classes.*id: .*Line 3: /);
    await figure.page.click("fieldset label:nth-of-type(3) input");
    await expect.poll(() => dialogText(figure)).toContain("3 rows, 1 feature,");
    await confirm(figure);
    expect(await figure.text(".status")).toMatch(/·height − .* = 0.*standardised/);
    await figure.press("Undo");
    expect(await figure.data()).toEqual(before);
  });

  test("Shift_JIS is refused as UTF-8, and opens once it is chosen", async () => {
    const figure = await world.lab();
    await openFile(figure, file("sjis.csv", Buffer.from("a,b,y\n1,2,\x8c\xa2\n3,1,\x94\x4c\n", "latin1")));
    expect(await dialogText(figure)).toContain("UTF-8");
    await figure.page.select("dialog select", "shift_jis");
    await figure.page.waitForSelector("dialog .primary");
    await confirm(figure);
    expect((await figure.data()).y).toEqual(["犬", "猫"]);
  });

  test("pasted cells open, and where only the third feature separates, the plot shows the split", async () => {
    const figure = await world.lab();
    const cells = Array.from({ length: 40 }, (_, row) =>
      [(row * 7) % 11, ((row * 5) % 13) * 1e8, (row % 2) + row / 100, "ab"[row % 2]].join("\t"),
    );
    await figure.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, cells.join("\n"));
    await figure.page.waitForSelector("dialog .primary");
    await confirm(figure);
    const across = await figure.get((lab) => [...lab.panels.named("plot").plane.xs]);
    expect(across.map(Math.sign)).toEqual(cells.map((_, row) => (row % 2 ? 1 : -1)));
  });

  test("a second file is a test set, which changes neither the training nor the scaling", async () => {
    const figure = await world.lab();
    await openFile(figure, file("train.csv", "a,b,y\n1,2,no\n2,1,no\n6,7,yes\n8,5,yes"));
    await confirm(figure);
    const model = await figure.result();
    await openFile(figure, file("other.csv", "a,b,y\n1,2,cat\n2,1,dog"));
    await figure.page.click("dialog .pinned button:not(.primary)");
    await expect.poll(() => dialogText(figure)).toContain("are not the training data's");
    await figure.page.keyboard.press("Escape");
    await openFile(figure, file("test.csv", "B,A,y\n0,900,Yes\n9,9,no\n0,0,maybe"));
    await confirm(figure, "dialog .pinned button:not(.primary)");
    expect(await figure.result()).toEqual(model);
    expect((await figure.data()).x[4]).toEqual([900, 0]);
    expect(await figure.text()).toContain("Test: 2 errors on 3 rows.");
  });
});

test("the digits, too large to write out, are shared by name with their settings", async () => {
  const figure = await world.lab();
  await figure.example("digits");
  await figure.set({ rate: 0.5, step: 3, tab: "steps" });
  const [link, tag] = await snippets(figure);
  expect(tag.length).toBeLessThan(400);
  const copy = await world.open(`${link}).`);
  expect(await copy.get((lab) => lab.scene.view.tab)).toBe("steps");
  await reload(copy);
  for (const each of [copy, await world.open(world.host.post(tag))]) {
    expect(await each.result()).toEqual(await figure.result());
    expect(await each.text()).toBe(await figure.text());
  }
  expect(await figure.text()).toMatch(/for class 0\. .* those of class 0\./);
});
