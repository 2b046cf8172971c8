import { type Bench, type Findings, type Measure, measure } from "../compare.ts";
import { makeData } from "../data.ts";
import { timeFiles } from "./page-files.ts";
import { type Motion, timeMotion } from "./page-motion.ts";
import { openTabs, quantile, type Tabs } from "./page-tabs.ts";

const points =
  (rows: number, flipped = 0, columns = 2) =>
  (seed: number) =>
    makeData({ rows, columns, flipped, seed });

/** One class inside a circle, and the other around it. */
const disc = (rows: number) => (seed: number) => {
  const { x, columns, y } = points(rows)(seed);
  return { x, columns, y: y.map((_, row) => +(Math.hypot(x[2 * row], x[2 * row + 1]) < 0.7)) };
};

const [point, line] = [{ drag: "point" }, { drag: "line" }] as const;
const [plot, weight, space, pad] = ["[part=plot]", ".weight", "[data-view=space]", "[data-view=pad]"].map(
  (selector) => ({ drag: { selector } }),
);
const years = 'points="2019,1,0; 2020,1,0; 2021,1,1; 2022,1,1"';
const lifted = { features: "x1 x2 x1^2 x2^2", tab: "space" };
const exam = { pace: "visit" };

// biome-ignore format: a motion to a line
const motions: Motion[] = [
  { name: "An edit of 1,000 points, separable", tag: "", data: points(1000), action: point, timesFrames: true },
  { name: "An edit of 1,000 points, 10% flipped", tag: "", data: points(1000, 0.1), action: point, timesFrames: true },
  { name: "A drag of the line over 1,000 points", tag: "", data: points(1000), action: line, timesFrames: true },
  { name: "A seek in 6,125,653 updates, drawn", tag: years, action: "seek", timesFrames: true },
  { name: "Dragging one of 500 points under an RBF kernel", tag: 'kernel="rbf 3"', data: disc(500), action: point },
  { name: "Playing 100,000 points", tag: "", data: points(100_000, 0.01), action: "play" },
  { name: "Panning them", tag: "", data: points(100_000, 0.01), tool: "Pan and zoom", action: plot },
  { name: "The full page: playing 10 points", data: points(10), action: "play" },
  { name: "Dragging one of them", data: points(10), action: point },
  { name: "Dragging a weight in the neuron, 10 points", data: points(10), action: weight },
  { name: "Dragging a weight, 100,000 points", data: points(100_000, 0.01), action: weight },
  { name: "Dragging a weight, 2,000 × 100", data: points(2000, 0.01, 100), action: weight },
  { name: "Dragging the line over 100,000 points", data: points(100_000, 0.01), action: line },
  { name: "Playing the exam table, 10 points", data: points(10, 0.2), attributes: exam, action: "play" },
  { name: "Scrolling the exam table, 2,000 × 100", data: points(2000, 0.01, 100), attributes: exam, action: "scroll" },
  { name: "Playing the digits", example: "digits", action: "play" },
  { name: "Playing them beside the exam table", example: "digits", attributes: { ...exam, tab: "steps" }, action: "play" },
  { name: "Drawing a digit", example: "digits", action: pad },
  { name: "Turning 1,000 points in space", data: disc(1000), attributes: lifted, action: space },
  { name: "Turning 100,000 points in space", data: points(100_000, 0.01, 3), attributes: { tab: "space" }, action: space },
  { name: "Playing 3 hidden units", example: "triangle", action: "play" },
  { name: "Dragging the line of one", example: "triangle", action: line },
  { name: "Playing 100 hidden units", example: "spiral", action: "play" },
  { name: "Dragging the line of one of those", example: "spiral", action: line },
  { name: "Dragging a point under 200 hidden units", example: "spiral", attributes: { units: "random 200", tab: "layer" }, action: point },
];

async function firstFigure(tabs: Tabs): Promise<Measure> {
  const sinceArrival = () => firstResult - performance.getEntriesByType("resource")[0].responseEnd;
  const times = [];
  while (times.length < 7)
    times.push(await tabs.visit(tabs.post(), ({ page }) => page.evaluate(sinceArrival)));
  return measure("First figure after its script arrives, median", quantile(times, 0.5), "ms");
}

export async function page({ seed }: Bench): Promise<Findings> {
  const tabs = await openTabs();
  try {
    const measures = [await firstFigure(tabs)];
    for (const motion of motions) measures.push(await timeMotion(tabs, motion, seed));
    return { measures: [...measures, ...(await timeFiles(tabs, seed))] };
  } finally {
    await tabs.close();
  }
}
