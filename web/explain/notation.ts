import { type Classifier, weightRows } from "../engine/model.ts";
import { inputCount, type Options, unitCount } from "../engine/options.ts";
import { plainTerms, readTerm } from "../engine/terms.ts";
import { once } from "../run/once.ts";
import type { Sample } from "../run/sample.ts";
import { shownName } from "../scene/example-names.ts";
import type { Scene } from "../scene/scene.ts";
import type { Symbols } from "../scene/symbols.ts";
import { showNumber, subscript, superscript } from "../text/number.ts";

/** How many entries of a vector or terms of a sum fit on screen. */
export const mostShown = 6;

export const isAugmented = ({ view }: Scene): boolean => view.notation === "augmented";
export const isThreshold = ({ view }: Scene): boolean => view.notation === "threshold";
/** Most books put an augmented vector's 1 first. */
export const hasBiasFirst = (scene: Scene): boolean => isAugmented(scene) && scene.view.book !== "augmented";

/** A vector's entries and the bias's, in the order that they are written. */
export const withBias = <Entry>(scene: Scene, entries: Entry[], bias: Entry): Entry[] =>
  hasBiasFirst(scene) ? [bias, ...entries] : [...entries, bias];

/** The bias as it is written, which for a threshold is θ = −b; and the reverse. */
export const shownBias = (scene: Scene, bias: number): number => (isThreshold(scene) ? 0 - bias : bias);

/** w·x, from w·x + b, without the rounding that taking b off again would leave. */
export function sumInScore(score: number, bias: number): number {
  const sum = score - bias;
  return Math.abs(sum) < 1e-12 * Math.abs(bias) ? 0 : sum;
}

/** Whether the one score is shown as a sum that is compared with θ. */
export const comparesWithThreshold = (scene: Scene, { outputs }: Sample): boolean =>
  isThreshold(scene) && scene.options.bias !== false && outputs === 1;

export const targetsOf = ({ targets }: Options): [negative: number, positive: number] =>
  targets === "0/1" ? [0, 1] : [-1, 1];

/** The target of the negative class, 0, or of the positive, 1. */
export const showTarget = (options: Options, side: number): string =>
  (options.targets === "0/1" ? ["0", "1"] : ["−1", "+1"])[side];

/** The letter of each part of the rule: the scene's own, or else its notation's. */
export function symbolsOf(scene: Scene): Required<Symbols> {
  const { options, view } = scene;
  return {
    rate: isAugmented(scene) ? "ρ" : "η",
    label: options.targets === "0/1" || options.updateBy === "error" ? "t" : "y",
    weights: "w",
    bias: isThreshold(scene) ? "θ" : "b",
    input: options.standardize ? "z" : options.units ? "h" : options.features ? "φ" : "x",
    output: "o",
    ...view.symbols,
  };
}

const rateSymbol = (scene: Scene): string => symbolsOf(scene).rate;
export const rowSymbol = (scene: Scene): string => symbolsOf(scene).input;
/** The dual form's letter, unless the rate has taken it. */
export const dualSymbol = (scene: Scene): string => (rateSymbol(scene) === "α" ? "β" : "α");

/** Factors side by side, with dots between if one has several letters. */
export function product(...factors: string[]): string {
  const present = factors.filter(Boolean);
  return present.join(present.every((factor) => /^.$|^\(/u.test(factor)) ? "" : "·");
}

/** Σ αᵢyᵢ, with the sign of each row's class written from its target. */
export function dualSum(scene: Scene): string {
  const { label } = symbolsOf(scene);
  return `Σ ${dualSymbol(scene)}ᵢ${scene.options.targets === "0/1" ? `(2${label}ᵢ − 1)` : `${label}ᵢ`}`;
}

export function kernelSum(scene: Scene, whose = ""): string {
  const input = inputLetter(scene);
  return `${whose ? `Σ ${dualSymbol(scene)}ᵢ${whose}` : dualSum(scene)}K(${input}ᵢ, ${input})`;
}

/** Points have numbers, from 1, so that x₁ only ever means a coordinate. */
export const pointName = ({ source }: Sample, row: number): string => String(source[row] + 1);

export function className(data: Pick<Sample, "classes" | "classNames">, index: number): string {
  const { classes, classNames } = data;
  const label = classes[index];
  if (classNames && Object.hasOwn(classNames, String(label))) return classNames[String(label)];
  if (typeof label !== "number") return shownName(data, String(label));
  return (label === 1 && classes.includes(-1) ? "+" : "") + String(label).replace("-", "−");
}

/** Li Hang keeps subscripts for the points. */
const indexed = ({ view }: Scene, letter: string, number: number) =>
  letter + (view.book === "li-hang" ? `⁽${superscript(number)}⁾` : subscript(number));

const symbol = (scene: Scene, letter: string, index: number, count: number) =>
  count > 1 ? indexed(scene, letter, index + 1) : letter;

/** The letter of the data's own columns. The scene's symbol is for what the loop reads, which may be made from them. */
export const inputLetter = ({ options, view }: Scene): string =>
  options.standardize || options.features || options.units ? "x" : (view.symbols?.input ?? "x");

export function columnNames(scene: Scene): string[] {
  const { data } = scene;
  return (
    data.names?.map((name) => shownName(data, name)) ??
    plainTerms(data.columns).map((_, column) => symbol(scene, inputLetter(scene), column, data.columns))
  );
}

/** "x1*x2^2" as x₁x₂², or with a file's names. */
export function termName(term: string, names: string[]): string {
  const columns = readTerm(term) ?? [];
  const factors = [...new Set(columns)].map((column) => {
    const power = columns.filter((other) => other === column).length;
    // A term may name a column that the data lacks. The engine refuses it, and the settings still list it.
    const name = names[column] ?? `x${subscript(column + 1)}`;
    return power > 1 ? (name.endsWith("⁾") ? `(${name})` : name) + superscript(power) : name;
  });
  return factors.join(factors.every(isSymbol) ? "" : "·");
}

export const isNumberedColumn = (name: string): boolean => /^x\d+$/.test(name);
const isSymbol = (name: string) => /^(\(?[xz]|[a-zA-Zα-ω](?=[₀-₉⁽]))[₀-₉⁰-⁹¹²³⁽⁾()xz]*$/.test(name);

/** What each weight multiplies, in the data's own units and names. */
export function termNames(scene: Scene): string[] {
  const { units } = scene.options;
  if (units) return Array.from({ length: unitCount(units) }, (_, unit) => indexed(scene, "h", unit + 1));
  const names = columnNames(scene);
  return scene.options.features?.map((term) => termName(term, names)) ?? names;
}

/** The same in the units trained in, and short enough for a table. */
export function trainedNames(scene: Scene): string[] {
  const { data, options } = scene;
  // A file's unnamed columns are numbered by their place in the file, and must keep those numbers.
  const numbered = data.names?.every(isNumberedColumn)
    ? data.names.map((name) => indexed(scene, inputLetter(scene), Number(name.slice(1))))
    : undefined;
  const names = termNames({ ...scene, data: { ...data, names: numbered } });
  if (!options.standardize) return names;
  return names.map((name, index) =>
    options.features
      ? symbol(scene, rowSymbol(scene), index, names.length)
      : rowSymbol(scene) + name.slice(1),
  );
}

export function biasName(scene: Scene): string {
  const { data, options, view } = scene;
  const { weights, bias } = symbolsOf(scene);
  if (!isAugmented(scene) || view.symbols?.bias) return bias;
  return indexed(scene, weights, hasBiasFirst(scene) ? 0 : inputCount(options, data.columns) + 1);
}

/** Of `count` weights; the one after them is the bias, whose value is written as shownBias() gives it. */
export function weightName(scene: Scene, index: number, count: number): string {
  if (index === count) return biasName(scene);
  return symbol(scene, symbolsOf(scene).weights, index, isAugmented(scene) ? Infinity : count);
}

export function vector(values: ArrayLike<number>, most = mostShown): string {
  const shown = Array.from({ length: Math.min(values.length, most) }, (_, index) =>
    showNumber(values[index]),
  );
  return values.length === 1 ? shown[0] : `(${shown.join(", ")}${values.length > most ? ", …" : ""})`;
}

/** A sum as it is written by hand: no zero terms, no factor of 1, no "+ −". A nameless term is a constant. */
export function sumOf(terms: [factor: number, name: string][], most = mostShown, digits?: number): string {
  const present = terms.filter(([factor]) => factor !== 0);
  const write = ([factor, name]: (typeof terms)[0]) => {
    const size = showNumber(Math.abs(factor), digits);
    const joint = !name || (isSymbol(name) && !size.includes("e")) ? "" : "·";
    // A category's own = would read as the equation's.
    const term = name.includes("=") ? `[${name}]` : name;
    return `${factor < 0 ? "−" : "+"} ${size === "1" && name ? "" : size + joint}${term}`;
  };
  const parts =
    present.length > most + 1
      ? [...present.slice(0, most - 1).map(write), "+ …", ...present.slice(-1).map(write)]
      : present.map(write);
  return parts.join(" ").replace(/^\+ /, "").replace(/^− /, "−") || "0";
}

/** w·x + b written out, in the scene's notation. */
export function scoreFormula(
  scene: Scene,
  weights: ArrayLike<number>,
  bias: number,
  names: string[],
  most?: number,
  digits?: number,
) {
  const terms = names.map((name, index): [number, string] => [weights[index], name]);
  return sumOf(withBias(scene, terms, [bias, ""]), most, digits);
}

export const hasNoLine = (model: Classifier): boolean =>
  weightRows(model).every((row) => row.every((weight) => weight === 0));

/** The largest size that each term takes in the data, or a bound on it. */
function termSizes({ data, options }: Scene): number[] {
  if (options.units) return new Array<number>(unitCount(options.units)).fill(1);
  const sizes = once(data, "column sizes", () => {
    const largest = new Array<number>(data.columns).fill(0);
    data.x.forEach((value, at) => {
      largest[at % data.columns] = Math.max(largest[at % data.columns], Math.abs(value));
    });
    return largest;
  });
  return (
    options.features?.map((term) =>
      (readTerm(term) ?? []).reduce((size, column) => size * sizes[column], 1),
    ) ?? sizes
  );
}

/** The weights and then the bias, with 0 for any tiny one that adds nothing to the first `digits` of the scores. */
export function withoutResidue(scene: Scene, weights: number[], bias: number, digits = 4): number[] {
  const values = [...weights, bias];
  const isTiny = (value: number) => value !== 0 && Math.abs(value) < 1e-6;
  if (!values.some(isTiny)) return values;
  const sizes = [...termSizes(scene), 1];
  const shares = values.map((value, index) => Math.abs(value) * sizes[index]);
  const least = shares.reduce((most, share) => Math.max(most, share)) / 10 ** (digits + 2);
  return values.map((value, index) => (isTiny(value) && shares[index] < least ? 0 : value));
}

/** The separator of two classes. */
export function equation(
  scene: Scene,
  model: Classifier,
  digits?: number,
  most = mostShown,
): string | undefined {
  if (Array.isArray(model.bias) || hasNoLine(model)) return undefined;
  const values = model.kernel
    ? [1, model.bias]
    : withoutResidue(scene, model.weights as number[], model.bias, digits);
  const names = model.kernel ? [kernelSum(scene)] : termNames(scene);
  const bias = values[names.length];
  const [left, right] = isThreshold(scene) ? [0, shownBias(scene, bias)] : [bias, 0];
  const written = model.kernel
    ? sumOf([
        [1, names[0]],
        [left, ""],
      ])
    : scoreFormula(scene, values, left, names, most, digits);
  return `${written} = ${showNumber(right, digits)}`;
}
