import { areCompatible, withJob } from "../engine/job.ts";
import type { Classifier } from "../engine/model.ts";
import type { Options, Rule } from "../engine/options.ts";
import { traitsOf, withRule } from "../engine/rules.ts";
import type { Sliced } from "../engine/slices.ts";
import type { Scene } from "../scene/scene.ts";
import type { Rival } from "../scene/view.ts";
import type { Question, RunState, Workbench } from "./question.ts";
import { trainingRows } from "./sample.ts";
import { ranks } from "./tasks.ts";

/** Other answers to the same problem: one model, or for the fan many. */
export interface Comparison {
  models: Classifier[];
  /** Of the one model. */
  errors?: number;
  testErrors?: number;
  margin?: number;
  supportRows?: number[];
}

const fanSize = 24;

function optionsFor({ options, sample }: RunState, rival: Rule | "fan"): Options {
  if (rival === "fan") return { ...options, rule: undefined, order: "shuffle", picks: undefined };
  const inOwnOrder = withRule(options, rival, sample.trainedClasses);
  const { learnsFromEveryRow, updatesOncePerEpoch } = traitsOf(rival);
  return learnsFromEveryRow || updatesOncePerEpoch
    ? { ...inOwnOrder, order: undefined, picks: undefined }
    : inOwnOrder;
}

export function canCompare(state: RunState, rival: Rival): boolean {
  const classes = state.sample.trainedClasses;
  const { kernel, bias } = state.options;
  if (rival === "widest")
    return classes === 2 && !kernel && bias !== "fixed" && state.verdict?.separable !== false;
  return areCompatible(optionsFor(state, rival), classes);
}

function* graded({ grade }: Workbench, model: Classifier): Sliced<Comparison> {
  const { wrong, testWrong } = yield* grade(model);
  return { models: [model], errors: wrong.length, testErrors: testWrong.length };
}

function* trainRival(bench: Workbench, rival: Rule | "fan"): Sliced<Comparison> {
  // The run's own units, since another seed would draw others.
  const { sample, verdict, units } = bench.state;
  const options = optionsFor(bench.state, rival);
  // A comparison has no Stop button, so a long one is cut short; the list shows the errors that it then has.
  const { learnsFromEveryRow } = traitsOf(options.rule);
  const cost = 50 + sample.columns * (learnsFromEveryRow ? 1 : sample.trainCount / 4);
  const isLong = learnsFromEveryRow || verdict?.separable !== false;
  if (isLong && !options.maxEpochs)
    options.maxUpdates ??= Math.ceil((rival === "fan" ? 1e8 : 1e9) / cost) + 1000;
  const models: Classifier[] = [];
  while (models.length < (rival === "fan" ? fanSize : 1)) {
    const seed = (options.seed ?? 0) + models.length;
    models.push(yield* withJob(trainingRows(sample), (job) => job.train({ ...options, units, seed })));
    yield;
  }
  return rival === "fan" ? { models } : yield* graded(bench, models[0]);
}

function* widest(bench: Workbench): Sliced<Comparison | undefined> {
  const { job, state } = bench;
  const verdict = yield* job.decide(true);
  if (!verdict.separable || !verdict.margin) return undefined;
  const { weights, bias, margin, supportRows } = verdict;
  const model = {
    weights,
    bias,
    classes: job.classes,
    columns: job.columns,
    features: state.options.features,
    units: state.units,
  };
  return { ...(yield* graded(bench, model)), margin, supportRows };
}

export const comparison = (rival: Rival): Question<Comparison | undefined> => ({
  name: `comparison with ${rival}`,
  rank: rival === "widest" ? ranks.extra : ranks.last,
  applies: (state) => !state.isStopped && (!!state.verdict || state.hasConverged) && canCompare(state, rival),
  work: (bench) => (rival === "widest" ? widest(bench) : trainRival(bench, rival)),
});

/** Those that the scene names. Compare is never opened on nothing, so while it is open there are two by default. */
export function rivalsOf({ view }: Scene, { verdict }: RunState): Rival[] {
  if (view.compare || view.tab !== "compare") return view.compare ?? [];
  return verdict?.separable === false ? ["pocket", "averaged"] : ["widest", "fan"];
}
