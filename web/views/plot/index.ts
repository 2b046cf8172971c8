import { html, nothing, type TemplateResult } from "lit";
import { paintInto } from "../../controls/pixels.ts";
import { captioned } from "../../explain/caption.ts";
import type { Palette } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { hasControl, isShown } from "../../scene/shape.ts";
import type { Store } from "../../store/store.ts";
import { canDragWeights, canEdit } from "../editing.ts";
import { isRushing } from "../rushing.ts";
import type { Drawing, Panel } from "../view.ts";
import { cursorMarks, readingOf } from "./cursor.ts";
import { canDraw } from "./edits.ts";
import { Glide } from "./glide.ts";
import { gripsOf } from "./hand-line.ts";
import { keysFor, onPlotFocus, onPlotKey } from "./keyboard.ts";
import { axisNames, placeAxisNames } from "./names.ts";
import { spokenNotes } from "./notes.ts";
import { comparisonsWanted } from "./overlays.ts";
import { plotPicture } from "./picture.ts";
import { type Plane, planeKind } from "./plane.ts";
import { PointerInput } from "./pointer.ts";
import { PlotState } from "./state.ts";
import { toolbar, zoomButtons } from "./toolbar.ts";
import { unitBar } from "./unit-bar.ts";
import { chosenUnit, movableLayer, unitGrips } from "./unit-edits.ts";
import { unitLines } from "./unit-lines.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

class PlotPanel extends PlotState implements Panel {
  readonly asks = comparisonsWanted;
  readonly #input = new PointerInput(this);
  readonly #glide = new Glide();

  template(snapshot: Snapshot): TemplateResult {
    const { store, cursor, isLineSelected } = this;
    const { say } = store;
    const { view } = snapshot.scene;
    const isEdited = canEdit(store);
    const isStill = !isEdited && !canDragWeights(store, snapshot);
    if (!isEdited || !hasControl(view, "tools")) this.tool = "point";
    const described = [say(words.plot, snapshot.run.sample.y.length), ...spokenNotes(snapshot)].join(" · ");
    const keys = keysFor(store, isLineSelected);
    const input = this.#input;
    return html`${toolbar(this, snapshot)}${unitBar(this, snapshot)}<div class="stage ${planeKind(snapshot)}">
      <canvas part="plot" data-view="plot" class="${this.#pointerLook} ${input.takesScrolling ? "captive" : ""}"
        role=${isStill ? "img" : "application"} tabindex=${isStill ? nothing : 0}
        aria-label=${store.alt ?? described} aria-describedby=${isStill ? nothing : "keys"}
        @pointerdown=${input.down} @pointermove=${input.move} @pointerup=${input.up} @pointercancel=${input.up}
        @pointerleave=${input.leave} @touchstart=${input.touch} @wheel=${input.wheel} @contextmenu=${input.menu}
        @keydown=${(event: KeyboardEvent) => onPlotKey(this, event)} @focus=${(event: FocusEvent) => onPlotFocus(this, event)}
        @blur=${() => this.set({ cursor: undefined, isLineSelected: false })}></canvas>
      <p class="reading" hidden></p>${axisNames(this, snapshot)}${this.tool === "pan" ? zoomButtons(this) : ""}
      <p id="keys" ?hidden=${!cursor && !isLineSelected}>${say(keys)}</p>
      <p class="unseen" aria-live="polite">${this.announcement}</p>
    </div>`;
  }

  paint(root: HTMLElement, snapshot: Snapshot, palette: Palette): void {
    const { player, isDragging } = this.store;
    const isMoving = isDragging || player.isPlaying || !(snapshot.run.result || snapshot.run.isByHand);
    const { phase } = player;
    const from = this.#glide.startOf(snapshot.frame, phase);
    const motion = { phase, from, isMoving, isRushing: isRushing(player), arrowScale: this.held?.arrowScale };
    paintInto(root.querySelector("[data-view=plot]"), palette, (canvas) => {
      const picture = plotPicture(snapshot, canvas, motion);
      const { plane, arrow, nameBoxes } = picture;
      this.plane = plane;
      this.#glide.note(picture.model && { model: picture.model, arrow });
      const layer = isShown(snapshot.scene.view, "line") ? movableLayer(this.store, snapshot) : undefined;
      if (layer) this.unit = chosenUnit(this, layer);
      this.unitLines = unitLines(plane, layer);
      this.grips = layer ? unitGrips(this, plane, layer) : gripsOf(this.store, snapshot, plane, arrow);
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
