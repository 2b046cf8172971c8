import { bin, max, mean } from "d3-array";
import type { Trial } from "../../engine/repeat.ts";
import { chartFrame } from "../../marks/chart.ts";
import { box, type Mark, type Palette, type Picture } from "../../marks/marks.ts";
import type { Say } from "../../text/text.ts";
import * as words from "../words.ts";

const chartHeight = 170;

export type Chart = [title: string, values: number[], unit: number];

const rounded = (value = 0) => Number(value.toPrecision(3));

/** The updates, and the test error where there are test rows. */
export function chartsOf(trials: Trial[], testCount: number, say: Say): Chart[] {
  const updates = trials.map((trial) => trial.updates);
  const errors = trials.flatMap(({ testError }) => (testError === null ? [] : 100 * testError));
  const charts: Chart[] = [[say(words.updatesMean, rounded(mean(updates)), max(updates) ?? 0), updates, 1]];
  if (errors.length > 0) charts.push([say(words.testMean, rounded(mean(errors))), errors, 100 / testCount]);
  return charts;
}

/** The values are multiples of `unit`, and so is the bins' width, or some bins would be empty by construction. */
function histogram([title, values, unit]: Chart, top: number, width: number, palette: Palette): Mark[] {
  const units = Math.round((max(values) ?? 0) / unit) + 1;
  const size = Math.ceil(units / 40);
  const edges = Array.from(
    { length: Math.ceil(units / size) + 1 },
    (_, index) => (index * size - 0.5) * unit,
  );
  const ends: [number, number] = [edges[0], edges[edges.length - 1]];
  const bins = bin().domain(ends).thresholds(edges.slice(1, -1))(values);
  const range = [...ends, 0, max(bins, (each) => each.length) ?? 1];
  const { viewport, marks } = chartFrame(title, [0, top, width, top + chartHeight], range, palette);
  const bars = bins.map(({ x0 = 0, x1 = 0, length }) => {
    const [[left, bottom], [right, up]] = [viewport.toPixels([x0, 0]), viewport.toPixels([x1, length])];
    return box(left, up, Math.max(left + 2, right - 1), bottom);
  });
  return [...marks, { d: bars.join(""), fill: palette.classes[1] }];
}

export function histograms(charts: Chart[], width: number, palette: Palette): Picture {
  const marks = charts.flatMap((chart, index) => histogram(chart, index * chartHeight, width, palette));
  return { width, height: charts.length * chartHeight, palette, marks };
}
