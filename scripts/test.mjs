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
// These run only when asked for: tests/shared reads public data files from ../shared/data, which is no part of
// the project, and tests/system runs the Debian packages in .ci/packages, which take root to install.
const excluded = ["shared", "system"]
  .filter((folder) => !process.argv.includes(`--${folder}`))
  .flatMap((folder) => ["--exclude", `tests/${folder}/**`]);
run("vitest", ["run", `--maxWorkers=${workers}`, ...excluded]);
