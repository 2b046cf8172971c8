const plus =
  /^(\+(1|ve)?|1|plus|pos|(tested.)?positive|yes|true|正(例|类|類|样本)?|[陽阳]性|ポジティブ|是|はい)$/;
const minus =
  /^(-(1|ve)?|minus|neg|(tested.)?negative|no|false|[負负反](例|类|類|样本)?|[陰阴]性|ネガティブ|否|いいえ)$/;

/** A label as people mean it, whatever its case, width and quotes. */
const bare = (label: unknown) =>
  String(label)
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("−", "-")
    .replace(/^[\s'"]+|[\s'"]+$/g, "");

/** Of two labels in text of which one says plus and the other minus, the one that says plus. */
export function statedPositive<Kind>(labels: readonly Kind[]): Kind | undefined {
  if (labels.length !== 2 || !labels.some((label) => typeof label === "string")) return undefined;
  const hasNegative = labels.some((label) => minus.test(bare(label)));
  return hasNegative ? labels.find((label) => plus.test(bare(label))) : undefined;
}
