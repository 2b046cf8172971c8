// The run as a short Python program, which prints the table of updates.

import { max, range } from "d3-array";
import { inputCount } from "../../engine/options.ts";
import { conventionsOf, traitsOf } from "../../engine/rules.ts";
import { readTerm } from "../../engine/terms.ts";
import { isThreshold, targetsOf, withBias } from "../../explain/notation.ts";
import { lastStep } from "../../run/frame.ts";
import type { RunState } from "../../run/question.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { rowOf } from "../../scene/dataset.ts";
import { type Text, text } from "../../text/text.ts";
import { updateTitles } from "./csv.ts";
import { hiddenLayer, literal, termList } from "./python.ts";

export const trainingLoop = text("Python loop");

const mostNumbers = 100_000;
/** As in cpp/src/numeric/decimals.hpp. */
const mostPlaces = 8;

const obstacles = {
  byHand: text("No Python loop: the weights were set by hand."),
  kernel: text("No Python loop: a kernel needs a longer program."),
  shuffled: text("No Python loop: Python would shuffle the points differently."),
  rounded: text("No Python loop: this run's numbers are rounded, so Python could decide a tie differently."),
  large: text("No Python loop: there are too many points to write into a program."),
};

/** For each score its weights, and its bias. */
function startOf({ options, sample }: RunState): { w: number[][]; b: number[] } {
  const { start } = options;
  const weights = (start?.weights ?? []).flat();
  const biases = [start?.bias ?? []].flat();
  const width = inputCount(options, sample.columns);
  return {
    w: range(sample.outputs).map((output) => range(width).map((at) => weights[output * width + at] ?? 0)),
    b: range(sample.outputs).map((output) => biases[output] ?? 0),
  };
}

/** How many decimal places the longest of them has; Infinity for more than the engine works exactly. */
function placesOf(values: Iterable<number>): number {
  let places = 0;
  for (const value of values)
    while (Number(value.toFixed(places)) !== value) if (++places > mostPlaces) return Infinity;
  return places;
}

/** The decimal places of a score, and whether every score of the run is then a whole number that a double holds. */
function precisionOf(run: RunState): { places: number; isExact: boolean } {
  const { options, sample } = run;
  const { rate = 1, margin = 0, features } = options;
  const x = options.units ? Float64Array.of(0, 1) : sample.x.subarray(0, sample.trainCount * sample.columns);
  const { w, b } = startOf(run);
  const start = [...w.flat(), ...b];
  const degree = max(features ?? [], (term) => readTerm(term)?.length) ?? 1;
  const termPlaces = degree * placesOf(x);
  const weightPlaces = Math.max(termPlaces + placesOf([rate]), placesOf(start));
  const places = Math.max(termPlaces + weightPlaces, placesOf([margin]));
  const term = Math.max(1, max(x, Math.abs) ?? 0) ** degree;
  const rowsPerUpdate = traitsOf(options.rule).updatesOncePerEpoch ? sample.trainCount : 1;
  const step = rowsPerUpdate * conventionsOf(options).ratesPerUpdate * rate * term;
  const weight = (max(start, Math.abs) ?? 0) + lastStep(run, "update") * step;
  const score = (w[0].length + 1) * weight * term;
  return { places, isExact: termPlaces <= mostPlaces && score * 10 ** places < 2 ** 53 };
}

/** Why no short program is sure to make this run, if none is. */
export function obstacleToLoop(run: RunState): Text | undefined {
  const { order = "cyclic", kernel, standardize, rule } = run.options;
  if (run.isByHand) return obstacles.byHand;
  if (kernel) return obstacles.kernel;
  if (order !== "cyclic" && order !== "restart") return obstacles.shuffled;
  if (run.sample.x.length > mostNumbers) return obstacles.large;
  // A rule that learns from every row decides no ties.
  const isSure = traitsOf(rule).learnsFromEveryRow || precisionOf(run).isExact;
  return standardize || !isSure ? obstacles.rounded : undefined;
}

const indented = (lines: string[]) => lines.map((line) => `    ${line}`);
const block = (head: string, body: string[]) => [`${head}:`, ...indented(body)];
const only = (isWanted: unknown, ...lines: string[]) => (isWanted ? lines : []);

/** What is done with one row. */
interface VisitLines {
  scoring: string[];
  /** Unset where every row is learned from. */
  isMistake?: string;
  learning: string[];
}

/** `w` and `b` name the weights that score the row. */
function twoClassLines({ options }: RunState, w: string, b: string): VisitLines {
  const { tie, isByError } = conventionsOf(options);
  const scoring = [`score = dot(${w}, x)${options.bias === false ? "" : ` + ${b}`}`];
  const learning = (factor: string) => [
    `w = [wi + RATE * ${factor} * xi for wi, xi in zip(w, x)]`,
    ...only((options.bias ?? true) === true, `b += RATE * ${factor}`),
  ];
  if (traitsOf(options.rule).learnsFromEveryRow) return { scoring, learning: learning("(y - score)") };
  if (tie === "mistake" || tie === "correct") {
    const limit = tie === "correct" ? "< 0" : `<= ${options.margin ? "MARGIN" : 0}`;
    return { scoring, isMistake: `y * score ${limit}`, learning: learning("y") };
  }
  const [negative, positive] = targetsOf(options);
  return {
    scoring: [
      ...scoring,
      `output = ${positive} if score ${tie === "positive" ? ">=" : ">"} 0 else ${negative}`,
    ],
    isMistake: "output != y",
    learning: learning(isByError ? "(y - output)" : "y"),
  };
}

function manyClassLines({ options }: RunState, w: string, b: string): VisitLines {
  const reduced = {
    highest: "[max(rivals, key=lambda c: scores[c])]",
    higher: "rivals",
    all: "[c for c in CLASSES if c != y]",
  }[options.rivals ?? "highest"];
  return {
    scoring: [
      `scores = [dot(${w}[c], x)${options.bias === false ? "" : ` + ${b}[c]`} for c in CLASSES]`,
      "score = scores[y]",
      "rivals = [c for c in CLASSES if c != y and scores[c] >= score]",
    ],
    isMistake: "rivals",
    learning: block(`for c in [y] + ${reduced}`, [
      "step = RATE if c == y else -RATE",
      "w[c] = [wi + step * xi for wi, xi in zip(w[c], x)]",
      ...only((options.bias ?? true) === true, "b[c] += step"),
    ]),
  };
}

/** The weights in the order and with the signs of the scene's notation. */
function shownWeights({ scene, run }: Snapshot): string {
  const ofScore = (w: string, b: string) =>
    run.options.bias === false
      ? `*${w}`
      : withBias(scene, [`*${w}`], isThreshold(scene) ? `-${b}` : b).join(", ");
  return run.sample.outputs > 1
    ? `*[v for c in CLASSES for v in [${ofScore("w[c]", "b[c]")}]]`
    : ofScore("w", "b");
}

function loopLines(snapshot: Snapshot): string[] {
  const { run } = snapshot;
  const { options, sample } = run;
  const isBatch = traitsOf(options.rule).updatesOncePerEpoch;
  const hasPicks = !!options.picks?.length;
  const hasBias = options.bias !== false;
  const [w, b] = isBatch ? ["old_w", "old_b"] : ["w", "b"];
  const { scoring, isMistake, learning } = (sample.outputs > 1 ? manyClassLines : twoClassLines)(run, w, b);
  // A picked row is a scan of its own, and a right one must not end the run.
  const endsByItself = run.hasConverged && !hasPicks;
  const updates = lastStep(run, "update");
  const row = (visit: string) => ["update += 1", `show(update, ${visit}, ${shownWeights(snapshot)})`];
  const leaving =
    options.order === "restart"
      ? ["break  # Back to the first point."]
      : only(!endsByItself, ...block(`if update == ${updates}`, ["break"]));
  const onMistake = [
    ...learning,
    ...only(endsByItself || isBatch, "mistakes += 1"),
    ...only(!isBatch, ...row("point, score"), ...leaving),
  ];
  const copy = sample.outputs > 1 ? "[:]" : "";
  return [
    `show(0, "", "", ${shownWeights(snapshot)})`,
    endsByItself ? "update, mistakes = 0, None" : "update = 0",
    ...only(!endsByItself, "# As many updates as the run on the page made."),
    ...block(endsByItself ? "while mistakes != 0" : `while update < ${updates}`, [
      ...only(endsByItself || isBatch, "mistakes = 0"),
      ...only(isBatch, hasBias ? `old_w, old_b = w${copy}, b${copy}` : `old_w = w${copy}`),
      ...block(`for point, x, y in ${hasPicks ? "[POINTS[PICKS.pop(0)]] if PICKS else " : ""}POINTS`, [
        ...scoring,
        ...(isMistake ? block(`if ${isMistake}`, onMistake) : onMistake),
      ]),
      ...only(isBatch, ...block("if mistakes", row('"", ""'))),
    ]),
  ];
}

/** Widrow-Hoff's default. */
const safeRate = "0.1 / max(sum(v * v for v in x) + 1 for point, x, y in POINTS)";

/** For a run with no obstacleToLoop(). */
export function pythonLoop(snapshot: Snapshot): string {
  const { run } = snapshot;
  const { options, sample } = run;
  const isMany = sample.outputs > 1;
  const isLinear = traitsOf(options.rule).learnsFromEveryRow;
  const hasFractions = !isLinear && precisionOf(run).places > 0;
  const number = (value: number | number[] | number[][]): string => {
    if (Array.isArray(value)) return `[${value.map(number).join(", ")}]`;
    return hasFractions && !Number.isInteger(value) ? `F("${value}")` : literal(value);
  };
  const targets = isMany ? range(sample.outputs) : targetsOf(options);
  const points = range(sample.trainCount).map(
    (row) => `(${sample.source[row] + 1}, ${number([...rowOf(sample, row)])}, ${targets[sample.y[row]]}),`,
  );
  const { w, b } = startOf(run);
  return [
    ...only(hasFractions, "from fractions import Fraction as F  # A score that is 0 on paper is 0 here.", ""),
    `# Each point's number, x and y. y is ${targets.map((y, index) => `${y} for class ${literal(sample.classes[index])}`).join(", ")}.`,
    "POINTS = [",
    ...indented(points),
    "]",
    ...only(
      options.features,
      `POINTS = [(point, ${termList(options.features ?? [])}, y) for point, x, y in POINTS]`,
    ),
    ...(run.units
      ? [...hiddenLayer(run.units), "\n", "POINTS = [(point, hidden(x), y) for point, x, y in POINTS]"]
      : []),
    ...only(isMany, `CLASSES = range(${sample.outputs})`),
    ...only(options.picks?.length, `PICKS = ${literal(options.picks)}  # Visited first, by place in POINTS.`),
    `RATE = ${isLinear && !options.rate ? safeRate : number(options.rate ?? 1)}`,
    ...only(options.margin, `MARGIN = ${number(options.margin ?? 0)}`),
    `w = ${number(isMany ? w : w[0])}`,
    ...only(options.bias !== false, `b = ${number(isMany ? b : b[0])}`),
    "\n",
    ...block("def dot(a, b)", ["return sum(u * v for u, v in zip(a, b))"]),
    "\n",
    ...block("def show(*cells)", [
      'print(*(v if isinstance(v, str) else f"{float(v):.15g}" for v in cells), sep="\\t")',
    ]),
    "\n",
    `show(${updateTitles(snapshot).map(literal).join(", ")})`,
    ...loopLines(snapshot),
    "",
  ].join("\n");
}
