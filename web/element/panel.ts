import { html, type TemplateResult } from "lit";
import type { Snapshot } from "../run/snapshot.ts";
import { measurementsOf } from "../run/trace.ts";
import { type Tab, tabNames } from "../scene/view.ts";
import type { Store } from "../store/store.ts";
import { classesTab } from "../views/classes/index.ts";
import { compareTab } from "../views/compare/index.ts";
import { dualTab } from "../views/dual/index.ts";
import { pairsTab } from "../views/pairs/index.ts";
import { errorsByUpdate } from "../views/plot/words.ts";
import { stepsTab } from "../views/steps/index.ts";
import { weightsTab } from "../views/weights/index.ts";
import { fitsAPlane } from "../views/weights/picture.ts";
import * as words from "./words.ts";

function curvesTab(_: Store, { run, say }: Snapshot): TemplateResult {
  const errors = measurementsOf(run)?.map((measurement) => measurement.errors) ?? [];
  const summary = errors.filter(
    (_, index) => index % Math.ceil(errors.length / 12) === 0 || index === errors.length - 1,
  );
  return html`<canvas data-view="curves" role="img" aria-label="${say(errorsByUpdate)}: ${summary.join(", ")}"></canvas>`;
}

const contents: Record<Tab, (store: Store, snapshot: Snapshot) => unknown> = {
  steps: stepsTab,
  weights: weightsTab,
  curves: curvesTab,
  dual: dualTab,
  points: (store, snapshot) => store.pointsTab?.(store, snapshot),
  compare: compareTab,
  classes: classesTab,
  pairs: pairsTab,
};

/** The tabs that the scene names, or else all that have something to show. */
export function tabsOf({ scene: { data, view }, pointsTab }: Store): Tab[] {
  const hasMatrix = data.classes.length > 2 || view.testRows || view.testShare || view.testFileRows;
  const named = view.views?.filter((name): name is Tab => tabNames.includes(name as Tab));
  return (named ?? tabNames.filter((tab) => tab !== "classes" || hasMatrix)).filter(
    (tab) => (tab !== "pairs" || data.columns > 2) && (tab !== "points" || pointsTab),
  );
}

/** Under the plot, the panel stays shut until asked for, unless the scene names its views. */
export function panel(store: Store, snapshot: Snapshot, isBeside: boolean): TemplateResult | "" {
  const { view } = snapshot.scene;
  const tabs = tabsOf(store);
  if (tabs.length === 0) return "";
  const open = tabs.find((tab) => tab === view.tab) ?? (isBeside || view.views ? tabs[0] : undefined);
  const choose = (tab: Tab) =>
    store.look({ tab: tab === open && !isBeside && !view.views ? undefined : tab });
  const { frame, scene } = snapshot;
  const isKept = frame?.isEnd && /pocket|averaged/.test(`${scene.options.rule}`);
  const showsTheLoop = open === "dual" || (open === "weights" && frame && fitsAPlane(snapshot, frame));
  const isOfTheLoop = showsTheLoop && (frame?.isBest || isKept);
  const button = (tab: Tab) =>
    html`<button aria-expanded=${tab === open} data-tab=${tab} @click=${() => choose(tab)}>${store.say(words.tabs[tab])}</button>`;
  return html`<div class="panel"><div class="tabs">${tabs.map(button)}</div>
    ${open ? html`<div class="content ${open}-content" tabindex=${open === "weights" || open === "curves" ? 0 : -1}>${isOfTheLoop ? html`<p class="hint">${store.say(words.loopsOwn)}</p>` : ""}${contents[open](store, snapshot)}</div>` : ""}</div>`;
}
