import { conventionsOf, traitsOf } from "../engine/rules.ts";
import type { Frame } from "../run/frame.ts";
import { weighsColumns } from "../run/inputs.ts";
import { once } from "../run/once.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { showNumber } from "../text/number.ts";
import type { Text } from "../text/text.ts";
import { equation, hasNoLine, isThreshold, mostShown } from "./notation.ts";
import { type Account, formulaOf, runOn } from "./parts.ts";
import * as words from "./words.ts";

function separatorName({ scene, run, say }: Snapshot): string {
  const { data, options } = scene;
  const isPlain = weighsColumns(options) && run.sample.trainedClasses === 2;
  const name = isPlain
    ? ([words.threshold, words.line][data.columns - 1] ?? words.hyperplane)
    : words.boundary;
  if (options.bias === "fixed")
    return say(
      isThreshold(scene) && name !== words.threshold ? words.withThisThreshold : words.withThisBias,
      name,
    );
  return options.bias === false ? say(words.throughOrigin, name) : say(name);
}

function verdictClauses(snapshot: Snapshot): string[] {
  const { run, say } = snapshot;
  const { verdict } = run;
  if (!verdict || run.hasConverged) return [];
  if (verdict.separable === null) return [say(words.undecided)];
  if (verdict.separable) return [say(words.exists, separatorName(snapshot))];
  const { remedy } = snapshot;
  const proof =
    remedy && "twins" in remedy ? words.twins : verdict.witnessPoint ? words.overlap : words.witnessed;
  return [say(words.noSeparator, separatorName(snapshot)), say(proof)];
}

function bestClause(snapshot: Snapshot, { wrong, model }: Frame): string {
  const { say, fewestErrors } = snapshot;
  const errors = say(words.errors, wrong.length);
  if (wrong.length !== fewestErrors) return say(words.best, errors);
  const isConstant = hasNoLine(model) && model.bias !== 0;
  return say(isConstant ? words.oneAnswerIsBest : words.provenBest, separatorName(snapshot), errors);
}

/** The score to reach by hand, where it is less than all the points. */
function goalClauses(snapshot: Snapshot, frame: Frame): string[] {
  const { scene, run, say, fewestErrors } = snapshot;
  if (!run.isByHand || !fewestErrors || scene.view.quiz) return [];
  const goal = frame.train.mistakes.length > fewestErrors ? words.scoreToReach : words.scoreReached;
  return [say(goal, separatorName(snapshot), run.sample.trainCount - fewestErrors)];
}

function runClause(snapshot: Snapshot, frame: Frame): string {
  const { run, say } = snapshot;
  const { trainCount } = run.sample;
  if (run.isByHand) return say(words.byHand, trainCount - frame.train.mistakes.length, trainCount);
  if (frame.isBest) return bestClause(snapshot, frame);
  const errors = say(words.errors, frame.wrong.length);
  const status = frame.isEnd && run.result ? run.result.status : "running";
  const going = run.verdict?.separable ? words.longRun : words.training;
  const texts: Record<typeof status, Text> = {
    running: run.isStopped ? words.stopped : going,
    converged: frame.wrong.length === 0 ? words.separated : words.convergedWrong,
    "on-boundary": words.onBoundary,
    limit: words.atLimit,
    "not-separable": words.stopped,
    settled: words.settled,
    diverged: words.diverged,
  };
  const updates = say(words.updates, frame.progress.updates);
  return say(texts[status], updates, errors, showNumber(frame.train.squaredError));
}

/** Why the run went on after it had converged, or was ended although it had not. */
function lengthClauses({ run: { options, result, verdict }, say }: Snapshot, { isEnd }: Frame): string[] {
  if (!isEnd || !result) return [];
  const { epochs, maxEpochs, maxUpdates } = options;
  if (epochs)
    return result.epochs === epochs && result.status === "converged" ? [say(words.everyPass, epochs)] : [];
  const isCapped = result.status === "limit" && !maxEpochs && !maxUpdates;
  const mayCycle = conventionsOf(options).mayMissSeparator && !traitsOf(options.rule).learnsFromEveryRow;
  return isCapped && mayCycle && verdict?.separable ? [say(words.mayCycle)] : [];
}

/** Enough digits that the equation as printed puts the points on the same sides. */
function digitsNeeded({ model, train: { scores }, wrong }: Frame): number {
  let least = Infinity;
  let most = 0;
  for (let row = 0; row < scores.length; row++) {
    const size = Math.abs(scores[row]);
    if (size > most) most = size;
    if (size > 0 && size < least) least = size;
  }
  // Where there are errors anyway, a point that close to the line is not worth more digits.
  const slack = wrong.length > 0 ? most / 300 : least;
  return Math.min(
    15,
    Math.max(4, Math.ceil(Math.log10((2 * Math.abs(Number(model.bias)) + most) / slack) + 0.7) || 4),
  );
}

export const joinSentences = ({ say }: Snapshot, clauses: string[], leadsOn = false): string =>
  runOn(
    clauses.map((clause, index) =>
      say(leadsOn && index === clauses.length - 1 ? words.leadIn : words.sentence, clause),
    ),
  );

/** How the run ended or how far it is, and what to do next where there is nothing to show. */
export function outcome(snapshot: Snapshot): Account {
  const { scene, run, frame, say } = snapshot;
  const { y, trainCount } = run.sample;
  const plain = (...clauses: string[]) => ({
    lead: [{ text: joinSentences(snapshot, clauses) }],
    formulas: [],
  });
  if (y.length === 0) return plain(say(words.noPoints));
  if (!run.canTrain) return plain(say(y.some((index) => index !== y[0]) ? words.allHeldOut : words.oneClass));
  if (!frame) return plain(say(words.training, say(words.updates, 0)));

  const hasDiverged = run.result?.status === "diverged";
  const digits = once(frame, "digits", () => digitsNeeded(frame));
  const [formula, whole] = [mostShown, Infinity].map((most) =>
    hasDiverged ? undefined : equation(scene, frame.model, digits, most),
  );
  const after = [
    ...lengthClauses(snapshot, frame),
    ...goalClauses(snapshot, frame),
    ...(frame.isEnd && hasNoLine(frame.model) && !(frame.isBest && frame.model.bias !== 0)
      ? [say(words.zeroAtEnd)]
      : []),
    ...(run.isByHand && hasNoLine(frame.model) ? [say(words.zeroSoFar)] : []),
    ...(frame.test
      ? [say(words.testResult, say(words.errors, frame.testWrong.length), y.length - trainCount)]
      : []),
  ];
  return {
    lead: [
      { text: joinSentences(snapshot, [...verdictClauses(snapshot), runClause(snapshot, frame)], !!formula) },
    ],
    formulas: formula ? [formulaOf(formula)] : [],
    rest: joinSentences(snapshot, after),
    inFull: whole === formula ? undefined : whole,
  };
}
