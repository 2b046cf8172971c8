// Finds the conventions under which a scene's run gives the first rows of a book's table.
import { cross, groups, max, sort } from "d3-array";
import { chunk } from "../engine/convert.ts";
import { splitWords } from "../engine/fields.ts";
import { areCompatible, type Job, withJob } from "../engine/job.ts";
import { inputCount, type Options } from "../engine/options.ts";
import type { Sliced } from "../engine/slices.ts";
import { hasThreshold } from "../scene/conventions.ts";
import { patch, type Scene } from "../scene/scene.ts";
import type { Notation } from "../scene/symbols.ts";
import { readTypedNumber } from "../text/number.ts";
import { LabError, text } from "../text/text.ts";
import { type Sample, sampleOf, trainingRows } from "./sample.ts";

/** How many updates past the typed rows two runs must agree on to count as one. */
const lookAhead = 100;
const mostMatches = 4;

/** Where a row has its bias, and whether as b or as θ = −b. */
export type Layout = "b last" | "b first" | "θ last" | "θ first" | "no bias";

export const notationOf: Record<Layout, Notation | undefined> = {
  "b last": undefined,
  "b first": "augmented",
  "θ last": "threshold",
  "θ first": "threshold",
  "no bias": undefined,
};

interface Reading {
  layout: Layout;
  pace: "update" | "visit";
  /** The step of the first row: 0 where the table begins with the start. */
  first: number;
}

export interface Match extends Reading {
  /** Each option that was searched, and `undefined` where it has its default. */
  options: Options;
}

export interface Matches {
  rows: number;
  /** How many of the rows, from the first, `matches` give. */
  agreed: number;
  /** Simplest first. No two make the same run on these points. */
  matches: Match[];
}

interface Table {
  rows: number[][];
  hasBias: boolean;
  tolerance: number;
}

function readTable(typed: string, inputs: number, outputs: number): Table {
  const lines = typed
    .normalize("NFKC")
    .replace(/[()[\];]/g, " ")
    .split("\n")
    .map(splitWords);
  const cells = lines.filter((line) => line.length > 0);
  const rows = cells.map((line) => line.map(readTypedNumber));
  const sizes = [outputs * (inputs + 1), outputs * inputs];
  const bad = rows.findIndex(
    (row) => !row.every(Number.isFinite) || !sizes.includes(row.length) || row.length !== rows[0].length,
  );
  if (bad >= 0)
    throw new LabError(
      text("Check row {0}. Every row takes {1} numbers, or {2} without the bias."),
      bad + 1,
      ...sizes,
    );
  // A table of two or more decimal places may have been rounded.
  const places = cells
    .flat()
    .reduce((most, cell) => Math.max(most, cell.match(/\.(\d+)/)?.[1].length ?? 0), 0);
  return {
    rows,
    hasBias: rows[0]?.length === sizes[0],
    tolerance: 1e-9 + (places < 2 ? 0 : 0.5 * 10 ** -places),
  };
}

const namedCount = (options: Options) => Object.values(options).filter((value) => value !== undefined).length;

/** Every meaningful mix of conventions but the positive class. The scene's own margin and order are among them. */
function candidates(scene: Scene, { hasBias }: Table, classes: number): Options[] {
  const { options } = scene;
  const values: { [Name in keyof Options]: Options[Name][] } = {
    rule: [undefined, "batch", "widrow-hoff"],
    order: [undefined, "restart", options.order],
    bias: [...(hasBias ? [undefined] : []), hasThreshold(scene) ? "fixed" : false],
    margin: [undefined, options.margin],
    rivals: [undefined, "higher", "all"],
    tie: [undefined, "positive", "negative", "correct"],
    updateBy: [undefined, "error"],
    targets: [undefined, "0/1"],
  };
  const mixes = Object.entries(values).reduce<Options[]>(
    (mixes, [name, each]) =>
      mixes.flatMap((mix) => [...new Set<unknown>(each)].map((value) => ({ ...mix, [name]: value }))),
    [{}],
  );
  return mixes.filter((mix) => areCompatible(patch(options, mix), classes));
}

/** One class's weights and bias, as a table prints them. */
function laidOut(row: number[], layout: Layout): number[] {
  const [weights, bias] = [row.slice(0, -1), row[row.length - 1] * (layout.startsWith("θ") ? -1 : 1)];
  if (layout === "no bias") return weights;
  return layout.endsWith("first") ? [bias, ...weights] : [...weights, bias];
}

/** The weights by class at the start and after each step, for as long as the run lasts. */
function* stepsOf(job: Job, pace: Reading["pace"], count: number, outputs: number): Sliced<number[][][]> {
  const steps: number[][][] = [];
  for (let step = 0; step <= count; step++) {
    yield* job.seek(pace === "update" ? { updates: step } : { visits: step });
    if (pace === "update" && job.progress().updates < step) break;
    steps.push(chunk(job.step().weights, outputs));
  }
  return steps;
}

interface Trial {
  match: Match;
  agreed: number;
  /** The same for two trials that make the same run. */
  run: string;
}

/** Runs one mix, and reads the table in the way that agrees with it for longest. */
function* tryMix(job: Job, { options }: Scene, mix: Options, table: Table, outputs: number): Sliced<Trial> {
  const { rows, hasBias, tolerance } = table;
  const end = yield* job.train(patch(options, mix), true);
  const run = JSON.stringify([end.updates, end.weights, end.bias]);
  const layouts: Layout[] = hasBias ? ["b last", "b first", "θ last", "θ first"] : ["no bias"];
  let best: Trial | undefined;
  for (const pace of ["update", "visit"] as const) {
    const steps = yield* stepsOf(job, pace, rows.length, outputs);
    for (const [layout, first] of cross(layouts, [1, 0])) {
      const agrees = (typed: number[], row: number) =>
        steps[row + first]
          ?.flatMap((weights) => laidOut(weights, layout))
          .every((value, index) => Math.abs(value - typed[index]) <= tolerance);
      const wrong = rows.findIndex((typed, row) => !agrees(typed, row));
      const agreed = wrong < 0 ? rows.length : wrong;
      if (!best || agreed > best.agreed) best = { match: { options: mix, layout, pace, first }, agreed, run };
    }
  }
  return best as Trial;
}

/** The positive class as the labels have it, and of two classes the other way round too. */
function signsOf(scene: Scene, { classes, trainedClasses }: Sample): Options[] {
  if (trainedClasses > 2 || scene.view.versus?.length === 1) return [{}];
  return [{}, { positive: classes[0] }];
}

/** Tries the conventions on the scene's data, start and rate. `typed` has a line of weights for each row. */
export function* matchTable(given: Scene, typed: string): Sliced<Matches> {
  const sample = sampleOf(given);
  if (sample.trainedClasses < 2)
    throw new LabError(text("First add your book's points, of at least two classes."));
  const table = readTable(typed, inputCount(given.options, sample.columns), sample.outputs);
  const rows = table.rows.length;
  const limits = { epochs: undefined, maxEpochs: undefined, maxUpdates: rows + lookAhead };
  const options = patch(given.options, { kernel: undefined, ...limits });
  const scene = { ...given, options };
  const mixes = rows > 0 ? candidates(scene, table, sample.trainedClasses) : [];
  const trials: Trial[] = [];
  for (const sign of signsOf(scene, sample)) {
    const signed = sampleOf({ ...scene, options: { ...options, ...sign } });
    yield* withJob(trainingRows(signed), function* (job) {
      for (const mix of mixes) {
        trials.push(yield* tryMix(job, scene, { ...mix, ...sign }, table, sample.outputs));
        yield;
      }
    });
  }
  const agreed = max(trials, (trial) => trial.agreed) ?? 0;
  const best = trials.filter((trial) => agreed > 0 && trial.agreed === agreed);
  const simplestFirst = sort(best, ({ match }) => namedCount(match.options));
  const matches = groups(simplestFirst, ({ run }) => run).map(([, [simplest]]) => simplest.match);
  return { rows, agreed, matches: matches.slice(0, mostMatches) };
}
