// Takes the scenes that were saved by tab, before there was a list, into My work.
import { promisifyRequest } from "idb-keyval";
import type { Origin } from "../scene/document.ts";
import type { Scene } from "../scene/scene.ts";
import { type Entry, entryKey, keysFrom, newId, sceneKey, transact } from "./storage.ts";

/** "own", the time at which the tab was opened, a random number, and the text of a link if one was open. */
const tabKey = /^own (\d+) /;
const linkAtEnd = /1\.[\w-]{20,}$/;

/** As it was stored: unchecked, and with a blob for a large `x`. */
type Stored = Partial<Scene>;

function originOf(key: string, { data, view }: Stored): Origin {
  if (linkAtEnd.test(key)) return { kind: "link" };
  if (view?.example) return { kind: "example", name: view.example };
  return { kind: data?.names ? "file" : "drawing" };
}

const isRepeatOf = (scene: Stored, other: Stored) =>
  [scene, other].every(({ data }) => data?.x instanceof Float64Array) &&
  JSON.stringify(scene) === JSON.stringify(other);

/** Moves each record whole, in one transaction, so that tabs which start together take it in once. */
export function takeInEarlierWork(): Promise<void> {
  return transact("readwrite", async (records) => {
    const read = (key: string) => promisifyRequest(records.get(key));
    const keys = (await promisifyRequest(records.getAllKeys(keysFrom("own ")))) as string[];
    const scenes = new Map<string, Stored>();
    for (const key of keys) scenes.set(key, await read(key));
    const drawing: Stored | undefined = await read("drawing");
    if (drawing && ![...scenes.values()].some((scene) => isRepeatOf(drawing, scene)))
      scenes.set("drawing", drawing);

    // No time of saving was kept. The scene that a new tab would have shown stays the latest.
    const [latest] = (await read("latest")) ?? [];
    const now = Date.now();
    for (const [key, scene] of scenes) {
      const entry: Entry = {
        id: newId(),
        origin: originOf(key, scene),
        rows: scene.data?.y?.length ?? 0,
        columns: scene.data?.columns ?? 0,
        time: key === latest ? now : Number(tabKey.exec(key)?.[1] ?? now - 1),
        formerKey: key,
      };
      records.put(entry, entryKey(entry.id));
      records.put(scene, sceneKey(entry.id));
    }
    for (const key of [...keys, "drawing", "latest", "links"]) records.delete(key);
  });
}

/** The entry that holds what this tab showed, if the tab was last loaded under the earlier layout. */
export const earlierEntryOfTab = (entries: Entry[], link: string): Entry | undefined =>
  entries.find(({ formerKey }) => formerKey === `${history.state?.key}${link}`);
