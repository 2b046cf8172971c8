// Between the API's plain values and the flat numbers that cpp/wasm reads and writes.
import type { Label } from "./labels.ts";
import { type Classifier, columnsOf, type Verdict, weightRows } from "./model.ts";
import { type Options, orders, rules, startRows, ties } from "./options.ts";
import { readTerm } from "./terms.ts";
import type { Fields, RawModel, RawVerdict } from "./wasm.js";

export function chunk(values: Float64Array, count: number): number[][] {
  const size = values.length / count;
  return Array.from({ length: count }, (_, index) =>
    Array.from(values.subarray(index * size, (index + 1) * size)),
  );
}

function sharedFields({
  tie = "mistake",
  features = [],
  kernel,
}: Pick<Options, "tie" | "features" | "kernel">) {
  return {
    tie: ties.indexOf(tie),
    features: features.flatMap((term) => [...(readTerm(term) ?? []), -1]),
    kernel: kernel ? (kernel.type === "rbf" ? 2 : 1) : 0,
    degree: kernel?.type === "polynomial" ? kernel.degree : 1,
    gamma: kernel?.type === "rbf" ? kernel.gamma : 1,
  };
}

export function optionFields(options: Options, tracksAlphas = false): Fields {
  return Object.assign(sharedFields(options), {
    rate: options.rate ?? Number.NaN,
    start: options.start ? startRows(options.start).flat() : [],
    bias: Number(options.bias ?? true),
    order: orders.indexOf(options.order ?? "cyclic"),
    picks: options.picks ?? [],
    seed: options.seed ?? 0,
    maxEpochs: options.maxEpochs ?? Number.NaN,
    maxUpdates: options.maxUpdates ?? Number.NaN,
    standardize: Number(options.standardize ?? false),
    rule: rules.indexOf(options.rule ?? "perceptron"),
    trackAlphas: Number(tracksAlphas),
  });
}

export function modelFields(model: Classifier): Fields {
  return Object.assign(sharedFields(model), {
    columns: columnsOf(model),
    classes: model.classes.length,
    weights: weightRows(model).flat(),
    bias: [model.bias].flat(),
    tieWidth: model.tieWidth ?? 0,
    support: model.support?.flat() ?? [],
    mean: model.mean ?? [],
    deviation: model.deviation ?? [],
  });
}

function readWeights({ weights, bias }: Pick<RawModel, "weights" | "bias">) {
  return bias.length === 1
    ? { weights: Array.from(weights), bias: bias[0] }
    : { weights: chunk(weights, bias.length), bias: Array.from(bias) };
}

export function readModel<Kind extends Label>(
  raw: RawModel,
  classes: Kind[],
  columns: number,
  options: Options,
) {
  const { tie = "mistake", features, kernel } = options;
  const model: Classifier<Kind> = Object.assign(readWeights(raw), {
    classes,
    columns,
    tie,
    tieWidth: raw.tieWidth,
  });
  if (features) model.features = [...features];
  if (kernel) {
    model.kernel = { ...kernel };
    model.supportRows = Array.from(raw.supportRows);
    model.support = chunk(raw.support, raw.supportRows.length);
    if (raw.mean.length > 0) Object.assign(model, { mean: [...raw.mean], deviation: [...raw.deviation] });
  }
  return model;
}

export function readVerdict(raw: RawVerdict): Verdict {
  const known = (value: number) => (Number.isNaN(value) ? null : value);
  if (raw.answer > 1) return { separable: null, reason: raw.answer === 2 ? "too-close" : "too-large" };
  if (raw.answer === 1) {
    const meeting = raw.witnessPoint.length > 0 && { witnessPoint: [...raw.witnessPoint] };
    return { separable: false, witnessRows: [...raw.witnessRows], ...meeting };
  }
  const measures = { margin: known(raw.margin), mistakeBound: known(raw.mistakeBound) };
  return { separable: true, ...readWeights(raw), ...measures, supportRows: [...raw.supportRows] };
}
