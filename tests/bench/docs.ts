// Puts a section's findings between its markers in the docs.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawChart } from "./chart.ts";
import type { Findings } from "./compare.ts";
import { figure, toMarkdown } from "./report.ts";

/** What the README says of a section. */
const headlines: Record<string, (findings: Findings) => string> = {
  workloads({ comparisons = [], measures: [mean] = [] }) {
    const ratios = comparisons.map(({ ratio }) => ratio);
    const range = `${figure(Math.min(...ratios))}× to ${figure(Math.max(...ratios))}×`;
    return `${figure(mean.value)}× as fast as the fastest of scikit-learn, mlpack and plain JavaScript, as a geometric mean over ${ratios.length} workloads (${range})`;
  },
  weight: ({ measures = [] }) =>
    measures.map(({ name, value, unit }) => `${name}, ${figure(value)} ${unit}`).join("; "),
};

function writeBlock(file: string, section: string, markdown: string): void {
  const text = readFileSync(file, "utf8");
  const block = new RegExp(`(?<=<!-- bench: ${section} -->).*?(?=<!-- end -->)`, "s");
  if (!block.test(text)) throw new Error(`${file} has no marker for ${section}.`);
  writeFileSync(
    file,
    text.replace(block, () => markdown),
  );
}

/** Each section names its own setting, because sections can be measured on different days and computers. */
export function writeSection(root: string, section: string, findings: Findings, setting: string): void {
  const note = section === "weight" ? "" : `\n<sub>${setting}</sub>\n`;
  writeBlock(join(root, "docs/performance.md"), section, `\n${toMarkdown(findings)}\n${note}`);
  if (section in headlines) writeBlock(join(root, "README.md"), section, headlines[section](findings));
  if (section === "workloads")
    writeFileSync(join(root, "docs/performance.svg"), drawChart(findings.comparisons ?? []));
}
