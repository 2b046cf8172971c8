import { chunk } from "../engine/convert.ts";
import { conventionsOf, keptName, traitsOf } from "../engine/rules.ts";
import type { Frame } from "../run/frame.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { readNumber, showNumber } from "../text/number.ts";
import { type Stepped, updateFormulas } from "./arithmetic.ts";
import {
  biasName,
  className,
  comparesWithThreshold,
  equation,
  hasNoLine,
  pointName,
  rowSymbol,
  shownBias,
  showTarget,
  sumInScore,
  symbolsOf,
  targetsOf,
  vector,
} from "./notation.ts";
import { joinSentences } from "./outcome.ts";
import { type Account, formulaOf, placeholder, runOn, withPart } from "./parts.ts";
import { scoreTerms } from "./rule.ts";
import * as words from "./words.ts";

/** The class that scored highest of the others. A bare number would be taken for a score. */
function rivalName({ run: { sample }, say }: Snapshot, { step }: Frame): string {
  const name = className(sample, step.rival);
  return Number.isFinite(readNumber(name)) ? say(words.named, name) : name;
}

/** What is done about a mistake, in words. */
function consequence(snapshot: Snapshot, frame: Frame): string {
  const { scene, run, say } = snapshot;
  if (run.sample.outputs === 1) return say(run.sample.y[frame.step.row] ? words.isAdded : words.isSubtracted);
  const { rivals = "highest" } = scene.options;
  return say(
    words.movesBetween,
    rivals === "highest" ? rivalName(snapshot, frame) : say(words.reduced[rivals]),
  );
}

/** The row's score, beside whatever it is measured against. */
function scoreClause(snapshot: Snapshot, frame: Stepped): string {
  const { scene, run, say } = snapshot;
  const { sample } = run;
  const { step, before } = frame;
  const { options } = scene;
  const score = showNumber(step.score);
  if (sample.outputs > 1)
    return say(words.against, score, showNumber(step.rivalScore), rivalName(snapshot, frame));
  const countsAsMistake =
    step.score === 0 &&
    step.mistake &&
    !traitsOf(options.rule).learnsFromEveryRow &&
    !conventionsOf(options).isByError;
  const clause = countsAsMistake ? say(words.tied) : score;
  if (!comparesWithThreshold(scene, sample)) return clause;
  const bias = before.weights[before.weights.length - 1];
  const values = [sumInScore(step.score, bias), shownBias(scene, bias)];
  const terms = scoreTerms(scene).map((name, index) => `${name} = ${showNumber(values[index])}`);
  return `${clause} (${terms.join(", ")})`;
}

/** What the visit found. `label` holds the place of the class's name. */
function finding(snapshot: Snapshot, frame: Stepped, label: string): string[] {
  const { scene, run, say } = snapshot;
  const { options } = scene;
  const { row, score, mistake } = frame.step;
  const side = run.sample.y[row];
  const facts = [pointName(run.sample, row), label, scoreClause(snapshot, frame)];
  if (traitsOf(options.rule).learnsFromEveryRow) return [say(words.anyPoint, ...facts)];
  if (conventionsOf(options).isByError) {
    const { label: t, output: o } = symbolsOf(scene);
    const [targets, given] = [targetsOf(options), mistake ? 1 - side : side];
    const error = `${t} − ${o} = ${showNumber(targets[side] - targets[given])}`;
    return [
      say(words.byError, ...facts, `${o} = ${showTarget(options, given)}`, error),
      ...(mistake ? [] : [say(words.nothingChanges)]),
    ];
  }
  if (mistake && options.margin && (2 * side - 1) * score > 0)
    return [say(words.withinMargin, ...facts, showNumber(options.margin))];
  return [say(mistake ? words.wrongPoint : words.rightPoint, ...facts)];
}

function fixedBiasNote({ scene, run, say }: Snapshot, { step }: Frame): string[] {
  if (scene.options.bias !== "fixed") return [];
  const biases = chunk(step.weights, run.sample.outputs).map((row) => shownBias(scene, row[row.length - 1]));
  return [say(words.staysFixed, `${biasName(scene)} = ${vector(biases)}`)];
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
  const side = sample.y[step.row];
  const own = { text: className(sample, side), look: sample.looks[side] };
  const target = sample.outputs > 1 ? undefined : showTarget(scene.options, side);
  const targetIs = `${symbolsOf(scene).label} = `;
  // A number that is not y itself would be taken for it.
  const isOtherNumber = typeof sample.classes[side] === "number" && own.text !== target;
  const label = isOtherNumber
    ? say(words.named, target ? `${placeholder} (${targetIs}${target})` : placeholder)
    : placeholder;
  if (frame.isHidden) {
    const isSummed = updatesOncePerEpoch && scene.view.pace !== "visit";
    const next = isSummed
      ? say(words.batch)
      : say(words.next, point, `${rowSymbol(scene)} = ${vector(before.row)}`, label);
    return {
      lead: withPart(runOn([joinSentences(snapshot, [next]), say(words.question)]), own),
      formulas: [],
    };
  }

  const stepped = { ...frame, before };
  const named = isOtherNumber ? say(words.named, placeholder) : placeholder;
  const asTarget = targetIs + (own.text === target ? placeholder : `${target} (${named})`);
  const hasUpdated = progress.updates > before.updates;
  const clauses =
    hasUpdated && updatesOncePerEpoch
      ? [say(words.batch)]
      : finding(snapshot, stepped, conventionsOf(scene.options).isByError ? asTarget : label);
  if (hasUpdated && !updatesOncePerEpoch && !learnsFromEveryRow) clauses.push(consequence(snapshot, frame));
  const keptLine = kept && equation(scene, kept);
  return {
    lead: withPart(joinSentences(snapshot, clauses), own),
    formulas: [
      ...(hasUpdated ? updateFormulas(snapshot, stepped) : []),
      ...(keptLine ? [formulaOf(`${say(words.leadIn, keptName(rule))} ${keptLine}`)] : []),
    ],
    rest: joinSentences(snapshot, [...(hasUpdated ? fixedBiasNote(snapshot, frame) : []), ...noLine]),
  };
}
