import type { Origin } from "../scene/document.ts";
import type { Scene } from "../scene/scene.ts";
import type { View } from "../scene/view.ts";
import { takeInEarlierWork } from "./earlier-work.ts";
import { type Entry, listEntries, readEntry, removeEntry, writeEntry, writeView } from "./storage.ts";

/** Beyond this the page asks the visitor to remove some. It goes on saving, and drops nothing itself. */
export const mostEntries = 500;

type Change = { entry: Entry; scene: Scene } | { view: View } | "remove";

/** The list of saved work. Changes are stored in the background, and reading waits for them. */
export class MyWork {
  /** The number of entries, as last seen. */
  count = 0;
  /** The browser refused a change, which is tried again with the next one. */
  isFailing = false;
  readonly #onChange: () => void;
  /** By entry. A later change takes the place of one that is still waiting. */
  readonly #waiting = new Map<string, Change>();
  #stored: Promise<void>;

  /** `onChange` hears of a change to `count` or `isFailing`. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#stored = takeInEarlierWork().catch(() => this.#note(0, true));
  }

  /** The latest first. */
  async list(): Promise<Entry[]> {
    await this.#stored;
    const entries = await listEntries();
    this.#note(entries.length, this.isFailing);
    return entries;
  }

  /** Resolves to undefined if the entry has been removed. */
  async load(id: string): Promise<Scene | undefined> {
    await this.#stored;
    return readEntry(id);
  }

  save(id: string, origin: Origin, scene: Scene): void {
    const { y, columns } = scene.data;
    this.#change(id, { entry: { id, origin, rows: y.length, columns, time: Date.now() }, scene });
  }

  /** Looking is not a change, so the entry keeps its time. */
  saveView(id: string, view: View): void {
    const waiting = this.#waiting.get(id);
    if (waiting === "remove") return;
    this.#change(
      id,
      waiting && "scene" in waiting ? { ...waiting, scene: { ...waiting.scene, view } } : { view },
    );
  }

  remove(id: string): void {
    this.#change(id, "remove");
  }

  isWaiting(id: string): boolean {
    return this.#waiting.has(id);
  }

  #change(id: string, change: Change): void {
    this.#waiting.set(id, change);
    this.#stored = this.#stored.then(() => this.#storeWaiting());
  }

  async #storeWaiting(): Promise<void> {
    let isFailing = false;
    let count: number | undefined;
    for (const [id, change] of [...this.#waiting]) {
      try {
        if (change === "remove") count = await removeEntry(id);
        else if ("scene" in change) count = await writeEntry(change.entry, change.scene);
        else await writeView(id, change.view);
        if (this.#waiting.get(id) === change) this.#waiting.delete(id);
      } catch {
        isFailing = true;
      }
    }
    this.#note(count ?? this.count, isFailing);
  }

  #note(count: number, isFailing: boolean): void {
    if (count === this.count && isFailing === this.isFailing) return;
    this.count = count;
    this.isFailing = isFailing;
    this.#onChange();
  }
}
