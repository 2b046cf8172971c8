import type { Job, Place, Progress } from "../engine/job.ts";
import type { Classifier } from "../engine/model.ts";
import type { Work } from "../engine/slices.ts";
import type { RawStep } from "../engine/wasm.js";
import type { View } from "../scene/view.ts";
import { bestModel } from "./best.ts";
import type { Graded, Session } from "./session.ts";
import { ranks } from "./tasks.ts";

/** The run at one place, with all that the views show of it. */
export interface Moment extends Graded {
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
export function lastStep({ head }: Session, { pace }: View): number {
  return (pace === "visit" ? head?.visits : head?.updates) ?? 0;
}

const placeOf = (step: number, { pace }: View): Place =>
  pace === "visit" ? { visits: step } : { updates: step };

export function* stepMoment(
  session: Session,
  job: Job,
  view: View,
  at: number,
  isHidden: boolean,
): Work<Moment> {
  yield* job.seek(placeOf(Math.max(0, at - 1), view));
  const earlier = {
    model: job.classifier(true),
    weights: job.step().weights,
    updates: job.progress().updates,
  };
  yield* job.seek(placeOf(at, view));
  const [progress, step] = [job.progress(), job.step()];
  const before = at > 0 ? { ...earlier, row: job.trainedRows(step.row, 1) } : undefined;
  const { result, options } = session;
  const isEnd = !!result && !isHidden && at === lastStep(session, view);
  const keeps = !isEnd && (options.rule === "pocket" || options.rule === "averaged");
  const kept = keeps ? job.classifier() : undefined;
  const graded = yield* session.grade(isEnd ? result : isHidden ? earlier.model : job.classifier(true));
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

export function* outcomeMoment(session: Session, job: Job, best?: Classifier): Work<Moment> {
  // Spending no work only brings the run back to the furthest place that it has reached.
  job.extend(0);
  const [progress, step] = [job.progress(), job.step()];
  const { result } = session;
  const graded = yield* session.grade(best ?? result ?? job.classifier());
  return { ...graded, progress, step, weights: step.weights, isEnd: !!result, isBest: !!best };
}

/** The moment that the view asks for; while that is being worked out, the one before. */
export function momentOf(session: Session, view: View, revealed?: number): Moment | undefined {
  const { job, head, result, tasks } = session;
  if (!job || tasks.hasFailed) return undefined;
  if (view.step === undefined) {
    const best = view.best === false ? undefined : bestModel(session);
    const key = best ? `best ${best.updates} ${best.errors} ${!!result}` : (result ?? head?.visits);
    return tasks.want("moment", ranks.shown, key, () => outcomeMoment(session, job, best));
  }
  const at = Math.min(view.step, lastStep(session, view));
  const isHidden = !!view.quiz && at > 0 && at !== revealed;
  const key = [at, view.pace, isHidden, !!result].join();
  return tasks.want("moment", ranks.shown, key, () => stepMoment(session, job, view, at, isHidden));
}

/** The step at which the epoch in hand ends, or the next one if this one has no step left. */
export function* endOfEpoch(job: Job, view: View, from: number): Work<number> {
  yield* job.seek(placeOf(from + 1, view));
  yield* job.seek({ epochs: Math.max(1, job.progress().epochs) });
  return job.progress()[view.pace === "visit" ? "visits" : "updates"];
}
