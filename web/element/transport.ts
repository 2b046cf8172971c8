import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { glyph, iconButton, menuItem } from "../controls/icons.ts";
import { menu } from "../controls/menu.ts";
import { checkbox, inputOf, select } from "../controls/widgets.ts";
import { traitsOf } from "../engine/rules.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { backToRun, learnFromHere } from "../store/hand.ts";
import { speeds } from "../store/player.ts";
import type { Store } from "../store/store.ts";
import { canEdit } from "../views/editing.ts";
import { boundaryNames } from "./choices.ts";
import { keepingFocus } from "./focus.ts";
import * as words from "./words.ts";

const mostTicks = 30;

/** Under the other orders every update begins a new scan. */
const hasEpochs = ({ run: { options } }: Snapshot) =>
  options.order !== "restart" && options.order !== "random";

/** Only what suits this run. */
function playerMenu(store: Store, snapshot: Snapshot, isAtEnd: boolean): TemplateResult {
  const { player, say } = store;
  const { scene, run, frame } = snapshot;
  const isByVisit = scene.view.pace === "visit";
  const setSpeed = (speed: string) => {
    player.speed = Number(speed);
    store.redraw();
  };
  const suitable = speeds.filter((speed) => speed <= Math.max(3, player.last, player.speed));
  const choices = suitable.map((speed) => [String(speed), say(words.perSecond, speed)]);
  const offersEpochs = hasEpochs(snapshot) && (run.head?.epochs ?? 0) > 2;
  const offersVisits = isByVisit || !traitsOf(run.options.rule).learnsFromEveryRow;
  return html`${menuItem("first", say(words.first), () => player.moveTo(0), { isOff: player.step === 0 })}
    ${offersEpochs ? menuItem("epoch", say(words.nextEpoch), () => player.nextEpoch(), { isOff: isAtEnd }) : ""}
    ${menuItem("last", say(words.last), () => player.moveTo(Infinity), { isOff: isAtEnd })}<hr>
    <label>${say(words.speed)}${select(say(words.speed), choices, String(player.speed), setSpeed)}</label>
    ${offersVisits ? html`<label>${checkbox(isByVisit, (isOn) => player.setPace(isOn, frame?.progress))}${say(words.everyPoint)}</label>` : ""}`;
}

function scrubber({ player, say }: Store, place: string): TemplateResult {
  const { step, last } = player;
  const ticks = Array.from(
    { length: last <= mostTicks ? last + 1 : 0 },
    (_, index) => html`<i class=${index > step ? "ahead" : ""}></i>`,
  );
  return html`<div class="scrubber"><div class="ticks">${ticks}</div>
    <input type="range" aria-label=${say(words.position)} aria-valuetext=${place} max=${last} .value=${live(String(step))}
      ?disabled=${last === 0} @input=${(event: Event) => player.goTo(inputOf(event).valueAsNumber)}></div>`;
}

function byHand(store: Store): TemplateResult {
  const { say } = store;
  return html`<div class="transport by-hand" part="player">
    <button class="learn" @click=${keepingFocus(() => learnFromHere(store))}>${glyph("play")}${say(words.learnFromHere)}</button>
    ${!canEdit(store) ? "" : html`<button class="quiet" @click=${keepingFocus(() => backToRun(store))}>${say(words.backToRun)}</button>`}</div>`;
}

/** Back, play, forward and the scrubber. The place in the run opens a menu of the rest. */
export function transport(store: Store, snapshot: Snapshot): TemplateResult {
  const { player, say } = store;
  const { scene, run, frame } = snapshot;
  if (run.isByHand) return byHand(store);
  const { step, last, isPlaying } = player;
  const isAtEnd = last === 0 || (!player.isAtOutcome && step === last && !frame?.isHidden);
  // The best line is no step of the run.
  const place = frame?.isBest
    ? say(boundaryNames(snapshot).best)
    : say(scene.view.pace === "visit" ? words.visitOf : words.updateOf, step, last);
  const epoch =
    frame?.progress.epochs && !frame.isBest && hasEpochs(snapshot)
      ? say(words.epoch, frame.progress.epochs)
      : "";
  // The widest that the text will get, so that the scrubber keeps its length.
  const face = html`<span class="place ${hasEpochs(snapshot) && !epoch ? "without-epoch" : ""}" data-widest=${say(words.updateOf, last, last)}>${place} ${hasEpochs(snapshot) ? html`<small>${epoch}</small>` : ""}</span>${glyph("down")}`;
  const toggle = () => (isPlaying ? player.pause() : player.play());
  return html`<div class="transport" part="player">
    ${iconButton("back", say(words.back), () => player.back(), { isOff: step === 0 })}
    ${iconButton(isPlaying ? "pause" : "play", say(isPlaying ? words.pause : words.play), toggle, { isOff: last === 0 })}
    ${iconButton("forward", say(words.forward), () => player.forward(), { isOff: isAtEnd })}
    ${scrubber(store, place)}${menu("upward", say(words.playerMenu, `${place} ${epoch}`.trim()), face, playerMenu(store, snapshot, isAtEnd))}
  </div>`;
}
