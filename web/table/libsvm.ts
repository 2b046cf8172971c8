import { checkLimit } from "../engine/limits.ts";
import type { Sliced } from "../engine/slices.ts";
import { LabError } from "../text/text.ts";
import { NumberReader } from "./cells.ts";
import type { Layout } from "./layout.ts";
import { isFiller, type Lines, maxPreamble } from "./lines.ts";
import * as words from "./words.ts";

const sparseRow = /^\s*[^\s:,;]+(,\d+)*(\s+(\d+|qid):[^\s:,;]+)+\s*(#|$)/;

/** `label index:value …`, with zeros left out. Indexes count from 1, unless a 0 occurs. */
export function* libsvmLayout(lines: Lines): Sliced<Layout | undefined> {
  // A row of zeros is a bare label, which says nothing about the format.
  const telling = lines.slice(0, maxPreamble).filter((line) => !isFiller(line) && /\S[\s,;]+\S/.test(line));
  const first = telling.slice(0, 9);
  if (first.filter((line) => sparseRow.test(line)).length * 2 <= first.length) return;

  let lowest = 1;
  let highest = 1;
  let lineNumber = 0;
  for (const line of lines) {
    lineNumber++;
    if (/^\s*\d+,\d/.test(line)) throw new LabError(words.severalLabels, lineNumber);
    for (const index of line.split("#")[0].match(/\s\d+(?=:)/g) ?? []) {
      lowest = Math.min(lowest, +index);
      highest = Math.max(highest, +index);
    }
    checkLimit("features", highest - lowest + 1);
    yield;
  }
  const names = ["label"];
  for (let index = lowest; index <= highest; index++) names.push(`x${index}`);

  function split(line: string) {
    const [label, ...pairs] = line.split("#")[0].trim().split(/\s+/);
    const cells = names.map((_, column) => (column ? "0" : label));
    for (const pair of pairs) {
      const match = /^(\d+):(.*)/.exec(pair);
      if (match) cells[+match[1] - lowest + 1] = match[2];
      else if (!pair.startsWith("qid:")) return;
    }
    return label ? cells : undefined;
  }
  return { names, hasHeader: false, start: 0, split, numbers: new NumberReader() };
}
