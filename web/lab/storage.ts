import { createStore, delMany, get, set } from "idb-keyval";
import type { Scene } from "../scene/scene.ts";
import { formatVersion } from "../scene/stored.ts";

const mostTabs = 12;
const store = createStore("perceptron-lab", "scenes");

// Each browser tab saves under a key of its own, so two tabs never overwrite each other's work.
const ownKey: string = history.state?.key ?? `own ${Date.now()} ${Math.random()}`;

/** Has the present history entry carry this tab's key over a reload. */
export const markEntry = (): void => history.replaceState({ key: ownKey }, "");

const keysIn = async (list: string) => (await get<string[]>(list, store)) ?? [];
const stored = (scene: Scene) => ({ version: formatVersion, ...scene });

/** This tab's changes to a link; without one, its own scene, or in a new tab the one last saved. */
export async function load(link: string): Promise<unknown> {
  const own = await get(ownKey + link, store);
  return own ?? (link ? undefined : get((await keysIn("latest"))[0] ?? ownKey, store));
}

export async function save(link: string, scene: Scene): Promise<void> {
  await set(ownKey + link, stored(scene), store);
  const list = link ? "links" : "latest";
  const keys = [...new Set([ownKey + link, ...(await keysIn(list))])];
  await set(list, keys.slice(0, mostTabs), store);
  await delMany(keys.slice(mostTabs), store);
}

export const loadDrawing = (): Promise<unknown> => get("drawing", store);
export const saveDrawing = (scene: Scene): Promise<void> => set("drawing", stored(scene), store);
