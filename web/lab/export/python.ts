import type { Classifier } from "../../engine/model.ts";
import { readTerm } from "../../engine/terms.ts";

/** JSON's numbers, strings and lists are Python's too. */
const literal = (value: unknown): string =>
  Array.isArray(value)
    ? `[${value.map(literal).join(", ")}]`
    : value === true
      ? "True"
      : value === false
        ? "False"
        : JSON.stringify(value);

function termLines({
  kernel,
  features,
  support,
  mean,
  deviation,
}: Classifier): [constants: string[], body: string[]] {
  if (features) {
    const terms = features.map((term) =>
      readTerm(term)
        ?.map((column) => `x[${column}]`)
        .join(" * "),
    );
    return [[], [`x = [${terms.join(", ")}]`]];
  }
  if (!kernel) return [[], []];
  const similarity =
    kernel.type === "rbf"
      ? `math.exp(-${kernel.gamma} * math.dist(x, s) ** 2)`
      : `(sum(a * b for a, b in zip(x, s)) + 1) ** ${kernel.degree} - 1`;
  const scaling = mean ? [`MEAN = ${literal(mean)}`, `DEVIATION = ${literal(deviation)}`] : [];
  const scale = mean ? ["x = [(v - m) / d for v, m, d in zip(x, MEAN, DEVIATION)]"] : [];
  return [
    [...scaling, `SUPPORT = ${literal(support)}`],
    [...scale, `x = [${similarity} for s in SUPPORT]`],
  ];
}

function decisionLines({ bias, tie, tieWidth = 0 }: Classifier): string[] {
  const noise = tieWidth ? "  # nearer than this is a tie" : "";
  if (Array.isArray(bias)) {
    return [
      "scores = [sum(w * v for w, v in zip(row, x)) + b for row, b in zip(WEIGHTS, BIAS)]",
      `return next(c for c, s in zip(CLASSES, scores) if max(scores) - s <= ${tieWidth})${noise}`,
    ];
  }
  const isPositive = tie === "negative" ? `score > ${tieWidth}` : `score >= ${-tieWidth}`;
  return ["score = sum(w * v for w, v in zip(WEIGHTS, x)) + BIAS", `return CLASSES[${isPositive}]${noise}`];
}

/** A predict(x) function that needs nothing but Python 3.8. */
export function python(model: Classifier): string {
  const [constants, body] = termLines(model);
  return [
    ...(model.kernel?.type === "rbf" ? ["import math", ""] : []),
    `CLASSES = ${literal(model.classes)}`,
    `WEIGHTS = ${literal(model.weights)}`,
    `BIAS = ${literal(model.bias)}`,
    ...constants,
    "\n\ndef predict(x):",
    ...[...body, ...decisionLines(model)].map((line) => " ".repeat(4) + line),
    "",
  ].join("\n");
}
