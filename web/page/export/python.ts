import type { Classifier } from "../../engine/model.ts";
import type { Units } from "../../engine/options.ts";
import { readTerm } from "../../engine/terms.ts";

/** JSON's numbers, strings and lists are Python's too. */
export const literal = (value: unknown): string =>
  Array.isArray(value)
    ? `[${value.map(literal).join(", ")}]`
    : value === true
      ? "True"
      : value === false
        ? "False"
        : JSON.stringify(value);

/** The list of the terms' values for a row x. */
export function termList(features: readonly string[]): string {
  const terms = features.map((term) =>
    readTerm(term)
      ?.map((column) => `x[${column}]`)
      .join(" * "),
  );
  return `[${terms.join(", ")}]`;
}

/** Defines hidden(x), the units' outputs, with the arithmetic of cpp/src/models/hidden_layer.cpp. */
export const hiddenLayer = ({ weights, bias }: Units): string[] => [
  `UNIT_WEIGHTS = ${literal(weights)}`,
  `UNIT_BIAS = ${literal(bias)}`,
  define("hidden(x)", [
    "h = []",
    "for weights, bias in zip(UNIT_WEIGHTS, UNIT_BIAS):",
    "    score, scale = float(bias), abs(float(bias))",
    "    for w, v in zip(weights, map(float, x)):",
    "        score, scale = score + w * v, scale + abs(w * v)",
    "    # A score within its own rounding error is 0, which gives 0.",
    "    h.append(1 if score > 2**-53 * (len(x) + 3) * scale else 0)",
    "return h",
  ]),
];

function termLines({
  kernel,
  units,
  features,
  support,
  mean,
  deviation,
}: Classifier): [constants: string[], body: string[]] {
  if (units) return [hiddenLayer(units), ["terms = hidden(x)"]];
  if (features) return [[], [`terms = ${termList(features)}`]];
  if (!kernel) return [[], ["terms = x"]];
  const similarity =
    kernel.type === "rbf"
      ? `math.exp(-${kernel.gamma} * sum((a - b) ** 2 for a, b in zip(x, s)))`
      : kernel.degree === 1
        ? "dot(x, s)"
        : `(dot(x, s) + 1) ** ${kernel.degree} - 1`;
  const scaling = mean ? [`MEAN = ${literal(mean)}`, `DEVIATION = ${literal(deviation)}`] : [];
  const scale = mean ? ["x = [(v - m) / d for v, m, d in zip(x, MEAN, DEVIATION)]"] : [];
  return [
    [...scaling, `SUPPORT = ${literal(support)}`],
    [...scale, `terms = [${similarity} for s in SUPPORT]`],
  ];
}

/** The size that each term's rounding error is proportional to, as in cpp/src/numeric/kernel.cpp. */
function termSizes({ kernel, mean }: Classifier): string {
  if (!kernel) return "terms";
  if (kernel.type === "rbf") return "[k * (1 + abs(math.frexp(k)[1]) / 16) for k in terms]";
  if (kernel.degree === 1) return `[size(x, s)${mean ? " + 1 / 16" : ""} for s in SUPPORT]`;
  return `[(size(x, s) + 1 / 16) * (abs(dot(x, s)) + 1) ** ${kernel.degree - 1} for s in SUPPORT]`;
}

/** Ties fall as in cpp/src/model.cpp. */
function decisionLines(model: Classifier): string[] {
  const { bias, tie, tieWidth } = model;
  const sizes = ["# A score within its own rounding error is a tie.", `sizes = ${termSizes(model)}`];
  const noise = (weights: string, offset: string) =>
    `2**-46 * size(${weights}, sizes) + 2**-52 * abs(${offset})`;
  if (!Array.isArray(bias)) {
    const rounding = [
      ...sizes,
      `if abs(score) <= min(TIE_WIDTH, ${noise("WEIGHTS", "BIAS")}):`,
      "    score = 0",
    ];
    return [
      "score = dot(WEIGHTS, terms) + BIAS",
      ...(tieWidth ? rounding : []),
      `return CLASSES[1] if score ${tie === "negative" ? ">" : ">="} 0 else CLASSES[0]`,
    ];
  }
  const scores = "scores = [dot(w, terms) + b for w, b in zip(WEIGHTS, BIAS)]";
  if (!tieWidth) return [scores, "return CLASSES[scores.index(max(scores))]"];
  return [
    scores,
    ...sizes,
    `noise = [${noise("w", "b")} for w, b in zip(WEIGHTS, BIAS)]`,
    "scores = [0 if abs(s) <= min(TIE_WIDTH, n) else s for s, n in zip(scores, noise)]",
    "best = 0",
    "for c in range(1, len(CLASSES)):",
    "    if scores[c] - scores[best] > min(TIE_WIDTH, noise[c] + noise[best]):",
    "        best = c",
    "return CLASSES[best]",
  ];
}

const define = (signature: string, body: string[]) => [`\n\ndef ${signature}:`, ...body].join("\n    ");

/** A predict(x) function that needs nothing but Python 3.8. `columns` names the values of x. */
export function python(model: Classifier, columns: readonly string[]): string {
  const [constants, body] = termLines(model);
  return [
    ...(model.kernel?.type === "rbf" ? ["import math", ""] : []),
    `COLUMNS = ${literal(columns)}`,
    `CLASSES = ${literal(model.classes)}`,
    `WEIGHTS = ${literal(model.weights)}`,
    `BIAS = ${literal(model.bias)}`,
    ...(model.tieWidth ? [`TIE_WIDTH = ${model.tieWidth}`] : []),
    ...constants,
    define("dot(a, b)", ["return sum(u * v for u, v in zip(a, b))"]),
    ...(model.tieWidth ? [define("size(a, b)", ["return sum(abs(u * v) for u, v in zip(a, b))"])] : []),
    define("predict(x)", [
      '"""The class of one row: a value for each of COLUMNS, in that order."""',
      // NumPy's narrow types would overflow or round.
      "x = [float(v) for v in x]",
      ...body,
      ...decisionLines(model),
    ]),
    "",
  ].join("\n");
}
