import { html, type TemplateResult } from "lit";
import { checkbox } from "../../controls/widgets.ts";
import { gridPicture, mostPicturedRows } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { ranks } from "../../run/tasks.ts";
import { updatesFrom, wrongAfter } from "../../run/trace.ts";
import { visitsFrom } from "../../run/visits.ts";
import { hasControl } from "../../scene/shape.ts";
import type { Store } from "../../store/store.ts";
import { isRushing } from "../rushing.ts";
import type { Drawing, Panel } from "../view.ts";
import { stepsGrid } from "./grid.ts";
import { isByVisit, type Listing, type Span } from "./listing.ts";
import { updateListing } from "./table.ts";
import { examGrid } from "./visit-columns.ts";
import { VisitListing } from "./visit-table.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

const mostInFlow = 48;
/** While the run rushes, the rows are set once in so many milliseconds. */
const rushingInterval = 100;
/** Browsers cap an element's height, so a longer run maps onto this much scrolling. */
const mostScroll = 2_000_000;

/** The first row that can be at the top, when scrolled to the end. */
const lastTop = (scroller: Element, count: number, rowHeight: number) =>
  Math.max(1, count + 1 - Math.floor(scroller.clientHeight / rowHeight));
const travel = (scroller: Element) => Math.max(1, scroller.scrollHeight - scroller.clientHeight);

/** The books' table, with a row for each of the player's steps. Of a long run only the rows in sight exist. */
class StepsPanel implements Panel {
  readonly #store: Store;
  readonly #visits = new VisitListing();
  #firstShown = 0;
  /** The room that the table had when it was last drawn. */
  #room = { width: 440, height: 420 };
  /** Dropped whenever the rows are asked for again. */
  #drawn?: { at: number; template: TemplateResult };
  #followed?: { scroller: Element; place: string; scrollTop: number };

  constructor(store: Store) {
    this.#store = store;
  }

  readonly asks = (snapshot: Snapshot) => {
    const rushes = isRushing(this.#store.player);
    const now = performance.now();
    if (rushes && this.#drawn && now - this.#drawn.at < rushingInterval) return [];
    this.#drawn = undefined;
    if (snapshot.run.isByHand) return [];
    const questions = this.#listing(snapshot).asks(snapshot, this.#span(snapshot));
    // Slow answers would come after their rows had gone by, and take their time from the frames.
    return questions.filter(({ rank }) => !rushes || rank === ranks.shown);
  };

  template(snapshot: Snapshot): TemplateResult {
    this.#drawn ??= { at: performance.now(), template: this.#table(snapshot) };
    return this.#drawn.template;
  }

  #table(snapshot: Snapshot): TemplateResult {
    const { run, say } = snapshot;
    if (run.isByHand) return html`<p class="hint no-steps">${say(words.byHand)}</p>`;
    const { palette, player } = this.#store;
    const listing = this.#listing(snapshot);
    const count = listing.count(snapshot);
    const isLong = count > mostInFlow;
    const choose = (step: number) => player.moveTo(step);
    const table = listing.table(snapshot, this.#span(snapshot), { width: this.#room.width, palette, choose });
    const setPace = (isOn: boolean) => player.setPace(isOn, snapshot.frame?.progress);
    const { rowHeight } = listing;
    const heightIfLong = (height: number) => (isLong ? `height:${height}px` : "");
    return html`<div class="scroller steps" tabindex="0" role="group" aria-label=${say(words.title)}
      @scroll=${({ target }: Event) => isLong && this.#onScroll(target as Element, count, rowHeight)}>
      <div .style=${heightIfLong(Math.min(mostScroll, (count + 1) * rowHeight))}>
        <div class=${isLong ? "window" : ""} .style=${heightIfLong(this.#room.height)}>${table}</div></div></div>
      ${hasControl(snapshot.scene.view, "tools") ? html`<label class="every-visit">${checkbox(isByVisit(snapshot), setPace)}${say(words.everyVisit)}</label>` : ""}`;
  }

  /** Keeps the present step in sight when it changes, without scrolling the page. */
  paint(root: HTMLElement, snapshot: Snapshot): void {
    const scroller = root.querySelector<HTMLElement>(".steps");
    if (!scroller) return;
    this.#measure(scroller);
    const listing = this.#listing(snapshot);
    const { rowHeight } = listing;
    const step = snapshot.frame?.at ?? 0;
    const count = listing.count(snapshot);
    const place = [step, isByVisit(snapshot), rowHeight, this.#room.height].join();
    if (this.#followed?.scroller === scroller && this.#followed.place === place && this.#firstShown < count)
      return;
    const visible = Math.floor(scroller.clientHeight / rowHeight) - 1;
    const top = count > mostInFlow ? this.#firstShown : Math.ceil(scroller.scrollTop / rowHeight);
    const wanted = Math.max(0, Math.min(step, Math.max(top, step + 1 - visible)));
    if (count > mostInFlow)
      scroller.scrollTop = (wanted / lastTop(scroller, count, rowHeight)) * travel(scroller);
    else if (wanted !== top) scroller.scrollTop = wanted * rowHeight;
    this.#followed = { scroller, place, scrollTop: scroller.scrollTop };
    this.#showFrom(wanted);
  }

  #listing(snapshot: Snapshot): Listing {
    return isByVisit(snapshot) ? this.#visits : updateListing;
  }

  #measure({ offsetWidth: width, offsetHeight: height }: HTMLElement): void {
    if (width === this.#room.width && height === this.#room.height) return;
    this.#room = { width, height };
    this.#store.redraw();
  }

  #span(snapshot: Snapshot): Span {
    const listing = this.#listing(snapshot);
    const count = listing.count(snapshot);
    if (count <= mostInFlow) return { from: 0, most: count };
    return {
      from: Math.min(this.#firstShown, count - 1),
      most: Math.ceil(this.#room.height / listing.rowHeight),
    };
  }

  #onScroll(scroller: Element, count: number, rowHeight: number): void {
    // One pixel may stand for many rows, so a place set by paint() is not read back.
    if (this.#followed?.scrollTop === scroller.scrollTop) return;
    this.#showFrom(Math.round((scroller.scrollTop / travel(scroller)) * lastTop(scroller, count, rowHeight)));
  }

  #showFrom(step: number): void {
    if (step !== this.#firstShown) this.#store.redraw();
    this.#firstShown = step;
  }
}

export const createPanel = (store: Store): Panel => new StepsPanel(store);

const picturedSteps = updatesFrom("pictured steps", 0, mostPicturedRows);
const picturedVisits = visitsFrom("pictured visits", 0, mostPicturedRows);
const picturedCounts = ({ run }: Snapshot) => wrongAfter("pictured wrong", 0, mostPicturedRows, run);

export const drawing: Drawing = {
  asks: (snapshot) => (isByVisit(snapshot) ? [picturedVisits] : [picturedSteps, picturedCounts(snapshot)]),
  draw(snapshot, canvas) {
    if (isByVisit(snapshot))
      return gridPicture([examGrid(snapshot, snapshot.answer(picturedVisits) ?? [])], canvas);
    const [updates = [], wrong] = [snapshot.answer(picturedSteps), snapshot.answer(picturedCounts(snapshot))];
    return gridPicture([stepsGrid(snapshot, updates, undefined, wrong)], canvas);
  },
};
