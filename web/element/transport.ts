import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { iconButton } from "../controls/icons.ts";
import { inputOf, select } from "../controls/widgets.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { speeds } from "../store/player.ts";
import type { Store } from "../store/store.ts";
import { text } from "../text/text.ts";
import * as words from "./words.ts";

/** The player's buttons, scrubber and speed. */
export function transport(store: Store, { frame }: Snapshot): TemplateResult {
  const { player, scene, say } = store;
  const { view, options } = scene;
  const { step, last, isPlaying } = player;
  const isByVisit = view.pace === "visit";
  const isAtStart = { isOff: step === 0 };
  const isAtEnd = { isOff: last === 0 || (!player.isAtOutcome && step === last && !frame?.isHidden) };
  const place = say(isByVisit ? words.visitOf : words.updateOf, step, last);
  const epochs = frame?.progress.epochs;
  const paces = [
    ["visit", say(words.everyPoint)],
    ...speeds.map((speed) => [String(speed), say(text("{0}×"), speed)]),
  ];
  const setPace = (value: string) => {
    player.speed = Number(value) || 1;
    const isTurning = isByVisit !== (value === "visit");
    const same = player.isAtOutcome ? undefined : frame?.progress[isByVisit ? "updates" : "visits"];
    store.look(isTurning ? { pace: isByVisit ? undefined : "visit", step: same } : {});
  };
  return html`<div class="transport">
    <div class="buttons">
      ${iconButton("first", say(words.first), () => player.goTo(0), isAtStart)}
      ${iconButton("back", say(words.back), () => player.goTo(player.step - 1), isAtStart)}
      ${iconButton(isPlaying ? "pause" : "play", say(isPlaying ? words.pause : words.play), () => player.toggle(), { isOff: last === 0 })}
      ${iconButton("forward", say(words.forward), () => player.forward(), isAtEnd)}
      ${iconButton("epoch", say(words.nextEpoch), () => player.nextEpoch(), isAtEnd)}
      ${iconButton("last", say(words.last), () => player.goTo(Infinity), isAtEnd)}
    </div>
    <input type="range" aria-label=${say(words.position)} aria-valuetext=${place} max=${last} .value=${live(String(step))}
      ?disabled=${last === 0} @input=${(event: Event) => player.goTo(inputOf(event).valueAsNumber)}>
    <span class="place">${place}<br>${epochs && !frame.isBest && options.order !== "restart" && options.order !== "random" ? say(words.epoch, epochs) : ""}</span>
    ${select(say(words.speed), paces, isByVisit ? "visit" : String(player.speed), setPace)}
  </div>`;
}
