import { html, type TemplateResult } from "lit";
import { formulaList } from "../controls/maths.ts";
import { namingControls } from "../explain/errors.ts";
import { outcome } from "../explain/outcome.ts";
import type { Account } from "../explain/parts.ts";
import { explainStep } from "../explain/step.ts";
import { colourOf } from "../marks/looks.ts";
import type { Palette } from "../marks/marks.ts";
import { once } from "../run/once.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { hasControl } from "../scene/shape.ts";
import { pickable } from "../store/picking.ts";
import type { Action, Store } from "../store/store.ts";
import { sayError, type Text } from "../text/text.ts";
import { mainViewName } from "../views/list.ts";
import { choices } from "./choices.ts";
import { keepingFocus } from "./focus.ts";
import { droppedSettings, settingsInForce } from "./in-force.ts";
import { hasLongSentences } from "./size.ts";
import { truthTable } from "./truth-table.ts";
import * as words from "./words.ts";

function account(kind: string, { lead, formulas, rest }: Account, palette: Palette): TemplateResult {
  const prose = lead.map(({ text, look }) =>
    look === undefined
      ? text
      : html`<b class="class-name" .style=${`--own:${colourOf(palette, look)}`}>${text}</b>`,
  );
  return html`<p class=${kind}>${prose}<span class="formulas">${formulaList(formulas)}</span>${rest ? html` <span class="rest">${rest}</span>` : ""}</p>`;
}

/** What can be done about the state that the sentence describes. */
function actions(store: Store, snapshot: Snapshot, isFullPage: boolean): Action[] {
  const { run, frame, say } = snapshot;
  const { verdict, result, isStopped, canTrain } = run;
  if (run.isByHand) return [];
  if (frame?.isHidden) return [[say(words.reveal), () => store.player.forward()]];
  if (canTrain && !(result && verdict) && !run.hasConverged) {
    return [[say(isStopped ? words.resume : words.stop), () => store.setStopped(!isStopped)]];
  }
  return verdict?.separable === false && frame?.isEnd ? choices(store, snapshot, frame, isFullPage) : [];
}

function hint(store: Store, snapshot: Snapshot, isFullPage: boolean): Text | undefined {
  const { scene } = snapshot;
  const { example = "" } = scene.view;
  const hasPlot = scene.view.views?.includes("plot") ?? mainViewName(scene) === "plot";
  if (hasPlot && pickable(store, snapshot)) return words.pickHint;
  if (scene.view.quiz || scene.view.weights) return undefined;
  if (example === "welcome" && hasPlot && !store.isReadonly) return words.hint;
  if (isFullPage && Object.hasOwn(store.captions, example)) return store.captions[example];
  return scene.options.standardize ? words.standardized : undefined;
}

const errorOf = ({ complaint }: Store, { run }: Snapshot): unknown =>
  run.error ?? (complaint?.control ? undefined : complaint?.error);

/** A figure without the sentence still has to say what went wrong, and does so over its picture. */
export function errorAlone(store: Store, snapshot: Snapshot): TemplateResult | "" {
  const error = errorOf(store, snapshot);
  return error ? html`<p class="error over-picture" role="alert">${sayError(store.language, error)}</p>` : "";
}

/** The one sentence under the plot, which a screen reader hears too. */
export function status(store: Store, snapshot: Snapshot, isFullPage: boolean): TemplateResult {
  const { run, frame, say } = snapshot;
  const { player } = store;
  const error = errorOf(store, snapshot);
  const isStepping = frame?.at !== undefined && !run.isByHand;
  const isRunning = run.canTrain && !run.result && !run.isStopped && !run.isByHand && !error;
  const isChanging = store.isDragging || (isStepping ? player.isPlaying && player.speed > 1 : isRunning);
  const dropped = droppedSettings(store);
  const note = dropped ? undefined : hint(store, snapshot, isFullPage);
  const ending = !run.hasFailed && (!isStepping || frame.isEnd) ? outcome(snapshot) : undefined;
  const button = ([label, action]: Action) => html`<button @click=${keepingFocus(action)}>${label}</button>`;
  const table = run.isByHand && frame ? truthTable(snapshot, frame) : "";
  // The room is chosen by how the figure opens, so that its height never changes.
  const roomNeeded = () => (table ? "with-table" : hasLongSentences(snapshot.scene) ? "long" : "");
  const room = frame ? once(store, "room for the sentence", roomNeeded) : roomNeeded();
  const asides = () =>
    html`<div class="asides">${note ? html`<p class="hint">${say(note)}</p>` : ""}${settingsInForce(store, snapshot)}</div>`;
  const offered = run.hasFailed
    ? []
    : [...(store.offers?.(snapshot) ?? []), ...actions(store, snapshot, isFullPage)];
  return html`<div class="status ${room}" part="sentence"><div class="telling">
    <div role="status" tabindex="-1" aria-busy=${isChanging}>
      ${error ? html`<p class="error">${sayError(store.language, isFullPage ? namingControls(error) : error)}</p>` : ""}
      ${isStepping && (frame.at || !frame.isEnd) ? account("step", explainStep(snapshot, frame), store.palette) : ""}
      ${ending ? account("outcome", ending, store.palette) : ""}
      ${dropped ? html`<p class="hint dropped">${dropped}</p>` : ""}
    </div>
    ${ending?.inFull ? html`<details class="in-full"><summary>${say(words.wholeEquation)}</summary>${ending.inFull}</details>` : ""}
    <div class="actions">${offered.map(button)}</div>
    ${hasControl(snapshot.scene.view, "tools") ? asides() : ""}
  </div>${table}</div>`;
}
