import { html, type TemplateResult } from "lit";
import type { Formula, Part } from "../explain/parts.ts";

/** A run of the letters that formulas use, standing clear of any word such as a column's name. */
const symbols = /((?<![\p{Ll}\p{Lu}])[ηρθαφwxyzbtoK]+(?![\p{Ll}\p{Lu}]))/u;
const vectors = /[wxzφ]/;

/** Scalars in italics and vectors in bold, as a book sets them. A letter with a number below it is one entry. */
export function maths(written: string, hasVectors = false): unknown[] {
  const pieces = written.split(symbols);
  return pieces.map((piece, index) => {
    if (index % 2 === 0 || /^(to|by|box|boy|toy|two|too)$/.test(piece)) return piece;
    const isEntry = /^[₀-₉]/.test(pieces[index + 1]);
    const isVector = (letter: string, at: number) =>
      hasVectors && vectors.test(letter) && !(isEntry && at === piece.length - 1);
    return [...piece].map(
      (letter, at) => html`<var class=${isVector(letter, at) ? "vector" : ""}>${letter}</var>`,
    );
  });
}

const partOf = ({ text, role }: Part, hasVectors?: boolean) =>
  html`<span class=${role ?? ""}>${maths(text, hasVectors)}</span>`;

export const formulaList = (formulas: Formula[]): TemplateResult[] =>
  formulas.map(
    ({ parts, hasVectors }) =>
      html` <span class="formula">${parts.map((part) => partOf(part, hasVectors))}</span>`,
  );
