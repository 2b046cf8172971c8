import { html, nothing, type TemplateResult } from "lit-html";
import type { Study } from "../explain/study.ts";
import type { Palette } from "../plot/marks.ts";
import { planeKind } from "../plot/plane.ts";
import type { Figure } from "./figure.ts";
import { canDraw } from "./input/edits.ts";
import { onPlotFocus, onPlotKey } from "./input/keyboard.ts";
import type { PointerInput } from "./input/pointer.ts";
import { panel, tabsOf } from "./panel.ts";
import { status } from "./status.ts";
import { toolbar, zoomButtons } from "./toolbar.ts";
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

function plot(figure: Figure, study: Study, { pointer, palette, alt, clear }: Surroundings): TemplateResult {
  const { isReadonly, cursor, tool, say } = figure;
  const { sample } = study.session;
  const grip = tool === "pan" && !isReadonly ? "grab" : canDraw(figure) ? "draw" : "";
  return html`<div class="card">${toolbar(figure, sample, palette, clear)}<div class="stage ${planeKind(study)}">
    <canvas part="plot" data-view="plot" class="${grip} ${pointer.takesScrolling ? "captive" : ""}"
      role=${isReadonly ? "img" : "application"} tabindex=${isReadonly ? nothing : 0}
      aria-label=${alt ?? say(words.plot, sample.y.length)} aria-describedby=${isReadonly ? nothing : "keys"}
      @pointerdown=${pointer.down} @pointermove=${pointer.move} @pointerup=${pointer.up} @pointercancel=${pointer.up}
      @pointerleave=${pointer.leave} @touchstart=${pointer.touch} @wheel=${pointer.wheel} @contextmenu=${pointer.menu}
      @keydown=${(event: KeyboardEvent) => onPlotKey(figure, event)} @focus=${(event: FocusEvent) => onPlotFocus(figure, event)}
      @blur=${() => figure.set({ cursor: undefined })}></canvas>
    ${grip === "grab" ? zoomButtons(figure) : ""}
    <p id="keys" ?hidden=${!cursor}>${say(words.keys)}</p><p class="unseen" aria-live="polite">${figure.announcement}</p>
  </div></div>`;
}

export function layout(figure: Figure, study: Study, surroundings: Surroundings): TemplateResult {
  const { views } = study.scene.view;
  const hasPlot = views?.includes("plot") ?? true;
  const hasOptions = !figure.isReadonly && (views?.includes("options") ?? true);
  const isBeside = hasPlot && surroundings.width >= leastWidthForTwoColumns && tabsOf(figure).length > 0;
  return html`<div class="layout ${isBeside ? "beside" : ""}">
    <div class="main">${hasPlot ? plot(figure, study, surroundings) : ""}${transport(figure, study)}${status(figure, study)}</div>
    <div class="side">${panel(figure, study, isBeside)}${hasOptions ? figure.optionsPanel?.(figure, study) : ""}</div>
  </div>`;
}
