// What the views read from many places in a run.
import type { Job } from "../engine/job.ts";
import type { Sliced } from "../engine/slices.ts";
import { mostGramRows } from "./gram.ts";
import type { Run } from "./run.ts";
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

export function* readUpdates(job: Job, from: number, count: number): Sliced<Update[]> {
  const updates: Update[] = [];
  while (updates.length < count) {
    updates.push(yield* updateAt(job, from + updates.length));
    if (updates.length % 16 === 0) yield;
  }
  return updates;
}

export function updatesOf(run: Run, from: number, count: number): Update[] {
  const { job, tasks } = run;
  return (
    (job && tasks.want("updates", ranks.shown, `${from} ${count}`, () => readUpdates(job, from, count))) ?? []
  );
}

/** Whole numbers from `first` to `last`: all of them, or as many as the data's size allows, evenly spread. */
function spread({ sample }: Run, first: number, last: number): number[] {
  const count = Math.min(last - first, sample.x.length > 200_000 ? 40 : 200);
  return Array.from(
    { length: count + 1 },
    (_, index) => first + Math.round((index * (last - first)) / (count || 1)),
  );
}

function* measure(run: Run, job: Job, updates: number): Sliced<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const place of spread(run, 0, updates)) {
    const update = yield* updateAt(job, place);
    const { train, testWrong } = yield* run.grade(job.classifier(true));
    const { mistakes, criterion, squaredError } = train;
    measurements.push({
      ...update,
      errors: mistakes.length,
      testErrors: testWrong.length,
      criterion,
      squaredError,
    });
    yield;
  }
  return measurements;
}

function* countMistakes(run: Run, job: Job, epochs: number): Sliced<number[][]> {
  const counts: number[][] = [];
  for (const epoch of spread(run, 1, epochs)) {
    yield* job.seek({ epochs: epoch - 1 });
    const before = job.progress().mistakes;
    yield* job.seek({ epochs: epoch });
    counts.push([epoch, job.progress().mistakes - before]);
    yield;
  }
  return counts;
}

/** The loop's weights and their errors along a run that has ended or been stopped. */
export function measurementsOf(run: Run): Measurement[] | undefined {
  const { job, head, tasks } = run;
  if (!job || !head || !(run.result || run.isStopped)) return undefined;
  return tasks.want("measurements", ranks.extra, head, () => measure(run, job, head.updates));
}

/** Pairs of an epoch and the mistakes met in it. */
export function mistakesByEpoch(run: Run): number[][] | undefined {
  const { job, head, tasks } = run;
  if (!job || !head || !(run.result || run.isStopped)) return undefined;
  const epochs = run.result ? head.epochs : head.epochsEnded;
  return tasks.want("epochs", ranks.extra, head, () => countMistakes(run, job, epochs));
}
