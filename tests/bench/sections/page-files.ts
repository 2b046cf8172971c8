// Opening large files, and exporting what they give.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { save } from "../../browser/drive.ts";
import { type Measure, measure } from "../compare.ts";
import { makeData, sizeOf, tableText } from "../data.ts";
import type { Figure, Tabs } from "./page-tabs.ts";

const exported = ["picture.png", "picture.svg", "run.gif", "steps.csv", "points.csv", "scene.json"];

/** The longest task since the last call; 0 if none took 50 ms. */
const takeLongest = ({ page }: Figure): Promise<number> =>
  page.evaluate(() => [window.longest, Object.assign(window, { longest: 0 })][0]);

/** Gives the milliseconds until the rows are on screen. */
async function open(figure: Figure, path: string, rows: number): Promise<number> {
  const { page } = figure;
  await page.click("#open");
  const input = await page.waitForSelector("input[type=file]");
  await takeLongest(figure);
  const began = performance.now();
  await input.uploadFile(path);
  await (await page.waitForSelector("dialog .primary")).click();
  const isDrawn = (rows) => {
    const { xs } = document.querySelector("perceptron-lab").panels.named("plot").plane;
    return xs.length === rows && xs[0] !== 0;
  };
  await page.waitForFunction(isDrawn, {}, rows);
  return performance.now() - began;
}

async function exportAll(figure: Figure): Promise<Measure[]> {
  const measures = [];
  for (const file of exported) {
    const began = performance.now();
    await save(figure, file);
    measures.push(measure(`Exporting its ${file}`, performance.now() - began, "ms"));
  }
  return [...measures, measure("Longest task in those exports", await takeLongest(figure), "ms")];
}

export async function timeFiles(tabs: Tabs, seed: number): Promise<Measure[]> {
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  const path = join(folder, "table.csv");
  const [measures, openings] = [[], []];
  for (const rows of [100_000, 1_000_000]) {
    const shape = { rows, columns: 10, flipped: 0.01, seed };
    writeFileSync(path, tableText(makeData(shape)));
    await tabs.visit(tabs.lab(), async (figure) => {
      openings.push(await open(figure, path, rows));
      await figure.settle();
      const name = `Longest task in opening, deciding and training ${sizeOf(shape)}`;
      measures.push(measure(name, await takeLongest(figure), "ms"));
      if (rows === 100_000) measures.push(...(await exportAll(figure)));
    });
  }
  rmSync(folder, { recursive: true });
  return [
    ...measures,
    measure("100,000 × 10 from file to screen", openings[0], "ms"),
    measure("Ten times the rows", openings[1] / openings[0], "×"),
  ];
}
