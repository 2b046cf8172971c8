import { html, type TemplateResult } from "lit";
import { formulaList, table } from "../../controls/widgets.ts";
import * as words from "../../element/words.ts";
import { vector } from "../../explain/notation.ts";
import { alphaGrid, alphaStepsGrid, dualFormulas, gramGrid } from "../../explain/tables.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { updatesOf } from "../../run/trace.ts";
import type { Store } from "../../store/store.ts";

const mostRows = 100;

export function dualTab(_: Store, snapshot: Snapshot): TemplateResult | "" {
  const { frame, say } = snapshot;
  if (!frame) return "";
  const gram = gramGrid(snapshot);
  const gramTable = gram ? table(say(words.gram), gram) : "";
  if (frame.isHidden) return gramTable;
  const { alphas } = frame.step;
  const shares = alphaGrid(snapshot, frame, mostRows);
  const history =
    gram &&
    alphaStepsGrid(snapshot, updatesOf(snapshot.run, 0, Math.min(frame.progress.updates, mostRows) + 1));
  const formulas = [
    ...(gram ? [`α = ${vector(alphas, alphas.length)}`] : []),
    ...dualFormulas(snapshot, frame),
  ];
  return html`<p class="formulas">${formulaList(formulas)}</p>${gramTable}${table("α", history ?? shares)}
    ${(history ?? shares).length > mostRows ? html`<p class="hint">${say(words.firstOnly, mostRows)}</p>` : ""}`;
}
