import { html, type TemplateResult } from "lit";
import type { Snapshot } from "../run/snapshot.ts";
import type { Scene } from "../scene/scene.ts";
import type { Store } from "../store/store.ts";
import { chosenTab, type ViewEntry, viewsOf } from "../views/list.ts";
import type { Panels } from "./panels.ts";
import { status } from "./status.ts";
import { transport } from "./transport.ts";

const leastWidthForTwoColumns = 860;

/** Which views show, and where. */
export interface Arrangement {
  isFullPage: boolean;
  tabs: ViewEntry[];
  openTab?: ViewEntry;
  /** The tabs stand beside the plot. Under it, they stay shut until asked for, unless the scene names its views. */
  isBeside: boolean;
  shown: ViewEntry[];
}

export function arrange(scene: Scene, isFullPage: boolean, width: number): Arrangement {
  const offered = viewsOf(scene, isFullPage);
  const tabs = offered.filter(({ place }) => !place);
  const isBeside =
    offered.some(({ place }) => place === "main") && width >= leastWidthForTwoColumns && tabs.length > 0;
  const openTab = chosenTab(scene, isFullPage) ?? (isBeside ? tabs[0] : undefined);
  return {
    isFullPage,
    tabs,
    openTab,
    isBeside,
    shown: offered.filter((view) => view.place || view === openTab),
  };
}

function tabbed(
  store: Store,
  { tabs, openTab, isBeside }: Arrangement,
  content: unknown,
): TemplateResult | "" {
  if (tabs.length === 0) return "";
  const canShut = !isBeside && !store.scene.view.views;
  const choose = (tab: ViewEntry) => store.look({ tab: tab === openTab && canShut ? undefined : tab.id });
  const button = (tab: ViewEntry) =>
    html`<button aria-expanded=${tab === openTab} data-tab=${tab.id} @click=${() => choose(tab)}>${store.say(tab.title)}</button>`;
  return html`<div class="panel"><div class="tabs">${tabs.map(button)}</div>
    ${openTab ? html`<div class="content ${openTab.id}-content">${content}</div>` : ""}</div>`;
}

export function layout(
  store: Store,
  snapshot: Snapshot,
  arrangement: Arrangement,
  panels: Panels,
): TemplateResult {
  const at = (place: ViewEntry["place"]) =>
    arrangement.shown
      .filter((view) => view.place === place)
      .map(({ id }) => panels.named(id)?.template(snapshot));
  return html`<div class="layout ${arrangement.isBeside ? "beside" : ""}">
    <div class="main">${at("main")}${transport(store, snapshot)}${status(store, snapshot, arrangement.isFullPage)}</div>
    <div class="side">${tabbed(store, arrangement, at(undefined))}${at("under the tabs")}</div>
  </div>`;
}
