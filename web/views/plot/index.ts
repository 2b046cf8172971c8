import { html, nothing, type TemplateResult } from "lit";
import { paintInto } from "../../controls/pixels.ts";
import { captioned } from "../../explain/caption.ts";
import type { Palette } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Store } from "../../store/store.ts";
import type { Drawing, Panel } from "../view.ts";
import { cursorMarks, readingOf } from "./cursor.ts";
import { canDraw } from "./edits.ts";
import { gripsOf } from "./hand-line.ts";
import { cursorKeys, lineKeys, onPlotFocus, onPlotKey } from "./keyboard.ts";
import { axisNames, placeAxisNames } from "./names.ts";
import { comparisonsWanted } from "./overlays.ts";
import { plotPicture } from "./picture.ts";
import { type Plane, planeKind } from "./plane.ts";
import { PointerInput } from "./pointer.ts";
import { PlotState } from "./state.ts";
import { toolbar, zoomButtons } from "./toolbar.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

class PlotPanel extends PlotState implements Panel {
  readonly asks = comparisonsWanted;
  readonly #input = new PointerInput(this);

  template(snapshot: Snapshot): TemplateResult {
    const { store, cursor, isLineSelected } = this;
    const { isReadonly, say } = store;
    const input = this.#input;
    return html`${toolbar(this, snapshot)}<div class="stage ${planeKind(snapshot)}">
      <canvas part="plot" data-view="plot" class="${this.#pointerLook} ${input.takesScrolling ? "captive" : ""}"
        role=${isReadonly ? "img" : "application"} tabindex=${isReadonly ? nothing : 0}
        aria-label=${store.alt ?? say(words.plot, snapshot.run.sample.y.length)} aria-describedby=${isReadonly ? nothing : "keys"}
        @pointerdown=${input.down} @pointermove=${input.move} @pointerup=${input.up} @pointercancel=${input.up}
        @pointerleave=${input.leave} @touchstart=${input.touch} @wheel=${input.wheel} @contextmenu=${input.menu}
        @keydown=${(event: KeyboardEvent) => onPlotKey(this, event)} @focus=${(event: FocusEvent) => onPlotFocus(this, event)}
        @blur=${() => this.set({ cursor: undefined, isLineSelected: false })}></canvas>
      <p class="reading" hidden></p>${axisNames(this, snapshot)}${this.tool === "pan" && !isReadonly ? zoomButtons(this) : ""}
      <p id="keys" ?hidden=${!cursor}>${say(isLineSelected ? lineKeys : cursorKeys)}</p>
      <p class="unseen" aria-live="polite">${this.announcement}</p>
    </div>`;
  }

  paint(root: HTMLElement, snapshot: Snapshot, palette: Palette): void {
    const { player, isDragging } = this.store;
    const isMoving = isDragging || player.isPlaying || !(snapshot.run.result || snapshot.run.isByHand);
    const motion = { phase: player.phase, isMoving, arrowScale: this.held?.arrowScale };
    paintInto(root.querySelector("[data-view=plot]"), palette, (canvas) => {
      const picture = plotPicture(snapshot, canvas, motion);
      const { plane, arrow, nameBoxes } = picture;
      this.plane = plane;
      this.grips = gripsOf(this.store, snapshot, plane, arrow);
      picture.marks.push(...cursorMarks(this, palette));
      placeAxisNames(root, nameBoxes, plane);
      this.#showReading(root.querySelector(".reading") as HTMLElement, snapshot, plane);
      return picture;
    });
  }

  get #pointerLook(): string {
    const { store, tool, hovered, held } = this;
    if (held) return "grabbing";
    if (store.isReadonly) return "";
    if (tool === "pan" || (tool === "point" && hovered && (hovered !== "point" || canDraw(store))))
      return "grab";
    return canDraw(store) ? "draw" : "";
  }

  /** It stands above its place, and slides along with it so as never to cross the plot's sides. */
  #showReading(element: HTMLElement, snapshot: Snapshot, plane: Plane): void {
    const reading = readingOf(this, snapshot, plane);
    element.hidden = !reading;
    if (!reading) return;
    const [x, y] = reading.at;
    element.textContent = reading.said;
    element.style.cssText = `left:${x}px;top:${y < 60 ? y + 20 : y - 46}px;translate:${(-100 * x) / plane.viewport.box[2]}%`;
  }
}

export const createPanel = (store: Store): Panel => new PlotPanel(store);

export const drawing: Drawing = {
  asks: comparisonsWanted,
  draw: (snapshot, canvas) => captioned(plotPicture(snapshot, canvas), snapshot),
};
