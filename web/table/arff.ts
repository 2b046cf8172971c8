import { NumberReader } from "./cells.ts";
import type { Layout } from "./layout.ts";
import { type Lines, maxPreamble } from "./lines.ts";

const quoted = String.raw`'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"`;
const attribute = new RegExp(
  String.raw`^\s*@attribute\s+(${quoted}|[^\s{]+)\s*(?:\{\s*(${quoted}|[^\s,}]*))?`,
  "i",
);
const token = new RegExp(String.raw`${quoted}|%.*|[{},]|[^\s{},%]+`, "g");

/** Weka's format: `@attribute` lines, then `@data` and rows that are either plain values or `{index value, …}`. */
export function arffLayout(lines: Lines): Layout | undefined {
  const start = lines.slice(0, maxPreamble).findIndex((line) => /^\s*@data\b/i.test(line)) + 1;
  const attributes = lines.slice(0, start).flatMap((line) => {
    const match = attribute.exec(line);
    // A sparse row leaves out zeros, and the first value of a nominal attribute.
    return match ? { name: unquote(match[1]), omitted: unquote(match[2] ?? "0") } : [];
  });
  if (attributes.length === 0) return;

  function splitSparse(tokens: string[]) {
    const cells = attributes.map(({ omitted }) => omitted);
    const pairs = tokens.slice(1, tokens.indexOf("}")).filter((each) => each !== ",");
    if (!tokens.includes("}") || pairs.length % 2) return;
    for (let at = 0; at < pairs.length; at += 2) {
      if (!/^\d+$/.test(pairs[at]) || +pairs[at] >= cells.length) return;
      cells[+pairs[at]] = unquote(pairs[at + 1]);
    }
    return cells;
  }

  function split(line: string) {
    const tokens = (line.match(token) ?? []).filter((each) => !each.startsWith("%"));
    if (tokens[0] === "{") return splitSparse(tokens);
    // A row may end with its weight in braces.
    const row = tokens.includes("{") ? tokens.slice(0, tokens.indexOf("{")) : tokens;
    if (row.some((each) => /^['"]/.test(each) && unquote(each) === each)) return;
    const values = row.filter((each) => each !== ",").map(unquote);
    if (values.length === attributes.length) return values;
    // Weka would refuse an empty cell, or blanks in a value without quotes, but the commas show what is meant.
    const cells: string[][] = [[]];
    for (const each of row) {
      if (each === ",") cells.push([]);
      else cells[cells.length - 1].push(unquote(each));
    }
    return cells.map((parts) => parts.join(" "));
  }
  const names = attributes.map(({ name }) => name);
  return { names, hasHeader: true, keepsCase: true, start, split, numbers: new NumberReader() };
}

const unquote = (value: string): string =>
  value.replace(/^(["'])(.*)\1$/, (_, __, inside: string) => inside.replace(/\\(['"\\%])/g, "$1"));
