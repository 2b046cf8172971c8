import { html, nothing, type TemplateResult } from "lit";
import { paintInto } from "../../controls/pixels.ts";
import { captioned } from "../../explain/caption.ts";
import type { Palette } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Store } from "../../store/store.ts";
import type { Drawing, Panel } from "../view.ts";
import { cursorMarks } from "./cursor.ts";
import { canDraw } from "./edits.ts";
import { onPlotFocus, onPlotKey } from "./keyboard.ts";
import { comparisonsWanted } from "./overlays.ts";
import { plotPicture } from "./picture.ts";
import { planeKind } from "./plane.ts";
import { PointerInput } from "./pointer.ts";
import { PlotState } from "./state.ts";
import { toolbar, zoomButtons } from "./toolbar.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

class PlotPanel extends PlotState implements Panel {
  readonly asks = comparisonsWanted;
  readonly #input = new PointerInput(this);

  template(snapshot: Snapshot): TemplateResult {
    const { store, cursor, tool } = this;
    const { isReadonly, say } = store;
    const { sample } = snapshot.run;
    const input = this.#input;
    const grip = tool === "pan" && !isReadonly ? "grab" : canDraw(store) ? "draw" : "";
    return html`${toolbar(this, sample, store.palette)}<div class="stage ${planeKind(snapshot)}">
      <canvas part="plot" data-view="plot" class="${grip} ${input.takesScrolling ? "captive" : ""}"
        role=${isReadonly ? "img" : "application"} tabindex=${isReadonly ? nothing : 0}
        aria-label=${store.alt ?? say(words.plot, sample.y.length)} aria-describedby=${isReadonly ? nothing : "keys"}
        @pointerdown=${input.down} @pointermove=${input.move} @pointerup=${input.up} @pointercancel=${input.up}
        @pointerleave=${input.leave} @touchstart=${input.touch} @wheel=${input.wheel} @contextmenu=${input.menu}
        @keydown=${(event: KeyboardEvent) => onPlotKey(this, event)} @focus=${(event: FocusEvent) => onPlotFocus(this, event)}
        @blur=${() => this.set({ cursor: undefined })}></canvas>
      ${grip === "grab" ? zoomButtons(this) : ""}
      <p id="keys" ?hidden=${!cursor}>${say(words.keys)}</p><p class="unseen" aria-live="polite">${this.announcement}</p>
    </div>`;
  }

  paint(root: HTMLElement, snapshot: Snapshot, palette: Palette): void {
    const { player, isDragging } = this.store;
    const motion = { phase: player.phase, isMoving: isDragging || player.isPlaying || !snapshot.run.result };
    paintInto(root.querySelector("[data-view=plot]"), palette, (canvas) => {
      const picture = plotPicture(snapshot, canvas, motion);
      this.plane = picture.plane;
      picture.marks.push(...cursorMarks(this, snapshot, picture.plane, palette));
      return picture;
    });
  }
}

export const createPanel = (store: Store): Panel => new PlotPanel(store);

export const drawing: Drawing = {
  asks: comparisonsWanted,
  draw: (snapshot, canvas) => captioned(plotPicture(snapshot, canvas), snapshot),
};
