import { bin, max, mean, median } from "d3-array";
import { html } from "lit";
import { select } from "../controls/widgets.ts";
import { separability } from "../engine/calls.ts";
import { type Options, optionTable } from "../engine/options.ts";
import type { Experiment, Trial } from "../engine/repeat.ts";
import { repeat } from "../engine/repeat.ts";
import type { Rows } from "../engine/rows.ts";
import { traitsOf } from "../engine/rules.ts";
import { rivals } from "../explain/words.ts";
import { paintCanvas } from "../marks/canvas.ts";
import { chartFrame } from "../marks/chart.ts";
import type { Mark, Palette } from "../marks/marks.ts";
import { box } from "../marks/marks.ts";
import type { Sample } from "../run/sample.ts";
import { testRows, trainingRows } from "../run/sample.ts";
import type { Shape } from "../scene/generators.ts";
import { generate, shapes } from "../scene/generators.ts";
import type { Store } from "../store/store.ts";
import type { Text } from "../text/text.ts";
import { Dialog, field } from "./dialog.ts";
import * as words from "./words.ts";

const times = 1000;
const freshTestRows = 300;
const chartHeight = 170;
const sizes = ["10", "20", "50", "100", "200", "1000"].map((size) => [size, size]);

type Chart = [title: string, values: number[], unit: number];

const asData = ({ x, y, columns }: Pick<Rows, "x" | "y" | "columns">) => ({ x, y, columns });
const rounded = (value = 0) => Number(value.toPrecision(3));

function presentData(sample: Sample): Experiment {
  const test = { ...asData(testRows(sample)), y: sample.y.subarray(sample.trainCount) };
  return { ...asData(trainingRows(sample)), test: test.y.length > 0 ? test : undefined };
}

/** Training and test points of one target. A draw whose training points have one class is drawn again. */
function freshData(shape: Shape, size: number, seed: number): Experiment {
  const { x, y } = generate(shapes[shape], {
    size: size + freshTestRows,
    gap: shape === "line" ? 0 : 0.2,
    noise: 0,
    seed,
  });
  const part = (from: number, end: number) => ({
    x: x.subarray(2 * from, 2 * end),
    y: y.subarray(from, end),
    columns: 2,
  });
  if (new Set(y.subarray(0, size)).size < 2) return freshData(shape, size, seed + times);
  return { ...part(0, size), test: part(size, y.length) };
}

/** The scene's options, with a rule and an order that a seed can change. The classes are already indexes. */
function repeatable(options: Options): Options {
  const { learnsFromEveryRow, updatesOncePerEpoch } = traitsOf(options.rule);
  const rule = learnsFromEveryRow || updatesOncePerEpoch ? undefined : options.rule;
  const rate = learnsFromEveryRow ? undefined : options.rate;
  // In random order every update ends an epoch, so a limit on epochs would mean something else.
  const order =
    options.order === "shuffle" || (options.maxEpochs && options.order !== "random") ? "shuffle" : "random";
  return { ...options, rule, rate, order, picks: undefined, positive: undefined };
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

export function openExperiment(store: Store): void {
  const { say } = store;
  const { run } = store.snapshot();
  const choice = { source: run.head ? "" : "line", size: "100" };
  let findings = "";
  let description = "";

  function draw(trials: Trial[]): void {
    const canvas = dialog.element.querySelector("canvas") as HTMLCanvasElement;
    const [width, palette] = [canvas.clientWidth, store.palette];
    const updates = trials.map((trial) => trial.updates);
    const errors = trials.flatMap(({ testError }) => (testError === null ? [] : 100 * testError));
    const testCount = choice.source ? freshTestRows : run.sample.y.length - run.sample.trainCount;
    const charts: Chart[] = [[say(words.updatesMean, rounded(mean(updates)), max(updates) ?? 0), updates, 1]];
    if (errors.length > 0) charts.push([say(words.testMean, rounded(mean(errors))), errors, 100 / testCount]);
    const marks = charts.flatMap((chart, index) => histogram(chart, index * chartHeight, width, palette));
    description = charts.map(([title]) => title).join("; ");
    paintCanvas(canvas, { width, height: charts.length * chartHeight, palette, marks }, devicePixelRatio);
  }

  const start = () =>
    dialog.run(async (signal, report) => {
      findings = "";
      const shape = choice.source as Shape;
      const options = repeatable(shape ? {} : run.options);
      const present = shape ? undefined : presentData(run.sample);
      const source = (seed: number) => present ?? freshData(shape, Number(choice.size), seed);
      const trials = await repeat(source, {
        ...options,
        times,
        signal,
        onProgress: ({ done }) => report(done / times),
      });
      draw(trials);
      const bounds: number[] = [];
      for (let seed = 0; seed < (options.start ? 0 : present ? 1 : 51); seed++) {
        const verdict = await separability(source(seed), { ...options, signal });
        if (verdict.separable && verdict.mistakeBound) bounds.push(verdict.mistakeBound);
      }
      const unconverged = trials.filter((trial) => trial.status !== "converged").length;
      findings = [
        say(
          words.method,
          rivals[options.rule ?? "perceptron"],
          optionTable.order.names?.[options.order ?? "random"] as Text,
        ),
        bounds.length > 0
          ? say(present ? words.bound : words.medianBound, Math.floor(median(bounds) ?? 0))
          : "",
        unconverged > 0 ? say(words.unconverged, unconverged) : "",
      ].join(" ");
    });

  const chooser = (name: keyof typeof choice, label: string, offered: string[][]) =>
    field(
      label,
      select(label, offered, choice[name], (value) => {
        choice[name] = value;
        start();
      }),
    );
  const sources = [
    ...(run.head ? [["", say(words.presentData)]] : []),
    ...(["line", "blobs", "narrow"] as const).map((shape) => [shape, say(words.fresh, words.shapes[shape])]),
  ];
  const dialog: Dialog = new Dialog(
    store,
    words.repeat,
    () =>
      html`<div class="row">${chooser("source", say(words.data), sources)}${choice.source ? chooser("size", say(words.recipe.size), sizes) : ""}</div>
      <canvas role="img" aria-label=${description || say(words.repeat)}></canvas><p role="status">${findings}</p>`,
  );
  dialog.open();
  start();
}
