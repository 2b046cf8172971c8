import { html, type TemplateResult } from "lit";
import { checkbox, hint } from "../../controls/widgets.ts";
import { errorCount, model, rivals as rivalNames, testErrors } from "../../explain/words.ts";
import { canCompare, comparison, rivalsOf } from "../../run/compare.ts";
import { isOutcomeHidden, type Snapshot } from "../../run/snapshot.ts";
import { withView } from "../../scene/scene.ts";
import { type Rival, rivals } from "../../scene/view.ts";
import type { Store } from "../../store/store.ts";
import { showNumber } from "../../text/number.ts";
import { sliceColumns } from "../plot/plane.ts";
import type { Panel } from "../view.ts";
import * as words from "./words.ts";

function template(store: Store, snapshot: Snapshot): TemplateResult {
  const { scene, run, frame, say } = snapshot;
  const chosen = rivalsOf(scene, run);
  const isHidden = isOutcomeHidden(snapshot);
  const toggle = (rival: Rival, isOn: boolean) => {
    if (!isOn) store.cancel(comparison(rival));
    const compare = rivals.filter((each) => (each === rival ? isOn : chosen.includes(each)));
    store.look({ compare });
  };
  const row = (rival: Rival) => {
    const found = snapshot.answer(comparison(rival));
    const count = (value?: number) =>
      chosen.includes(rival) && rival !== "fan" ? (value ?? (isHidden ? "?" : "…")) : "";
    const margin = found?.margin && showNumber(found.margin) + (scene.options.standardize ? " (z)" : "");
    return html`<tr><td><label>${checkbox(chosen.includes(rival), (isOn) => toggle(rival, isOn), say(rivalNames[rival]))}
      <span>${say(rivalNames[rival])} ${margin ? html`<small>= ${margin}</small>` : ""}
        <small class="about">${say(words.about[rival])}</small></span></label></td>
      <td>${count(found?.errors)}</td>${frame?.test ? html`<td>${count(found?.testErrors)}</td>` : ""}</tr>`;
  };
  const titles = [model, errorCount, ...(frame?.test ? [testErrors] : [])];
  // Those that Compare opens with come first, so that it is seen at once what the plot's new lines are.
  const first = rivalsOf(withView(scene, { compare: undefined, tab: "compare" }), run);
  const offered = [...new Set([...first, ...rivals])].filter((rival) => run.head && canCompare(run, rival));
  return html`${hint(scene.data.columns > 2 && !sliceColumns(snapshot) ? say(words.linesNeedAxes) : "")}
    <table class="compare"><tr>${titles.map((title) => html`<th scope="col">${say(title)}</th>`)}</tr>
    ${offered.map(row)}</table>
    ${hint(say(words.cutShort))}`;
}

export const createPanel = (store: Store): Panel => ({
  asks: (snapshot) =>
    isOutcomeHidden(snapshot) ? [] : rivalsOf(snapshot.scene, snapshot.run).map(comparison),
  template: (snapshot) => template(store, snapshot),
});

export { default as styles } from "./style.css";
