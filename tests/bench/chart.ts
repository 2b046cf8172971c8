import type { Comparison } from "./compare.ts";
import { figure } from "./report.ts";

const [width, barsFrom, longestBar, lineHeight] = [680, 140, 460, 18];

/** One group of bars for each comparison, each on a linear scale of its own. */
export function drawChart(comparisons: Comparison[]): string {
  const marks: string[] = [];
  let y = 8;
  for (const { name, doors, peers } of comparisons) {
    const bars = Object.entries({ "Perceptron Lab": doors.Node, ...peers });
    const slowest = Math.max(...bars.map(([, { milliseconds }]) => milliseconds));
    y += 1.5 * lineHeight;
    marks.push(`<text x="16" y="${y}" font-weight="600">${name}</text>`);
    for (const [tool, { milliseconds }] of bars) {
      const length = Math.round((longestBar * milliseconds) / slowest);
      y += lineHeight;
      marks.push(
        `<text x="${barsFrom - 8}" y="${y}" text-anchor="end">${tool}</text>`,
        `<rect x="${barsFrom}" y="${y - 11}" width="${length}" height="13" fill="${tool in peers ? "#b8bec6" : "#0072b2"}"/>`,
        `<text x="${barsFrom + length + 6}" y="${y}">${figure(milliseconds)} ms</text>`,
      );
    }
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${y + 20}" viewBox="0 0 ${width} ${y + 20}" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">
<title>Training time by tool; shorter is faster</title>
<rect width="100%" height="100%" fill="#fff"/>
${marks.join("\n")}
</svg>
`;
}
