// scripts/bench.mjs builds what this needs, and starts it.
import { randomInt } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { announce, fail } from "../../scripts/lib/shell.mjs";
import { drawChart } from "./chart.ts";
import type { Bench, Findings } from "./compare.ts";
import { openDoors } from "./doors.ts";
import { openPeers } from "./peers.ts";
import { shortfalls, toMarkdown } from "./report.ts";
import { calls } from "./sections/calls.ts";
import { page } from "./sections/page.ts";
import { prediction } from "./sections/prediction.ts";
import { seeking } from "./sections/seeking.ts";
import { table } from "./sections/table.ts";
import { training } from "./sections/training.ts";
import { verdict } from "./sections/verdict.ts";
import { workloads } from "./sections/workloads.ts";

const sections: Record<string, (bench: Bench) => Promise<Findings>> = {
  workloads,
  training,
  calls,
  verdict,
  prediction,
  seeking,
  table,
  page,
};

const inDocs = (name: string) => new URL(`../../docs/${name}`, import.meta.url);

function writeBlock(name: string, markdown: string): void {
  const text = readFileSync(inDocs("performance.md"), "utf8");
  const block = new RegExp(`(?<=<!-- bench: ${name} -->).*?(?=<!-- end -->)`, "s");
  if (!block.test(text)) throw new Error(`docs/performance.md has no marker for ${name}.`);
  writeFileSync(
    inDocs("performance.md"),
    text.replace(block, () => `\n${markdown}\n`),
  );
}

const { values, positionals } = parseArgs({
  options: { write: { type: "boolean" }, seed: { type: "string" } },
  allowPositionals: true,
});
const chosen = positionals.length > 0 ? positionals : Object.keys(sections);
for (const name of chosen) {
  if (!Object.hasOwn(sections, name))
    fail(`There is no section "${name}". Use: ${Object.keys(sections).join(", ")}.`);
}
const seed = Number(values.seed ?? randomInt(1e9));
if (!Number.isSafeInteger(seed) || seed < 0) fail("--seed takes a whole number.");

const peers = await openPeers(process.env.PEERS_PYTHON ?? fail("Start this with `npm run bench`."));
const doors = await openDoors();
try {
  const setting = `${cpus()[0].model.trim()}, ${cpus().length} cores; Node ${process.versions.node}, ${doors.version.replace("/", " ")}; ${peers.versions}. Seed ${seed}.`;
  console.log(setting);
  if (values.write) writeBlock("setting", setting);
  const missed: string[] = [];
  for (const name of chosen) {
    announce(name);
    const findings = await sections[name]({ seed, doors, peers });
    console.log(`\n${toMarkdown(findings)}`);
    missed.push(...shortfalls(findings).map((line) => `✗ ${name}: ${line}`));
    if (!values.write) continue;
    writeBlock(name, toMarkdown(findings));
    if (name === "workloads") writeFileSync(inDocs("performance.svg"), drawChart(findings.comparisons ?? []));
  }
  console.log(`\n${missed.join("\n") || "Every target is met."}`);
} finally {
  peers.close();
  await doors.close();
}
