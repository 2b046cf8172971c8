import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { inputOf } from "../controls/widgets.ts";
import { drawsUnits, unitCount } from "../engine/options.ts";
import { mostRandomUnits } from "../run/layer.ts";
import { withOptions } from "../scene/scene.ts";
import { markChosen } from "../scene/settings.ts";
import type { Store } from "../store/store.ts";
import { text } from "../text/text.ts";

/** How many units are drawn at random. Moves of the slider in a row are one step of undo. */
export function unitSlider(store: Store, fewest: number): TemplateResult {
  const { options } = store.scene;
  const count = drawsUnits(options) ? unitCount(options.units) : 0;
  const slide = (event: Event) => {
    const slider = inputOf(event);
    const wanted = slider.valueAsNumber;
    const scene = withOptions(store.scene, { units: wanted > 0 ? { count: wanted } : undefined });
    store.edit(markChosen(scene, "units"), slider);
  };
  const label = store.say(text("Random units"));
  return html`<div class="unit-slider" title=${label}><input type="range" aria-label=${label} min=${fewest}
    max=${Math.max(count, mostRandomUnits)} .value=${live(String(count))} @input=${slide}><span aria-hidden="true">${count}</span></div>`;
}
