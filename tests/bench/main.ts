// scripts/bench.mjs builds what this needs, and starts it.
import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { announce, fail, root } from "../../scripts/lib/shell.mjs";
import type { Bench, Findings } from "./compare.ts";
import { writeSection } from "./docs.ts";
import { openDoors } from "./doors.ts";
import { openPeers } from "./peers.ts";
import { toMarkdown } from "./report.ts";
import { best } from "./sections/best.ts";
import { calls } from "./sections/calls.ts";
import { loading } from "./sections/loading.ts";
import { page } from "./sections/page.ts";
import { prediction } from "./sections/prediction.ts";
import { seeking } from "./sections/seeking.ts";
import { shapes } from "./sections/shapes.ts";
import { table } from "./sections/table.ts";
import { training } from "./sections/training.ts";
import { verdict } from "./sections/verdict.ts";
import { waiting } from "./sections/waiting.ts";
import { weight } from "./sections/weight.ts";
import { workloads } from "./sections/workloads.ts";

const sections: Record<string, (bench: Bench) => Promise<Findings>> = {
  workloads,
  shapes,
  training,
  calls,
  verdict,
  waiting,
  best,
  prediction,
  seeking,
  table,
  page,
  weight,
  loading,
};

const { values, positionals } = parseArgs({
  options: { write: { type: "boolean" }, seed: { type: "string" }, sonar: { type: "string" } },
  allowPositionals: true,
});
const chosen = positionals.length > 0 ? positionals : Object.keys(sections);
for (const name of chosen) {
  if (!Object.hasOwn(sections, name))
    fail(`There is no section "${name}". Use: ${Object.keys(sections).join(", ")}.`);
}
const seed = Number(values.seed ?? randomInt(1e9));
if (!Number.isSafeInteger(seed) || seed < 0) fail("--seed takes a whole number.");
// npm starts scripts in the project's folder, and names the person's own in INIT_CWD.
const sonarFile = values.sonar
  ? resolve(process.env.INIT_CWD ?? "", values.sonar)
  : resolve(root, "../shared/data/sonar.all-data.csv");
if (values.sonar && !existsSync(sonarFile)) fail(`There is no file ${sonarFile}.`);

const peers = await openPeers(process.env.PEERS_PYTHON ?? fail("Start this with `npm run bench`."));
const doors = await openDoors();
try {
  const setting = `${cpus()[0].model.trim()}, ${cpus().length} cores; Node ${process.versions.node}, ${doors.version.replace("/", " ")}; ${peers.versions}. Seed ${seed}.`;
  console.log(setting);
  for (const name of chosen) {
    announce(name);
    const began = performance.now();
    const findings = await sections[name]({ seed, sonarFile, doors, peers });
    console.log(`\n${toMarkdown(findings)}`);
    console.error(`\n${name} took ${Math.round((performance.now() - began) / 1000)} s`);
    if (values.write) writeSection(root, name, findings, setting);
  }
} finally {
  peers.close();
  await doors.close();
}
