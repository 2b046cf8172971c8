import { html, type TemplateResult } from "lit-html";
import { className } from "../explain/notation.ts";
import { colourOf } from "../plot/looks.ts";
import type { Palette } from "../plot/marks.ts";
import type { Sample } from "../run/sample.ts";
import { addClass, type Dataset, mostDrawnClasses } from "../scene/dataset.ts";
import type { Figure, Tool } from "./figure.ts";
import { classSymbol, iconButton } from "./icons.ts";
import { canDraw, zoom } from "./input/edits.ts";
import * as words from "./words.ts";

const mostInLegend = 12;

/** +1 comes before −1, as people say it. */
export const chipOrder = ({ classes }: Dataset): number[] =>
  classes.map((_, index) => (classes[0] === -1 && index < 2 ? 1 - index : index));

function chips(figure: Figure, palette: Palette): TemplateResult {
  const { scene, classIndex, tool, say } = figure;
  const { data } = scene;
  const choose = (index: number) =>
    figure.set({ classIndex: index, tool: tool === "brush" ? tool : "point" });
  const add = () => {
    // The new class has no rows yet, so the run and its picks still hold.
    figure.edit({ ...figure.scene, data: addClass(figure.scene.data) });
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

function tools(figure: Figure, clear: () => void): TemplateResult {
  const { scene, history, say } = figure;
  const names: Tool[] = canDraw(figure) ? ["point", "brush", "erase", "pan"] : ["pan"];
  const toggle = (tool: Tool) => figure.set({ tool: figure.tool === tool ? "point" : tool });
  return html`<div class="tools">
    ${names.map((tool) => iconButton(tool, say(words.tools[tool]), () => toggle(tool), { isPressed: figure.tool === tool }))}
    <i></i>
    ${iconButton("undo", say(words.undo), () => figure.travel("undo"), { isOff: history.past.length === 0 })}
    ${iconButton("redo", say(words.redo), () => figure.travel("redo"), { isOff: history.future.length === 0 })}
    ${canDraw(figure) ? iconButton("clear", say(words.clear), clear, { isOff: scene.data.y.length === 0 }) : ""}
  </div>`;
}

export function toolbar(figure: Figure, sample: Sample, palette: Palette, clear: () => void): TemplateResult {
  const hasChips = canDraw(figure) && !figure.scene.view.versus;
  return html`<div class="toolbar"><div class="chips">${hasChips ? chips(figure, palette) : legend(sample, palette)}</div>
    ${figure.isReadonly ? "" : tools(figure, clear)}</div>`;
}

export function zoomButtons(figure: Figure): TemplateResult {
  const { say } = figure;
  return html`<div class="zoom">
    ${iconButton("plus", say(words.zoomIn), () => zoom(figure, 1.5))}
    ${iconButton("minus", say(words.zoomOut), () => zoom(figure, 1 / 1.5))}
    ${iconButton("fit", say(words.fit), () => figure.look({ range: undefined }))}
  </div>`;
}
