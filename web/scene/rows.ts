// Changes to a scene's rows, and to the settings that refer to rows or classes.
import type { Label } from "../engine/labels.ts";
import { traitsOf } from "../engine/rules.ts";
import { statedPositive } from "../engine/signs.ts";
import { classConventions, keepingBook, trainedClassCount } from "./conventions.ts";
import { allRows, countByClass, type Dataset, insertPoints, takeRows } from "./dataset.ts";
import { type Scene, withOptions, withoutStart, withView } from "./scene.ts";
import { firstFileRow, firstTestRow, splitRows, versusClasses } from "./split.ts";
import type { View } from "./view.ts";

/** The list of settings asks for every frame, and a table may have a million rows. */
const knownCounts = new WeakMap<Dataset, number[]>();

function classesInUse(data: Dataset): Label[] {
  if (data.declaresClasses && data.y.length > 0) return data.classes;
  const counts = knownCounts.get(data) ?? countByClass(data);
  knownCounts.set(data, counts);
  return data.classes.filter((_, index) => counts[index] > 0);
}

/** The class that its label says is positive, where just two are trained. */
export function positiveByLabel(scene: Scene): Label | undefined {
  const { data } = scene;
  const pair = versusClasses(scene).map((index) => data.classes[index]);
  return statedPositive(pair.length > 0 ? pair : classesInUse(data));
}

/** A scene that names no positive class takes the later label, so one that the labels state is written in. */
export function withStatedSign(scene: Scene): Scene {
  const positive = scene.options.positive ?? positiveByLabel(scene);
  return positive === scene.options.positive ? scene : { ...scene, options: { ...scene.options, positive } };
}

/** The scene after a change to the classes that train, less the options that were tied to their number. */
export function forOtherClasses(before: Scene, after: Scene): Scene {
  const { rule } = after.options;
  const unstarted = { ...withView(after, { weights: undefined }), options: withoutStart(after.options) };
  const plain = withOptions(unstarted, {
    ...Object.fromEntries(classConventions.map((name) => [name, undefined])),
    positive: undefined,
    picks: undefined,
    rule: traitsOf(rule).learnsFromEveryRow ? undefined : rule,
  });
  return keepingBook(before, plain);
}

/** The scene on other rows, less whatever referred to the old ones. */
export function withData(scene: Scene, data: Dataset): Scene {
  let next = withOptions({ ...scene, data }, { picks: undefined });
  const [before, after] = [classesInUse(scene.data), classesInUse(data)];
  if (before.length !== after.length && Math.max(before.length, after.length) > 2 && !scene.view.versus)
    next = forOtherClasses(scene, next);
  if (after.length === 0)
    next = withView(next, { versus: undefined, testRows: undefined, weights: undefined });
  if (before.length !== after.length || before.some((label) => !after.includes(label))) {
    const { positive } = scene.options;
    const awaitsPoints = data.classes.length === 2 && data.classes.map(String).includes(String(positive));
    const isGone = after.length < Math.min(2, before.length) && !awaitsPoints;
    if (isGone || positive === positiveByLabel(scene)) next = withOptions(next, { positive: undefined });
    next = withStatedSign(next);
  }
  if (data.columns === scene.data.columns) return next;
  return withView(withOptions(next, { features: undefined, units: undefined }), {
    range: undefined,
    axes: undefined,
  });
}

/** Data from outside, in place of all the scene's rows. */
export const withNewData = (scene: Scene, data: Dataset): Scene =>
  withStatedSign(withView(withData(scene, data), { testFileRows: undefined, notes: undefined }));

/**
 * Keeps each pick on its point for as long as that point trains.
 * `origins` has, for each row after the change, its row before, or −1; by default rows keep their places.
 */
export function carryPicks(before: Scene, after: Scene, origins?: Int32Array): Scene {
  if (!before.options.picks) return after;
  const [was, is] = [splitRows(before), splitRows(after)];
  const training = is.source.subarray(0, is.trainCount);
  const places = new Map(Array.from(training, (row, place) => [origins ? origins[row] : row, place]));
  const picks = before.options.picks.flatMap((place) => places.get(was.source[place]) ?? []);
  return withOptions(after, { picks: picks.length > 0 ? picks : undefined });
}

/** Keeps each note on its point, for as long as that is there. `origins` is as for carryPicks(). */
function carryNotes(scene: Scene, origins: Int32Array): Scene {
  if (!scene.view.notes) return scene;
  const moved = scene.view.notes.map((note) => ({ ...note, row: origins.indexOf(note.row) }));
  return withView(scene, { notes: moved.filter(({ row }) => row >= 0) });
}

/** A class may begin or cease to train while its test rows keep it in use, which withData() does not see. */
function forTrainedClasses(before: Scene, after: Scene): Scene {
  const isUnseen =
    trainedClassCount(before) !== trainedClassCount(after) &&
    classesInUse(before.data).length === classesInUse(after.data).length;
  return isUnseen ? forOtherClasses(before, after) : after;
}

/** The same rows, some of them moved or relabelled. */
export const withChangedRows = (scene: Scene, data: Dataset): Scene =>
  carryPicks(scene, forTrainedClasses(scene, withData(scene, data)));

/** These rows, in this order. Test rows stay test rows, and training rows training rows. */
export function withRows(scene: Scene, rows: Int32Array): Scene {
  const countFrom = (first: number) => rows.filter((row) => row >= first).length;
  const fromFile = countFrom(firstFileRow(scene));
  const held: View = {
    testFileRows: fromFile || undefined,
    testRows: countFrom(firstTestRow(scene)) - fromFile || undefined,
  };
  const next = withView(withData(scene, takeRows(scene.data, rows)), held);
  return carryPicks(scene, carryNotes(forTrainedClasses(scene, next), rows), rows);
}

export function withoutRows(scene: Scene, rows: number[]): Scene {
  const gone = new Set(rows);
  return withRows(
    scene,
    allRows(scene.data).filter((row) => !gone.has(row)),
  );
}

/** New points of one class, after the last training row. */
export function withPoints(scene: Scene, points: number[][], classIndex: number): Scene {
  const at = firstTestRow(scene);
  const data = insertPoints(scene.data, at, points, classIndex);
  const origins = allRows(data).map((row) =>
    row < at ? row : row < at + points.length ? -1 : row - points.length,
  );
  const next = forTrainedClasses(scene, withData(scene, data));
  return carryPicks(scene, carryNotes(next, origins), origins);
}
