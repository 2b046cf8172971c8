import { html, nothing, type TemplateResult } from "lit";
import { classSymbol, glyph, iconButton, menuItem } from "../../controls/icons.ts";
import { menu } from "../../controls/menu.ts";
import { className } from "../../explain/notation.ts";
import { colourOf } from "../../marks/looks.ts";
import { legendOrder, type Sample } from "../../run/sample.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import {
  addClass,
  type Dataset,
  isSpareClass,
  mostDrawnClasses,
  withoutSpareClass,
} from "../../scene/dataset.ts";
import { withData } from "../../scene/rows.ts";
import type { Scene } from "../../scene/scene.ts";
import { hasControl } from "../../scene/shape.ts";
import { text } from "../../text/text.ts";
import { canDraw, zoom } from "./edits.ts";
import { nameField, rename } from "./names.ts";
import type { PlotState, Tool } from "./state.ts";
import * as words from "./words.ts";

const mostInLegend = 12;

/** Of two classes the positive one comes first, as people say it. */
export const chipOrder = ({ classes }: Dataset): number[] =>
  classes.map((_, index) => (index < 2 && (classes.length === 2 || classes[0] === -1) ? 1 - index : index));

const startRenaming = (plot: PlotState, index: number) => plot.set({ renaming: { of: "class", index } });

/** `index` is the class's place in the scene's data. */
function chip(
  plot: PlotState,
  index: number,
  name: string,
  press: () => void,
  isPressed?: boolean,
): TemplateResult {
  const { store, renaming } = plot;
  const isTyping = renaming?.of === "class" && renaming.index === index;
  return html`<span class="chip-place"><button class="chip" data-class=${index} .ariaPressed=${isPressed ?? null}
    title=${isPressed === false ? nothing : store.say(rename, name)} @click=${press}>
    ${classSymbol(index, colourOf(store.palette, index))}<span>${name}</span></button>
    ${isTyping ? nameField(plot, name, `[data-class="${index}"]`) : ""}</span>`;
}

/** A tap chooses the class to draw with, and a second one renames it. */
function chips(plot: PlotState, { data }: Scene): TemplateResult {
  const { store, tool } = plot;
  const choose = (index: number) => {
    store.classIndex = index;
    plot.set({ tool: tool === "brush" ? tool : "point" });
  };
  const press = (index: number) => () =>
    index === store.classIndex && tool === "point" ? startRenaming(plot, index) : choose(index);
  const add = () => {
    const data = addClass(store.scene.data);
    // The new class has no rows yet, so the run and its picks still hold; but a declared one trains at once.
    store.edit(data.declaresClasses ? withData(store.scene, data) : { ...store.scene, data });
    choose(store.scene.data.classes.length - 1);
  };
  const shown = chipOrder(data).slice(0, mostInLegend);
  return html`${shown.map((index) => chip(plot, index, className(data, index), press(index), index === store.classIndex))}
    ${data.classes.length < mostDrawnClasses ? iconButton("plus", store.say(words.addClass), add) : ""}`;
}

function legend(plot: PlotState, sample: Sample): TemplateResult[] {
  const { isReadonly, palette } = plot.store;
  return legendOrder(sample, mostInLegend).map((index) => {
    const [look, name] = [sample.looks[index], className(sample, index)];
    if (!isReadonly && look >= 0) return chip(plot, look, name, () => startRenaming(plot, look));
    return html`<span class="chip">${classSymbol(look, colourOf(palette, look))}<span>${name}</span></span>`;
  });
}

/** The tools used most are in sight, as many as there is room for; the rest are in a menu. */
function tools(plot: PlotState): TemplateResult {
  const { store } = plot;
  const { scene, history, say } = store;
  const isDrawn = canDraw(store);
  const toolButton = (button: typeof iconButton) => (tool: Tool) =>
    button(tool, say(words.tools[tool]), () => plot.set({ tool: plot.tool === tool ? "point" : tool }), {
      isPressed: plot.tool === tool,
    });
  const inSight: Tool[] = isDrawn ? ["point", "brush", "erase"] : ["pan"];
  const inMenu: Tool[] = isDrawn ? ["brush", "pan"] : [];
  const removeClass = () => {
    const data = withoutSpareClass(store.scene.data, store.classIndex);
    store.classIndex = 1;
    store.edit({ ...store.scene, data });
  };
  const items = html`${inMenu.map(toolButton(menuItem))}
    ${menuItem("redo", say(words.redo), () => store.travel("redo"), { isOff: history.future.length === 0 })}
    ${isDrawn && !scene.view.versus && hasControl(scene.view, "classes") ? menuItem("rename", say(text("Rename the class")), () => startRenaming(plot, store.classIndex)) : ""}
    ${isDrawn && isSpareClass(scene.data, store.classIndex) ? menuItem("minus", say(text("Remove the empty class")), removeClass) : ""}
    ${isDrawn ? menuItem("clear", say(words.clear), () => store.clear(), { isOff: scene.data.y.length === 0 }) : ""}`;
  return html`<div class="tools" part="tools">
    ${[...new Set([...inSight, ...(plot.tool === "pan" ? [plot.tool] : [])])].map(toolButton(iconButton))}
    ${iconButton("undo", say(words.undo), () => store.travel("undo"), { isOff: history.past.length === 0 })}
    ${menu("", say(text("More tools")), glyph("more"), items)}
  </div>`;
}

export function toolbar(plot: PlotState, { scene, run }: Snapshot): TemplateResult | "" {
  const { store } = plot;
  const hasClasses = hasControl(scene.view, "classes");
  const hasTools = hasControl(scene.view, "tools") && !store.isReadonly;
  if (!hasClasses && !hasTools) return "";
  const classes = () =>
    canDraw(store) && !scene.view.versus ? chips(plot, scene) : legend(plot, run.sample);
  return html`<div class="toolbar" part="toolbar">${hasClasses ? html`<div class="chips" part="classes">${classes()}</div>` : ""}
    ${hasTools ? tools(plot) : ""}</div>`;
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
