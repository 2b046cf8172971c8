import { html, type TemplateResult } from "lit-html";
import { columnNames, termName } from "../explain/notation.ts";
import { type Account, outcome } from "../explain/outcome.ts";
import { explainStep } from "../explain/step.ts";
import type { Study } from "../explain/study.ts";
import { showsBest } from "../run/best.ts";
import { remedyOf } from "../run/remedy.ts";
import { withSuggested } from "../scene/settings.ts";
import { sayError, type Text } from "../text/text.ts";
import type { Figure } from "./figure.ts";
import { settingsInForce } from "./in-force.ts";
import { pickable } from "./input/edits.ts";
import { formulaList } from "./widgets.ts";
import * as words from "./words.ts";

const account = (kind: string, { lead, formulas, rest }: Account) =>
  html`<p class=${kind}>${lead}${formulaList(formulas)}${rest ? html` <span class="rest">${rest}</span>` : ""}</p>`;

/** What can be done about the state that the sentence describes. */
function actions(
  figure: Figure,
  { scene, session, moment, say }: Study,
): [label: string, action: () => void][] {
  const { verdict, result, isStopped, canTrain } = session;
  if (moment?.isHidden) return [[say(words.reveal), () => figure.player.forward()]];
  if (canTrain && !(result && verdict) && !session.hasConverged) {
    const toggle = () => {
      if (isStopped) session.isStopped = false;
      else session.stop();
      figure.redraw();
    };
    return [[say(isStopped ? words.resume : words.stop), toggle]];
  }
  if (verdict?.separable !== false || !moment?.isEnd) return [];
  const found: ReturnType<typeof actions> = [];
  const remedy = figure.isReadonly ? undefined : remedyOf(session);
  if (remedy && "options" in remedy) {
    const names = remedy.added?.map((term) => termName(term, columnNames(scene)));
    const label = names
      ? say(words.addTerms, names.length > 3 ? words.moreTerms : names.join(", ") || words.aBias)
      : say(words.useKernel);
    const unlimited = { maxEpochs: undefined, maxUpdates: undefined, picks: undefined };
    // These two rules need not end without an error.
    const rule = /widrow|averaged/.test(`${scene.options.rule}`) ? { rule: undefined, rate: undefined } : {};
    found.push([
      label,
      () => figure.edit(withSuggested(figure.scene, { ...remedy.options, ...unlimited, ...rule })),
    ]);
  }
  const hasBest = showsBest(scene.options) && !scene.view.quiz;
  if (!moment.isBest && hasBest && (moment.at !== undefined || scene.view.best === false)) {
    found.push([say(words.showBest), () => figure.look({ step: undefined, best: undefined })]);
  }
  return found;
}

function hint(figure: Figure, { scene }: Study): Text | undefined {
  const { example = "" } = scene.view;
  if (pickable(figure)) return words.pickHint;
  if (scene.view.quiz) return undefined;
  if (example === "welcome" && !figure.isReadonly) return words.hint;
  if (Object.hasOwn(figure.captions, example)) return figure.captions[example];
  return scene.options.standardize ? words.standardized : undefined;
}

/** The one sentence under the plot, which a screen reader hears too. */
export function status(figure: Figure, study: Study): TemplateResult {
  const { session, moment, say } = study;
  const { complaint, player } = figure;
  const error = session.tasks.error ?? (complaint?.control ? undefined : complaint?.error);
  const isStepping = moment?.at !== undefined;
  const isRunning = session.canTrain && !session.result && !session.isStopped && !error;
  const isChanging = figure.isDragging || (isStepping ? player.isPlaying && player.speed > 1 : isRunning);
  const note = hint(figure, study);
  const ending = !session.tasks.hasFailed && (!isStepping || moment.isEnd) ? outcome(study) : undefined;
  return html`<div class="status ${isStepping ? "stepping" : ""}">
    <div role="status" aria-busy=${isChanging}>
      ${error ? html`<p class="error">${sayError(figure.language, error)}</p>` : ""}
      ${isStepping && (moment.at || !moment.isEnd) ? account("step", explainStep(study, moment)) : ""}
      ${ending ? account("outcome", ending) : ""}
    </div>
    ${ending?.inFull ? html`<details class="in-full"><summary>${say(words.wholeEquation)}</summary>${ending.inFull}</details>` : ""}
    <div class="actions">${
      session.tasks.hasFailed
        ? ""
        : actions(figure, study).map(([label, action]) => html`<button @click=${action}>${label}</button>`)
    }</div>
    ${settingsInForce(figure, study)}
    ${note ? html`<p class="hint">${say(note)}</p>` : ""}
  </div>`;
}
