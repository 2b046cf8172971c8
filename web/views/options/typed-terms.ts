// The Inputs field speaks of columns by the names that the page shows; a scene counts them from x1.
import { readTerm } from "../../engine/terms.ts";
import { unknownName } from "../../engine/words.ts";
import { isNumberedColumn } from "../../explain/notation.ts";
import type { Scene } from "../../scene/scene.ts";
import { LabError, quote } from "../../text/text.ts";

const mostNamesListed = 8;

export function writeTerms({ data: { names } }: Scene, terms: string[]): string {
  if (!names) return terms.join(" ");
  return terms
    .map((term) => term.replace(/x(\d+)/g, (factor, number) => names[number - 1] ?? factor))
    .join(", ");
}

/** Typed terms with each column's name turned into its place: "mass^2" may give "x3^2". */
export function numberColumns({ data }: Scene, typed: string): string {
  const names = data.names?.map((name) => name.normalize("NFKC")) ?? [];
  const longestFirst = names.filter(Boolean).toSorted((a, b) => b.length - a.length);
  const patterns = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const column = new RegExp(
    `(?<![\\p{L}\\p{N}^])(${[...patterns, "x\\d+"].join("|")})(?![\\p{L}\\p{N}])`,
    "gu",
  );
  return typed.normalize("NFKC").replace(column, (name) => {
    if (names.includes(name)) return `x${names.indexOf(name) + 1}`;
    const isByPlace = !names.some(isNumberedColumn) && (readTerm(name)?.[0] ?? Infinity) < data.columns;
    if (isByPlace) return name;
    const known = data.names ?? Array.from({ length: data.columns }, (_, index) => `x${index + 1}`);
    const listed = known.length > mostNamesListed ? [...known.slice(0, 3), "…", ...known.slice(-1)] : known;
    throw new LabError(unknownName, quote(name), listed.join(", "));
  });
}
