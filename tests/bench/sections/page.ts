import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser } from "../../../scripts/lib/browsers.mjs";
import { drive, save } from "../../browser/drive.ts";
import { script, startHost } from "../../browser/host.ts";
import { type Bench, type Findings, measure } from "../compare.ts";
import { makeData, tableText } from "../data.ts";

const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Runs in each page before its scripts: notes long tasks, and what each frame's callbacks take. */
function instrument() {
  Object.assign(window, { longest: 0, frameTimes: [], nextFrame: requestAnimationFrame.bind(window) });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
  }).observe({ type: "longtask" });
  window.requestAnimationFrame = (callback) =>
    nextFrame((time) => {
      const began = performance.now();
      callback(time);
      frameTimes.push(performance.now() - began);
    });
  addEventListener("result", () => {
    window.firstResult ??= performance.now();
  });
}

/** Runs in the page: one action a frame for two seconds. Gives frames a second, and each frame's own time. */
async function animate(lab, action, from) {
  const canvas = lab.shadowRoot.querySelector("[part=plot], [data-view=space]");
  const send = (type, turn) => {
    const place = { clientX: from[0] + 40 * Math.sin(turn / 9), clientY: from[1] + 30 * Math.sin(turn / 7) };
    canvas.dispatchEvent(new PointerEvent(type, { ...place, isPrimary: true }));
  };
  const { player } = lab.store;
  if (action === "drag") send("pointerdown", 0);
  if (action === "play") Object.assign(player, { speed: 100 }).play();
  frameTimes.length = 0;
  const began = performance.now();
  for (let turn = 1; performance.now() - began < 2000; turn++) {
    if (action === "drag") send("pointermove", turn);
    if (action === "seek") player.goTo(Math.floor(Math.random() * player.last));
    // Real input comes between frames. Sent from inside one, every other move would miss its drawing.
    await new Promise((resolve) => nextFrame(() => setTimeout(resolve)));
  }
  const found = { rate: (1000 * frameTimes.length) / (performance.now() - began), times: [...frameTimes] };
  send("pointerup", 0);
  player.reset();
  return found;
}

export async function page({ seed }: Bench): Promise<Findings> {
  const [browser, host] = await Promise.all([launchBrowser(), startHost()]);
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  const measures = [];

  async function visit(url: string, use) {
    const context = await browser.createBrowserContext();
    const tab = await context.newPage();
    tab.setDefaultTimeout(180_000);
    await tab.setViewport({ width: 1280, height: 800 });
    await tab.evaluateOnNewDocument(instrument);
    await tab.goto(url);
    const figure = drive(tab);
    await figure.settle();
    const found = await use(figure);
    await context.close();
    return found;
  }

  const withPoints = (attributes: string, data, use) =>
    visit(
      host.post(`${script}<perceptron-lab ${attributes} style="max-width:1230px"></perceptron-lab>`),
      async (figure) => {
        const x = Array.from(data.x, (value: number) => Math.round(value * 1000) / 1000);
        await figure.get(
          (lab, x, y) => Object.assign(lab, { data: { x: new Float64Array(x), columns: 2, y } }) && 0,
          x,
          [...data.y],
        );
        await figure.settle();
        return use(figure, await figure.spot(x[0], x[1]));
      },
    );

  const plane = (rows: number, flipped: number) => makeData({ rows, columns: 2, flipped, seed });

  const firstDraws = [];
  while (firstDraws.length < 7) {
    const sinceArrival = () => firstResult - performance.getEntriesByType("resource")[0].responseEnd;
    firstDraws.push(
      await visit(host.post(`${script}<perceptron-lab></perceptron-lab>`), ({ page }) =>
        page.evaluate(sinceArrival),
      ),
    );
  }
  measures.push(measure("First figure after its script arrives, median", quantile(firstDraws, 0.5), "ms"));

  for (const [name, flipped] of [
    ["separable", 0],
    ["10% flipped", 0.1],
  ] as const) {
    const { times } = await withPoints("", plane(1000, flipped), (figure, from) =>
      figure.get(animate, "drag", from),
    );
    measures.push(measure(`An edit of 1,000 points, ${name}, 95th percentile`, quantile(times, 0.95), "ms"));
  }

  const lineDrag = await withPoints("", plane(1000, 0), async (figure) => {
    const handle = await figure.get((lab) => {
      const { left, top } = lab.shadowRoot.querySelector("[part=plot]").getBoundingClientRect();
      const [across, down] = lab.panels.named("plot").grips.handles[0];
      return [left + across, top + down];
    });
    const found = await figure.get(animate, "drag", handle);
    if (!(await figure.get((lab) => lab.scene.view.weights))) throw new Error("The drag missed the line.");
    return found;
  });
  measures.push(
    measure("A drag of the line over 1,000 points, 95th percentile", quantile(lineDrag.times, 0.95), "ms"),
  );

  const years = 'points="2019,1,0; 2020,1,0; 2021,1,1; 2022,1,1"';
  const seeks = await visit(host.post(`${script}<perceptron-lab ${years}></perceptron-lab>`), (figure) =>
    figure.get(animate, "seek", [0, 0]),
  );
  measures.push(
    measure("A seek in 6,125,653 updates, drawn, 95th percentile", quantile(seeks.times, 0.95), "ms"),
  );

  const rings = plane(500, 0);
  rings.y.forEach((_, row) => {
    rings.y[row] = +(Math.hypot(rings.x[2 * row], rings.x[2 * row + 1]) < 0.7);
  });
  const kernel = await withPoints('kernel="rbf 3"', rings, (figure, from) =>
    figure.get(animate, "drag", from),
  );
  measures.push(measure("Dragging one of 500 points under an RBF kernel", kernel.rate, "frames/s"));

  const disc = plane(1000, 0);
  const points = Array.from(disc.y, (_, row) => {
    const [x, y] = disc.x.subarray(2 * row, 2 * row + 2);
    return [x.toFixed(3), y.toFixed(3), +(Math.hypot(x, y) < 0.7)].join();
  });
  const lifted = `views="space" features="x1 x2 x1^2 x2^2" points="${points.join(";")}"`;
  const turning = await visit(host.post(`${script}<perceptron-lab ${lifted}></perceptron-lab>`), (figure) =>
    figure.get(animate, "drag", [300, 200]),
  );
  measures.push(measure("Turning 1,000 points in space", turning.rate, "frames/s"));

  await withPoints("", plane(100_000, 0.01), async (figure, from) => {
    const playing = await figure.get(animate, "play", from);
    await figure.press("Pan and zoom");
    const panning = await figure.get(animate, "drag", from);
    measures.push(
      measure("Playing 100,000 points", playing.rate, "frames/s"),
      measure("Panning them", panning.rate, "frames/s"),
    );
  });

  const opening = [];
  for (const rows of [100_000, 1_000_000]) {
    const size = `${rows.toLocaleString("en")} × 10`;
    writeFileSync(join(folder, "table.csv"), tableText(makeData({ rows, columns: 10, flipped: 0.01, seed })));
    await visit(host.site, async (figure) => {
      const { page } = figure;
      const takeLongest = () =>
        page.evaluate(() => [window.longest, Object.assign(window, { longest: 0 })][0]);
      await page.click("#open");
      const input = await page.waitForSelector("input[type=file]");
      await takeLongest();
      const began = performance.now();
      await input.uploadFile(join(folder, "table.csv"));
      await (await page.waitForSelector("dialog .primary")).click();
      await page.waitForFunction(
        (rows) =>
          document.querySelector("perceptron-lab").panels.named("plot").plane.xs.length === rows &&
          document.querySelector("perceptron-lab").panels.named("plot").plane.xs[0] !== 0,
        {},
        rows,
      );
      opening.push(performance.now() - began);
      await figure.settle();
      measures.push(
        measure(`Longest task in opening, deciding and training ${size}`, await takeLongest(), "ms"),
      );
      if (rows > 100_000) return;
      for (const file of ["picture.png", "picture.svg", "run.gif", "steps.csv", "points.csv", "scene.json"]) {
        const began = performance.now();
        await save(figure, file);
        measures.push({ name: `Exporting its ${file}`, value: performance.now() - began, unit: "ms" });
      }
      measures.push(measure("Longest task in those exports", await takeLongest(), "ms"));
    });
  }
  measures.push(
    measure("100,000 × 10 from file to screen", opening[0], "ms"),
    measure("Ten times the rows", opening[1] / opening[0], "×"),
  );

  await browser.close();
  host.close();
  rmSync(folder, { recursive: true });
  return { measures };
}
