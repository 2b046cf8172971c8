import { html, nothing, type TemplateResult } from "lit";
import type { Palette } from "../marks/marks.ts";
import type { Snapshot } from "../run/snapshot.ts";
import type { Store } from "../store/store.ts";
import { canDraw } from "../views/plot/edits.ts";
import { onPlotFocus, onPlotKey } from "../views/plot/keyboard.ts";
import { planeKind } from "../views/plot/plane.ts";
import type { PointerInput } from "../views/plot/pointer.ts";
import { toolbar, zoomButtons } from "../views/plot/toolbar.ts";
import { panel, tabsOf } from "./panel.ts";
import { status } from "./status.ts";
import { transport } from "./transport.ts";
import * as words from "./words.ts";

const leastWidthForTwoColumns = 860;

export interface Surroundings {
  pointer: PointerInput;
  palette: Palette;
  width: number;
  alt: string | null;
  clear: () => void;
}

function plot(
  store: Store,
  snapshot: Snapshot,
  { pointer, palette, alt, clear }: Surroundings,
): TemplateResult {
  const { isReadonly, cursor, tool, say } = store;
  const { sample } = snapshot.run;
  const grip = tool === "pan" && !isReadonly ? "grab" : canDraw(store) ? "draw" : "";
  return html`<div class="card">${toolbar(store, sample, palette, clear)}<div class="stage ${planeKind(snapshot)}">
    <canvas part="plot" data-view="plot" class="${grip} ${pointer.takesScrolling ? "captive" : ""}"
      role=${isReadonly ? "img" : "application"} tabindex=${isReadonly ? nothing : 0}
      aria-label=${alt ?? say(words.plot, sample.y.length)} aria-describedby=${isReadonly ? nothing : "keys"}
      @pointerdown=${pointer.down} @pointermove=${pointer.move} @pointerup=${pointer.up} @pointercancel=${pointer.up}
      @pointerleave=${pointer.leave} @touchstart=${pointer.touch} @wheel=${pointer.wheel} @contextmenu=${pointer.menu}
      @keydown=${(event: KeyboardEvent) => onPlotKey(store, event)} @focus=${(event: FocusEvent) => onPlotFocus(store, event)}
      @blur=${() => store.set({ cursor: undefined })}></canvas>
    ${grip === "grab" ? zoomButtons(store) : ""}
    <p id="keys" ?hidden=${!cursor}>${say(words.keys)}</p><p class="unseen" aria-live="polite">${store.announcement}</p>
  </div></div>`;
}

export function layout(store: Store, snapshot: Snapshot, surroundings: Surroundings): TemplateResult {
  const { views } = snapshot.scene.view;
  const hasPlot = views?.includes("plot") ?? true;
  const hasOptions = !store.isReadonly && (views?.includes("options") ?? true);
  const isBeside = hasPlot && surroundings.width >= leastWidthForTwoColumns && tabsOf(store).length > 0;
  return html`<div class="layout ${isBeside ? "beside" : ""}">
    <div class="main">${hasPlot ? plot(store, snapshot, surroundings) : ""}${transport(store, snapshot)}${status(store, snapshot)}</div>
    <div class="side">${panel(store, snapshot, isBeside)}${hasOptions ? store.optionsPanel?.(store, snapshot) : ""}</div>
  </div>`;
}
