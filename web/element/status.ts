import { html, type TemplateResult } from "lit";
import { formulaList } from "../controls/widgets.ts";
import { traitsOf } from "../engine/rules.ts";
import { captions } from "../explain/captions.ts";
import { columnNames, termName } from "../explain/notation.ts";
import { type Account, outcome } from "../explain/outcome.ts";
import { explainStep } from "../explain/step.ts";
import { showsBest } from "../run/best.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { withSuggested } from "../scene/settings.ts";
import { pickable } from "../store/picking.ts";
import type { Store } from "../store/store.ts";
import { sayError, type Text } from "../text/text.ts";
import { settingsInForce } from "./in-force.ts";
import * as words from "./words.ts";

const account = (kind: string, { lead, formulas, rest }: Account) =>
  html`<p class=${kind}>${lead}${formulaList(formulas)}${rest ? html` <span class="rest">${rest}</span>` : ""}</p>`;

/** What can be done about the state that the sentence describes. */
function actions(
  store: Store,
  { scene, run, frame, remedy, say }: Snapshot,
): [label: string, action: () => void][] {
  const { verdict, result, isStopped, canTrain } = run;
  if (frame?.isHidden) return [[say(words.reveal), () => store.player.forward()]];
  if (canTrain && !(result && verdict) && !run.hasConverged) {
    return [[say(isStopped ? words.resume : words.stop), () => store.setStopped(!isStopped)]];
  }
  if (verdict?.separable !== false || !frame?.isEnd) return [];
  const found: ReturnType<typeof actions> = [];
  if (!store.isReadonly && remedy && "options" in remedy) {
    const names = remedy.added?.map((term) => termName(term, columnNames(scene)));
    const label = names
      ? say(words.addTerms, names.length > 3 ? words.moreTerms : names.join(", ") || words.aBias)
      : say(words.useKernel);
    const unlimited = { maxEpochs: undefined, maxUpdates: undefined, picks: undefined };
    const rule = traitsOf(scene.options.rule).seeksSeparator ? {} : { rule: undefined, rate: undefined };
    found.push([
      label,
      () => store.edit(withSuggested(store.scene, { ...remedy.options, ...unlimited, ...rule })),
    ]);
  }
  const hasBest = showsBest(scene.options) && !scene.view.quiz;
  if (!frame.isBest && hasBest && (frame.at !== undefined || scene.view.best === false)) {
    found.push([say(words.showBest), () => store.look({ step: undefined, best: undefined })]);
  }
  return found;
}

function hint(store: Store, snapshot: Snapshot, hasCaptions: boolean): Text | undefined {
  const { scene } = snapshot;
  const { example = "" } = scene.view;
  if (pickable(store, snapshot)) return words.pickHint;
  if (scene.view.quiz) return undefined;
  if (example === "welcome" && !store.isReadonly) return words.hint;
  if (hasCaptions && Object.hasOwn(captions, example)) return captions[example as keyof typeof captions];
  return scene.options.standardize ? words.standardized : undefined;
}

/** The one sentence under the plot, which a screen reader hears too. */
export function status(store: Store, snapshot: Snapshot, hasCaptions: boolean): TemplateResult {
  const { run, frame, say } = snapshot;
  const { complaint, player } = store;
  const error = run.error ?? (complaint?.control ? undefined : complaint?.error);
  const isStepping = frame?.at !== undefined;
  const isRunning = run.canTrain && !run.result && !run.isStopped && !error;
  const isChanging = store.isDragging || (isStepping ? player.isPlaying && player.speed > 1 : isRunning);
  const note = hint(store, snapshot, hasCaptions);
  const ending = !run.hasFailed && (!isStepping || frame.isEnd) ? outcome(snapshot) : undefined;
  return html`<div class="status ${isStepping ? "stepping" : ""}">
    <div role="status" aria-busy=${isChanging}>
      ${error ? html`<p class="error">${sayError(store.language, error)}</p>` : ""}
      ${isStepping && (frame.at || !frame.isEnd) ? account("step", explainStep(snapshot, frame)) : ""}
      ${ending ? account("outcome", ending) : ""}
    </div>
    ${ending?.inFull ? html`<details class="in-full"><summary>${say(words.wholeEquation)}</summary>${ending.inFull}</details>` : ""}
    <div class="actions">${
      run.hasFailed
        ? ""
        : actions(store, snapshot).map(([label, action]) => html`<button @click=${action}>${label}</button>`)
    }</div>
    ${settingsInForce(store, snapshot)}
    ${note ? html`<p class="hint">${say(note)}</p>` : ""}
  </div>`;
}
