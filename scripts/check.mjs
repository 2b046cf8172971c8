// npm run check: lint, types and the fast tests.
import { runChecks } from "./lib/checks.mjs";
import { lintChecks } from "./lib/lint.mjs";
import { announce } from "./lib/shell.mjs";
import { useToolchain } from "./lib/toolchain.mjs";
import { buildTranslations } from "./lib/translations.mjs";
import { buildWasm } from "./lib/wasm.mjs";

await buildWasm(useToolchain());
buildTranslations();

announce("Lint, types and the fast tests");
await runChecks([{ name: "Unit tests", command: ["vitest", "run", "tests/unit"] }, ...lintChecks()]);
