import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Study } from "../explain/study.ts";
import type { Figure } from "./figure.ts";
import { iconButton } from "./icons.ts";
import { speeds } from "./player.ts";
import { inputOf, select } from "./widgets.ts";
import * as words from "./words.ts";

/** The player's buttons, scrubber and speed. */
export function transport(figure: Figure, { moment }: Study): TemplateResult {
  const { player, view, say } = figure;
  const { step, last, isPlaying } = player;
  const isByVisit = view.pace === "visit";
  const isAtStart = { isOff: step === 0 };
  const isAtEnd = { isOff: last === 0 || (view.step !== undefined && step === last && !moment?.isHidden) };
  const place = say(isByVisit ? words.visitOf : words.updateOf, step, last);
  const epochs = moment?.progress.epochs;
  const paces = [
    ["visit", say(words.everyPoint)],
    ...speeds.map((speed) => [String(speed), say(["{0}×", "{0}×", "{0}×"], speed)]),
  ];
  const setPace = (value: string) => {
    player.speed = Number(value) || 1;
    const isTurning = isByVisit !== (value === "visit");
    const same = view.step === undefined ? undefined : moment?.progress[isByVisit ? "updates" : "visits"];
    figure.look(isTurning ? { pace: isByVisit ? undefined : "visit", step: same } : {});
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
    <span class="place">${place}<br>${epochs && !moment.isBest && !/restart|random/.test(`${figure.scene.options.order}`) ? say(words.epoch, epochs) : ""}</span>
    ${select(say(words.speed), paces, isByVisit ? "visit" : String(player.speed), setPace)}
  </div>`;
}
