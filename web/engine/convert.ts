// Between the API's plain values and parcels. cpp/wasm/convert.cpp lists the same fields in the same order.
import type { Label } from "./labels.ts";
import { type Classifier, columnsOf, statuses, type Verdict, weightRows } from "./model.ts";
import { type Options, orders, rules, startRows, ties } from "./options.ts";
import { type Lists, pack, unpack } from "./parcel.ts";
import { readTerm } from "./terms.ts";
import type { Assessment, RawStep } from "./wasm.js";

export function chunk(values: Float64Array, count: number): number[][] {
  const size = values.length / count;
  return Array.from({ length: count }, (_, index) =>
    Array.from(values.subarray(index * size, (index + 1) * size)),
  );
}

function spaceLists({
  tie = "mistake",
  features = [],
  kernel,
}: Pick<Options, "tie" | "features" | "kernel">) {
  const kernelFields = !kernel
    ? [0, 1, 1]
    : kernel.type === "rbf"
      ? [2, 1, kernel.gamma]
      : [1, kernel.degree, 1];
  return [
    [ties.indexOf(tie), ...kernelFields, features.length],
    ...features.map((term) => readTerm(term) ?? []),
  ];
}

export function packOptions(options: Options, tracksAlphas = false): void {
  const fields = [
    options.rate ?? Number.NaN,
    +(options.bias ?? true),
    orders.indexOf(options.order ?? "cyclic"),
    options.seed ?? 0,
    options.maxEpochs ?? Number.NaN,
    options.maxUpdates ?? Number.NaN,
    +(options.standardize ?? false),
    rules.indexOf(options.rule ?? "perceptron"),
    +tracksAlphas,
  ];
  pack([
    ...spaceLists(options),
    fields,
    options.start ? startRows(options.start).flat() : [],
    options.picks ?? [],
  ]);
}

/** The lists to pack() for a model. */
export function modelLists(model: Classifier): (readonly number[])[] {
  return [
    ...spaceLists(model),
    [columnsOf(model), model.classes.length, model.tieWidth ?? 0],
    weightRows(model).flat(),
    [model.bias].flat(),
    model.support?.flat() ?? [],
    model.mean ?? [],
    model.deviation ?? [],
  ];
}

export function readProgress(parcel: Float64Array) {
  const [status, updates, epochs, epochsEnded, visits, mistakes] = unpack(parcel)[0];
  return { status: statuses[status], updates, epochs, epochsEnded, visits, mistakes };
}

export function readStep(parcel: Float64Array): RawStep {
  const [[row, score, rival, rivalScore, mistake, rate], weights, alphas] = unpack(parcel);
  return { row, score, rival, rivalScore, mistake, rate, weights, alphas };
}

export function readAssessment([[, criterion, squaredError], scores, ...rest]: Lists): Assessment {
  const [predicted, margins, mistakes] = rest as unknown as [Int32Array, Float64Array, Int32Array];
  return { scores, predicted, margins, mistakes, criterion, squaredError };
}

function readWeights(weights: Float64Array, bias: Float64Array) {
  return bias.length === 1
    ? { weights: Array.from(weights), bias: bias[0] }
    : { weights: chunk(weights, bias.length), bias: Array.from(bias) };
}

export function readModel<Kind extends Label>(
  parcel: Float64Array,
  classes: Kind[],
  columns: number,
  options: Options,
) {
  const [[tieWidth], weights, bias, supportRows, support, mean, deviation] = unpack(parcel);
  const { tie = "mistake", features, kernel } = options;
  const model: Classifier<Kind> = Object.assign(readWeights(weights, bias), {
    classes,
    columns,
    tie,
    tieWidth,
  });
  if (features) model.features = [...features];
  if (kernel) {
    model.kernel = { ...kernel };
    model.supportRows = Array.from(supportRows);
    model.support = chunk(support, supportRows.length);
    if (mean.length > 0) Object.assign(model, { mean: [...mean], deviation: [...deviation] });
  }
  return model;
}

export function readVerdict(parcel: Float64Array): Verdict {
  const [[answer, margin, mistakeBound], weights, bias, supportRows, witnessRows, witnessPoint] =
    unpack(parcel);
  const known = (value: number) => (Number.isNaN(value) ? null : value);
  if (answer > 1) return { separable: null, reason: answer === 2 ? "too-close" : "too-large" };
  if (answer === 1) {
    const meeting = witnessPoint.length > 0 && { witnessPoint: [...witnessPoint] };
    return { separable: false, witnessRows: [...witnessRows], ...meeting };
  }
  const measures = { margin: known(margin), mistakeBound: known(mistakeBound) };
  return { separable: true, ...readWeights(weights, bias), ...measures, supportRows: [...supportRows] };
}
