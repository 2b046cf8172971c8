/** Longer lists would take longer to compare than to paint, so they count as alike only if they are one list. */
const mostCompared = 5000;

/** Whether two marks, or lists or pictures of them, would be painted alike. */
export function isSame(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  if (!("length" in one)) return isSame(Object.entries(one), Object.entries(other));
  const [first, second] = [one, other] as ArrayLike<unknown>[];
  if (first.length !== second.length || first.length > mostCompared) return false;
  for (let at = 0; at < first.length; at++) if (!isSame(first[at], second[at])) return false;
  return true;
}
