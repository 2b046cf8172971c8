// npm run bench -- [section ...] [--seed=N] [--sonar=FILE] [--write]. docs/performance.md describes it.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildAll } from "./lib/build.mjs";
import { condaEnvironment } from "./lib/conda.mjs";
import { buildDriver } from "./lib/native.mjs";
import { root } from "./lib/shell.mjs";

buildDriver(await buildAll());
const peers = condaEnvironment(readFileSync(join(root, "tests/bench/environment.yml"), "utf8"));
// This is the toolchain's Node, which runs TypeScript.
const { status } = spawnSync("node", [join(root, "tests/bench/main.ts"), ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, PEERS_PYTHON: join(peers, "bin/python") },
});
process.exit(status ?? 1);
