import { html, type TemplateResult } from "lit";
import type { Formula, Part } from "../explain/parts.ts";
import { runsOf } from "../marks/lettering.ts";

/** Scalars in italics and vectors in bold, as a book sets them. */
export const maths = (written: string, hasVectors = false, symbols?: Formula["symbols"]): unknown[] =>
  runsOf({ text: written, maths: hasVectors ? "vectors" : "scalars", symbols }).map(
    ({ text, isItalic, isBold }) =>
      isItalic ? html`<var class=${isBold ? "vector" : ""}>${text}</var>` : text,
  );

const partOf = ({ text, role }: Part, { hasVectors, symbols }: Formula) =>
  html`<span class=${role ?? ""}>${maths(text, hasVectors, symbols)}</span>`;

export const formulaList = (formulas: Formula[]): TemplateResult[] =>
  formulas.map(
    (formula) => html` <span class="formula">${formula.parts.map((part) => partOf(part, formula))}</span>`,
  );
