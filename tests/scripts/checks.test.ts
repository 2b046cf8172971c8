import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

function runChecks(commands: Record<string, string[]>) {
  const checks = Object.entries(commands).map(([name, command]) => ({ name, command }));
  const cwd = sandbox(["scripts"], {
    "run.mjs": `import { runChecks } from "./scripts/lib/checks.mjs";\nawait runChecks(${JSON.stringify(checks)});`,
  });
  return spawnSync(process.execPath, ["run.mjs"], { cwd, encoding: "utf8" });
}

test("checks that all pass end well", () => {
  expect(runChecks({ first: ["true"], second: ["true"] }).status).toBe(0);
});

test("a check that fails or cannot start fails the run, after the others have run", () => {
  const { status, stderr } = runChecks({
    faulty: ["sh", "-c", "echo the finding; exit 1"],
    absent: ["./no-such-program"],
    sound: ["true"],
  });
  for (const line of ["✗ faulty\nthe finding", "✗ absent", "✓ sound"]) expect(stderr).toContain(line);
  expect(status).toBe(1);
});
