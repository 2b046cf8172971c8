import { keptName, traitsOf } from "../engine/rules.ts";
import type { Frame } from "../run/frame.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { showNumber, subscript } from "../text/number.ts";
import {
  className,
  equation,
  hasNoLine,
  isAugmented,
  pointName,
  rateSymbol,
  rowSymbol,
  vector,
} from "./notation.ts";
import { type Account, joinSentences } from "./outcome.ts";
import * as words from "./words.ts";

type Stepped = Frame & Required<Pick<Frame, "before">>;

const signed = (value: number) => (value < 0 ? `(${showNumber(value)})` : showNumber(value));

/** The update of one weight vector, first in symbols and then in this step's numbers. */
function arithmetic(
  { scene, run }: Snapshot,
  { before, step }: Stepped,
  output: number,
  sign: number,
): string[] {
  const { rule, kernel, bias = true } = scene.options;
  const { learnsFromEveryRow, updatesOncePerEpoch } = traitsOf(rule);
  const isMany = run.sample.outputs > 1;
  const width = step.weights.length / run.sample.outputs;
  const [was, is] = [before.weights, step.weights].map((all) => [
    ...all.subarray(output * width, (output + 1) * width),
  ]);
  const row = [...before.row, 1];
  const whose = isMany ? `[${className(run.sample, output)}]` : "";
  const rate = rateSymbol(scene);
  const rateFactor = step.rate === 1 ? [] : [showNumber(step.rate)];

  const line = (name: string, rowName: string, part: (values: number[]) => number[]) => {
    const entries = part(row).length > 1 ? vector(part(row)) : signed(part(row)[0]);
    const factors = (...first: string[]) => [...first, ...(rowName ? [entries] : [])].join("·") || "1";
    const direction = sign > 0 ? "+" : "−";
    let symbols = isMany ? `${direction} ${rate}` : `+ ${rate}y`;
    let numbers = `${direction} ${factors(...rateFactor)}`;
    if (learnsFromEveryRow) {
      symbols = `+ ${rate}(y − w·${rowSymbol(scene)}${isAugmented(scene) || !bias ? "" : " − b"})`;
      numbers = `+ ${factors(...rateFactor, `(${showNumber(sign)} − ${signed(step.score)})`)}`;
    } else if (updatesOncePerEpoch) {
      const change = part(is.map((value, index) => value - was[index]));
      symbols = `+ ${rate} Σ ${isMany ? (rowName ? "±" : "±1") : "y"}`;
      numbers = `+ ${change.length > 1 ? vector(change) : signed(change[0])}`;
    }
    const target = name + whose;
    return `${target} ← ${target} ${symbols}${rowName} = ${vector(part(was))} ${numbers} = ${vector(part(is))}`;
  };

  const biasLine = bias ? [line(isAugmented(scene) ? "w₀" : "b", "", (values) => values.slice(-1))] : [];
  if (kernel) return biasLine;
  const weights = (values: number[]) => values.slice(0, -1);
  if (!isAugmented(scene) || !bias) return [line("w", rowSymbol(scene), weights), ...biasLine];
  return [line("w", rowSymbol(scene), (values) => [...values.slice(-1), ...weights(values)])];
}

function updateFormulas(snapshot: Snapshot, frame: Stepped): string[] {
  const { scene, run } = snapshot;
  const { y, trainedClasses, source } = run.sample;
  const { row, rival, alphas } = frame.step;
  const isBatch = traitsOf(scene.options.rule).updatesOncePerEpoch;
  const alpha = `α${isBatch ? "ᵢ" : subscript(source[row] + 1)}`;
  const total = alphas.length > 0 && !isBatch ? ` = ${showNumber(alphas[row])}` : "";
  const dual = scene.options.kernel ? [`${alpha} ← ${alpha} + ${rateSymbol(scene)}${total}`] : [];
  if (trainedClasses === 2) return [...dual, ...arithmetic(snapshot, frame, 0, 2 * y[row] - 1)];
  const outputs = isBatch
    ? Array.from({ length: trainedClasses }, (_, output) => output).slice(0, 12)
    : [y[row], rival];
  return [
    ...dual,
    ...outputs.flatMap((output, index) => arithmetic(snapshot, frame, output, index ? -1 : 1)),
  ];
}

/** Why this step changed the weights or left them alone, with the arithmetic. */
export function explainStep(snapshot: Snapshot, frame: Frame): Account {
  const { scene, run, say } = snapshot;
  const { sample } = run;
  const { before, step, progress, kept } = frame;
  const { rule, standardize, features } = scene.options;
  const { learnsFromEveryRow, updatesOncePerEpoch } = traitsOf(rule);
  const noLine = hasNoLine(frame.model) && !frame.isEnd ? [say(words.zeroSoFar)] : [];
  if (!before) return { lead: joinSentences(snapshot, [...noLine, say(words.atStart)]), formulas: [] };

  const name =
    standardize || features
      ? `${rowSymbol(scene)}(${pointName(sample, step.row)})`
      : pointName(sample, step.row);
  const point = `${name} = ${vector(before.row)}`;
  const own = className(sample, sample.y[step.row]);
  const sign = sample.trainedClasses > 2 ? "" : ["−1", "+1"][sample.y[step.row]];
  const label = own === sign ? own : say(words.named, sign ? `${own} (y = ${sign})` : own);
  if (frame.isHidden) {
    const next =
      updatesOncePerEpoch && scene.view.pace !== "visit" ? say(words.batch) : say(words.next, point, label);
    return { lead: `${joinSentences(snapshot, [next])} ${say(words.question)}`, formulas: [] };
  }

  const score =
    sample.trainedClasses > 2
      ? say(words.against, showNumber(step.score), showNumber(step.rivalScore), className(sample, step.rival))
      : step.score === 0 && step.mistake && !learnsFromEveryRow
        ? say(words.tied)
        : showNumber(step.score);
  const hasUpdated = progress.updates > before.updates;
  const text = learnsFromEveryRow ? words.anyPoint : step.mistake ? words.wrongPoint : words.rightPoint;
  const clause = hasUpdated && updatesOncePerEpoch ? say(words.batch) : say(text, point, label, score);
  const keptLine = kept && equation(scene, kept);
  return {
    lead: joinSentences(snapshot, [clause], hasUpdated),
    formulas: [
      ...(hasUpdated ? updateFormulas(snapshot, { ...frame, before }) : []),
      ...(keptLine ? [`${say(words.leadIn, keptName(rule))} ${keptLine}`] : []),
    ],
    rest: joinSentences(snapshot, noLine),
  };
}
