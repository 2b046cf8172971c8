// What passes through the neuron for one row. Nothing here knows how it is drawn.
import { chunk } from "../../engine/convert.ts";
import { scoreRows } from "../../engine/job.ts";
import { type Classifier, weightRows } from "../../engine/model.ts";
import { conventionsOf, traitsOf } from "../../engine/rules.ts";
import type { Sliced } from "../../engine/slices.ts";
import { readTerm } from "../../engine/terms.ts";
import { unitOutputs } from "../../engine/units.ts";
import { type Frame, weightsOf } from "../../run/frame.ts";
import { once } from "../../run/once.ts";
import type { Question, RunState } from "../../run/question.ts";
import { isOutcomeHidden, type Snapshot } from "../../run/snapshot.ts";
import { ranks } from "../../run/tasks.ts";

/** A row, and why it is the one shown. */
interface Choice {
  row: number;
  reason: "visited" | "chosen" | "first wrong" | "closest";
}

export interface Pass extends Choice {
  /** In the units trained in; with a kernel, its value for each of `supportRows`. The bias's 1 is last. */
  inputs: number[];
  supportRows?: number[];
  /** For each score, a weight for each input. */
  weights: number[][];
  /** The same after the update that this visit makes, if it makes one. */
  updated?: number[][];
  scores: number[];
  /** Unset for a tie that the tie rule gives to no class. */
  predicted?: number;
  isWrong: boolean;
}

function closestRow({ train: { scores, margins } }: Frame): number {
  const leads = margins.length > 0 ? margins : scores;
  let closest = 0;
  for (let row = 1; row < leads.length; row++)
    if (Math.abs(leads[row]) < Math.abs(leads[closest])) closest = row;
  return closest;
}

function chooseRow(snapshot: Snapshot, frame: Frame): Choice {
  const { focusedRow } = snapshot;
  const visited = frame.before && frame.step.row;
  if (focusedRow !== undefined && focusedRow !== visited) return { row: focusedRow, reason: "chosen" };
  if (visited !== undefined) return { row: visited, reason: "visited" };
  // Either of the reasons below would give an answer away.
  if (isOutcomeHidden(snapshot)) return { row: 0, reason: "chosen" };
  const { mistakes } = frame.train;
  if (mistakes.length > 0) return { row: mistakes[0], reason: "first wrong" };
  return { row: once(frame, "closest row", () => closestRow(frame)), reason: "closest" };
}

/** The loop never reads test rows, so it cannot be asked for this. */
function trainedRow(values: Float64Array, { step, model }: Frame, { options }: RunState): number[] {
  const product = (term: string) => (readTerm(term) ?? []).reduce((all, column) => all * values[column], 1);
  const terms = options.features?.map(product) ?? [
    ...(model.units ? unitOutputs(model.units, values, values.length) : values),
  ];
  return step.mean.length > 0 ? terms.map((term, at) => (term - step.mean[at]) / step.deviation[at]) : terms;
}

/** A kernel is symmetric, so a model of this row alone scores each support row with the kernel's value. */
function* kernelValues({ kernel, support = [] }: Classifier, row: number[]): Sliced<number[]> {
  if (support.length === 0) return [];
  const columns = row.length;
  const alone = { kernel, columns, support: [row], supportRows: [0], weights: [1], bias: 0, classes: [0, 1] };
  return [...(yield* scoreRows(alone, Float64Array.from(support.flat()), columns, support.length)).scores];
}

function kernelWeights(model: Classifier, supportRows: number[]): number[][] {
  const places = new Map(model.supportRows?.map((row, place) => [row, place]));
  return [model.bias].flat().map((bias, output) => {
    const weights = weightRows(model)[output] ?? [];
    return [...supportRows.map((row) => weights[places.get(row) ?? -1] ?? 0), bias];
  });
}

function* passOf(state: RunState, frame: Frame, choice: Choice, after?: Classifier): Sliced<Pass> {
  const { sample, options } = state;
  const { row } = choice;
  const { step } = frame;
  const before = choice.reason === "visited" ? frame.before : undefined;
  const model = before?.model ?? frame.model;
  const values = sample.x.subarray(row * sample.columns, (row + 1) * sample.columns);
  const assessed = yield* scoreRows(model, values, sample.columns, 1);
  const scores = [...assessed.scores];
  // The loop's own scores, to the last bit, so that they are the sentence's and the table's.
  if (before && scores.length === 1) scores[0] = step.score;
  else if (before) [scores[sample.y[row]], scores[step.rival]] = [step.score, step.rivalScore];

  const isTest = row >= sample.trainCount;
  const highest = Math.max(...scores);
  const isTie = scores.length === 1 ? highest === 0 : scores.indexOf(highest) !== scores.lastIndexOf(highest);
  const { tie } = conventionsOf(options);
  const isUndecided = isTie && !isTest && tie !== "positive" && tie !== "negative";
  const outcome = {
    ...choice,
    scores,
    predicted: isUndecided ? undefined : assessed.predicted[0],
    isWrong: before ? step.mistake : (isTest ? frame.testWrong : frame.train.mistakes).includes(row),
  };
  const inputs = trainedRow(values, frame, state);
  if (model.kernel) {
    const supportRows = (after ?? model).supportRows ?? [];
    return {
      ...outcome,
      supportRows,
      inputs: [...(yield* kernelValues(after ?? model, inputs)), 1],
      weights: kernelWeights(model, supportRows),
      updated: after && kernelWeights(after, supportRows),
    };
  }
  return {
    ...outcome,
    inputs: [...inputs, 1],
    weights: before ? chunk(before.weights, sample.outputs) : weightsOf(frame, state),
    updated: after && chunk(step.weights, sample.outputs),
  };
}

export function passQuestions(snapshot: Snapshot): Question<Pass>[] {
  const { frame } = snapshot;
  if (!frame) return [];
  const choice = chooseRow(snapshot, frame);
  const { before, progress } = frame;
  const hasUpdated = choice.reason === "visited" && !!before && progress.updates > before.updates;
  return [
    {
      name: "pass through the neuron",
      rank: ranks.shown,
      key: () => once(frame, `pass ${choice.reason} ${choice.row}`, () => choice),
      *work({ state, job }) {
        if (!hasUpdated) return yield* passOf(state, frame, choice);
        // At the end the frame's model is what the rule returns, which may not be the loop's.
        yield* job.seek({ updates: progress.updates });
        const model = job.classifier(true);
        // Visit by visit, a batch's update comes in with the next epoch's first row, which meets the new weights.
        const comesFirst =
          traitsOf(state.options.rule).updatesOncePerEpoch && snapshot.scene.view.pace === "visit";
        if (!comesFirst || frame.isHidden) return yield* passOf(state, frame, choice, model);
        return yield* passOf(
          state,
          { ...frame, before: { ...before, model, weights: frame.weights } },
          choice,
        );
      },
    },
  ];
}

export const passIn = (snapshot: Snapshot): Pass | undefined =>
  passQuestions(snapshot).map(snapshot.answer)[0];
