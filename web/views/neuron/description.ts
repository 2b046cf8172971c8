import { showNumber } from "../../text/number.ts";
import type { Say } from "../../text/text.ts";
import type { Diagram } from "./diagram.ts";
import * as words from "./words.ts";

/** The picture's numbers, for a screen reader. */
export function describe(diagram: Diagram, say: Say): string {
  const { subtitle, hidden, wires, folded, sums, answer } = diagram;
  const shown = (value?: number) => (value === undefined ? "?" : showNumber(value));
  return [
    `${say(words.title)} ${subtitle}`.trim(),
    ...(hidden ? [say(words.onlyLastLearns)] : []),
    ...(hidden?.sources ?? []).flatMap(({ name, value }) =>
      value === undefined ? [] : `${name}: ${shown(value)}`,
    ),
    ...wires.map(({ name, value, weight, updated, isThreshold }) => {
      const change = updated === undefined ? "" : `, ${say(words.newWeight, shown(updated))}`;
      return `${name}: ${isThreshold ? "" : `${shown(value)} × `}${shown(weight)}${change}`;
    }),
    ...(folded ? [`${say(words.more, folded.count)}: ${shown(folded.total)}`] : []),
    ...sums.map(
      ({ name, score }) => `${say(words.sum)}${sums.length > 1 ? ` (${name})` : ""}: ${shown(score)}`,
    ),
    `${say(words.output)}: ${answer ? `${answer.name}, ${answer.verdict}` : "?"}`,
  ].join("; ");
}
