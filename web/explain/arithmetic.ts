// An update, first in symbols and then in the step's numbers.
import { chunk } from "../engine/convert.ts";
import { conventionsOf, traitsOf } from "../engine/rules.ts";
import type { Frame } from "../run/frame.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { showNumber, subscript } from "../text/number.ts";
import {
  className,
  mostShown,
  shownBias,
  symbolsOf,
  targetsOf,
  vector,
  withBias,
  withoutResidue,
} from "./notation.ts";
import { type Formula, formulaOf } from "./parts.ts";
import { directionOf, dualUpdate, joinsBias, type Piece, updatedPieces, updateParts } from "./rule.ts";

export type Stepped = Frame & Required<Pick<Frame, "before">>;

const mostClassesShown = 12;

const signed = (value: number) => (value < 0 ? `(${showNumber(value)})` : showNumber(value));
const factorOf = (values: number[]) => (values.length > 1 ? vector(values) : signed(values[0]));

/** One score's weights and bias, before the step and after it. */
const changeIn = ({ run }: Snapshot, { before, step }: Stepped, output: number) =>
  [before.weights, step.weights].map((all) => chunk(all, run.sample.outputs)[output]);

/** Where two rounded numbers cancel, what is left beyond this many digits is shown as 0. */
const digitsBeforeResidue = 10;

/** `sign` is +1 where the row is added to that score's weights, and −1 where it is subtracted. */
function arithmetic(snapshot: Snapshot, frame: Stepped, output: number, sign: number): Formula[] {
  const { scene, run } = snapshot;
  const { options } = scene;
  const { before, step } = frame;
  const { learnsFromEveryRow, updatesOncePerEpoch } = traitsOf(options.rule);
  const whose = run.sample.outputs > 1 ? `[${className(run.sample, output)}]` : "";
  const [own, other] = sign > 0 ? targetsOf(options).reverse() : targetsOf(options);
  const subtracted = learnsFromEveryRow ? step.score : conventionsOf(options).isByError ? other : undefined;

  const line = (piece: Piece): Formula => {
    const written = (values: number[]) => {
      const [weights, bias] = [values.slice(0, -1), values[values.length - 1]];
      if (piece === "bias") return [shownBias(scene, bias)];
      return joinsBias(scene) ? withBias(scene, weights, bias) : weights;
    };
    const [was, is] = changeIn(snapshot, frame, output).map((row) =>
      written(withoutResidue(scene, row.slice(0, -1), row[row.length - 1], digitsBeforeResidue)),
    );
    const factors = [
      ...(step.rate === 1 ? [] : [showNumber(step.rate)]),
      ...(subtracted === undefined ? [] : [`(${showNumber(own)} − ${signed(subtracted)})`]),
      ...(piece === "weights" ? [factorOf(written([...before.row, 1]))] : []),
    ];
    const numbers = updatesOncePerEpoch
      ? `+ ${factorOf(is.map((value, index) => value - was[index]))}`
      : `${directionOf(scene, piece, subtracted === undefined ? sign : 1)} ${factors.join("·") || "1"}`;
    const worked: Formula["parts"] = [
      { text: " = " },
      { text: vector(was), role: "weights" },
      { text: " " },
      { text: numbers, role: "update" },
      { text: " = " },
      { text: vector(is), role: "result" },
    ];
    // The first pixels of a picture are blank, so its numbers would read 0 + 0 = 0.
    const showsNothing = was.length > mostShown && vector(was) === vector(is);
    return {
      hasVectors: was.length > 1,
      symbols: symbolsOf(scene),
      parts: [
        ...updateParts(scene, piece, whose, whose && !updatesOncePerEpoch ? sign : 1),
        ...(showsNothing ? [] : worked),
      ],
    };
  };
  return updatedPieces(scene).map(line);
}

/** Of three or more classes: the row's own, and then those that it is subtracted from. */
function classesUpdated(snapshot: Snapshot, frame: Stepped): number[] {
  const { y, outputs } = snapshot.run.sample;
  const { rule, rivals } = snapshot.scene.options;
  const { row, rival } = frame.step;
  const all = Array.from({ length: outputs }, (_, output) => output);
  if (traitsOf(rule).updatesOncePerEpoch) return all;
  const hasChanged = (output: number) => {
    const [was, is] = changeIn(snapshot, frame, output);
    return was.some((value, index) => value !== is[index]);
  };
  const isReduced = (output: number) =>
    output === rival || rivals === "all" || (rivals === "higher" && hasChanged(output));
  return [y[row], ...all.filter((output) => output !== y[row] && isReduced(output))];
}

export function updateFormulas(snapshot: Snapshot, frame: Stepped): Formula[] {
  const { scene, run } = snapshot;
  const { y, outputs, source } = run.sample;
  const { row, alphas } = frame.step;
  const isBatch = traitsOf(scene.options.rule).updatesOncePerEpoch;
  const total = alphas.length > 0 && !isBatch ? ` = ${showNumber(alphas[row])}` : "";
  const alpha = dualUpdate(scene, isBatch ? "ᵢ" : subscript(source[row] + 1)) + total;
  const dual = scene.options.kernel ? [formulaOf(alpha, false, symbolsOf(scene))] : [];
  if (outputs === 1) return [...dual, ...arithmetic(snapshot, frame, 0, 2 * y[row] - 1)];
  return [
    ...dual,
    ...classesUpdated(snapshot, frame)
      .slice(0, mostClassesShown)
      .flatMap((output, index) => arithmetic(snapshot, frame, output, index ? -1 : 1)),
  ];
}
