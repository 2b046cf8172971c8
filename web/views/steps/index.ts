import { html, type TemplateResult } from "lit";
import { tabs } from "../../element/words.ts";
import { stepsGrid } from "../../explain/tables.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { updatesOf } from "../../run/trace.ts";
import type { Store } from "../../store/store.ts";

// As in style.css.
const rowHeight = 30;
const mostInFlow = 48;
const windowRows = 14;
/** Browsers cap an element's height, so a longer run maps onto this much scrolling. */
const mostScroll = 2_000_000;

const countOf = ({ run, scene, frame }: Snapshot) =>
  1 +
  (scene.view.quiz
    ? ((frame?.isHidden ? frame.before : frame?.progress)?.updates ?? 0)
    : (run.head?.updates ?? 0));

/** The first row that can be at the top, when scrolled to the end. */
const lastTop = (scroller: Element, count: number) =>
  Math.max(1, count + 1 - Math.floor(scroller.clientHeight / rowHeight));
const travel = (scroller: Element) => Math.max(1, scroller.scrollHeight - scroller.clientHeight);

const followed = new WeakMap<Element, { update: number; scrollTop?: number }>();

/** Keeps the present step in sight when it changes, without scrolling the page. */
export function followStep(store: Store, snapshot: Snapshot, scroller: Element): void {
  const update = snapshot.frame?.at === undefined ? 0 : snapshot.frame.progress.updates;
  const count = countOf(snapshot);
  if (followed.get(scroller)?.update === update && store.firstStepShown < count) return;
  const visible = Math.floor(scroller.clientHeight / rowHeight) - 1;
  const top = count > mostInFlow ? store.firstStepShown : Math.ceil(scroller.scrollTop / rowHeight);
  const wanted = Math.max(0, Math.min(update, Math.max(top, update + 1 - visible)));
  if (count > mostInFlow) scroller.scrollTop = (wanted / lastTop(scroller, count)) * travel(scroller);
  else if (wanted !== top) scroller.scrollTop = wanted * rowHeight;
  followed.set(scroller, { update, scrollTop: scroller.scrollTop });
  if (wanted !== store.firstStepShown) store.set({ firstStepShown: wanted });
}

/** The books' table. Of a long run only the rows in sight exist. */
export function stepsTab(store: Store, snapshot: Snapshot): TemplateResult {
  const { run, frame, say } = snapshot;
  const count = countOf(snapshot);
  const isLong = count > mostInFlow;
  const from = isLong ? Math.min(store.firstStepShown, count - 1) : 0;
  const updates = updatesOf(run, from, isLong ? Math.min(windowRows, count - from) : count).filter(
    ({ update }) => update < count,
  );
  const [header, ...rows] = stepsGrid(snapshot, updates);
  const present = frame?.at === undefined ? -1 : frame.progress.updates;
  const onScroll = ({ target }: Event) => {
    const scroller = target as Element;
    // One pixel may stand for many rows, so a place set by followStep() is not read back.
    if (!isLong || followed.get(scroller)?.scrollTop === scroller.scrollTop) return;
    store.set({
      firstStepShown: Math.round((scroller.scrollTop / travel(scroller)) * lastTop(scroller, count)),
    });
  };
  const choose = (update: number) => {
    store.look({ pace: undefined });
    store.player.goTo(update);
  };
  const height = isLong ? `${Math.min(mostScroll, (count + 1) * rowHeight)}px` : "auto";
  return html`<div class="scroller steps" tabindex="0" role="group" aria-label=${say(tabs.steps)} @scroll=${onScroll}>
    <div .style=${`height:${height}`}><div class=${isLong ? "window" : ""}><table>
      <thead><tr>${header.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
      <tbody>${rows.map((cells, index) => {
        const { update } = updates[index];
        return html`<tr aria-current=${update === present} @click=${() => choose(update)}>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
      })}</tbody>
    </table></div></div></div>`;
}
