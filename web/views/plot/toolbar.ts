import { html, type TemplateResult } from "lit";
import { classSymbol, iconButton } from "../../controls/icons.ts";
import * as words from "../../element/words.ts";
import { className } from "../../explain/notation.ts";
import { colourOf } from "../../marks/looks.ts";
import type { Palette } from "../../marks/marks.ts";
import type { Sample } from "../../run/sample.ts";
import { addClass, type Dataset, mostDrawnClasses } from "../../scene/dataset.ts";
import type { Store, Tool } from "../../store/store.ts";
import { canDraw, zoom } from "./edits.ts";

const mostInLegend = 12;

/** +1 comes before −1, as people say it. */
export const chipOrder = ({ classes }: Dataset): number[] =>
  classes.map((_, index) => (classes[0] === -1 && index < 2 ? 1 - index : index));

function chips(store: Store, palette: Palette): TemplateResult {
  const { scene, classIndex, tool, say } = store;
  const { data } = scene;
  const choose = (index: number) => store.set({ classIndex: index, tool: tool === "brush" ? tool : "point" });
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

function tools(store: Store, clear: () => void): TemplateResult {
  const { scene, history, say } = store;
  const names: Tool[] = canDraw(store) ? ["point", "brush", "erase", "pan"] : ["pan"];
  const toggle = (tool: Tool) => store.set({ tool: store.tool === tool ? "point" : tool });
  return html`<div class="tools">
    ${names.map((tool) => iconButton(tool, say(words.tools[tool]), () => toggle(tool), { isPressed: store.tool === tool }))}
    <i></i>
    ${iconButton("undo", say(words.undo), () => store.travel("undo"), { isOff: history.past.length === 0 })}
    ${iconButton("redo", say(words.redo), () => store.travel("redo"), { isOff: history.future.length === 0 })}
    ${canDraw(store) ? iconButton("clear", say(words.clear), clear, { isOff: scene.data.y.length === 0 }) : ""}
  </div>`;
}

export function toolbar(store: Store, sample: Sample, palette: Palette, clear: () => void): TemplateResult {
  const hasChips = canDraw(store) && !store.scene.view.versus;
  return html`<div class="toolbar"><div class="chips">${hasChips ? chips(store, palette) : legend(sample, palette)}</div>
    ${store.isReadonly ? "" : tools(store, clear)}</div>`;
}

export function zoomButtons(store: Store): TemplateResult {
  const { say } = store;
  return html`<div class="zoom">
    ${iconButton("plus", say(words.zoomIn), () => zoom(store, 1.5))}
    ${iconButton("minus", say(words.zoomOut), () => zoom(store, 1 / 1.5))}
    ${iconButton("fit", say(words.fit), () => store.look({ range: undefined }))}
  </div>`;
}
