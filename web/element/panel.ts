import { html, type TemplateResult } from "lit-html";
import type { Study } from "../explain/study.ts";
import { fitsAPlane } from "../plot/weights.ts";
import { errorsByUpdate } from "../plot/words.ts";
import { measurementsOf } from "../run/trace.ts";
import { type Tab, tabNames } from "../scene/view.ts";
import type { Figure } from "./figure.ts";
import { classesTab } from "./tabs/classes.ts";
import { compareTab } from "./tabs/compare.ts";
import { dualTab } from "./tabs/dual.ts";
import { pairsTab } from "./tabs/pairs.ts";
import { stepsTab } from "./tabs/steps.ts";
import { weightsTab } from "./tabs/weights.ts";
import * as words from "./words.ts";

function curvesTab(_: Figure, { session, say }: Study): TemplateResult {
  const errors = measurementsOf(session)?.map((measurement) => measurement.errors) ?? [];
  const summary = errors.filter(
    (_, index) => index % Math.ceil(errors.length / 12) === 0 || index === errors.length - 1,
  );
  return html`<canvas data-view="curves" role="img" aria-label="${say(errorsByUpdate)}: ${summary.join(", ")}"></canvas>`;
}

const contents: Record<Tab, (figure: Figure, study: Study) => unknown> = {
  steps: stepsTab,
  weights: weightsTab,
  curves: curvesTab,
  dual: dualTab,
  points: (figure, study) => figure.pointsTab?.(figure, study),
  compare: compareTab,
  classes: classesTab,
  pairs: pairsTab,
};

/** The tabs that the scene names, or else all that have something to show. */
export function tabsOf({ scene: { data, view }, pointsTab }: Figure): Tab[] {
  const hasMatrix = data.classes.length > 2 || view.testRows || view.testShare || view.testFileRows;
  const named = view.views?.filter((name): name is Tab => tabNames.includes(name as Tab));
  return (named ?? tabNames.filter((tab) => tab !== "classes" || hasMatrix)).filter(
    (tab) => (tab !== "pairs" || data.columns > 2) && (tab !== "points" || pointsTab),
  );
}

/** Under the plot, the panel stays shut until asked for, unless the scene names its views. */
export function panel(figure: Figure, study: Study, isBeside: boolean): TemplateResult | "" {
  const { view } = study.scene;
  const tabs = tabsOf(figure);
  if (tabs.length === 0) return "";
  const open = tabs.find((tab) => tab === view.tab) ?? (isBeside || view.views ? tabs[0] : undefined);
  const choose = (tab: Tab) =>
    figure.look({ tab: tab === open && !isBeside && !view.views ? undefined : tab });
  const { moment, scene } = study;
  const isKept = moment?.isEnd && /pocket|averaged/.test(`${scene.options.rule}`);
  const showsTheLoop = open === "dual" || (open === "weights" && moment && fitsAPlane(study, moment));
  const isOfTheLoop = showsTheLoop && (moment?.isBest || isKept);
  const button = (tab: Tab) =>
    html`<button aria-expanded=${tab === open} data-tab=${tab} @click=${() => choose(tab)}>${figure.say(words.tabs[tab])}</button>`;
  return html`<div class="panel"><div class="tabs">${tabs.map(button)}</div>
    ${open ? html`<div class="content ${open}-content" tabindex=${open === "weights" || open === "curves" ? 0 : -1}>${isOfTheLoop ? html`<p class="hint">${figure.say(words.loopsOwn)}</p>` : ""}${contents[open](figure, study)}</div>` : ""}</div>`;
}
