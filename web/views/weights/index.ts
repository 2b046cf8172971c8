import { html, type TemplateResult } from "lit";
import * as words from "../../element/words.ts";
import { areCompatible } from "../../engine/job.ts";
import { startRows } from "../../engine/options.ts";
import { vector } from "../../explain/notation.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { withOptions } from "../../scene/scene.ts";
import { markChosen } from "../../scene/settings.ts";
import type { Store } from "../../store/store.ts";
import { pixelAt } from "../plot/pointer.ts";

const drags = new WeakMap<Store, object>();

function grab(store: Store, event: PointerEvent): void {
  const [x, y] = pixelAt(event, event);
  const start = store.weightSpace?.start;
  if (!start || store.isReadonly || Math.hypot(start[0] - x, start[1] - y) > 20) return;
  if (event.isTrusted) (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  drags.set(store, {});
  store.set({ isDragging: true });
}

function drag(store: Store, { frame }: Snapshot, event: PointerEvent): void {
  const { scene, weightSpace } = store;
  const gesture = drags.get(store);
  if (!gesture || !weightSpace || !frame) return;
  const { viewport } = weightSpace;
  const step = 10 ** -Math.ceil(Math.log10(viewport.scale[0] / 4));
  const values = scene.options.start ? startRows(scene.options.start)[0] : [...frame.step.weights].fill(0);
  values.splice(
    0,
    2,
    ...viewport
      .toData(pixelAt(event, event))
      .map((value) => Number((Math.round(value / step) * step).toPrecision(12)) + 0),
  );
  const next = withOptions(scene, { start: { weights: values.slice(0, -1), bias: values.at(-1) } });
  if (areCompatible(next.options, 2)) store.edit(markChosen(next, "start"), gesture);
}

export function weightsTab(store: Store, snapshot: Snapshot): TemplateResult {
  const { frame, say } = snapshot;
  const drop = () => drags.delete(store) && store.set({ isDragging: false });
  const keepTouch = {
    passive: false,
    handleEvent: (event: Event) => drags.has(store) && event.preventDefault(),
  };

  return html`<canvas data-view="weights" role="img" aria-label="${say(words.tabs.weights)} ${vector(frame?.weights ?? [])}"
    @pointerdown=${(event: PointerEvent) => grab(store, event)} @pointermove=${(event: PointerEvent) => drag(store, snapshot, event)}
    @pointerup=${drop} @pointercancel=${drop} @touchstart=${keepTouch}></canvas>
    ${store.weightSpace && !store.isReadonly ? html`<p class="hint">${say(words.dragStart)}</p>` : ""}`;
}
