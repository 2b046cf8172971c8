import { createStore, delMany, get, set } from "idb-keyval";
import type { Scene } from "../scene/scene.ts";
import { formatVersion } from "../scene/stored.ts";

const mostTabs = 12;
const store = createStore("perceptron-lab", "scenes");

// Each browser tab saves under a key of its own, so two tabs never overwrite each other's work.
const ownKey: string = history.state?.key ?? `own ${Date.now()} ${Math.random()}`;

/** Has the present history entry carry this tab's key over a reload. */
export const markEntry = (): void => history.replaceState({ key: ownKey }, "");

const latestKeys = async () => (await get<string[]>("latest", store)) ?? [];

/** The changes made to a link; without one, this tab's scene, or in a new tab the one last saved. */
export async function load(link: string): Promise<unknown> {
  if (link) return get(`link ${link}`, store);
  return (await get(ownKey, store)) ?? get((await latestKeys())[0] ?? ownKey, store);
}

export async function save(link: string, scene: Scene): Promise<void> {
  await set(link ? `link ${link}` : ownKey, { version: formatVersion, ...scene }, store);
  if (link) return;
  const keys = [...new Set([ownKey, ...(await latestKeys())])];
  await set("latest", keys.slice(0, mostTabs), store);
  await delMany(keys.slice(mostTabs), store);
}
