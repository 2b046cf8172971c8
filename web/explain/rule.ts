// The rule in symbols, as the scene's book would print it.
import { conventionsOf, traitsOf } from "../engine/rules.ts";
import { countByClass } from "../scene/dataset.ts";
import type { Scene } from "../scene/scene.ts";
import { versusClasses } from "../scene/split.ts";
import { showNumber } from "../text/number.ts";
import {
  biasName,
  dualSymbol,
  isAugmented,
  isThreshold,
  kernelSum,
  product,
  showTarget,
  symbolsOf,
} from "./notation.ts";
import type { Formula, Part } from "./parts.ts";

/** The bias is an entry of the weight vector, and is updated with it. */
export const joinsBias = (scene: Scene): boolean =>
  isAugmented(scene) && (scene.options.bias ?? true) === true && !scene.options.kernel;

/** What is updated: the weight vector, or the bias or threshold beside it. */
export type Piece = "weights" | "bias";

export function updatedPieces(scene: Scene): Piece[] {
  const { kernel, bias = true } = scene.options;
  return [
    ...(kernel ? [] : ["weights" as const]),
    ...(bias === true && !joinsBias(scene) ? ["bias" as const] : []),
  ];
}

/** w·x, and the bias's term if it has one. `whose` marks one class's own. */
export function scoreTerms(scene: Scene, whose = ""): [sum: string, bias?: string] {
  const { weights, input } = symbolsOf(scene);
  const sum = scene.options.kernel ? kernelSum(scene, whose) : `${weights}${whose}·${input}`;
  return scene.options.bias === false || joinsBias(scene) ? [sum] : [sum, biasName(scene) + whose];
}

const scoreSymbols = (scene: Scene, whose = ""): string =>
  scoreTerms(scene, whose).join(isThreshold(scene) ? " − " : " + ");

/** What an update adds, such as ηyx or η(t − o)x. Of three or more classes no label gives it a sign. */
export function changeSymbols(scene: Scene, piece: Piece, isMany = false): string {
  const { rate, label, output, input } = symbolsOf(scene);
  const { learnsFromEveryRow, updatesOncePerEpoch } = traitsOf(scene.options.rule);
  const row = piece === "weights" ? input : "";
  if (learnsFromEveryRow)
    return `${rate}(${label} − ${scoreTerms(scene).join(isThreshold(scene) ? " + " : " − ")})${row}`;
  const factor = isMany ? "" : conventionsOf(scene.options).isByError ? `(${label} − ${output})` : label;
  if (!updatesOncePerEpoch) return product(rate, factor, row);
  return `${rate} Σ ${isMany ? `±${row || 1}` : product(factor, row)}`;
}

/** A threshold is −b, so it moves the other way. */
export const directionOf = (scene: Scene, piece: Piece, sign = 1): string =>
  sign > 0 === (piece === "bias" && isThreshold(scene)) ? "−" : "+";

/** w ← w + ηyx. Of three or more classes, `whose` is the one that gains or, by its `sign`, loses. */
export function updateParts(scene: Scene, piece: Piece, whose = "", sign = 1): Part[] {
  const name = (piece === "weights" ? symbolsOf(scene).weights : biasName(scene)) + whose;
  return [
    { text: name, role: "weights" },
    { text: " ← " },
    { text: name, role: "weights" },
    { text: ` ${directionOf(scene, piece, sign)} ` },
    { text: changeSymbols(scene, piece, !!whose), role: "update" },
  ];
}

/** α ← α + η, where `index` says whose α it is. */
export function dualUpdate(scene: Scene, index: string): string {
  const alpha = dualSymbol(scene) + index;
  const times = conventionsOf(scene.options).ratesPerUpdate;
  return `${alpha} ← ${alpha} + ${times > 1 ? times : ""}${symbolsOf(scene).rate}`;
}

function twoClassTests(scene: Scene): string[] {
  const { options } = scene;
  const { label, output } = symbolsOf(scene);
  const { tie, isByError } = conventionsOf(options);
  const [sum, bias] = scoreTerms(scene);
  const score = scoreSymbols(scene);
  if (traitsOf(options.rule).learnsFromEveryRow) return [];
  if (tie === "mistake" || tie === "correct")
    return [`${label}(${score}) ${tie === "mistake" ? "≤" : "<"} ${showNumber(options.margin ?? 0)} ⇒`];
  const [left, right] = bias && isThreshold(scene) ? [sum, bias] : [score, "0"];
  const [above, below] = tie === "positive" ? "≥<" : ">≤";
  return [
    `${left} ${above} ${right} ⇒ ${output} = ${showTarget(options, 1)}`,
    `${left} ${below} ${right} ⇒ ${output} = ${showTarget(options, 0)}`,
    ...(isByError ? [] : [`${output} ≠ ${label} ⇒`]),
  ];
}

function hasManyClasses(scene: Scene): boolean {
  const { data } = scene;
  const present = countByClass(data).filter((count) => count > 0 || data.declaresClasses);
  return (versusClasses(scene).length || present.length) > 2;
}

/** The output or the test for a mistake, and then the update. */
export function ruleFormulas(scene: Scene): Formula[] {
  const { kernel, rule, rivals = "highest" } = scene.options;
  const symbols = symbolsOf(scene);
  const formula = (parts: Part[]): Formula => ({ parts, symbols, hasVectors: true });
  const written = (text: string) => formula([{ text }]);
  const updates = (whose?: string, sign?: number) =>
    updatedPieces(scene).map((piece) => updateParts(scene, piece, whose, sign));
  const dual = kernel ? [written(dualUpdate(scene, "ᵢ"))] : [];
  if (!hasManyClasses(scene))
    return [...twoClassTests(scene).map(written), ...dual, ...updates().map(formula)];

  const { label } = symbols;
  const [own, best, each] = [label, "k", "j"].map((index) => `[${index}]`);
  const others = `∀j ≠ ${label}`;
  const which = {
    highest: "",
    higher: `,  ${others}: ${scoreSymbols(scene, each)} ≥ ${scoreSymbols(scene, own)}`,
    all: `,  ${others}`,
  }[rivals];
  const reduced = updates(which ? each : best, -1);
  reduced.at(-1)?.push({ text: which });
  return [
    written(`k = arg max (${scoreSymbols(scene, each)}),  j ≠ ${label}`),
    written(`${scoreSymbols(scene, best)} ≥ ${scoreSymbols(scene, own)} ⇒`),
    ...dual,
    ...(traitsOf(rule).updatesOncePerEpoch ? updates(each) : [...updates(own), ...reduced]).map(formula),
  ];
}
