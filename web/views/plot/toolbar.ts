import { html, type TemplateResult } from "lit";
import { classSymbol, iconButton } from "../../controls/icons.ts";
import { className } from "../../explain/notation.ts";
import { colourOf } from "../../marks/looks.ts";
import type { Palette } from "../../marks/marks.ts";
import type { Sample } from "../../run/sample.ts";
import { addClass, type Dataset, mostDrawnClasses } from "../../scene/dataset.ts";
import { canDraw, zoom } from "./edits.ts";
import type { PlotState, Tool } from "./state.ts";
import * as words from "./words.ts";

const mostInLegend = 12;

/** +1 comes before −1, as people say it. */
export const chipOrder = ({ classes }: Dataset): number[] =>
  classes.map((_, index) => (classes[0] === -1 && index < 2 ? 1 - index : index));

function chips(plot: PlotState, palette: Palette): TemplateResult {
  const { store, tool } = plot;
  const { scene, classIndex, say } = store;
  const { data } = scene;
  const choose = (index: number) => {
    store.classIndex = index;
    plot.set({ tool: tool === "brush" ? tool : "point" });
  };
  const add = () => {
    // The new class has no rows yet, so the run and its picks still hold.
    store.edit({ ...store.scene, data: addClass(store.scene.data) });
    choose(data.classes.length);
  };

  return html`${chipOrder(data)
    .slice(0, mostInLegend)
    .map(
      (index) => html`<button class="chip" aria-pressed=${index === classIndex} @click=${() => choose(index)}>
      ${classSymbol(index, colourOf(palette, index))}<span>${className(data, index)}</span></button>`,
    )}${data.classes.length < mostDrawnClasses ? iconButton("plus", say(words.addClass), add) : ""}`;
}

function legend(sample: Sample, palette: Palette): TemplateResult[] {
  return sample.looks
    .slice(0, Math.min(mostInLegend, Math.max(2, sample.trainedClasses)))
    .map(
      (look, index) =>
        html`<span class="chip">${classSymbol(look, colourOf(palette, look))}<span>${className(sample, index)}</span></span>`,
    );
}

function tools(plot: PlotState): TemplateResult {
  const { store } = plot;
  const { scene, history, say } = store;
  const names: Tool[] = canDraw(store) ? ["point", "brush", "erase", "pan"] : ["pan"];
  const toggle = (tool: Tool) => plot.set({ tool: plot.tool === tool ? "point" : tool });
  return html`<div class="tools">
    ${names.map((tool) => iconButton(tool, say(words.tools[tool]), () => toggle(tool), { isPressed: plot.tool === tool }))}
    <i></i>
    ${iconButton("undo", say(words.undo), () => store.travel("undo"), { isOff: history.past.length === 0 })}
    ${iconButton("redo", say(words.redo), () => store.travel("redo"), { isOff: history.future.length === 0 })}
    ${canDraw(store) ? iconButton("clear", say(words.clear), () => store.clear(), { isOff: scene.data.y.length === 0 }) : ""}
  </div>`;
}

export function toolbar(plot: PlotState, sample: Sample, palette: Palette): TemplateResult {
  const { store } = plot;
  const hasChips = canDraw(store) && !store.scene.view.versus;
  return html`<div class="toolbar"><div class="chips">${hasChips ? chips(plot, palette) : legend(sample, palette)}</div>
    ${store.isReadonly ? "" : tools(plot)}</div>`;
}

export function zoomButtons(plot: PlotState): TemplateResult {
  const { store } = plot;
  const { say } = store;
  return html`<div class="zoom">
    ${iconButton("plus", say(words.zoomIn), () => zoom(plot, 1.5))}
    ${iconButton("minus", say(words.zoomOut), () => zoom(plot, 1 / 1.5))}
    ${iconButton("fit", say(words.fit), () => store.look({ range: undefined }))}
  </div>`;
}
