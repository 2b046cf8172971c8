import { range } from "d3-array";
import { type Label, orderClasses } from "../engine/labels.ts";
import type { Rows } from "../engine/rows.ts";
import { countByClass, type Dataset, takeRows } from "../scene/dataset.ts";
import type { Scene } from "../scene/scene.ts";
import { splitOf, splitRows, versusClasses } from "../scene/split.ts";
import { once } from "./once.ts";

/** The rows of a scene that are in play: the training rows, then the test rows. */
export interface Sample extends Dataset {
  /** The first `trainedClasses` of `classes` are the engine's; any others occur in test rows alone. */
  readonly trainedClasses: number;
  readonly trainCount: number;
  /** The scores that a row has: one for two classes, else one a class. */
  readonly outputs: number;
  /** For each row, its place in the scene's data. */
  readonly source: Int32Array;
  /** For each class, its place in the scene's classes, which gives its look; −1 for "the rest". */
  readonly looks: number[];
}

function takeSample(scene: Scene): Sample {
  const { data, options } = scene;
  const chosen = versusClasses(scene);
  const { source, trainCount } = splitRows(scene);
  // The training rows come in order, so if all rows train, each is in its own place.
  const isWhole =
    trainCount === data.y.length ||
    (source.length === data.y.length && source.every((row, place) => row === place));
  const rows = isWhole ? data : takeRows(data, source);
  if (chosen.length === 1) {
    const label = data.classes[chosen[0]];
    const classes = [`≠ ${data.classNames?.[String(label)] ?? label}`, label];
    const y = rows.y.map((index) => Number(index === chosen[0]));
    return { ...rows, y, classes, trainedClasses: 2, outputs: 1, trainCount, source, looks: [-1, chosen[0]] };
  }
  const counts = countByClass({ y: rows.y.subarray(0, trainCount), classes: data.classes });
  const present = data.classes.filter(
    (_, index) => counts[index] > 0 || (data.declaresClasses && trainCount > 0),
  );
  const trained: Label[] = orderClasses(present, present.length > 1 ? options.positive : undefined);
  const classes = [...trained, ...data.classes.filter((label) => !trained.includes(label))];
  const places = data.classes.map((label) => classes.indexOf(label));
  const y = places.every((place, index) => place === index) ? rows.y : rows.y.map((index) => places[index]);
  const looks = classes.map((label) => data.classes.indexOf(label));
  const outputs = trained.length > 2 ? trained.length : 1;
  return { ...rows, y, classes, trainedClasses: trained.length, outputs, trainCount, source, looks };
}

/**
 * Other weights or settings leave the rows in play as they were, and so get the same sample, with all that views
 * have worked out from it. It is held weakly, since undo keeps the data of many scenes.
 */
export function sampleOf(scene: Scene): Sample {
  const latest = once<{ key?: string; sample?: WeakRef<Sample> }>(scene.data, "sample", () => ({}));
  const key = JSON.stringify([scene.options.positive, { ...splitOf(scene.view), weights: undefined }]);
  const sample = (latest.key === key && latest.sample?.deref()) || takeSample(scene);
  Object.assign(latest, { key, sample: new WeakRef(sample) });
  return sample;
}

/** How many classes to show and to check options for: two, while there are fewer. */
export const classCountOf = ({ trainedClasses }: Sample): number => Math.max(2, trainedClasses);

/** The first classes, in the order of a legend: of two, the positive one leads, as people say it. */
export const legendOrder = (sample: Sample, most: number): number[] =>
  classCountOf(sample) === 2 ? [1, 0] : range(Math.min(most, sample.trainedClasses));

export function trainingRows(sample: Sample): Rows {
  const { x, columns, y, classes, trainedClasses, trainCount, declaresClasses } = sample;
  return {
    x: x.subarray(0, trainCount * columns),
    columns,
    y: y.subarray(0, trainCount),
    classes: classes.slice(0, trainedClasses),
    declaresClasses,
  };
}

/** A class that training never saw is given as the first; predictions are checked against the true one. */
export function testRows({ x, columns, y, classes, trainedClasses, trainCount }: Sample): Rows {
  const known = y.subarray(trainCount).map((index) => (index < trainedClasses ? index : 0));
  return {
    x: x.subarray(trainCount * columns),
    columns,
    y: known,
    classes: classes.slice(0, trainedClasses),
  };
}
