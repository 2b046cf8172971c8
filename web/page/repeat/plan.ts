// What Repeat trains on, and under which options.
import { areCompatible } from "../../engine/job.ts";
import { drawsUnits, type Options } from "../../engine/options.ts";
import { type Experiment, seededOrder } from "../../engine/repeat.ts";
import type { Rows } from "../../engine/rows.ts";
import { readTerm } from "../../engine/terms.ts";
import type { RunState } from "../../run/question.ts";
import { type Sample, testRows, trainingRows } from "../../run/sample.ts";
import { generate, type Shape, shapes } from "../../scene/generators.ts";
import { withoutStart } from "../../scene/scene.ts";

export const times = 1000;
const freshTestRows = 300;

export interface Plan {
  source(seed: number): Experiment;
  options: Options;
  hasNewPoints: boolean;
  testCount: number;
  /** The scene's options that have no meaning on the new points. */
  leftOut: (keyof Options)[];
}

const asData = ({ x, y, columns }: Pick<Rows, "x" | "y" | "columns">) => ({ x, y, columns });

function presentData(sample: Sample): Experiment {
  const test = { ...asData(testRows(sample)), y: sample.y.subarray(sample.trainCount) };
  const rows = trainingRows(sample);
  const classes = rows.declaresClasses ? rows.classes.map((_, index) => index) : undefined;
  return { ...asData(rows), classes, test: test.y.length > 0 ? test : undefined };
}

/** Training and test points of one target. A draw whose training points have one class is drawn again. */
function freshData(shape: Shape, size: number, seed: number): Experiment {
  const { x, y } = generate(shapes[shape], {
    size: size + freshTestRows,
    gap: shape === "line" ? 0 : 0.2,
    noise: 0,
    seed,
  });
  const part = (from: number, end: number) => ({
    x: x.subarray(2 * from, 2 * end),
    y: y.subarray(from, end),
    columns: 2,
  });
  if (new Set(y.subarray(0, size)).size < 2) return freshData(shape, size, seed + times);
  return { ...part(0, size), test: part(size, y.length) };
}

/** The scene's options in an order that a seed changes, where the rule allows one. The classes are already indexes. */
function reordered(given: Options, classes: number): Options {
  const options = { ...given, picks: undefined, positive: undefined, seed: undefined };
  if (given.order && given.order !== "cyclic" && given.order !== "restart") return options;
  // Under "restart" and "random" every update ends an epoch, so a limit on epochs keeps its meaning only between them.
  const countsPasses = given.maxEpochs && given.order !== "restart";
  const order =
    countsPasses && areCompatible({ ...options, order: "shuffle" }, classes)
      ? "shuffle"
      : seededOrder(options, classes);
  return { ...options, order };
}

/** New points have two columns and two classes. */
function forThePlane(options: Options, { columns, outputs }: Sample): Options {
  const fitsTerms = options.features?.every((term) => readTerm(term)?.every((column) => column < 2));
  const features = fitsTerms ? options.features : undefined;
  const fitsColumns = columns === 2 || drawsUnits(options);
  const units = fitsColumns ? options.units : undefined;
  const fitsStart = outputs === 1 && (options.features ? fitsTerms : fitsColumns);
  return {
    ...(fitsStart || !options.start ? options : withoutStart(options)),
    features,
    units,
    rivals: undefined,
  };
}

export function onThesePoints({ sample, options, units }: RunState): Plan {
  const data = presentData(sample);
  return {
    source: () => data,
    // Only the order is to vary, so units that were drawn stay as they are.
    options: reordered(units ? { ...options, units } : options, sample.trainedClasses),
    hasNewPoints: false,
    testCount: sample.y.length - sample.trainCount,
    leftOut: [],
  };
}

export function onNewPoints({ sample, options }: RunState, shape: Shape, size: number): Plan {
  const kept = forThePlane(options, sample);
  const named = Object.keys(options) as (keyof Options)[];
  const leftOut = named.filter((name) => options[name] !== kept[name]);
  const shuffled = reordered(kept, 2);
  return {
    source: (seed) => freshData(shape, size, seed),
    // New points differ from run to run in any order.
    options: { ...shuffled, order: options.order ?? shuffled.order },
    hasNewPoints: true,
    testCount: freshTestRows,
    leftOut,
  };
}
