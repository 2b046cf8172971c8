import { readFileSync } from "node:fs";
import { join } from "node:path";
import { condaEnvironment, findConda } from "./conda.mjs";
import { cppFiles } from "./native.mjs";
import { root } from "./shell.mjs";

const remedy = "`npm run format` mends the formatting.";

/** The checks that take seconds. @returns {import("./checks.mjs").Check[]} */
export const lintChecks = () => [
  { name: "tsc", command: ["tsc"] },
  { name: "Knip", command: ["knip"] },
  { name: "Biome", command: ["biome", "ci", "--error-on-warnings"], remedy },
  {
    name: "clang-format",
    command: ["clang-format", "--dry-run", "--Werror", ...cppFiles(/\.[ch]pp$/)],
    remedy,
  },
  { name: "Ruff's lint", command: ["ruff", "check", "tests"] },
  { name: "Ruff's format", command: ["ruff", "format", "--check", "tests"], remedy },
];

/** actionlint has an environment of its own, since a build does not need it. */
export function workflowCheck() {
  const yaml = readFileSync(join(root, ".github/environment.yml"), "utf8");
  const program = findConda() ? join(condaEnvironment(yaml), "bin/actionlint") : "actionlint";
  return { name: "actionlint", command: [program, ".github/workflows/pages.yml"] };
}
