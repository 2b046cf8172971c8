// What the picture, the controls and a screen reader show of a pass: named, folded to fit, and masked.
import { range, sort, sum } from "d3-array";
import { conventionsOf } from "../../engine/rules.ts";
import {
  biasName,
  className,
  comparesWithThreshold,
  inputLetter,
  isThreshold,
  pointName,
  shownBias,
  sumInScore,
  termNames,
  trainedNames,
  weightName,
} from "../../explain/notation.ts";
import { isOutcomeHidden, type Snapshot } from "../../run/snapshot.ts";
import type { Text } from "../../text/text.ts";
import { type HiddenLayer, hiddenLayerOf } from "./hidden-layer.ts";
import type { Pass } from "./numbers.ts";
import * as words from "./words.ts";

const mostWires = 6;
const inputsWhenFolded = 3;
const mostSums = 4;
const sumsWhenFolded = 3;

/** One input on its way to the sum. */
interface Wire {
  /** Its place among the pass's inputs. */
  term: number;
  name: string;
  isBias: boolean;
  /** It leads past the sum, which is compared with it. */
  isThreshold: boolean;
  value?: number;
  weight?: number;
  /** Stands for the weight until there is one. */
  symbol: string;
  updated?: number;
}

interface Sum {
  output: number;
  name: string;
  look: number;
  score?: number;
}

export interface Diagram {
  subtitle: string;
  wires: Wire[];
  /** With hidden units, the wires start at them. */
  hidden?: HiddenLayer;
  /** The inputs that have no wire, and what they add to the sum. */
  folded?: { count: number; total?: number };
  /** False where other inputs may show at the next step. */
  hasSteadyNames: boolean;
  /** The wires, and the fold. */
  lines: number;
  sums: Sum[];
  foldedSums: number;
  /** The score whose weights are shown. */
  output: number;
  /** The looks of the classes that a negative and a positive weight speak for. */
  sides: number[];
  question: string;
  /** The sign of the one score: where it falls on the step. */
  lean: number;
  answer?: { name: string; look?: number; verdict: string; isWrong: boolean };
  isMasked: boolean;
  isVisit: boolean;
}

/** What the reader has chosen to see, where not all fits. */
export interface Unfolding {
  output?: number;
  terms?: number[];
}

function subtitleOf({ run: { sample }, say }: Snapshot, pass: Pass, isMasked: boolean): string {
  const wordings: Record<Pass["reason"], Text> = {
    visited: pass.updated && !isMasked ? words.beforeUpdate : words.onPoint,
    chosen: pass.row < sample.trainCount ? words.onPoint : words.onTestPoint,
    "first wrong": words.firstWrong,
    closest: sample.trainCount > 1 ? words.closestCall : words.onPoint,
  };
  return say(wordings[pass.reason], pointName(sample, pass.row));
}

function inputNames({ scene, run }: Snapshot, pass?: Pass): string[] {
  if (scene.options.kernel)
    return pass?.supportRows?.map((row) => `K(${pointName(run.sample, row)}, ${inputLetter(scene)})`) ?? [];
  if (!scene.options.standardize) return termNames(scene);
  const symbols = trainedNames(scene);
  const isNamed = scene.data.names || scene.options.features || scene.options.units;
  return isNamed ? termNames(scene).map((name) => `z(${name})`) : symbols;
}

/** The inputs, those that add most to a score first. A kernel's visited row leads, since its weight changes. */
export function byInfluence({ inputs, weights, supportRows, row, reason }: Pass, output: number): number[] {
  return sort(
    range(inputs.length - 1),
    (term) => (reason === "visited" && supportRows?.[term] === row ? 0 : 1),
    (term) => -Math.abs(inputs[term] * weights[output][term]),
    (term) => -Math.abs(inputs[term]),
  );
}

function sumsOf({ run: { sample } }: Snapshot, output: number, own: number, scores?: number[]): Sum[] {
  const all = range(sample.outputs);
  const ranked = new Set([output, own, ...sort(all, (index) => -(scores?.[index] ?? 0))]);
  const shown = all.length > mostSums ? sort([...ranked].slice(0, sumsWhenFolded)) : all;
  return shown.map((index) => ({
    output: index,
    name: className(sample, index),
    look: sample.looks[index],
    score: scores?.[index],
  }));
}

function questionOf({ scene, run: { sample }, say }: Snapshot): string {
  if (sample.outputs > 1) return say(words.highest);
  const takesTie = conventionsOf(scene.options).tie === "positive";
  if (comparesWithThreshold(scene, sample)) return `${takesTie ? "≥" : ">"} ${biasName(scene)} ?`;
  return say(takesTie ? words.atLeastZero : words.aboveZero);
}

function answerOf(
  { scene, run: { sample }, say }: Snapshot,
  { predicted, isWrong, row }: Pass,
): Diagram["answer"] {
  const isTooClose = !!scene.options.margin && predicted === sample.y[row];
  const verdict = say(isWrong ? (isTooClose ? words.withinMargin : words.wrong) : words.right);
  if (predicted === undefined) return { name: say(words.tie), verdict, isWrong };
  return { name: className(sample, predicted), look: sample.looks[predicted], verdict, isWrong };
}

export function diagramOf(snapshot: Snapshot, pass?: Pass, unfolding: Unfolding = {}): Diagram {
  const { scene, run, frame, say } = snapshot;
  const { sample } = run;
  const { options } = scene;
  const isVisit = pass?.reason === "visited";
  const isMasked = !!pass && (isVisit ? !!frame?.isHidden : isOutcomeHidden(snapshot));
  const known = isMasked ? undefined : pass;
  const trained = (index = Infinity) => (index < sample.outputs ? index : undefined);
  const own = trained(pass && sample.y[pass.row]) ?? 0;
  const output = trained(unfolding.output) ?? own;

  const names = inputNames(snapshot, pass);
  const count = names.length;
  const biases = options.bias === false ? [] : [count];
  const isFolded = count + biases.length > (options.kernel || options.units ? mostWires - 1 : mostWires);
  const chosen = unfolding.terms?.every((term) => term < count) ? unfolding.terms : undefined;
  const terms = isFolded
    ? sort((chosen ?? (pass ? byInfluence(pass, output) : range(count))).slice(0, inputsWhenFolded))
    : range(count);
  const isCompared = comparesWithThreshold(scene, sample);
  const wires = (isCompared ? [...biases, ...terms] : [...terms, ...biases]).map((term) => {
    const isBias = term === count;
    const [weight, updated] = [pass?.weights, known?.updated].map(
      (rows) => rows && (isBias ? shownBias(scene, rows[output][term]) : rows[output][term]),
    );
    // Of many sums, each takes its own threshold off, as the weight of an input of −1.
    const constant = isCompared ? undefined : shownBias(scene, 1);
    return {
      term,
      name: isBias ? say(isThreshold(scene) ? words.threshold : words.bias) : names[term],
      isBias,
      isThreshold: isBias && isCompared,
      value: isBias ? constant : pass?.inputs[term],
      weight,
      symbol: weightName(scene, term, count),
      updated: updated === weight ? undefined : updated,
    };
  });
  const others = range(count).filter((term) => !terms.includes(term));
  const total = pass && sum(others, (term) => pass.inputs[term] * pass.weights[output][term]);
  const scores =
    known && (isCompared ? [sumInScore(known.scores[0], known.weights[0][count])] : known.scores);
  const sums = sumsOf(snapshot, output, own, scores);
  const isMany = sample.outputs > 1;
  return {
    subtitle: pass ? subtitleOf(snapshot, pass, isMasked) : "",
    wires,
    hidden: hiddenLayerOf(snapshot, terms, pass?.row),
    folded: isFolded ? { count: others.length, total } : undefined,
    hasSteadyNames: !isFolded && !options.kernel && !options.units,
    lines: wires.length + Number(isFolded),
    sums,
    foldedSums: sample.outputs - sums.length,
    output,
    sides: isMany ? [-1, sample.looks[output]] : [sample.looks[0] ?? 0, sample.looks[1] ?? 1],
    question: questionOf(snapshot),
    lean: Math.sign(known?.scores[0] ?? 0),
    answer: known && answerOf(snapshot, known),
    isMasked,
    isVisit,
  };
}
