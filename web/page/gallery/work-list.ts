import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { withTranslatedNames } from "../../scene/example-names.ts";
import { type Store, withSwitchesOf } from "../../store/store.ts";
import { LabError } from "../../text/text.ts";
import type { Dialog } from "../dialog.ts";
import { mostEntries } from "../my-work.ts";
import type { Entry } from "../storage.ts";
import { workTitle } from "../titles.ts";
import type { Visit } from "../visit.ts";
import * as words from "../words.ts";
import type { Thumbnails } from "./thumbnails.ts";

/** More numbers than this take too long to read from the database for a thumbnail's sake. */
const mostPicturedCells = 2_000_000;

/** My work, as a part of the gallery. `refresh` reads the list. */
export function workList(store: Store, { work, autosave }: Visit, dialog: Dialog, thumbnails: Thumbnails) {
  const { say } = store;
  const times = new Intl.DateTimeFormat(store.language, { dateStyle: "medium", timeStyle: "short" });
  let entries: Entry[] | undefined;
  /** Removing cannot be undone, so it takes a second press, which a double click is not. */
  let toRemove: Entry | undefined;

  const refresh = () =>
    dialog.run(async () => {
      entries = await work.list();
    });
  const open = ({ id, origin }: Entry) =>
    dialog.run(async (signal) => {
      const saved = await work.load(id);
      if (!saved) throw new LabError(words.removedElsewhere);
      if (signal.aborted) return;
      const scene = withTranslatedNames(saved, say, origin.kind === "example");
      const isDraft = autosave.entry.isDraft && autosave.entry.id === id;
      if (!isDraft) store.open(withSwitchesOf(scene, store.scene.view), { origin, entryId: id });
      dialog.close();
    });
  const heading = () => dialog.element.querySelector<HTMLElement>(".work h3");
  const focus = () => heading()?.focus();
  const remove = (entry: Entry, { detail: clicks }: MouseEvent) => {
    if (entry === toRemove && clicks < 2) {
      work.remove(entry.id);
      heading()?.focus({ preventScroll: true });
      refresh();
    } else {
      toRemove = entry;
      dialog.redraw();
    }
  };
  const load = async ({ id, rows, columns }: Entry) =>
    rows * columns > mostPicturedCells ? undefined : work.load(id);
  const item = (entry: Entry) => html`<li data-id=${entry.id}>
    <button class="quiet entry" aria-current=${entry.id === autosave.entry.id} @click=${() => open(entry)}>
      ${thumbnails.of(() => load(entry))}<b>${workTitle(say, entry.origin)}</b>
      <small>${say(words.entrySize, entry.rows, entry.columns)}<br><time>${times.format(entry.time)}</time></small></button>
    <button class=${entry === toRemove ? "remove error" : "remove quiet"} @click=${(event: MouseEvent) => remove(entry, event)}>
      ${say(entry === toRemove ? words.removeForGood : words.remove)}</button></li>`;
  const list = (all: Entry[]) =>
    all.length === 0
      ? html`<p><small>${say(words.noWork)}</small></p>`
      : html`<ul class="entries">${repeat(all, ({ id }) => id, item)}</ul>
        <p><small>${say(words.aboutMyWork, all.length, mostEntries)}</small></p>`;
  const template = () =>
    html`<section class="work"><h3 tabindex="-1">${say(words.myWork)}</h3>${entries && list(entries)}</section>`;
  return { template, refresh, focus };
}
