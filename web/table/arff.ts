import { NumberReader } from "./cells.ts";
import type { Layout } from "./layout.ts";
import { type Lines, maxPreamble } from "./lines.ts";
import { splitAt } from "./records.ts";

const attribute = /^\s*@attribute\s+(?:(["'])(.*?)\1|([^\s{]+))\s*(?:\{([^,}]*))?/i;

/** Weka's format: `@attribute` lines, then `@data` and rows that are either CSV or `{index value, …}`. */
export function arffLayout(lines: Lines): Layout | undefined {
  const start = lines.slice(0, maxPreamble).findIndex((line) => /^\s*@data\b/i.test(line)) + 1;
  const attributes = lines.slice(0, start).flatMap((line) => {
    const match = attribute.exec(line);
    // A sparse row leaves out zeros, and the first value of a nominal attribute.
    return match ? { name: match[2] ?? match[3], omitted: unquote(match[4] ?? "0") } : [];
  });
  if (attributes.length === 0) return;
  const splitSingle = splitAt(",", "'");
  const splitDouble = splitAt(",");

  function split(line: string) {
    const sparse = /^\s*\{(.*)\}/.exec(line);
    if (!sparse) return (/^[^"]*'/.test(line) ? splitSingle : splitDouble)(line);
    const cells = attributes.map(({ omitted }) => omitted);
    for (const pair of sparse[1].match(/[^,\s][^,]*/g) ?? []) {
      const match = /^(\d+)\s(.*)/.exec(pair);
      if (!match || +match[1] >= cells.length) return;
      cells[+match[1]] = unquote(match[2]);
    }
    return cells;
  }
  const names = attributes.map(({ name }) => name);
  return { names, hasHeader: true, start, split, numbers: new NumberReader() };
}

const unquote = (value: string): string => value.trim().replace(/^(["'])(.*)\1$/, "$2");
