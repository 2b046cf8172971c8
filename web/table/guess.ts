// Which column is the label.

import { limits } from "../engine/limits.ts";
import { statedPositive } from "../engine/signs.ts";
import { objection } from "./features.ts";
import { labelName } from "./header.ts";
import type { Sheet } from "./parse.ts";
import { fewRows, type Profile } from "./profile.ts";

const certainLabelName = /^(label|target|ラベル|标签)$/i;
/** Too common to single a column out, but enough to trust one that its place suggests. */
const fittingName =
  /^(y|t|cls|kind|group|category|type|result|output|play.*)$|[結结]果|判定|合否|[種种分][類类]|好瓜/i;

/** `class_id` is a label too. */
const hasLabelName = ({ name }: Profile) => labelName.test(name.replace(/[\W_]?(id|name)$/i, ""));
const isText = ({ holds }: Profile) => holds === "text";
const isConstant = ({ kinds }: Profile) => kinds?.length === 1;

/** How many classes the column would make; infinite for a measurement. */
function classCount(profile: Profile): number {
  const isDiscrete = profile.isWhole || isText(profile) || hasLabelName(profile);
  return (isDiscrete && profile.kinds?.length) || Number.POSITIVE_INFINITY;
}

const repeats = (profile: Profile) => !isConstant(profile) && classCount(profile) < profile.filled;

/** Rows still to be predicted come last, and are no gaps. */
function hasGaps({ column: { codes }, filled, rows }: Profile): boolean {
  return filled < rows && codes.subarray(0, filled).includes(0);
}

function isYesNo({ kinds = [], holds, column }: Profile): boolean {
  if (kinds.length !== 2) return false;
  if (holds === "text") return statedPositive(kinds) !== undefined;
  return holds === "truth" || column.spelledValues.slice(1).every((value) => [-1, 0, 1].includes(value));
}

/** A label and then a square of pixels, whose last corner is nearly always blank. */
function isLabelBeforePixels(columns: Profile[]): boolean {
  const isBlank = ({ column, rows }: Profile) => {
    const top = column.values.subarray(0, Math.min(rows, 1000));
    return top.filter((value) => value === 0).length >= 0.8 * top.length;
  };
  const side = Math.sqrt(columns.length - 1);
  if (side < 8 || !Number.isInteger(side) || columns.some(isText)) return false;
  const [first, last] = [columns[0], columns[columns.length - 1]];
  return classCount(first) <= limits.classes && isBlank(last) && (isConstant(last) || !isBlank(first));
}

/** The likeliest label among the columns offered, and another if that is likely too. */
export function guessLabel(sheet: Sheet, offered: Profile[]): [label?: Profile, rival?: Profile] {
  // A label is wanted even if its cells are empty: the error then names it.
  const usable = offered.filter((profile) => hasLabelName(profile) || !objection(sheet, profile));
  const end = usable.at(-1);
  if (!end) return [offered.at(-1)];
  const certain = usable.findLast(({ name }) => certainLabelName.test(name));
  if (certain) return [certain];

  const { rows } = end;
  const showsClasses = rows > 3 && usable.some(repeats);
  const candidates = showsClasses ? usable.filter((profile) => !isConstant(profile)) : usable;
  const [first, last] = [candidates[0], candidates[candidates.length - 1]];
  const likely = candidates.filter((profile) => {
    const classes = classCount(profile);
    if (classes > limits.classes) return false;
    if (rows >= fewRows) return classes > 1 && classes * 2 <= rows;
    return !showsClasses || repeats(profile) || (profile === last && isText(profile));
  });
  const ifLikely = (profile: Profile, condition = true) =>
    condition && likely.includes(profile) ? profile : undefined;
  const isY = ({ name }: Profile) => /^y$/i.test(name) && !sheet.columns.some((x) => /^x$/i.test(x.name));

  const named = likely.filter(hasLabelName);
  if (named.includes(last)) return [last];
  if (named.length > 0) return [named[0], named[1]];
  if (isConstant(end) && (hasLabelName(end) || fittingName.test(end.name))) return [end];
  if (isLabelBeforePixels(usable)) return [usable[0], isConstant(end) ? undefined : end];

  // A value that repeats by chance is no reason to pass over the one class of a table. Zeros may be padding.
  const isPadding = end.column.smallest === 0 && repeats(first);
  if (
    isConstant(end) &&
    !isPadding &&
    !candidates.some((other) => repeats(other) && classCount(other) * 2 <= rows)
  ) {
    return [end];
  }

  const isAllText = candidates.every(({ holds }) => holds !== "numbers");
  // Where every column holds categories, one of two values stands out only at the front.
  const front = ifLikely(
    first,
    isAllText && classCount(first) === 2 && (classCount(last) > 2 || hasGaps(last)),
  );
  // Among columns that are all 0 or 1, two values single out none.
  const isLastYesNo =
    classCount(last) === 2 && rows > 2 && candidates.some((other) => !isText(other) && classCount(other) > 2);
  const label =
    (sheet.hasHeader ? undefined : front) ??
    ifLikely(last, last.holds !== "numbers" && !hasGaps(last)) ??
    likely.find(isY) ??
    ifLikely(last, isLastYesNo && !hasGaps(last)) ??
    ifLikely(first, isText(first)) ??
    likely.findLast((profile) => isText(profile) && rows < fewRows) ??
    ifLikely(first, last !== end && !isText(end)) ??
    ifLikely(last, classCount(last) <= 10 || !ifLikely(first) || classCount(last) <= classCount(first)) ??
    likely.findLast(isText) ??
    ifLikely(first) ??
    (repeats(first) && !repeats(last) && last !== end && classCount(first) <= limits.classes ? first : last);

  if (rows < 4 || fittingName.test(label.name)) return [label];
  const yesNo = candidates.filter((profile) => profile !== label && isYesNo(profile));
  const rivals = [
    likely.find(({ name }) => fittingName.test(name) && name.length > 1),
    ifLikely(last),
    front,
    ifLikely(first, isAllText && !sheet.hasHeader && classCount(first) === 2 && !isYesNo(label)),
    isText(label) && !isAllText && sheet.hasHeader && yesNo.length === 1 ? yesNo[0] : undefined,
    isConstant(end) ? end : undefined,
  ];
  return [label, rivals.find((rival) => rival && rival !== label)];
}
