// The columns of a test file that give the features of the training file.

import { LabError, quote } from "../text/text.ts";
import type { Feature } from "./features.ts";
import type { Sheet } from "./parse.ts";
import { keyIn, type Profile } from "./profile.ts";
import { because, type Reason } from "./reason.ts";
import * as words from "./words.ts";

const looseName = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** `guessed` holds the columns that the sheet would use by itself, without and with its categories. */
export function matchFeatures(
  sheet: Sheet,
  all: Profile[],
  names: string[],
  guessed: Profile[][],
): Feature[] {
  const exactly = (wanted: string) => all.find(({ name }) => name === wanted);
  const byName = (wanted: string) =>
    exactly(wanted) ?? all.find(({ name }) => looseName(name) === looseName(wanted));
  const parts = names.map((name) => {
    const cuts = exactly(name) ? [] : [...name.matchAll(/(?<=.)=(?=.)/g)].map(({ index }) => index);
    const cut = cuts.find((at) => exactly(name.slice(0, at))) ?? cuts.at(0);
    return { name, column: name.slice(0, cut), category: cut ? name.slice(cut + 1) : undefined };
  });
  const wanted = [...new Set(parts.map(({ column }) => column))];
  const named = wanted.map(byName);
  const lacking = wanted.find((_, at) => !named[at] || named.indexOf(named[at]) < at);
  const goesByPlace = !sheet.hasHeader || (lacking && wanted.every((name) => /^x\d+$/.test(name)));
  const placed = goesByPlace ? guessed.find(({ length }) => length === wanted.length) : undefined;
  if (lacking && !placed) {
    if (!goesByPlace) throw new LabError(words.lacksColumn, quote(lacking));
    throw new LabError(words.otherWidth, guessed[0].length, wanted.length);
  }
  return parts.map(({ name, column, category }) => {
    const source = (placed ?? named)[wanted.indexOf(column)];
    if (!source || (category === undefined && source.holds === "text" && source.column.numberCount === 0)) {
      throw new LabError(words.lacksNumbers, quote(column));
    }
    return { name, source, category };
  });
}

/** A note for each column that holds a category for which there is no feature. */
export function unseenCategories(sheet: Sheet, features: Feature[]): Reason[] {
  const coded = features.filter(({ category }) => category !== undefined);
  return [...new Set(coded.map(({ source }) => source))].flatMap((profile) => {
    const keyOf = keyIn(sheet, profile.column);
    const known = coded
      .filter(({ source }) => source === profile)
      .map(({ category = "" }) => keyOf(category));
    const kinds = profile.kinds ?? profile.column.spellings.slice(1);
    const unseen = kinds.find((kind) => !known.includes(keyOf(kind)));
    return unseen ? [because(words.unseenCategory, quote(profile.name), quote(unseen))] : [];
  });
}
