import { chunk } from "../engine/convert.ts";
import type { Place, Progress } from "../engine/job.ts";
import { type Classifier, type Model, weightRows } from "../engine/model.ts";
import { traitsOf } from "../engine/rules.ts";
import type { Sliced } from "../engine/slices.ts";
import type { RawStep } from "../engine/types.ts";
import type { View } from "../scene/view.ts";
import type { Graded, Question, RunState, Workbench } from "./question.ts";
import { ranks } from "./tasks.ts";

/** All that is known at one step of a run. It holds copies, so it stays true wherever the engine goes next. */
export interface Frame extends Graded {
  readonly progress: Progress;
  readonly step: RawStep;
  /** The loop's weights that may be shown, in the units trained in. */
  readonly weights: Float64Array;
  /** The number of the step, in the view's pace; unset when the outcome is shown. */
  readonly at?: number;
  readonly isEnd: boolean;
  /** A quiz is holding this step's answer back, so `model` is the one from before it. */
  readonly isHidden?: boolean;
  /** `model` is the best line found, and not the run's own. */
  readonly isBest: boolean;
  /** What the rule would return here, where that is not `model`, the loop's own weights. */
  readonly kept?: Classifier;
  /** The weights that the latest row met, and that row as the loop reads it. */
  readonly before?: { model: Classifier; weights: Float64Array; row: Float64Array; updates: number };
}

type Pace = View["pace"];

/** A step; or without one the outcome, which `best` may stand for. */
export interface FramePlace {
  step?: number;
  pace?: Pace;
  isHidden?: boolean;
  best?: Model;
}

/** How many steps the run has so far. */
export function lastStep({ head }: RunState, pace: Pace): number {
  return (pace === "visit" ? head?.visits : head?.updates) ?? 0;
}

/** How many of the `most` steps from one on the run has reached. */
export const stepsFrom = (state: RunState, pace: Pace, from: number, most: number): number =>
  Math.max(0, Math.min(most, lastStep(state, pace) + 1 - from));

const placeOf = (step: number, pace: Pace): Place =>
  pace === "visit" ? { visits: step } : { updates: step };

function* stepFrame(
  { job, state, grade }: Workbench,
  at: number,
  { pace, isHidden }: FramePlace,
): Sliced<Frame> {
  yield* job.seek(placeOf(Math.max(0, at - 1), pace));
  const earlier = {
    model: job.classifier(true),
    weights: job.step().weights,
    updates: job.progress().updates,
  };
  yield* job.seek(placeOf(at, pace));
  const [progress, step] = [job.progress(), job.step()];
  const before = at > 0 ? { ...earlier, row: job.trainedRows(step.row, 1) } : undefined;
  const { result, options } = state;
  const isEnd = !!result && !isHidden && at === lastStep(state, pace);
  const kept =
    isEnd || state.isByHand || traitsOf(options.rule).returnsLastWeights ? undefined : job.classifier();
  const graded = yield* grade(isEnd ? result : isHidden ? earlier.model : job.classifier(true));
  const { weights } = isHidden ? earlier : step;
  return {
    ...graded,
    progress,
    step,
    weights,
    at,
    isEnd,
    isHidden,
    isBest: false,
    kept,
    before,
  };
}

function* outcomeFrame({ job, state: { result }, grade }: Workbench, best?: Classifier): Sliced<Frame> {
  // Spending no work only brings the run back to the furthest place that it has reached.
  job.extend(0);
  const [progress, step] = [job.progress(), job.step()];
  const graded = yield* grade(best ?? result ?? job.classifier());
  return {
    ...graded,
    progress,
    step,
    weights: step.weights,
    isEnd: !!result,
    isBest: !!best,
  };
}

export function frameAt(place: FramePlace): Question<Frame> {
  const { step, pace, isHidden, best } = place;
  return {
    name: "frame",
    rank: ranks.shown,
    key({ result, head }) {
      if (step !== undefined) return [step, pace, isHidden, !!result].join();
      return best ? `best ${best.updates} ${best.errors} ${!!result}` : (result ?? head?.visits);
    },
    work: (bench) => (step === undefined ? outcomeFrame(bench, best) : stepFrame(bench, step, place)),
  };
}

/** The step at which the epoch in hand ends, or the next one if this one has no step left. */
export function* endOfEpoch({ job }: Workbench, pace: Pace, from: number): Sliced<number> {
  yield* job.seek(placeOf(from + 1, pace));
  yield* job.seek({ epochs: Math.max(1, job.progress().epochs) });
  return job.progress()[pace === "visit" ? "visits" : "updates"];
}

/** How many updates have been made by a step. */
export function* updatesBy({ job }: Workbench, pace: Pace, step: number): Sliced<number> {
  yield* job.seek(placeOf(step, pace));
  return job.progress().updates;
}

/** A linear model in the units trained in: for each score its weights, then its bias. */
export function inTrainedUnits(
  model: Pick<Classifier, "weights" | "bias">,
  { mean, deviation }: RawStep,
): number[][] {
  const biases = [model.bias].flat();
  return weightRows(model).map((weights, output) => {
    if (deviation.length === 0) return [...weights, biases[output]];
    const atMean = weights.reduce((sum, weight, term) => sum + weight * mean[term], biases[output]);
    return [...weights.map((weight, term) => weight * deviation[term]), atMean];
  });
}

/** The weights of the frame's model, likewise. The loop's own are given exactly as it holds them. */
export function weightsOf(frame: Frame, { options, sample }: RunState): number[][] {
  const isLoops =
    !frame.isBest && (traitsOf(options.rule).returnsLastWeights || (!frame.isEnd && frame.at !== undefined));
  return isLoops ? chunk(frame.weights, sample.outputs) : inTrainedUnits(frame.model, frame.step);
}
