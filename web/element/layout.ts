import { html, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { glyph } from "../controls/icons.ts";
import { menu } from "../controls/menu.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { type Scene, withView } from "../scene/scene.ts";
import { hasControl } from "../scene/shape.ts";
import type { Store } from "../store/store.ts";
import { canBeTab, chosenTab, mainViewName, type ViewEntry, viewNamed, viewsOf } from "../views/list.ts";
import type { Panels } from "./panels.ts";
import { errorAlone, status } from "./status.ts";
import { transport } from "./transport.ts";
import * as words from "./words.ts";

const leastWidthForTwoColumns = 860;
const leastWidthForFourTabs = 420;

/** Which views show, and where. */
export interface Arrangement {
  isFullPage: boolean;
  isPresented?: boolean;
  /** The tabs stand beside the plot. Under a tag's plot they stay shut until asked for, unless it names its views. */
  isBeside: boolean;
  /** The only view, where that is not the plot. It takes the plot's place, with no tabs. */
  alone?: ViewEntry;
  tabs: ViewEntry[];
  underMore: ViewEntry[];
  openTab?: ViewEntry;
  /** Those that are no tab. */
  placed: ViewEntry[];
  shown: ViewEntry[];
}

export function arrange(scene: Scene, isFullPage: boolean, width: number): Arrangement {
  const offered = viewsOf(scene, isFullPage);
  if (offered.length === 1 && canBeTab(offered[0]))
    return {
      isFullPage,
      isBeside: false,
      alone: offered[0],
      tabs: [],
      underMore: [],
      placed: [],
      shown: offered,
    };
  const hasPlot = offered.some(({ place }) => place === "main");
  const isBeside = hasPlot && width >= leastWidthForTwoColumns && offered.some(canBeTab);
  const hasRoomOverTabs = isBeside || offered.filter(canBeTab).length === 1;
  const all = offered.filter((view) => (hasRoomOverTabs ? !view.place : canBeTab(view)));
  const first = all.filter(({ isSecondary }) => !isSecondary || scene.view.views);
  const tabs = first.slice(0, width < leastWidthForFourTabs && all.length > 4 ? 3 : 4);
  const chosen = scene.view.tab || isBeside ? chosenTab(scene, isFullPage) : undefined;
  const isOpen = isBeside || isFullPage || scene.view.views;
  const openTab = all.find((view) => view === chosen) ?? (isOpen ? all[0] : undefined);
  const placed = offered.filter((view) => !all.includes(view));
  const underMore = all.filter((view) => !tabs.includes(view));
  return {
    isFullPage,
    isBeside,
    tabs,
    underMore,
    openTab,
    placed,
    shown: openTab ? [...placed, openTab] : placed,
  };
}

/** Before a class: the plot and the neuron alone, whichever views the scene names. */
export function arrangeToPresent(width: number, scene: Scene): Arrangement {
  const placed = viewsOf(withView(scene, { views: [mainViewName(scene), "neuron"] }), true).map((view) =>
    view.place ? view : (viewNamed(view.id) ?? view),
  );
  const isBeside = width >= leastWidthForTwoColumns;
  return { isFullPage: true, isPresented: true, isBeside, tabs: [], underMore: [], placed, shown: placed };
}

const viewBox = ({ id }: ViewEntry, content: unknown) =>
  html`<div class="content ${id}-content" part="view">${content}</div>`;

function tabbed(store: Store, arrangement: Arrangement, content: unknown): TemplateResult | "" {
  const { tabs, underMore, openTab, isBeside, isFullPage } = arrangement;
  const { say } = store;
  if (tabs.length === 0) return "";
  const canShut = !isBeside && !isFullPage && !store.scene.view.views;
  const choose = (tab: ViewEntry) => store.look({ tab: tab === openTab && canShut ? undefined : tab.id });
  const button = (className: string) => (tab: ViewEntry) =>
    html`<button class=${className} aria-expanded=${tab === openTab} data-tab=${tab.id} @click=${() => choose(tab)}>${say(tab.title)}</button>`;
  const inMore = underMore.find((tab) => tab === openTab);
  const face = html`${say(inMore?.title ?? words.more)}${glyph("down")}`;
  const more = menu(
    inMore ? "more chosen" : "more",
    say(inMore?.title ?? words.more),
    face,
    html`${underMore.map(button("item"))}<slot name="more"></slot>`,
  );
  return html`<div class="panel ${openTab ? "card" : ""}"><div class="tabs" part="tabs">${tabs.map(button("tab"))}${underMore.length > 0 ? more : ""}</div>
    ${openTab ? viewBox(openTab, content) : ""}</div>`;
}

export function layout(
  store: Store,
  snapshot: Snapshot,
  arrangement: Arrangement,
  panels: Panels,
): TemplateResult {
  const { placed, openTab, alone, isBeside, isFullPage } = arrangement;
  const template = (view?: ViewEntry) => view && panels.named(view.id)?.template(snapshot);
  const at = (place: ViewEntry["place"]) => placed.filter((view) => view.place === place);
  if (arrangement.isPresented)
    return html`<div class="layout full presented ${isBeside ? "wide" : ""}">
      <div class="main card">${at("main").map(template)}</div>
      <div class="card over">${at("over the tabs").map(template)}</div>
      <div class="account">${status(store, snapshot, false)}</div>${transport(store, snapshot)}
    </div>`;
  const { view } = snapshot.scene;
  const [hasPlayer, hasSentence] = [hasControl(view, "player"), hasControl(view, "sentence")];
  const hasToolbar = at("main").length > 0 && (hasControl(view, "classes") || hasControl(view, "tools"));
  const isBare = !hasPlayer && !hasSentence && !hasToolbar && arrangement.shown.length === 1;
  const looks = {
    beside: isBeside,
    // The page's own layout is for the whole lab; a shaped figure looks the same in an iframe as in a tag.
    full: isFullPage && !view.controls && !alone,
    shaped: !!view.controls || !!alone,
    alone: !!alone,
    bare: isBare,
    "has-settings": at("under the tabs").length > 0,
  };
  return html`<div class="layout ${classMap(looks)}">
    <div class="main ${isBare ? "" : "card"}" part="figure">
      ${alone ? viewBox(alone, template(alone)) : at("main").map(template)}${hasPlayer ? transport(store, snapshot) : ""}
      ${hasSentence ? status(store, snapshot, isFullPage) : errorAlone(store, snapshot)}
    </div>
    <div class="side">
      ${at("over the tabs").map((view) => html`<div class="card over">${template(view)}</div>`)}
      ${tabbed(store, arrangement, template(openTab))}${at("under the tabs").map(template)}
    </div>
  </div>`;
}
