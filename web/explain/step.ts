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
import { joinSentences } from "./outcome.ts";
import { type Account, type Formula, formulaOf, placeholder, withPart } from "./parts.ts";
import * as words from "./words.ts";

type Stepped = Frame & Required<Pick<Frame, "before">>;

const signed = (value: number) => (value < 0 ? `(${showNumber(value)})` : showNumber(value));

/** The update of one weight vector, first in symbols and then in this step's numbers. */
function arithmetic(
  { scene, run }: Snapshot,
  { before, step }: Stepped,
  output: number,
  sign: number,
): Formula[] {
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

  const line = (name: string, rowName: string, part: (values: number[]) => number[]): Formula => {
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
    const [operator, ...added] = symbols;
    return {
      hasVectors: part(row).length > 1,
      parts: [
        { text: target, role: "weights" },
        { text: " ← " },
        { text: target, role: "weights" },
        { text: ` ${operator}` },
        { text: added.join("") + rowName, role: "update" },
        { text: " = " },
        { text: vector(part(was)), role: "weights" },
        { text: ` ${numbers}`, role: "update" },
        { text: " = " },
        { text: vector(part(is)), role: "result" },
      ],
    };
  };

  const biasLine = bias ? [line(isAugmented(scene) ? "w₀" : "b", "", (values) => values.slice(-1))] : [];
  if (kernel) return biasLine;
  const weights = (values: number[]) => values.slice(0, -1);
  if (!isAugmented(scene) || !bias) return [line("w", rowSymbol(scene), weights), ...biasLine];
  return [line("w", rowSymbol(scene), (values) => [...values.slice(-1), ...weights(values)])];
}

function updateFormulas(snapshot: Snapshot, frame: Stepped): Formula[] {
  const { scene, run } = snapshot;
  const { y, trainedClasses, source } = run.sample;
  const { row, rival, alphas } = frame.step;
  const isBatch = traitsOf(scene.options.rule).updatesOncePerEpoch;
  const alpha = `α${isBatch ? "ᵢ" : subscript(source[row] + 1)}`;
  const total = alphas.length > 0 && !isBatch ? ` = ${showNumber(alphas[row])}` : "";
  const dual = scene.options.kernel ? [formulaOf(`${alpha} ← ${alpha} + ${rateSymbol(scene)}${total}`)] : [];
  if (trainedClasses === 2) return [...dual, ...arithmetic(snapshot, frame, 0, 2 * y[row] - 1)];
  const outputs = isBatch
    ? Array.from({ length: trainedClasses }, (_, output) => output).slice(0, 12)
    : [y[row], rival];
  return [
    ...dual,
    ...outputs.flatMap((output, index) => arithmetic(snapshot, frame, output, index ? -1 : 1)),
  ];
}

/** What is done about a mistake, in words. */
function consequence({ run: { sample }, say }: Snapshot, { step }: Frame): string {
  if (sample.outputs > 1) return say(words.movesBetween, className(sample, step.rival));
  return say(sample.y[step.row] ? words.isAdded : words.isSubtracted);
}

/** Why this step changed the weights or left them alone, with the arithmetic. */
export function explainStep(snapshot: Snapshot, frame: Frame): Account {
  const { scene, run, say } = snapshot;
  const { sample } = run;
  const { before, step, progress, kept } = frame;
  const { rule } = scene.options;
  const { learnsFromEveryRow, updatesOncePerEpoch } = traitsOf(rule);
  const noLine = hasNoLine(frame.model) && !frame.isEnd ? [say(words.zeroSoFar)] : [];
  if (!before) {
    const start =
      noLine.length > 0 ? noLine : [say(words.startsWith, frame.train.mistakes.length, sample.trainCount)];
    return { lead: [{ text: joinSentences(snapshot, [...start, say(words.atStart)]) }], formulas: [] };
  }

  const point = pointName(sample, step.row);
  const own = { text: className(sample, sample.y[step.row]), look: sample.looks[sample.y[step.row]] };
  const sign = sample.outputs > 1 ? undefined : ["−1", "+1"][sample.y[step.row]];
  // A number that is not y itself would be taken for it.
  const isOtherNumber = typeof sample.classes[sample.y[step.row]] === "number" && own.text !== sign;
  const label = isOtherNumber
    ? say(words.named, sign ? `${placeholder} (y = ${sign})` : placeholder)
    : placeholder;
  if (frame.isHidden) {
    const isSummed = updatesOncePerEpoch && scene.view.pace !== "visit";
    const next = isSummed
      ? say(words.batch)
      : say(words.next, point, `${rowSymbol(scene)} = ${vector(before.row)}`, label);
    return { lead: withPart(`${joinSentences(snapshot, [next])} ${say(words.question)}`, own), formulas: [] };
  }

  const isTied = step.score === 0 && step.mistake && !learnsFromEveryRow;
  const ownScore = isTied ? say(words.tied) : showNumber(step.score);
  const score =
    sample.outputs > 1
      ? say(words.against, showNumber(step.score), showNumber(step.rivalScore), className(sample, step.rival))
      : ownScore;
  const hasUpdated = progress.updates > before.updates;
  const finding = learnsFromEveryRow ? words.anyPoint : step.mistake ? words.wrongPoint : words.rightPoint;
  const clauses =
    hasUpdated && updatesOncePerEpoch ? [say(words.batch)] : [say(finding, point, label, score)];
  if (hasUpdated && !updatesOncePerEpoch && !learnsFromEveryRow) clauses.push(consequence(snapshot, frame));
  const keptLine = kept && equation(scene, kept);
  return {
    lead: withPart(joinSentences(snapshot, clauses), own),
    formulas: [
      ...(hasUpdated ? updateFormulas(snapshot, { ...frame, before }) : []),
      ...(keptLine ? [formulaOf(`${say(words.leadIn, keptName(rule))} ${keptLine}`)] : []),
    ],
    rest: joinSentences(snapshot, noLine),
  };
}
