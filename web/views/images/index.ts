import { html } from "lit";
import { paintInto } from "../../controls/pixels.ts";
import { hasControl } from "../../scene/shape.ts";
import type { Store } from "../../store/store.ts";
import type { Drawing, Panel } from "../view.ts";
import { Pad } from "./pad.ts";
import { imagesPicture } from "./picture.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

export function createPanel(store: Store): Panel {
  const pad = new Pad(store);
  return {
    template(snapshot) {
      const { say, frame, scene } = snapshot;
      return html`<div class="images"><div>
        <canvas data-view="images" role="img" aria-label=${store.alt ?? say(words.described, frame?.wrong.length ?? 0)}></canvas>
        ${hasControl(scene.view, "tools") ? pad.template(snapshot) : ""}</div></div>`;
    },
    paint(root, snapshot, palette) {
      paintInto(root.querySelector("[data-view=images]"), palette, (canvas) =>
        imagesPicture(snapshot, canvas, 1),
      );
      pad.paint(root, snapshot, palette);
    },
  };
}

export const drawing: Drawing = { draw: (snapshot, canvas) => imagesPicture(snapshot, canvas, 3) };
