import type { Grid } from "../../marks/grid.ts";

/** Class and column names are the user's, and must stay text. */
const escaped = (cell: string) =>
  cell.replace(/\s/g, " ").replace(/[\\`*_[\]<>|&~$!]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function markdown([header, ...rows]: Grid, note?: string): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |\n`;
  const lines = [header.map(escaped), header.map(() => "--:"), ...rows.map((row) => row.map(escaped))];
  return lines.map(line).join("") + (note ? `\n${note}\n` : "");
}
