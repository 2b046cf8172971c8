// What the views read from many places in a run.

import { chunk } from "../engine/convert.ts";
import type { Job } from "../engine/job.ts";
import { isZeroStart } from "../engine/options.ts";
import { traitsOf } from "../engine/rules.ts";
import type { Sliced } from "../engine/slices.ts";
import { stepsFrom } from "./frame.ts";
import { mostGramRows } from "./gram.ts";
import type { Question, RunState, Workbench } from "./question.ts";
import { ranks } from "./tasks.ts";

/** One line of the books' table. Update 0 is the start. */
export interface Update {
  update: number;
  row: number;
  score: number;
  /** In the units trained in: the weights, then the bias, class after class. */
  weights: Float64Array;
  /** Of a small set. */
  alphas?: Float64Array;
}

export interface Measurement extends Update {
  errors: number;
  testErrors: number;
  criterion: number;
  squaredError: number;
}

function* updateAt(job: Job, update: number): Sliced<Update> {
  yield* job.seek({ updates: update });
  const { row, score, weights, alphas } = job.step();
  return { update, row, score, weights, alphas: job.count <= mostGramRows ? alphas : undefined };
}

export function* readUpdates({ job }: Workbench, from: number, count: number): Sliced<Update[]> {
  const updates: Update[] = [];
  while (updates.length < count) {
    updates.push(yield* updateAt(job, from + updates.length));
    if (updates.length % 16 === 0) yield;
  }
  return updates;
}

const countIn = (state: RunState, from: number, most: number) => stepsFrom(state, "update", from, most);

/** Up to `most` lines of the table, from an update on. Each asker names its own, so that two do not take turns. */
export function updatesFrom(name: string, from: number, most: number): Question<Update[]> {
  return {
    name,
    rank: ranks.shown,
    key: (state) => `${from} ${countIn(state, from, most)}`,
    work: (bench) => readUpdates(bench, from, countIn(bench.state, from, most)),
  };
}

/** Up to this many numbers, counting mistakes is quick enough to be drawn with the rest of a table. */
const mostCountedAtOnce = 20_000;

/** How many rows are wrong after each of those updates, by its number. Each count scores every row. */
export function wrongAfter(
  name: string,
  from: number,
  most: number,
  { sample, options }: RunState,
): Question<Map<number, number>> {
  const isQuick =
    sample.x.length * (options.kernel ? sample.trainCount : sample.outputs) <= mostCountedAtOnce;
  return {
    name,
    rank: isQuick ? ranks.shown : ranks.last,
    applies: ({ isDragging }) => isQuick || !isDragging,
    key: (state) => `${from} ${countIn(state, from, most)}`,
    *work({ job, state }) {
      const counts = new Map<number, number>();
      for (let update = from; update < from + countIn(state, from, most); update++) {
        yield* job.seek({ updates: update });
        counts.set(update, (yield* job.assess(job.classifier(true))).mistakes.length);
        if (!isQuick) yield;
      }
      return counts;
    },
  };
}

/** Some rows as the loop reads them, by their number; by default all. */
export const trainedRows = (name: string, rows?: number[]): Question<Map<number, number[]>> => ({
  name,
  rank: ranks.shown,
  key: () => rows?.join(),
  *work({ job }) {
    yield;
    if (!rows) return new Map(chunk(job.trainedRows(0, job.count), job.count).entries());
    return new Map(rows.map((row) => [row, [...job.trainedRows(row, 1)]]));
  },
});

/** Whole numbers from `first` to `last`: all of them, or as many as the data's size allows, evenly spread. */
function spread({ sample }: RunState, first: number, last: number): number[] {
  const count = Math.min(last - first, sample.x.length > 200_000 ? 40 : 200);
  return Array.from(
    { length: count + 1 },
    (_, index) => first + Math.round((index * (last - first)) / (count || 1)),
  );
}

function* measure({ job, state, grade }: Workbench): Sliced<Measurement[]> {
  const found: Measurement[] = [];
  for (const place of spread(state, 0, state.head?.updates ?? 0)) {
    const update = yield* updateAt(job, place);
    const { train, testWrong } = yield* grade(job.classifier(true));
    const { mistakes, criterion, squaredError } = train;
    found.push({
      ...update,
      errors: mistakes.length,
      testErrors: testWrong.length,
      criterion,
      squaredError,
    });
    yield;
  }
  return found;
}

function* countMistakes({ job, state }: Workbench): Sliced<number[][]> {
  const epochs = (state.result ? state.head?.epochs : state.head?.epochsEnded) ?? 0;
  const counts: number[][] = [];
  for (const epoch of spread(state, 1, epochs)) {
    yield* job.seek({ epochs: epoch - 1 });
    const before = job.progress().mistakes;
    yield* job.seek({ epochs: epoch });
    counts.push([epoch, job.progress().mistakes - before]);
    yield;
  }
  return counts;
}

const onceOver = {
  applies: ({ result, isStopped }: RunState) => !!result || isStopped,
  key: ({ head }: RunState) => head,
};

/** The loop's weights and their errors along a run that has ended or been stopped. */
export const measurements: Question<Measurement[]> = { name: "measurements", ...onceOver, work: measure };

/** Pairs of an epoch and the mistakes met in it. */
export const mistakesByEpoch: Question<number[][]> = {
  name: "mistakes by epoch",
  ...onceOver,
  work: countMistakes,
};

/**
 * Novikoff's bound. It holds for a rule that updates on each mistake, for two classes, from a zero start,
 * with no margin and no fixed bias. The size of the updates does not matter.
 */
export const mistakeBound: Question<number | null> = {
  name: "mistake bound",
  applies({ options: { rule, start, margin, bias }, sample, hasConverged, verdict, isStopped }) {
    if (margin || bias === "fixed" || sample.outputs > 1) return false;
    const { learnsFromEveryRow, updatesOncePerEpoch } = traitsOf(rule);
    const isSeparable = hasConverged || !!verdict?.separable;
    return isSeparable && isZeroStart(start) && !learnsFromEveryRow && !updatesOncePerEpoch && !isStopped;
  },
  *work({ job }) {
    const verdict = yield* job.decide(true);
    return verdict.separable ? verdict.mistakeBound : null;
  },
};
