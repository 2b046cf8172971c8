import { html } from "lit";
import type { Origin } from "../scene/document.ts";
import type { PresetName } from "../scene/presets.ts";
import { type Store, withSwitchesOf } from "../store/store.ts";
import { LabError } from "../text/text.ts";
import { Dialog } from "./dialog.ts";
import { mostEntries } from "./my-work.ts";
import type { Entry } from "./storage.ts";
import type { Visit } from "./visit.ts";
import * as words from "./words.ts";

function titleOf({ say }: Store, { kind, name }: Origin): string {
  if (kind === "file" && name) return name;
  if (kind === "example" && name && Object.hasOwn(words.presets, name))
    return say(words.fromExample, words.presets[name as PresetName]);
  return say(words.origins[kind]);
}

export function openMyWork(store: Store, { work, autosave }: Visit): void {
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
      const scene = await work.load(id);
      if (!scene) throw new LabError(words.removedElsewhere);
      if (signal.aborted) return;
      const isDraft = autosave.entry.isDraft && autosave.entry.id === id;
      if (!isDraft) store.open(withSwitchesOf(scene, store.scene.view), { origin, entryId: id });
      dialog.close();
    });
  const remove = (entry: Entry, { detail: clicks }: MouseEvent) => {
    if (entry === toRemove && clicks < 2) {
      work.remove(entry.id);
      refresh();
    } else {
      toRemove = entry;
      dialog.redraw();
    }
  };
  const item = (entry: Entry) => html`<li data-id=${entry.id}>
    <button class="quiet entry" aria-current=${entry.id === autosave.entry.id} @click=${() => open(entry)}>
      <b>${titleOf(store, entry.origin)}</b>
      <small>${say(words.entrySize, entry.rows, entry.columns)} · <time>${times.format(entry.time)}</time></small></button>
    <button class=${entry === toRemove ? "remove error" : "remove quiet"} @click=${(event: MouseEvent) => remove(entry, event)}>
      ${say(entry === toRemove ? words.removeForGood : words.remove)}</button></li>`;

  const dialog: Dialog = new Dialog(
    store,
    words.myWork,
    () =>
      entries &&
      html`<p><small>${say(words.aboutMyWork, entries.length, mostEntries)}</small></p>
        ${entries.length > 0 ? html`<ul class="entries">${entries.map(item)}</ul>` : html`<p class="note">${say(words.noWork)}</p>`}`,
  );
  dialog.open();
  refresh();
}
