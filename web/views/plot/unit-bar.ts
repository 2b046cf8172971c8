// The row over the plot that chooses a hidden unit, and adds, flips or removes one.
import { html, type TemplateResult } from "lit";
import { iconButton } from "../../controls/icons.ts";
import { select } from "../../controls/widgets.ts";
import { limits } from "../../engine/limits.ts";
import { drawsUnits } from "../../engine/options.ts";
import { unitCount } from "../../engine/units.ts";
import { termNames } from "../../explain/notation.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { hasControl, isShown } from "../../scene/shape.ts";
import { text } from "../../text/text.ts";
import { unitSlider } from "../unit-slider.ts";
import { canDraw } from "./edits.ts";
import type { PlotState } from "./state.ts";
import { chooseUnit, editUnits } from "./unit-edits.ts";

export function unitBar(plot: PlotState, { scene, say }: Snapshot): TemplateResult | "" {
  const { units } = scene.options;
  if (!units || !canDraw(plot.store) || !hasControl(scene.view, "tools") || !isShown(scene.view, "line"))
    return "";
  const names = termNames(scene);
  const unit = Math.min(plot.unit, names.length - 1);
  const title = say(text("Hidden unit"));
  const choices = names.map((name, index) => [String(index), name]);
  return html`<div class="unit-bar">
    <label><span>${title}</span> ${select(title, choices, String(unit), (index) => chooseUnit(plot, Number(index)))}</label>
    ${iconButton("flip", say(text("Make {0} fire on its other side"), names[unit]), () => editUnits(plot, "flip"))}
    ${iconButton("remove", say(text("Remove the unit {0}"), names[unit]), () => editUnits(plot, "remove"))}
    ${iconButton("plus", say(text("Add a hidden unit")), () => editUnits(plot, "add"), { isOff: unitCount(units) >= limits.features })}
    ${drawsUnits(scene.options) ? unitSlider(plot.store, 1) : ""}
  </div>`;
}
