import { maxDegree } from "./facts.generated.ts";

/** The columns that a term multiplies: "x1*x2^2" gives [0, 1, 1]. Undefined if it is no term. */
export function readTerm(term: unknown): number[] | undefined {
  if (typeof term !== "string") return undefined;
  const columns: number[] = [];
  for (const factor of term.split("*")) {
    const match = /^x([1-9]\d{0,3})(?:\s*\^\s*([1-9]\d?))?$/.exec(factor.trim());
    if (!match) return undefined;
    columns.push(...Array<number>(Number(match[2] ?? 1)).fill(Number(match[1]) - 1));
    if (columns.length > maxDegree) return undefined;
  }
  return columns;
}

/** The reverse of readTerm(): [0, 1, 1] gives "x1*x2^2". */
export function writeTerm(columns: readonly number[]): string {
  const factors = [...new Set(columns)].map((column) => {
    const power = columns.filter((other) => other === column).length;
    return power > 1 ? `x${column + 1}^${power}` : `x${column + 1}`;
  });
  return factors.join("*");
}

/** The terms that are the columns themselves. */
export const plainTerms = (columns: number): string[] =>
  Array.from({ length: columns }, (_, column) => `x${column + 1}`);

/** The product of each two different columns. */
export const productTerms = (columns: number): string[] =>
  plainTerms(columns).flatMap((term, index, all) => all.slice(index + 1).map((other) => `${term}*${other}`));
