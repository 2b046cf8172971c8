import { html, type TemplateResult } from "lit";
import { paintInto, pixelAt } from "../../controls/pixels.ts";
import { unitCount, unitOutputs } from "../../engine/units.ts";
import { captioned } from "../../explain/caption.ts";
import { pointName, vector } from "../../explain/notation.ts";
import { circle, type Palette } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Store } from "../../store/store.ts";
import { wayOf } from "../arrow-keys.ts";
import { Turntable } from "../space/turning.ts";
import { type Drawing, type Panel, sideSize } from "../view.ts";
import { type LayerPicture, layerPicture } from "./picture.ts";
import * as words from "./words.ts";

export { default as styles } from "../space/style.css";

const reach = 26;

/** What the units make of the row that the reader points at, here or on the plot. */
function readingOf({ run: { sample }, frame, focusedRow: row, say }: Snapshot): string | undefined {
  const units = frame?.model.units;
  if (!units || row === undefined) return undefined;
  const { x, columns } = sample;
  const outputs = unitOutputs(units, x.subarray(row * columns, (row + 1) * columns), columns);
  return say(words.outputs, pointName(sample, row), vector(outputs, 8));
}

class LayerPanel implements Panel {
  readonly turntable: Turntable;
  /** As last painted. */
  picture?: LayerPicture;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    this.turntable = new Turntable(store);
  }

  template(snapshot: Snapshot): TemplateResult {
    const { scene, run, say } = snapshot;
    const count = unitCount(scene.options.units);
    const rows = run.sample.y.length;
    const label = say(words.layer, count);
    const canvas =
      count === 3
        ? this.turntable.template("layer", label)
        : html`<canvas data-view="layer" role="application" tabindex="0" aria-label="${label} ${say(words.rowKeys)}"
            @click=${this.#tap} @keydown=${(event: KeyboardEvent) => this.#press(event, rows)}
            @blur=${() => this.#store.set({ focusedRow: undefined })}></canvas>`;
    const reading = readingOf(snapshot) ?? label;
    return html`${canvas}<p class="hint"><span aria-live="polite">${reading}</span>${reading.endsWith("。") ? "" : " "}${say(words.onlyLast)}</p>`;
  }

  paint(root: HTMLElement, snapshot: Snapshot, palette: Palette): void {
    const pose = this.turntable.poseFor(snapshot);
    paintInto(root.querySelector("[data-view=layer]"), palette, (canvas) => {
      const picture = layerPicture(snapshot, canvas, pose);
      const focused = snapshot.focusedRow === undefined ? undefined : picture.pixelOf?.(snapshot.focusedRow);
      if (focused) picture.marks.push({ d: circle(focused, 11), stroke: palette.ink, width: 2 });
      this.picture = picture;
      return picture;
    });
  }

  readonly #tap = (event: MouseEvent): void => {
    this.#store.set({ focusedRow: this.picture?.rowNear?.(pixelAt(event, event), reach) });
  };

  #press(event: KeyboardEvent, rows: number): void {
    const [right, down] = wayOf(event) ?? [0, 0];
    const step = right - down;
    if (!step || !rows) return;
    event.preventDefault();
    const from = this.#store.focusedRow ?? (step > 0 ? -1 : 0);
    this.#store.set({ focusedRow: (from + step + rows) % rows });
  }
}

export const createPanel = (store: Store): Panel => new LayerPanel(store);

export const drawing: Drawing = {
  draw: (snapshot, canvas) => captioned(layerPicture(snapshot, { ...canvas, ...sideSize }), snapshot),
};
