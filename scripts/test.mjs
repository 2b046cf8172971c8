import { availableParallelism } from "node:os";
import { useBrowser } from "./lib/browsers.mjs";
import { buildAll } from "./lib/build.mjs";
import { runChecks } from "./lib/checks.mjs";
import { lintChecks, workflowCheck } from "./lib/lint.mjs";
import { buildDriver, checkCpp } from "./lib/native.mjs";
import { announce, run } from "./lib/shell.mjs";

const prefix = await buildAll();

announce("Lint and types");
await runChecks([...lintChecks(), workflowCheck()]);

await checkCpp(prefix);
buildDriver(prefix);

await useBrowser("chrome");
await useBrowser("firefox");
announce("Unit, browser and consumer tests");
// A worker's browser keeps a second core busy.
const workers = Math.max(2, Math.floor(availableParallelism() / 2));
// The tests in tests/shared read public data files from ../shared/data, which is no part of the project.
const excluded = process.argv.includes("--shared") ? [] : ["--exclude", "tests/shared/**"];
run("vitest", ["run", `--maxWorkers=${workers}`, ...excluded]);
