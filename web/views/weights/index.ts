import { html, type TemplateResult } from "lit";
import { paintToFit, pixelAt } from "../../controls/pixels.ts";
import { hint } from "../../controls/widgets.ts";
import { chunk } from "../../engine/convert.ts";
import { areCompatible } from "../../engine/job.ts";
import { startRows } from "../../engine/options.ts";
import { loopsOwnNote } from "../../explain/loops-own.ts";
import { vector } from "../../explain/notation.ts";
import { withShownBias } from "../../explain/start.ts";
import type { Palette } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { withOptions } from "../../scene/scene.ts";
import { markChosen } from "../../scene/settings.ts";
import type { Store } from "../../store/store.ts";
import { text } from "../../text/text.ts";
import { canEdit } from "../editing.ts";
import { type Drawing, type Panel, sideSize } from "../view.ts";
import { fitsAPlane, type WeightSpace, weightQuestions, weightsPicture } from "./picture.ts";

const usualHeight = 360;
const dragStart = text("Each line is one point's condition on the weights. Drag the start.");

class WeightsPanel implements Panel {
  readonly asks = weightQuestions;
  /** As last painted. */
  space?: WeightSpace;
  readonly #store: Store;
  #drag?: object;

  constructor(store: Store) {
    this.#store = store;
  }

  template(snapshot: Snapshot): TemplateResult {
    const { frame, say } = snapshot;
    const isSpace = frame && fitsAPlane(snapshot, frame);
    const keepTouch = { passive: false, handleEvent: (event: Event) => this.#drag && event.preventDefault() };
    return html`${isSpace ? hint(loopsOwnNote(snapshot)) : ""}
      <canvas data-view="weights" role="img" tabindex="0" aria-label="${say(text("Weights"))} ${vector(chunk(frame?.weights ?? new Float64Array(), snapshot.run.sample.outputs).flatMap((row) => withShownBias(snapshot.scene, row)))}"
        @pointerdown=${this.#grab} @pointermove=${(event: PointerEvent) => this.#move(snapshot, event)}
        @pointerup=${this.#drop} @pointercancel=${this.#drop} @touchstart=${keepTouch}></canvas>
      ${isSpace && canEdit(this.#store) ? hint(say(dragStart)) : ""}`;
  }

  paint(root: HTMLElement, snapshot: Snapshot, palette: Palette): void {
    paintToFit(root.querySelector("[data-view=weights]"), palette, usualHeight, (canvas) => {
      const held = this.#store.isDragging ? this.space?.viewport : undefined;
      const picture = weightsPicture(snapshot, canvas, held);
      this.space = picture.space ?? (held && this.space);
      return picture;
    });
  }

  readonly #grab = (event: PointerEvent): void => {
    const [x, y] = pixelAt(event, event);
    const start = this.space?.start;
    if (!start || !canEdit(this.#store) || Math.hypot(start[0] - x, start[1] - y) > 20) return;
    if (event.isTrusted) (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    this.#drag = {};
    this.#store.set({ isDragging: true });
  };

  #move({ frame }: Snapshot, event: PointerEvent): void {
    if (!this.#drag || !this.space || !frame) return;
    const { scene } = this.#store;
    const { viewport } = this.space;
    const step = 10 ** -Math.ceil(Math.log10(viewport.scale[0] / 4));
    const rounded = (value: number) => Number((Math.round(value / step) * step).toPrecision(12)) + 0;
    const shown = scene.options.start
      ? withShownBias(scene, startRows(scene.options.start)[0])
      : [...frame.step.weights].fill(0);
    shown.splice(0, 2, ...viewport.toData(pixelAt(event, event)).map(rounded));
    const values = withShownBias(scene, shown);
    const next = withOptions(scene, { start: { weights: values.slice(0, -1), bias: values.at(-1) } });
    if (areCompatible(next.options, 2)) this.#store.edit(markChosen(next, "start"), this.#drag);
  }

  readonly #drop = (): void => {
    if (this.#drag) this.#store.set({ isDragging: false });
    this.#drag = undefined;
  };
}

export const createPanel = (store: Store): Panel => new WeightsPanel(store);

export const drawing: Drawing = {
  asks: weightQuestions,
  draw: (snapshot, canvas) => weightsPicture(snapshot, { ...canvas, ...sideSize }),
};
