// Which rows of a scene train, and which test.
import { allRows } from "./dataset.ts";
import { shuffled } from "./random.ts";
import type { Scene } from "./scene.ts";
import type { View } from "./view.ts";

/** Where a test file's rows begin. They come last, and never train. */
export const firstFileRow = ({ data, view }: Scene): number =>
  Math.max(0, data.y.length - (view.testFileRows ?? 0));

/** Where the rows that are held out by their place begin: those of `testRows`, then a test file's. */
export const firstTestRow = (scene: Scene): number =>
  Math.max(0, firstFileRow(scene) - (scene.view.testRows ?? 0));

/** The classes that `versus` names, as indexes into the data's. */
export function versusClasses({ data, view }: Scene): number[] {
  const names = data.classes.map(String);
  return (view.versus ?? []).map((name) => names.indexOf(name)).filter((index) => index >= 0);
}

const splitSettings = ["weights", "versus", "testRows", "testFileRows", "testShare", "testSeed"] as const;

/** The part of a view that decides which rows train, and whether they do. Unlike the rest, a change to it makes another run. */
export type Split = Pick<View, (typeof splitSettings)[number]>;

export const splitOf = (view: View): Split =>
  Object.fromEntries(splitSettings.map((name) => [name, view[name]]));

/** Scenes share whatever an edit leaves alone, so identity tells. */
export const hasSplit = (view: View, split: Split): boolean =>
  splitSettings.every((name) => view[name] === split[name]);

/** The rows in play, by their place in the data: `trainCount` training rows, then the test rows. */
export function splitRows(scene: Scene): { source: Int32Array; trainCount: number } {
  const { data, view } = scene;
  const everyRow = allRows(data);
  const pair = versusClasses(scene);
  const ownRows = firstFileRow(scene);
  const isTest = new Uint8Array(everyRow.length).fill(1, firstTestRow(scene));
  if (view.testShare && !view.testRows) {
    const drawn = shuffled(everyRow.subarray(0, ownRows), view.testSeed ?? 0);
    for (const row of drawn.subarray(0, Math.round(view.testShare * ownRows))) isTest[row] = 1;
  } else if (pair.length < 2) return { source: everyRow, trainCount: firstTestRow(scene) };

  const source = new Int32Array(everyRow.length);
  let count = 0;
  const [trainCount, total] = [0, 1].map((part) => {
    for (let row = 0; row < isTest.length; row++) {
      if (isTest[row] === part && (pair.length < 2 || pair.includes(data.y[row]))) source[count++] = row;
    }
    return count;
  });
  return { source: source.subarray(0, total), trainCount };
}
