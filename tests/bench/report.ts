// Findings as Markdown, which reads as well in a terminal as in the docs.
import type { Comparison, Findings, Measure } from "./compare.ts";

export const figure = (value: number) =>
  value.toLocaleString("en", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

function table(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]))).join(" | ")} |`;
  const rule = widths.map((width, column) => (column ? ":" : "-").padStart(width, "-"));
  return [rows[0], rule, ...rows.slice(1)].map(line).join("\n");
}

const timesOf = ({ doors, peers }: Comparison): Record<string, number> =>
  Object.fromEntries(
    Object.entries({ ...doors, ...peers }).flatMap(([tool, timed]) =>
      timed ? [[tool, timed.milliseconds]] : [],
    ),
  );

function comparisonTable(comparisons: Comparison[]): string {
  const tools = [...new Set(comparisons.flatMap((comparison) => Object.keys(timesOf(comparison))))];
  const rows = comparisons.map((comparison) => {
    const { name, ratio } = comparison;
    const times = timesOf(comparison);
    const cells = tools.map((tool) => (tool in times ? figure(times[tool]) : ""));
    return [name, ...cells, figure(ratio)];
  });
  return table([["milliseconds", ...tools, "ratio"], ...rows]);
}

/** Says in words each case in which a peer takes less time than Node does. */
function fasterPeers(comparisons: Comparison[]): string {
  const wins = comparisons.flatMap(({ name, doors, peers }) => {
    const faster = Object.entries(peers)
      .map(([peer, { milliseconds }]) => ({ peer, lead: doors.Node.milliseconds / milliseconds }))
      .filter(({ lead }) => lead > 1)
      .map(({ peer, lead }) => `${peer} (${figure(lead)} times as fast)`);
    return faster.length > 0 ? [`- ${name}: ${new Intl.ListFormat("en-GB").format(faster)}.`] : [];
  });
  if (wins.length === 0) return "No peer is faster than Perceptron Lab in Node here.";
  return ["A peer is faster than Perceptron Lab in Node on:", "", ...wins].join("\n");
}

function measureTable(measures: Measure[]): string {
  return table([
    ["", "measured"],
    ...measures.map(({ name, value, unit }) => [name, `${figure(value)} ${unit}`]),
  ]);
}

export function toMarkdown({ comparisons = [], measures = [], warnings = [] }: Findings): string {
  return [
    ...warnings.map((warning) => `**${warning}**`),
    ...(comparisons.length > 0 ? [comparisonTable(comparisons), fasterPeers(comparisons)] : []),
    ...(measures.length > 0 ? [measureTable(measures)] : []),
  ].join("\n\n");
}
