import { html, type TemplateResult } from "lit-html";
import { areCompatible } from "../../engine/job.ts";
import { startRows } from "../../engine/options.ts";
import { vector } from "../../explain/notation.ts";
import type { Study } from "../../explain/study.ts";
import { withOptions } from "../../scene/scene.ts";
import { markChosen } from "../../scene/settings.ts";
import type { Figure } from "../figure.ts";
import { pixelAt } from "../input/pointer.ts";
import * as words from "../words.ts";

const drags = new WeakMap<Figure, object>();

function grab(figure: Figure, event: PointerEvent): void {
  const [x, y] = pixelAt(event, event);
  const start = figure.weightSpace?.start;
  if (!start || figure.isReadonly || Math.hypot(start[0] - x, start[1] - y) > 20) return;
  if (event.isTrusted) (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  drags.set(figure, {});
  figure.set({ isDragging: true });
}

function drag(figure: Figure, { moment }: Study, event: PointerEvent): void {
  const { scene, weightSpace } = figure;
  const gesture = drags.get(figure);
  if (!gesture || !weightSpace || !moment) return;
  const { viewport } = weightSpace;
  const step = 10 ** -Math.ceil(Math.log10(viewport.scale[0] / 4));
  const values = scene.options.start ? startRows(scene.options.start)[0] : [...moment.step.weights].fill(0);
  values.splice(
    0,
    2,
    ...viewport
      .toData(pixelAt(event, event))
      .map((value) => Number((Math.round(value / step) * step).toPrecision(12)) + 0),
  );
  const next = withOptions(scene, { start: { weights: values.slice(0, -1), bias: values.at(-1) } });
  if (areCompatible(next.options, 2)) figure.edit(markChosen(next, "start"), gesture);
}

export function weightsTab(figure: Figure, study: Study): TemplateResult {
  const { moment, say } = study;
  const drop = () => drags.delete(figure) && figure.set({ isDragging: false });
  const keepTouch = {
    passive: false,
    handleEvent: (event: Event) => drags.has(figure) && event.preventDefault(),
  };

  return html`<canvas data-view="weights" role="img" aria-label="${say(words.tabs.weights)} ${vector(moment?.weights ?? [])}"
    @pointerdown=${(event: PointerEvent) => grab(figure, event)} @pointermove=${(event: PointerEvent) => drag(figure, study, event)}
    @pointerup=${drop} @pointercancel=${drop} @touchstart=${keepTouch}></canvas>
    ${figure.weightSpace && !figure.isReadonly ? html`<p class="hint">${say(words.dragStart)}</p>` : ""}`;
}
