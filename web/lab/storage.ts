import { createStore, delMany, get, set } from "idb-keyval";
import { inSlices, type Work } from "../engine/slices.ts";
import type { Scene } from "../scene/scene.ts";
import { formatVersion } from "../scene/stored.ts";

const mostTabs = 12;
const mostCellsInline = 50_000;
const store = createStore("perceptron-lab", "scenes");

// Each browser tab saves under a key of its own, so two tabs never overwrite each other's work.
const ownKey: string = history.state?.key ?? `own ${Date.now()} ${Math.random()}`;

/** Has the present history entry carry this tab's key over a reload. */
export const markEntry = (): void => history.replaceState({ key: ownKey }, "");

const keysIn = async (list: string) => (await get<string[]>(list, store)) ?? [];

const blobs = new WeakMap<Float64Array, Blob>();

function* toBlob(values: Float64Array): Work<Blob> {
  const parts: Blob[] = [];
  for (let at = 0; at < values.length; at += mostCellsInline) {
    parts.push(new Blob([values.slice(at, at + mostCellsInline)]));
    yield;
  }
  return new Blob(parts);
}

/** The database copies an array in one long task, so a large one goes in as a blob made in slices. */
async function write(key: string, scene: Scene): Promise<void> {
  const { x } = scene.data;
  if (x.length > mostCellsInline && !blobs.has(x)) blobs.set(x, await inSlices(toBlob(x)));
  await set(key, { version: formatVersion, ...scene, data: { ...scene.data, x: blobs.get(x) ?? x } }, store);
}

async function read(key: string): Promise<unknown> {
  const stored = await get(key, store);
  if (stored?.data?.x instanceof Blob) stored.data.x = new Float64Array(await stored.data.x.arrayBuffer());
  return stored;
}

/** This tab's changes to a link; without one, its own scene, or in a new tab the one last saved. */
export async function load(link: string): Promise<unknown> {
  const own = await read(ownKey + link);
  return own ?? (link ? undefined : read((await keysIn("latest"))[0] ?? ownKey));
}

async function writeAndPrune(link: string, scene: Scene): Promise<void> {
  await write(ownKey + link, scene);
  const list = link ? "links" : "latest";
  const keys = [...new Set([ownKey + link, ...(await keysIn(list))])];
  await set(list, keys.slice(0, mostTabs), store);
  await delMany(keys.slice(mostTabs), store);
}

let lastSave: Promise<void> = Promise.resolve();

/** One after another, so that a slow save cannot land on top of a later one. */
export function save(link: string, scene: Scene): Promise<void> {
  const next = () => writeAndPrune(link, scene);
  lastSave = lastSave.then(next, next);
  return lastSave;
}

export const loadDrawing = (): Promise<unknown> => read("drawing");
export const saveDrawing = (scene: Scene): Promise<void> => write("drawing", scene);
