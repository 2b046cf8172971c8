import { html, type TemplateResult } from "lit";
import { paintInto, pixelAt } from "../../controls/pixels.ts";
import { select } from "../../controls/widgets.ts";
import { captioned } from "../../explain/caption.ts";
import { columnNames } from "../../explain/notation.ts";
import { score } from "../../explain/words.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Store } from "../../store/store.ts";
import { sliceColumns } from "../plot/plane.ts";
import { type Drawing, type Panel, sideSize } from "../view.ts";
import { pairColumns, pairsPicture } from "./picture.ts";
import * as words from "./words.ts";

function template(store: Store, snapshot: Snapshot): TemplateResult {
  const { scene, say } = snapshot;
  const [across = 0, up = 0] = sliceColumns(snapshot)?.map((column) => column + 1) ?? [];
  // Many classes open on a slice, so there the score has to be asked for.
  const scoreAxes = snapshot.run.sample.trainedClasses > 2 ? [1, 1] : undefined;
  const columns = columnNames(scene).map((name, column) => [String(column + 1), name]);
  const choose = (x: number, y: number) =>
    store.look({ axes: x && x !== y ? [x, y] : scoreAxes, range: undefined });
  const tap = (event: MouseEvent) => {
    const shown = pairColumns(snapshot);
    const side = (event.currentTarget as HTMLElement).clientWidth / shown.length;
    const [x, y] = pixelAt(event, event).map(
      (at) => shown[Math.min(shown.length - 1, Math.floor(at / side))] + 1,
    );
    choose(x, y);
  };
  const chooseAcross = (x: string) => choose(+x, up && up !== +x ? up : x === "1" ? 2 : 1);
  const others = columns.filter(([column]) => +column !== across);
  return html`<div class="actions">
    <label>${say(words.across)} ${select(say(words.across), [["0", say(score)], ...columns], String(across), chooseAcross)}</label>
    ${across ? html`<label>${say(words.up)} ${select(say(words.up), others, String(up), (y) => choose(across, +y))}</label>` : ""}
    </div><canvas data-view="pairs" role="img" aria-label=${say(words.axesTitle)} @click=${tap}></canvas>`;
}

export { default as styles } from "./style.css";

export const createPanel = (store: Store): Panel => ({
  template: (snapshot) => template(store, snapshot),
  paint: (root, snapshot, palette) =>
    paintInto(root.querySelector("[data-view=pairs]"), palette, (canvas) => pairsPicture(snapshot, canvas)),
});

export const drawing: Drawing = {
  draw: (snapshot, canvas) => captioned(pairsPicture(snapshot, { ...canvas, ...sideSize }), snapshot, false),
};
