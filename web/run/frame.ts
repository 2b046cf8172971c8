import type { Job, Place, Progress } from "../engine/job.ts";
import type { Classifier } from "../engine/model.ts";
import type { Sliced } from "../engine/slices.ts";
import type { RawStep } from "../engine/wasm.js";
import type { View } from "../scene/view.ts";
import { bestModel } from "./best.ts";
import type { Graded, Run } from "./run.ts";
import { ranks } from "./tasks.ts";

/** The run at one place, with all that the views show of it. */
export interface Frame extends Graded {
  progress: Progress;
  step: RawStep;
  /** The loop's weights that may be shown, in the units trained in. */
  weights: Float64Array;
  /** The number of the step, in the view's pace; unset when the outcome is shown. */
  at?: number;
  isEnd: boolean;
  /** A quiz is holding this step's answer back, so `model` is the one from before it. */
  isHidden?: boolean;
  /** `model` is the best line found, and not the run's own. */
  isBest: boolean;
  /** What a pocket or averaged run would return here, when `model` is the loop's own weights. */
  kept?: Classifier;
  /** The weights that the latest row met, and that row as the loop reads it. */
  before?: { model: Classifier; weights: Float64Array; row: Float64Array; updates: number };
}

/** How many steps the run has so far. */
export function lastStep({ head }: Run, { pace }: View): number {
  return (pace === "visit" ? head?.visits : head?.updates) ?? 0;
}

const placeOf = (step: number, { pace }: View): Place =>
  pace === "visit" ? { visits: step } : { updates: step };

export function* stepFrame(run: Run, job: Job, view: View, at: number, isHidden: boolean): Sliced<Frame> {
  yield* job.seek(placeOf(Math.max(0, at - 1), view));
  const earlier = {
    model: job.classifier(true),
    weights: job.step().weights,
    updates: job.progress().updates,
  };
  yield* job.seek(placeOf(at, view));
  const [progress, step] = [job.progress(), job.step()];
  const before = at > 0 ? { ...earlier, row: job.trainedRows(step.row, 1) } : undefined;
  const { result, options } = run;
  const isEnd = !!result && !isHidden && at === lastStep(run, view);
  const keeps = !isEnd && (options.rule === "pocket" || options.rule === "averaged");
  const kept = keeps ? job.classifier() : undefined;
  const graded = yield* run.grade(isEnd ? result : isHidden ? earlier.model : job.classifier(true));
  return {
    ...graded,
    progress,
    step,
    weights: (isHidden ? earlier : step).weights,
    at,
    isEnd,
    isHidden,
    isBest: false,
    kept,
    before,
  };
}

export function* outcomeFrame(run: Run, job: Job, best?: Classifier): Sliced<Frame> {
  // Spending no work only brings the run back to the furthest place that it has reached.
  job.extend(0);
  const [progress, step] = [job.progress(), job.step()];
  const { result } = run;
  const graded = yield* run.grade(best ?? result ?? job.classifier());
  return { ...graded, progress, step, weights: step.weights, isEnd: !!result, isBest: !!best };
}

/** The moment that the view asks for; while that is being worked out, the one before. */
export function frameOf(run: Run, view: View, revealed?: number): Frame | undefined {
  const { job, head, result, tasks } = run;
  if (!job || tasks.hasFailed) return undefined;
  if (view.step === undefined) {
    const best = view.best === false ? undefined : bestModel(run);
    const key = best ? `best ${best.updates} ${best.errors} ${!!result}` : (result ?? head?.visits);
    return tasks.want("frame", ranks.shown, key, () => outcomeFrame(run, job, best));
  }
  const at = Math.min(view.step, lastStep(run, view));
  const isHidden = !!view.quiz && at > 0 && at !== revealed;
  const key = [at, view.pace, isHidden, !!result].join();
  return tasks.want("frame", ranks.shown, key, () => stepFrame(run, job, view, at, isHidden));
}

/** The step at which the epoch in hand ends, or the next one if this one has no step left. */
export function* endOfEpoch(job: Job, view: View, from: number): Sliced<number> {
  yield* job.seek(placeOf(from + 1, view));
  yield* job.seek({ epochs: Math.max(1, job.progress().epochs) });
  return job.progress()[view.pace === "visit" ? "visits" : "updates"];
}
