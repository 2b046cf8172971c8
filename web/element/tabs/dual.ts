import { html, type TemplateResult } from "lit-html";
import { vector } from "../../explain/notation.ts";
import type { Study } from "../../explain/study.ts";
import { alphaGrid, alphaStepsGrid, dualFormulas, gramGrid } from "../../explain/tables.ts";
import { updatesOf } from "../../run/trace.ts";
import type { Figure } from "../figure.ts";
import { formulaList, table } from "../widgets.ts";
import * as words from "../words.ts";

const mostRows = 100;

export function dualTab(_: Figure, study: Study): TemplateResult | "" {
  const { moment, say } = study;
  if (!moment) return "";
  const gram = gramGrid(study);
  const gramTable = gram ? table(say(words.gram), gram) : "";
  if (moment.isHidden) return gramTable;
  const { alphas } = moment.step;
  const shares = alphaGrid(study, moment, mostRows);
  const history =
    gram &&
    alphaStepsGrid(study, updatesOf(study.session, 0, Math.min(moment.progress.updates, mostRows) + 1));
  const formulas = [
    ...(gram ? [`α = ${vector(alphas, alphas.length)}`] : []),
    ...dualFormulas(study, moment),
  ];
  return html`<p class="formulas">${formulaList(formulas)}</p>${gramTable}${table("α", history ?? shares)}
    ${(history ?? shares).length > mostRows ? html`<p class="hint">${say(words.firstOnly, mostRows)}</p>` : ""}`;
}
