import { html, type TemplateResult } from "lit-html";
import { isOutcomeHidden, type Study } from "../../explain/study.ts";
import { errorCount, model, rivals as rivalNames, testErrors } from "../../explain/words.ts";
import { planeKind } from "../../plot/plane.ts";
import { canCompare, comparisonOf } from "../../run/compare.ts";
import { type Rival, rivals } from "../../scene/view.ts";
import { showNumber } from "../../text/number.ts";
import type { Figure } from "../figure.ts";
import { checkbox } from "../widgets.ts";
import * as words from "../words.ts";

export function compareTab(figure: Figure, study: Study): TemplateResult {
  const { scene, session, moment, say } = study;
  const chosen = scene.view.compare ?? [];
  const isHidden = isOutcomeHidden(study);
  const toggle = (rival: Rival, isOn: boolean) => {
    if (!isOn) session.tasks.cancel(rival);
    const compare = rivals.filter((each) => (each === rival ? isOn : chosen.includes(each)));
    figure.look({ compare: compare.length > 0 ? compare : undefined });
  };
  const row = (rival: Rival) => {
    const found = chosen.includes(rival) && !isHidden ? comparisonOf(session, rival) : undefined;
    const count = (value?: number) =>
      chosen.includes(rival) && rival !== "fan" ? (value ?? (isHidden ? "?" : "…")) : "";
    return html`<tr><td><label>${checkbox(chosen.includes(rival), (isOn) => toggle(rival, isOn))}${say(rivalNames[rival])}
      <small>${found?.margin ? say(words.margin, showNumber(found.margin) + (scene.options.standardize ? " (z)" : "")) : ""}</small></label></td>
      <td>${count(found?.errors)}</td>${moment?.test ? html`<td>${count(found?.testErrors)}</td>` : ""}</tr>`;
  };
  const titles = [model, errorCount, ...(moment?.test ? [testErrors] : [])];
  return html`<table class="compare"><tr>${titles.map((title) => html`<th scope="col">${say(title)}</th>`)}</tr>
    ${rivals.map((rival) => (session.job && canCompare(session, rival) ? row(rival) : ""))}</table>
    ${planeKind(study) === "score" ? html`<p class="hint">${say(words.linesNeedAxes)}</p>` : ""}`;
}
