import { html, type TemplateResult } from "lit";
import { gridPicture, mostPicturedRows } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { updatesFrom } from "../../run/trace.ts";
import type { Store } from "../../store/store.ts";
import { text } from "../../text/text.ts";
import type { Drawing, Panel } from "../view.ts";
import { stepsGrid } from "./grid.ts";

export { default as styles } from "./style.css";

// As in style.css.
const rowHeight = 30;
const mostInFlow = 48;
const windowRows = 14;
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
  #followed?: { scroller: Element; update: number; scrollTop: number };

  constructor(store: Store) {
    this.#store = store;
  }

  readonly asks = (snapshot: Snapshot) => [this.#rowsInSight(snapshot)];

  template(snapshot: Snapshot): TemplateResult {
    const { frame, say, answer } = snapshot;
    const count = countOf(snapshot);
    const isLong = count > mostInFlow;
    const updates = (answer(this.#rowsInSight(snapshot)) ?? []).filter(({ update }) => update < count);
    const [header, ...rows] = stepsGrid(snapshot, updates);
    const present = frame?.at === undefined ? -1 : frame.progress.updates;
    const row = (cells: string[], index: number) => {
      const { update } = updates[index];
      return html`<tr aria-current=${update === present} @click=${() => this.#choose(update)}>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
    };
    const height = isLong ? `${Math.min(mostScroll, (count + 1) * rowHeight)}px` : "auto";
    return html`<div class="scroller steps" tabindex="0" role="group" aria-label=${say(text("Steps"))}
      @scroll=${({ target }: Event) => isLong && this.#onScroll(target as Element, count)}>
      <div .style=${`height:${height}`}><div class=${isLong ? "window" : ""}><table>
        <thead><tr>${header.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
        <tbody>${rows.map(row)}</tbody>
      </table></div></div></div>`;
  }

  /** Keeps the present step in sight when it changes, without scrolling the page. */
  paint(root: HTMLElement, snapshot: Snapshot): void {
    const scroller = root.querySelector(".steps") as Element;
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

  #rowsInSight(snapshot: Snapshot) {
    const count = countOf(snapshot);
    if (count <= mostInFlow) return updatesFrom("steps in sight", 0, count);
    return updatesFrom("steps in sight", Math.min(this.#firstShown, count - 1), windowRows);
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

export const drawing: Drawing = {
  asks: () => [picturedSteps],
  draw: (snapshot, canvas) =>
    gridPicture([stepsGrid(snapshot, snapshot.answer(picturedSteps) ?? [])], canvas),
};
