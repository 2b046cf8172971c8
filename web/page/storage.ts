// The entries of My work in IndexedDB, laid out as docs/scene-format.md describes.
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import type { Origin } from "../scene/document.ts";
import type { Scene } from "../scene/scene.ts";
import { formatVersion, readScene } from "../scene/stored.ts";
import type { View } from "../scene/view.ts";

/** What the list shows of a piece of work, without loading its scene. */
export interface Entry {
  readonly id: string;
  readonly origin: Origin;
  readonly rows: number;
  readonly columns: number;
  /** Of the last change, in milliseconds since 1970. */
  readonly time: number;
  /** Its key in the earlier layout, by which a tab from that time finds it again. */
  readonly formerKey?: string;
}

/** The database copies a value in one task, so the numbers go in as parts of this many. */
const partLength = 65_536;
const store = createStore("perceptron-lab", "scenes");

export const entryKey = (id: string): string => `entry ${id}`;
export const sceneKey = (id: string): string => `scene ${id}`;
export const keysFrom = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
const partKeys = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** Not randomUUID(), which a page served over plain HTTP lacks. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Does all of the work or none of it. The work may await nothing but its own requests. */
export function transact<Result>(
  mode: Parameters<UseStore>[0],
  work: (records: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  return store(mode, async (records) => {
    const { transaction } = records;
    const attempt = work(records).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([attempt, promisifyRequest(transaction)]);
    return result;
  });
}

/** The latest first. */
export async function listEntries(): Promise<Entry[]> {
  const entries = await transact("readonly", (records) =>
    promisifyRequest<Entry[]>(records.getAll(keysFrom(entryKey("")))),
  );
  return entries.sort((a, b) => b.time - a.time);
}

/** The numbers as last written, which a change of options or view need not write again. */
let written: { id: string; x: Float64Array } | undefined;

/** Resolves to the number of entries. */
export async function writeEntry(entry: Entry, { data, options, view }: Scene): Promise<number> {
  const { id } = entry;
  const { x, ...rest } = data;
  const count = await transact("readwrite", async (records) => {
    const isPresent = await promisifyRequest(records.count(entryKey(id)));
    if (!isPresent || written?.id !== id || written.x !== x) {
      records.delete(partKeys(id));
      for (let at = 0; at < x.length; at += partLength)
        await promisifyRequest(records.put(x.slice(at, at + partLength), [id, at]));
    }
    records.put({ version: formatVersion, data: rest, options, view }, sceneKey(id));
    records.put(entry, entryKey(id));
    return promisifyRequest(records.count(keysFrom(entryKey(""))));
  });
  written = { id, x };
  return count;
}

/** Does nothing if the entry has been removed. */
export function writeView(id: string, view: View): Promise<void> {
  return transact("readwrite", async (records) => {
    const stored = await promisifyRequest(records.get(sceneKey(id)));
    if (stored) records.put({ ...stored, view }, sceneKey(id));
  });
}

/** Resolves to undefined if the entry has been removed. */
export async function readEntry(id: string): Promise<Scene | undefined> {
  const stored = await transact("readonly", async (records) => {
    const stored = await promisifyRequest(records.get(sceneKey(id)));
    if (!stored?.data?.y || stored.data.x) return stored;
    const x = new Float64Array(stored.data.y.length * stored.data.columns);
    for (let at = 0; at < x.length; at += partLength)
      x.set(await promisifyRequest(records.get([id, at])), at);
    return { ...stored, data: { ...stored.data, x } };
  });
  if (stored?.data?.x instanceof Blob) stored.data.x = new Float64Array(await stored.data.x.arrayBuffer());
  return stored && readScene(stored);
}

/** Resolves to the number of entries left. */
export function removeEntry(id: string): Promise<number> {
  return transact("readwrite", (records) => {
    for (const key of [entryKey(id), sceneKey(id), partKeys(id)]) records.delete(key);
    return promisifyRequest(records.count(keysFrom(entryKey(""))));
  });
}
