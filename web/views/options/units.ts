import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { inputOf } from "../../controls/widgets.ts";
import type { Options } from "../../engine/options.ts";
import { mostRandomUnits } from "../../run/layer.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Store } from "../../store/store.ts";
import { commit } from "./change.ts";
import * as words from "./words.ts";

export const isRandom = (units: Options["units"]): units is { count: number } => !!units && "count" in units;

/** How many units are drawn at random. Moves of the slider in a row are one step of undo. */
export function unitSlider(store: Store, { scene: { options }, say }: Snapshot): TemplateResult {
  const count = isRandom(options.units) ? options.units.count : 0;
  const slide = (event: Event) => {
    const slider = inputOf(event);
    const wanted = slider.valueAsNumber;
    commit(store, "units", () => (wanted > 0 ? { count: wanted } : undefined), undefined, slider);
  };
  return html`<div class="unit-slider"><input type="range" aria-label=${say(words.randomUnits)} min=${count > 0 ? 1 : 0}
    max=${Math.max(count, mostRandomUnits)} .value=${live(String(count))} @input=${slide}><span aria-hidden="true">${count}</span></div>`;
}
