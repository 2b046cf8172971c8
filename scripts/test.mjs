import { useBrowser } from "./lib/browsers.mjs";
import { buildAll } from "./lib/build.mjs";
import { buildDriver, checkCpp } from "./lib/native.mjs";
import { announce, run } from "./lib/shell.mjs";

const prefix = await buildAll();

announce("Biome, tsc and Ruff");
const remedy = "`npm run format` mends most of these.";
run("biome", ["ci", "--error-on-warnings"], remedy);
run("tsc", []);
run("ruff", ["check", "tests"], remedy);
run("ruff", ["format", "--check", "tests"], remedy);

await checkCpp(prefix);
await buildDriver(prefix);

await useBrowser("chrome");
await useBrowser("firefox");
announce("Unit, browser and consumer tests");
// The tests in tests/shared read public data files from ../shared/data, which is no part of the project.
run("vitest", ["run", ...(process.argv.includes("--shared") ? [] : ["--exclude", "tests/shared/**"])]);
