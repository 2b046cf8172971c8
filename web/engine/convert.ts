// Between the API's plain values and those of cpp/wasm/values.cpp.
import type * as Wasm from "#wasm";
import { LabError } from "../text/text.ts";
import { faults, manyClasses, messages, statuses, ties, twoClasses } from "./facts.generated.ts";
import { isList } from "./fields.ts";
import type { Label } from "./labels.ts";
import { type Classifier, columnsOf, type Verdict, weightRows } from "./model.ts";
import { engine } from "./module.ts";
import {
  type Converters,
  defaults,
  type EngineOption,
  type Options,
  optionTable,
  toEngine,
} from "./options.ts";

/** Throws the engine's error, if there is one. Its message is filled in as perceptron::describe does. */
export function raise(refusal: Wasm.Refusal | undefined): void {
  const fault = refusal && faults[refusal.fault.value];
  if (!fault || fault === "none") return;
  const { option, other, row, column } = refusal;
  if (!option) throw new LabError(messages[fault], row, column);
  const phrase = other === "classes" ? manyClasses : other === engine.twoClasses ? twoClasses : String(other);
  throw new LabError(messages[fault], String(option), phrase);
}

/** The module cannot recover from a failed copy, so long lists ask for room first. */
export function checkRoom(numbers: number): void {
  // A list is copied as it crosses, and again by whatever keeps it.
  if (!engine.hasRoomFor(2 * numbers * Float64Array.BYTES_PER_ELEMENT))
    throw new LabError(messages.outOfMemory);
}

export function chunk(values: Float64Array, count: number): number[][] {
  const size = values.length / count;
  return Array.from({ length: count }, (_, index) => {
    // Array.from would go through an iterator, which is many times slower.
    const row: number[] = [];
    for (let at = index * size; at < (index + 1) * size; at++) row.push(values[at]);
    return row;
  });
}

const engineOptions = Object.keys(optionTable).filter((name) => name !== "positive") as EngineOption[];

function setOption<Name extends EngineOption>(target: Wasm.Options, name: Name, given: Options[Name]): void {
  if (given === undefined) return;
  const converters: Partial<Converters<EngineOption>> = toEngine;
  const value = converters[name]?.(given, engine) ?? given;
  if (isList(value)) checkRoom(value.length);
  if (name === "units") checkRoom((value as Wasm.Units).weights.length);
  target[name] = value as Wasm.Options[Name];
}

/** Lends `use` the options as the engine holds them. Those that are not named keep the engine's defaults. */
export function withOptions<Result>(options: Options, use: (options: Wasm.Options) => Result): Result {
  const converted = new engine.Options();
  try {
    for (const name of engineOptions) setOption(converted, name, options[name]);
    converted.fixedBias = options.bias === "fixed";
    return use(converted);
  } finally {
    converted.delete();
  }
}

/** Array's own `flat` is many times slower, and leaves typed arrays as they are. */
function flatten(rows: readonly ArrayLike<number>[]): Float64Array {
  const values = new Float64Array(rows.reduce((size, row) => size + row.length, 0));
  let at = 0;
  for (const row of rows) {
    values.set(row, at);
    at += row.length;
  }
  return values;
}

export function toEngineModel(model: Classifier): Wasm.Model {
  return {
    columns: columnsOf(model),
    classes: model.classes.length,
    weights: flatten(weightRows(model)),
    bias: new Float64Array([model.bias].flat()),
    tie: toEngine.tie(model.tie ?? defaults.tie, engine),
    tieWidth: model.tieWidth ?? 0,
    features: toEngine.features(model.features ?? [], engine),
    kernel: model.kernel
      ? toEngine.kernel(model.kernel, engine)
      : { type: engine.KernelType.none, degree: defaults.degree, gamma: defaults.gamma },
    supportRows: new Int32Array(),
    support: flatten(model.support ?? []),
    mean: new Float64Array(model.mean ?? []),
    deviation: new Float64Array(model.deviation ?? []),
    units: toEngine.units(model.units ?? { count: 0 }, engine),
  };
}

/** How many numbers a model holds. Throws if the engine has no room for them. */
export function checkedSize({ weights, bias, support, mean, deviation, units }: Wasm.Model): number {
  const size = [weights, bias, support, mean, deviation, units.weights, units.bias].reduce(
    (sum, list) => sum + list.length,
    0,
  );
  checkRoom(size);
  return size;
}

export const readProgress = (progress: Wasm.Progress) => ({
  ...progress,
  status: statuses[progress.status.value],
});

function readWeights({ weights, bias }: Wasm.Model | Wasm.Verdict) {
  return bias.length === 1
    ? { weights: Array.from(weights), bias: bias[0] }
    : { weights: chunk(weights, bias.length), bias: Array.from(bias) };
}

/** `options` are those it was trained under: the terms and the kernel are given back as they were written. */
export function readModel<Kind extends Label>(found: Wasm.Model, classes: Kind[], options: Options) {
  const { columns, tieWidth, supportRows, support, mean, deviation, units } = found;
  const { features, kernel } = options;
  const tie = ties[found.tie.value];
  const model: Classifier<Kind> = Object.assign(readWeights(found), { classes, columns, tie, tieWidth });
  if (features) model.features = [...features];
  if (units.bias.length > 0)
    model.units = { weights: chunk(units.weights, units.bias.length), bias: Array.from(units.bias) };
  if (kernel) {
    model.kernel = { ...kernel };
    model.supportRows = Array.from(supportRows);
    model.support = chunk(support, supportRows.length);
    if (mean.length > 0) Object.assign(model, { mean: [...mean], deviation: [...deviation] });
  }
  return model;
}

export function readVerdict(verdict: Wasm.Verdict): Verdict {
  const { answer, margin = null, mistakeBound = null, supportRows, witnessRows, witnessPoint } = verdict;
  if (answer === engine.Answer.separable) {
    return { separable: true, ...readWeights(verdict), margin, mistakeBound, supportRows: [...supportRows] };
  }
  if (answer === engine.Answer.notSeparable) {
    const meeting = witnessPoint.length > 0 && { witnessPoint: [...witnessPoint] };
    return { separable: false, witnessRows: [...witnessRows], ...meeting };
  }
  return { separable: null, reason: answer === engine.Answer.tooClose ? "too-close" : "too-large" };
}
