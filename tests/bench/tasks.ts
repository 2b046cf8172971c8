// What is timed through the public JavaScript API. Node imports this file, and Chromium gets it bundled.
import {
  type Classifier,
  limits,
  type Options,
  predict,
  record,
  repeat,
  separability,
  train,
} from "../../web/engine/index.ts";
import { weightRows } from "../../web/engine/model.ts";
import { readTable } from "../../web/table/index.ts";
import { planeData } from "../unit/helpers/random.ts";
import { type Flat, makeData, nestedRows, type Source, type TableStyle, tableText } from "./data.ts";
import { bestTime, type Timed } from "./timing.ts";

/** The weights and then the bias, class after class. */
export const flatWeights = (model: Pick<Classifier, "weights" | "bias">) =>
  weightRows(model).flatMap((weights, output) => [...weights, [model.bias].flat()[output]]);

export const countPositives = (labels: Iterable<number>) => [[...labels].filter(Boolean).length];

export const seeks = 50;

const tasks = {
  train: (data, options) => bestTime(() => train(data, options), flatWeights),

  trainNested(data, options) {
    const nested = { x: nestedRows(data), y: Array.from(data.y) };
    return bestTime(() => train(nested, options), flatWeights);
  },

  trainBytes(data, options) {
    const bytes = { ...data, x: new Uint8Array(data.x) };
    return bestTime(() => train(bytes, options), flatWeights);
  },

  verdict: (data) =>
    bestTime(
      () => separability(data),
      ({ separable }) => [Number(separable ?? Number.NaN)],
    ),

  async predict(data, options) {
    const model = await train(data, options);
    return bestTime(() => predict(model, data.x), countPositives);
  },

  /** The longest that a timer waits while these rows, repeated up to the limit, are predicted. */
  async longestPause(data, options) {
    const model = await train(data, options);
    const x = new Float64Array(limits.rows * data.columns);
    for (let at = 0; at < x.length; at += data.x.length) x.set(data.x, at);
    const ticks = [performance.now()];
    const timer = setInterval(() => ticks.push(performance.now()));
    const labels = await predict(model, x);
    clearInterval(timer);
    const gaps = [...ticks.slice(1), performance.now()].map((tick, index) => tick - ticks[index]);
    return { milliseconds: Math.max(...gaps), answer: countPositives(labels) };
  },

  read(data, _, style) {
    const text = tableText(data, style);
    return bestTime(
      () => readTable(text),
      ({ x }) => [x.length],
    );
  },

  /** The slowest of the seeks; they go backwards, so that none can go on from the one before. */
  async seek(data, options) {
    const { at, model, historyBytes } = await record(data, options);
    let slowest = 0;
    for (let index = seeks; index > 0; index--) {
      const began = performance.now();
      await at({ updates: Math.floor((model.updates * index) / seeks) });
      slowest = Math.max(slowest, performance.now() - began);
    }
    return { milliseconds: slowest, answer: [model.updates, historyBytes] };
  },

  /** Making each fresh set is timed too. */
  repeat: ({ y, columns }, options) =>
    bestTime(
      () => repeat((seed) => planeData(seed, y.length, columns), options),
      (trials) => [trials.reduce((sum, { updates }) => sum + updates, 0) / trials.length],
    ),
} satisfies Record<string, (data: Flat, options: Options, style?: TableStyle) => Promise<Timed>>;

export interface Job {
  task: keyof typeof tasks;
  source: Source;
  options?: Options;
  style?: TableStyle;
}

export const runJob = ({ task, source, options = {}, style }: Job, data = makeData(source)): Promise<Timed> =>
  tasks[task](data, options, style);
