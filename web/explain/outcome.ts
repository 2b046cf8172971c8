import type { Moment } from "../run/moment.ts";
import { once } from "../run/once.ts";
import { remedyOf } from "../run/remedy.ts";
import { showNumber } from "../text/number.ts";
import type { Text } from "../text/text.ts";
import { equation, hasNoLine, mostShown } from "./notation.ts";
import type { Study } from "./study.ts";
import * as words from "./words.ts";

/** Prose, then the formulas that it leads to, then any further prose. */
export interface Account {
  lead: string;
  formulas: string[];
  rest?: string;
  /** The last formula with every term, where it had to be cut short. */
  inFull?: string;
}

function separatorName({ scene: { data, options }, session, say }: Study): string {
  const isPlain = !options.features && !options.kernel && session.sample.trainedClasses === 2;
  const name = isPlain
    ? ([words.threshold, words.line][data.columns - 1] ?? words.hyperplane)
    : words.boundary;
  return options.bias === false ? say(words.throughOrigin, name) : say(name);
}

function verdictClauses(study: Study): string[] {
  const { session, say } = study;
  const { verdict } = session;
  if (!verdict || session.hasConverged) return [];
  if (verdict.separable === null) return [say(words.undecided)];
  if (verdict.separable) return [say(words.exists, separatorName(study))];
  const remedy = remedyOf(session);
  const proof =
    remedy && "twins" in remedy ? words.twins : verdict.witnessPoint ? words.overlap : words.witnessed;
  return [say(words.noSeparator, separatorName(study)), say(proof)];
}

function runClause({ session, say }: Study, moment: Moment): string {
  const errors = say(words.errors, moment.wrong.length);
  if (moment.isBest) return say(words.best, errors);
  const status = moment.isEnd && session.result ? session.result.status : "running";
  const going = session.verdict?.separable ? words.longRun : words.training;
  const texts: Record<typeof status, Text> = {
    running: session.isStopped ? words.stopped : going,
    converged: moment.wrong.length === 0 ? words.separated : words.convergedWrong,
    "on-boundary": words.onBoundary,
    limit: words.atLimit,
    "not-separable": words.stopped,
    settled: words.settled,
    diverged: words.diverged,
  };
  const updates = say(words.updates, moment.progress.updates);
  return say(texts[status], updates, errors, showNumber(moment.train.squaredError));
}

/** Enough digits that the equation as printed puts the points on the same sides. */
function digitsNeeded({ model, train: { scores }, wrong }: Moment): number {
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

export const joinSentences = ({ say }: Study, clauses: string[], leadsOn = false): string =>
  clauses
    .map((clause, index) =>
      say(leadsOn && index === clauses.length - 1 ? words.leadIn : words.sentence, clause),
    )
    .join(" ")
    .replaceAll("。 ", "。");

/** How the run ended or how far it is, and what to do next where there is nothing to show. */
export function outcome(study: Study): Account {
  const { scene, session, moment, say } = study;
  const { y, trainCount } = session.sample;
  const plain = (...clauses: string[]) => ({ lead: joinSentences(study, clauses), formulas: [] });
  if (y.length === 0) return plain(say(words.noPoints));
  if (!session.canTrain)
    return plain(say(y.some((index) => index !== y[0]) ? words.allHeldOut : words.oneClass));
  if (!moment) return plain(say(words.training, say(words.updates, 0)));

  const hasDiverged = session.result?.status === "diverged";
  const digits = once(moment, "digits", () => digitsNeeded(moment));
  const [formula, whole] = [mostShown, Infinity].map((most) =>
    hasDiverged ? undefined : equation(scene, moment.model, digits, most),
  );
  const after = [
    ...(moment.isEnd && hasNoLine(moment.model) ? [say(words.zeroAtEnd)] : []),
    ...(moment.test
      ? [say(words.testResult, say(words.errors, moment.testWrong.length), y.length - trainCount)]
      : []),
  ];
  return {
    lead: joinSentences(study, [...verdictClauses(study), runClause(study, moment)], !!formula),
    formulas: formula ? [formula] : [],
    rest: joinSentences(study, after),
    inFull: whole === formula ? undefined : whole,
  };
}
