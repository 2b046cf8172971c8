// Classes and axes are renamed where their names stand.
import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { inputOf } from "../../controls/widgets.ts";
import { columnNames } from "../../explain/notation.ts";
import type { Box } from "../../marks/viewport.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { renameClass, renameColumn } from "../../scene/rename.ts";
import { text } from "../../text/text.ts";
import { canEdit } from "../editing.ts";
import type { Plane } from "./plane.ts";
import type { PlotState } from "./state.ts";

export const rename = text("Rename {0}");
const mostLetters = 40;

function takeFocus(input?: Element): void {
  // The field is not in the page until this render is over.
  queueMicrotask(() => {
    (input as HTMLInputElement | undefined)?.focus({ preventScroll: true });
    (input as HTMLInputElement | undefined)?.select();
  });
}

/** Enter or leaving the field takes the new name, and Escape keeps the old. `opener` finds what gets the focus back. */
export function nameField(plot: PlotState, name: string, opener: string): TemplateResult {
  const { store, renaming } = plot;
  const finish = (event: Event) => {
    const typed = inputOf(event).value.trim();
    if (plot.renaming === renaming) plot.set({ renaming: undefined });
    if (!renaming || !typed || typed === name) return;
    const { scene } = store;
    store.attempt(() =>
      store.edit(
        renaming.of === "class"
          ? renameClass(scene, renaming.index, typed)
          : renameColumn(scene, columnNames(scene), renaming.index, typed),
      ),
    );
  };
  const onKey = (event: KeyboardEvent) => {
    // An input method's Enter only ends its word.
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    if (event.key === "Escape") inputOf(event).value = name;
    (inputOf(event).getRootNode() as ShadowRoot).querySelector<HTMLElement>(opener)?.focus();
  };
  return html`<input type="text" class="name" aria-label=${store.say(rename, name)} maxlength=${mostLetters} autocomplete="off"
    .value=${name} @blur=${finish} @keydown=${onKey} ${ref(takeFocus)}>`;
}

/** Buttons that lie unseen over the axes' names. placeAxisNames() puts them there once the plot is painted. */
export function axisNames(plot: PlotState, { scene }: Snapshot): TemplateResult[] {
  const { store, renaming } = plot;
  const names = columnNames(scene);
  if (!canEdit(store) || scene.data.columns > 2) return [];
  return names.map((name, index) => {
    const begin = () => plot.set({ renaming: { of: "column", index } });
    const label = store.say(rename, name);
    return html`<div class="axis-name ${index ? "up" : "across"}">
      <button aria-label=${label} title=${label} @click=${begin}></button>
      ${renaming?.of === "column" && renaming.index === index ? nameField(plot, name, `.axis-name.${index ? "up" : "across"} button`) : ""}</div>`;
  });
}

export function placeAxisNames(root: HTMLElement, boxes: Box[], { viewport }: Plane): void {
  root.querySelectorAll<HTMLElement>(".axis-name").forEach((element, index) => {
    const [left, top, right, bottom] = boxes[index] ?? viewport.box;
    const place = boxes[index]
      ? `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`
      : "display:none";
    if (element.dataset.place !== place) element.style.cssText = element.dataset.place = place;
  });
}
