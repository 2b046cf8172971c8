// Findings as Markdown, which reads as well in a terminal as in the docs.
import type { Comparison, Findings, Measure } from "./compare.ts";

export const figure = (value: number) =>
  value.toLocaleString("en", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

const mark = (met?: boolean) => (met === undefined ? "" : met ? "met" : "**missed**");

function table(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]))).join(" | ")} |`;
  const rule = widths.map((width, column) => (column ? ":" : "-").padStart(width, "-"));
  return [rows[0], rule, ...rows.slice(1)].map(line).join("\n");
}

export const timesOf = ({ doors, peers }: Comparison): Record<string, number> =>
  Object.fromEntries(
    Object.entries({ ...doors, ...peers }).flatMap(([tool, timed]) =>
      timed ? [[tool, timed.milliseconds]] : [],
    ),
  );

function comparisonTable(comparisons: Comparison[]): string {
  const tools = [...new Set(comparisons.flatMap((comparison) => Object.keys(timesOf(comparison))))];
  const rows = comparisons.map((comparison) => {
    const { name, ratio, target } = comparison;
    const times = timesOf(comparison);
    const cells = tools.map((tool) => (tool in times ? figure(times[tool]) : ""));
    return [name, ...cells, figure(ratio), `${target}: ${mark(ratio >= target)}`];
  });
  return table([["milliseconds", ...tools, "ratio", "target"], ...rows]);
}

function measureTable(measures: Measure[]): string {
  const rows = measures.map(({ name, value, unit, target = "", met }) => [
    name,
    `${figure(value)} ${unit}`,
    String(target),
    mark(met),
  ]);
  return table([["", "measured", "target", ""], ...rows]);
}

export function toMarkdown({ comparisons = [], measures = [], warnings = [] }: Findings): string {
  return [
    ...warnings.map((warning) => `**${warning}**`),
    ...(comparisons.length > 0 ? [comparisonTable(comparisons)] : []),
    ...(measures.length > 0 ? [measureTable(measures)] : []),
  ].join("\n\n");
}

export function shortfalls({ comparisons = [], measures = [], warnings = [] }: Findings): string[] {
  return [
    ...warnings,
    ...comparisons
      .filter(({ ratio, target }) => ratio < target)
      .map(({ name, ratio, target }) => `${name}: ${figure(ratio)}× against a target of ${target}×`),
    ...measures
      .filter(({ met }) => met === false)
      .map(
        ({ name, value, unit, target }) => `${name}: ${figure(value)} ${unit} against a target of ${target}`,
      ),
  ];
}
