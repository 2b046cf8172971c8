import { unknownName } from "../../engine/words.ts";
import { bookNames } from "../../scene/books.ts";
import { LabError, quote } from "../../text/text.ts";
import type { ExerciseName } from "./problem.ts";
import * as words from "./words.ts";

const mostSeed = 999_999;

export const newSeed = (): number => Math.floor(Math.random() * (mostSeed + 1));

export function readName(asked: URLSearchParams): ExerciseName {
  const seed = asked.get("exercise") ?? "";
  if (!/^\d+$/.test(seed) || Number(seed) > mostSeed)
    throw new LabError(words.badSeed, quote(seed), mostSeed);
  const named = asked.get("book");
  const book = bookNames.find((name) => name === named?.toLowerCase());
  if (named && !book) throw new LabError(unknownName, quote(named), bookNames.join(", "));
  return { seed: Number(seed), book };
}

/** This page's address with that exercise in it, or with none. */
export function addressWith(name?: ExerciseName): URL {
  const address = new URL(location.href);
  for (const [key, value] of Object.entries({ exercise: name?.seed, book: name?.book })) {
    if (value === undefined) address.searchParams.delete(key);
    else address.searchParams.set(key, String(value));
  }
  return address;
}

/** The link for a class, which leaves out any scene that the teacher has open. */
export const linkTo = (name: ExerciseName): string => Object.assign(addressWith(name), { hash: "" }).href;
