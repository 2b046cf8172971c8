// npm run check: lint, types and the fast tests.
import { runChecks } from "./lib/checks.mjs";
import { lintChecks } from "./lib/lint.mjs";
import { announce } from "./lib/shell.mjs";
import { useToolchain } from "./lib/toolchain.mjs";
import { buildTranslations } from "./lib/translations.mjs";
import { buildWasm } from "./lib/wasm.mjs";

/** Unit tests that are left to `npm test`, because they are slow or need the built site. */
const leftOut = ["weight"];

await buildWasm(useToolchain());
buildTranslations();

announce("Lint, types and the fast tests");
const excluded = leftOut.map((name) => `--exclude=tests/unit/${name}.test.ts`);
await runChecks([
  { name: "Unit tests", command: ["vitest", "run", "tests/unit", ...excluded] },
  ...lintChecks(),
]);
