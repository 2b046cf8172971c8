import { html, type TemplateResult } from "lit";
import { gridPicture, mostPicturedRows } from "../../marks/grid.ts";
import type { Question } from "../../run/question.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { type Update, updatesFrom, wrongAfter } from "../../run/trace.ts";
import type { Store } from "../../store/store.ts";
import type { Drawing, Panel } from "../view.ts";
import { stepsGrid } from "./grid.ts";
import { stepsTable } from "./table.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

// As in style.css.
const rowHeight = 28;
const mostInFlow = 48;
/** Browsers cap an element's height, so a longer run maps onto this much scrolling. */
const mostScroll = 2_000_000;

/** The start and each update, as far as a quiz has shown them. */
function countOf({ run, scene, frame }: Snapshot): number {
  const shown = frame?.isHidden ? frame.before : frame?.progress;
  return 1 + ((scene.view.quiz ? shown : run.head)?.updates ?? 0);
}

/** The first row that can be at the top, when scrolled to the end. */
const lastTop = (scroller: Element, count: number) =>
  Math.max(1, count + 1 - Math.floor(scroller.clientHeight / rowHeight));
const travel = (scroller: Element) => Math.max(1, scroller.scrollHeight - scroller.clientHeight);

/** The books' table. Of a long run only the rows in sight exist. */
class StepsPanel implements Panel {
  readonly #store: Store;
  #firstShown = 0;
  /** The room that the table had when it was last drawn. */
  #room = { width: 440, height: 420 };
  #followed?: { scroller: Element; update: number; scrollTop: number };

  constructor(store: Store) {
    this.#store = store;
  }

  readonly asks = (snapshot: Snapshot) => (snapshot.run.isByHand ? [] : this.#rowsInSight(snapshot));

  template(snapshot: Snapshot): TemplateResult {
    const { run, say, answer } = snapshot;
    if (run.isByHand) return html`<p class="hint no-steps">${say(words.byHand)}</p>`;
    const count = countOf(snapshot);
    const isLong = count > mostInFlow;
    const [rows, counts] = this.#rowsInSight(snapshot);
    const lines = {
      updates: (answer(rows) ?? []).filter(({ update }) => update < count),
      wrong: answer(counts) ?? new Map(),
    };
    const table = stepsTable(snapshot, lines, this.#room.width, this.#store.palette, (update) =>
      this.#choose(update),
    );
    const heightIfLong = (height: number) => (isLong ? `height:${height}px` : "");
    return html`<div class="scroller steps" tabindex="0" role="group" aria-label=${say(words.title)}
      @scroll=${({ target }: Event) => isLong && this.#onScroll(target as Element, count)}>
      <div .style=${heightIfLong(Math.min(mostScroll, (count + 1) * rowHeight))}>
        <div class=${isLong ? "window" : ""} .style=${heightIfLong(this.#room.height)}>${table}</div></div></div>`;
  }

  /** Keeps the present step in sight when it changes, without scrolling the page. */
  paint(root: HTMLElement, snapshot: Snapshot): void {
    const scroller = root.querySelector<HTMLElement>(".steps");
    if (!scroller) return;
    this.#measure(scroller);
    const update = snapshot.frame?.at === undefined ? 0 : snapshot.frame.progress.updates;
    const count = countOf(snapshot);
    if (this.#followed?.scroller === scroller && this.#followed.update === update && this.#firstShown < count)
      return;
    const visible = Math.floor(scroller.clientHeight / rowHeight) - 1;
    const top = count > mostInFlow ? this.#firstShown : Math.ceil(scroller.scrollTop / rowHeight);
    const wanted = Math.max(0, Math.min(update, Math.max(top, update + 1 - visible)));
    if (count > mostInFlow) scroller.scrollTop = (wanted / lastTop(scroller, count)) * travel(scroller);
    else if (wanted !== top) scroller.scrollTop = wanted * rowHeight;
    this.#followed = { scroller, update, scrollTop: scroller.scrollTop };
    this.#showFrom(wanted);
  }

  #measure({ offsetWidth: width, offsetHeight: height }: HTMLElement): void {
    if (width === this.#room.width && height === this.#room.height) return;
    this.#room = { width, height };
    this.#store.redraw();
  }

  #rowsInSight(snapshot: Snapshot): [Question<Update[]>, Question<Map<number, number>>] {
    const count = countOf(snapshot);
    const [from, most] =
      count <= mostInFlow
        ? [0, count]
        : [Math.min(this.#firstShown, count - 1), Math.ceil(this.#room.height / rowHeight)];
    return [
      updatesFrom("steps in sight", from, most),
      wrongAfter("wrong in sight", from, most, snapshot.run),
    ];
  }

  #onScroll(scroller: Element, count: number): void {
    // One pixel may stand for many rows, so a place set by paint() is not read back.
    if (this.#followed?.scrollTop === scroller.scrollTop) return;
    this.#showFrom(Math.round((scroller.scrollTop / travel(scroller)) * lastTop(scroller, count)));
  }

  #showFrom(update: number): void {
    if (update !== this.#firstShown) this.#store.redraw();
    this.#firstShown = update;
  }

  #choose(update: number): void {
    this.#store.look({ pace: undefined });
    this.#store.player.goTo(update);
  }
}

export const createPanel = (store: Store): Panel => new StepsPanel(store);

const picturedSteps = updatesFrom("pictured steps", 0, mostPicturedRows);
const picturedCounts = ({ run }: Snapshot) => wrongAfter("pictured wrong", 0, mostPicturedRows, run);

export const drawing: Drawing = {
  asks: (snapshot) => [picturedSteps, picturedCounts(snapshot)],
  draw(snapshot, canvas) {
    const [updates = [], wrong] = [snapshot.answer(picturedSteps), snapshot.answer(picturedCounts(snapshot))];
    return gridPicture([stepsGrid(snapshot, updates, undefined, wrong)], canvas);
  },
};
