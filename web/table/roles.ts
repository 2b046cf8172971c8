// The label and the features: as chosen, or else as guessed.

import type { Sliced } from "../engine/slices.ts";
import { LabError, quote, type Text } from "../text/text.ts";
import { labelKey } from "./cells.ts";
import type { Choice } from "./choice.ts";
import { type Feature, featuresOf, holdsCategories, namesRows, objection } from "./features.ts";
import { guessLabel } from "./guess.ts";
import type { Sheet } from "./parse.ts";
import { type Profile, profileOf } from "./profile.ts";
import { type Aside, findAsides } from "./totals.ts";
import * as words from "./words.ts";

export interface Survey {
  sheet: Sheet;
  profiles: Profile[];
  asides: Aside[];
  /** The rows that are not examples, each with its reason. */
  leftOut: Map<number, Text>;
}

export function* survey(sheet: Sheet, { keepTotals }: Choice): Sliced<Survey> {
  const asides = findAsides(sheet);
  const leftOut = new Map(keepTotals ? [] : asides.map(({ row, reason }) => [row, reason]));
  const rows = new Set(leftOut.keys());
  const profiles = [];
  for (const index of sheet.columns.keys()) {
    profiles.push(profileOf(sheet, index, rows));
    yield;
  }
  return { sheet, profiles, asides, leftOut };
}

function findColumn(profiles: Profile[], wanted: number | string): Profile {
  const found =
    typeof wanted === "number"
      ? profiles[wanted]
      : (profiles.find(({ name }) => name === wanted) ??
        profiles.find(({ name }) => typeof wanted === "string" && labelKey(name) === labelKey(wanted)));
  if (found) return found;
  const names = profiles.map(({ name }, index) => (index < 20 ? quote(name) : "…")).slice(0, 21);
  throw new LabError(words.unknownColumn, quote(wanted), names.join(", "));
}

const askedFeatures = (profiles: Profile[], { features }: Choice) =>
  features && [features].flat().map((wanted) => findColumn(profiles, wanted));

/** `likelyPair` is there when the label is one of two columns that could each be it. */
export function chooseLabel({ sheet, profiles }: Survey, choice: Choice) {
  const isGiven = choice.label !== undefined;
  const asked = isGiven ? [] : askedFeatures(profiles, choice);
  const [guess, rival] = guessLabel(
    sheet,
    profiles.filter((profile) => !asked?.includes(profile)),
  );
  const label = findColumn(profiles, choice.label ?? guess?.index ?? profiles.length - 1);
  const pair = guess && rival ? [guess, rival] : [];
  return { label, likelyPair: pair.includes(label) ? pair : undefined };
}

export const offeredFeatures = (sheet: Sheet, profiles: Profile[], withCategories: boolean): Profile[] =>
  profiles.filter(
    (profile) =>
      !objection(sheet, profile) &&
      (profile.holds !== "text" || (withCategories && holdsCategories(profile))),
  );

export function chooseFeatures({ sheet, profiles }: Survey, label: Profile, choice: Choice): Feature[] {
  const others = profiles.filter((profile) => profile !== label);
  const hasMeasurements = offeredFeatures(sheet, others, false).some(
    ({ holds, kinds, filled }) => holds === "numbers" && (kinds?.length !== 1 || filled === 1),
  );
  const categories = choice.categories ?? !hasMeasurements;
  const chosen = askedFeatures(profiles, choice) ?? offeredFeatures(sheet, others, categories);
  if (chosen.length === 0) throw new LabError(words.noFeatures, quote(label.name));
  return chosen.flatMap((profile, at) => {
    const { holds, kinds, column } = profile;
    const isCoded = categories && holds === "text" && !!kinds?.length;
    const hasValues = isCoded || holds === "truth" || column.numberCount > 0;
    if (profile === label || chosen.indexOf(profile) < at || !hasValues) {
      throw new LabError(words.badFeature, quote(profile.name));
    }
    return featuresOf(profile, isCoded);
  });
}

function whyTextIgnored(profile: Profile): Text {
  if (holdsCategories(profile)) return words.categoryColumn;
  if (profile.kinds?.length === 1 && profile.filled > 1) return words.constantColumn;
  return namesRows(profile) ? words.idColumn : words.textColumn;
}

export function whyIgnored(sheet: Sheet, profile: Profile): Text {
  return objection(sheet, profile) ?? (profile.holds === "text" ? whyTextIgnored(profile) : words.notChosen);
}
