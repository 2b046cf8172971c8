// A run read visit by visit, as an exam asks for it.

import type { Job } from "../engine/job.ts";
import { traitsOf } from "../engine/rules.ts";
import type { Sliced } from "../engine/slices.ts";
import type { RawStep } from "../engine/types.ts";
import { stepsFrom } from "./frame.ts";
import type { Question, RunState, Workbench } from "./question.ts";
import { ranks } from "./tasks.ts";

/** One look at one row, in the units trained in. Visit 0 is the start, of which only `weights` means anything. */
export interface Visit extends Pick<RawStep, "row" | "score" | "rival" | "rivalScore" | "mistake"> {
  visit: number;
  /** 0 for a picked row. */
  epoch: number;
  inputs: Float64Array;
  /** After the visit: the weights, then the bias, class after class. */
  weights: Float64Array;
  change: Float64Array;
  /** The row's α after the visit, and its change, where the run keeps them. */
  alpha?: { value: number; change: number };
}

/** Without the noise of binary subtraction, so that 0.3 − 0.2 is 0.1. */
function difference(after: number, before: number): number {
  const change = after - before;
  if (Number.isInteger(change)) return change;
  const lostDigits = Math.log10(
    Math.max(Math.abs(after), Math.abs(before), Math.abs(change)) / Math.abs(change),
  );
  return Number(change.toPrecision(Math.max(1, 15 - Math.ceil(lostDigits))));
}

function differences(after: Float64Array, before: Float64Array): Float64Array {
  const changes = new Float64Array(after.length);
  for (let at = 0; at < after.length; at++)
    if (after[at] !== before[at]) changes[at] = difference(after[at], before[at]);
  return changes;
}

/** An update that adds up an epoch is counted with the epoch's last visit. */
function* stepAfter(job: Job, { options }: RunState, visit: number): Sliced<RawStep & { epoch: number }> {
  yield* job.seek({ visits: visit });
  const { epochs } = job.progress();
  if (traitsOf(options.rule).updatesOncePerEpoch && visit % job.count === 0) yield* job.seek({ epochs });
  return { ...job.step(), epoch: epochs };
}

export function* readVisits({ job, state }: Workbench, from: number, count: number): Sliced<Visit[]> {
  const visits: Visit[] = [];
  let before = yield* stepAfter(job, state, Math.max(0, from - 1));
  for (let visit = from; visit < from + count; visit++) {
    const after = yield* stepAfter(job, state, visit);
    const { epoch, row, score, rival, rivalScore, mistake, weights, alphas } = after;
    const earlier = before;
    visits.push({
      ...{ visit, epoch, row, score, rival, rivalScore, mistake, weights },
      inputs: job.trainedRows(row, 1),
      change: differences(weights, earlier.weights),
      alpha:
        alphas.length > 0
          ? { value: alphas[row], change: difference(alphas[row], earlier.alphas[row]) }
          : undefined,
    });
    before = after;
    if (visits.length % 16 === 0) yield;
  }
  return visits;
}

/** Up to `most` visits, from one on. Each asker names its own, so that two do not take turns. */
export function visitsFrom(name: string, from: number, most: number): Question<Visit[]> {
  const countIn = (state: RunState) => stepsFrom(state, "visit", from, most);
  return {
    name,
    rank: ranks.shown,
    key: (state) => `${from} ${countIn(state)}`,
    work: (bench) => readVisits(bench, from, countIn(bench.state)),
  };
}
