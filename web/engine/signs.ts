import { minusWords, plusWords } from "./facts.generated.ts";

const plus = new RegExp(`^(${plusWords})$`);
const minus = new RegExp(`^(${minusWords})$`);

/** A label as people mean it, whatever its case, width and quotes. */
const bare = (label: unknown) =>
  String(label)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[\s'"]+|[\s'"]+$/g, "");

/** Of two labels in text of which one says plus and the other minus, the one that says plus. */
export function statedPositive<Kind>(labels: readonly Kind[]): Kind | undefined {
  if (labels.length !== 2 || !labels.some((label) => typeof label === "string")) return undefined;
  const hasNegative = labels.some((label) => minus.test(bare(label)));
  return hasNegative ? labels.find((label) => plus.test(bare(label))) : undefined;
}
