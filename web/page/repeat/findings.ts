// What is said under Repeat's charts.
import { median } from "d3-array";
import { separability } from "../../engine/calls.ts";
import type { Status } from "../../engine/model.ts";
import { defaults, optionTable } from "../../engine/options.ts";
import type { Trial } from "../../engine/repeat.ts";
import { rivals } from "../../explain/words.ts";
import type { RunState } from "../../run/question.ts";
import { mistakeBound } from "../../run/trace.ts";
import type { Say, Text } from "../../text/text.ts";
import * as words from "../words.ts";
import type { Plan } from "./plan.ts";

const boundedDraws = 51;

/** Novikoff's bound, or its median over new points; undefined where the theorem does not hold. */
export async function boundOf(plan: Plan, run: RunState, signal?: AbortSignal): Promise<number | undefined> {
  const { source, options, hasNewPoints } = plan;
  const sample = hasNewPoints ? { ...run.sample, outputs: 1, trainedClasses: 2 } : run.sample;
  // Whether it would hold on separable points, which the verdicts then settle.
  if (!mistakeBound.applies?.({ ...run, sample, options, hasConverged: true, isStopped: false }))
    return undefined;
  const bounds: number[] = [];
  for (let seed = 0; seed < (hasNewPoints ? boundedDraws : 1); seed++) {
    const verdict = await separability(source(seed), { ...options, seed, signal });
    if (!verdict.separable || !verdict.mistakeBound) return undefined;
    bounds.push(verdict.mistakeBound);
  }
  return Math.floor(median(bounds) ?? 0);
}

const endings: [Status, Text][] = [
  ["limit", words.endedByLimit],
  ["not-separable", words.endedInseparable],
  ["on-boundary", words.endedOnBoundary],
  ["diverged", words.endedDiverged],
];

export function findingsOf(plan: Plan, trials: Trial[], bound: number | undefined, say: Say): string {
  const { options, hasNewPoints, testCount, leftOut } = plan;
  const { rule = defaults.rule, order = defaults.order } = options;
  const ended = endings.map(([status, message]) => {
    const count = trials.filter((trial) => trial.status === status).length;
    return count > 0 && say(message, count);
  });
  const labels = leftOut.map((name) => say(optionTable[name].label as Text));
  return [
    say(words.method, rivals[rule], optionTable.order.names?.[order] as Text),
    !hasNewPoints && order === "cyclic" && say(words.allAlike),
    labels.length > 0 && say(words.unfitOptions, labels.join(", ")),
    bound !== undefined && say(hasNewPoints ? words.medianBound : words.bound, bound),
    ...ended,
    testCount === 0 && say(words.noTestSet),
  ]
    .filter(Boolean)
    .join(" ");
}
