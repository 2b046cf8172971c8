import { areCompatible, withJob } from "../engine/job.ts";
import type { Classifier } from "../engine/model.ts";
import type { Options, Rule } from "../engine/options.ts";
import type { Sliced } from "../engine/slices.ts";
import type { Rival } from "../scene/view.ts";
import type { Run } from "./run.ts";
import { trainingRows } from "./sample.ts";
import { ranks } from "./tasks.ts";

/** Other answers to the same problem: one model, or for the fan many. The counts are the first model's. */
export interface Comparison {
  models: Classifier[];
  errors: number;
  testErrors: number;
  margin?: number;
  supportRows?: number[];
}

const fanSize = 24;

function optionsFor({ options }: Run, rival: Rival): Options {
  if (rival === "fan") return { ...options, rule: undefined, order: "shuffle", picks: undefined };
  // A rate that suits one kind of rule makes the other diverge or crawl.
  const rate = (rival === "widrow-hoff") === (options.rule === "widrow-hoff") ? options.rate : undefined;
  const isOrdered = rival === "batch" || rival === "widrow-hoff";
  return { ...options, rule: rival as Rule, rate, ...(isOrdered && { order: undefined, picks: undefined }) };
}

export function canCompare(run: Run, rival: Rival): boolean {
  const classes = run.sample.trainedClasses;
  if (rival === "widest") return classes === 2 && !run.options.kernel && run.verdict?.separable !== false;
  return areCompatible(optionsFor(run, rival), classes);
}

function* compare(run: Run, models: Classifier[]): Sliced<Comparison> {
  const { wrong, testWrong } = yield* run.grade(models[0]);
  return { models, errors: wrong.length, testErrors: testWrong.length };
}

function* trainRival(run: Run, rival: Rival): Sliced<Comparison> {
  const options = optionsFor(run, rival);
  // A comparison has no Stop button, so a long one is cut short; the list shows the errors that it then has.
  const { trainCount, columns } = run.sample;
  const cost = 50 + columns * (rival === "widrow-hoff" ? 1 : trainCount / 4);
  const isLong = rival === "widrow-hoff" || run.verdict?.separable !== false;
  if (isLong && !options.maxEpochs)
    options.maxUpdates ??= Math.ceil((rival === "fan" ? 1e8 : 1e9) / cost) + 1000;
  const models: Classifier[] = [];
  while (models.length < (rival === "fan" ? fanSize : 1)) {
    const seed = (options.seed ?? 0) + models.length;
    models.push(yield* withJob(trainingRows(run.sample), (job) => job.train({ ...options, seed })));
    yield;
  }
  return yield* compare(run, models);
}

export function comparisonOf(run: Run, rival: Rival): Comparison | undefined {
  const { job, options } = run;
  if (!job || !(run.verdict || run.hasConverged) || !canCompare(run, rival)) return undefined;
  if (rival !== "widest") return run.extra(rival, 0, () => trainRival(run, rival), ranks.last);
  const verdict = run.measured();
  if (!verdict?.margin) return undefined;
  const { weights, bias, margin, supportRows } = verdict;
  const model = { weights, bias, classes: job.classes, columns: job.columns, features: options.features };
  const comparison = run.extra(rival, 0, () => compare(run, [model]));
  return comparison && { ...comparison, margin, supportRows };
}
