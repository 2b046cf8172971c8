import { html, type TemplateResult } from "lit";
import { paintToFit } from "../../controls/pixels.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { measurements, mistakeBound, mistakesByEpoch } from "../../run/trace.ts";
import { type Drawing, type Panel, sideSize } from "../view.ts";
import { curvesPicture } from "./picture.ts";
import * as words from "./words.ts";

const asks = () => [measurements, mistakesByEpoch, mistakeBound];

function template({ answer, say }: Snapshot): TemplateResult {
  const errors = answer(measurements)?.map((measurement) => measurement.errors) ?? [];
  const summary = errors.filter(
    (_, index) => index % Math.ceil(errors.length / 12) === 0 || index === errors.length - 1,
  );
  return html`<canvas data-view="curves" role="img" tabindex="0" aria-label="${say(words.errorsByUpdate)}: ${summary.join(", ")}"></canvas>`;
}

export const createPanel = (): Panel => ({
  asks,
  template,
  paint: (root, snapshot, palette) =>
    paintToFit(root.querySelector("[data-view=curves]"), palette, sideSize.height, (canvas) =>
      curvesPicture(snapshot, canvas),
    ),
});

export const drawing: Drawing = {
  asks,
  draw: (snapshot, canvas) => curvesPicture(snapshot, { ...canvas, ...sideSize }),
};
