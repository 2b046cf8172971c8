import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeSection } from "../bench/docs.ts";
import { toMarkdown } from "../bench/report.ts";
import { sandbox } from "./sandbox.ts";

const race = (name, own, peer) => ({
  name,
  doors: { Node: { milliseconds: own }, Chromium: { milliseconds: own } },
  peers: { mlpack: { milliseconds: peer } },
  ratio: peer / own,
});
const comparisons = [race("small", 4, 2), race("large", 1, 8)];

test("the report names each case in which a peer is faster, and no other", () => {
  expect(toMarkdown({ comparisons }).match(/^- .*/gm)).toEqual(["- small: mlpack (2 times as fast)."]);
  expect(toMarkdown({ comparisons: comparisons.slice(1) })).toContain("No peer is faster");
});

test("writing a section changes its figures, setting, chart and headline, and leaves the rest", () => {
  const folder = sandbox(["README.md", "docs/performance.md"], {});
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const rest = () => read("docs/performance.md").replace(/<!-- bench: workloads -->.*?<!-- end -->/s, "");
  const before = rest();
  const measures = [{ name: "Geometric mean", value: 2, unit: "×" }];
  writeSection(folder, "workloads", { comparisons, measures }, "An abacus.");
  expect(read("docs/performance.md")).toMatch(/\| small .*An abacus\./s);
  expect(read("docs/performance.svg")).toContain(">large<");
  expect(read("README.md")).toMatch(/-->2× as fast .* 2 workloads \(0\.5× to 8×\)/);
  expect(rest()).toBe(before);
});
