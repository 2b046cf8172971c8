// A fresh clone without npm packages, on a PATH that has only stand-ins for conda, git and npm.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

const script = (body: string) => `#!/bin/sh\nPATH=/usr/bin:/bin\n${body}\n`;

function freshClone({ solverError = "", whileCreating = "" } = {}) {
  const folder = sandbox(["scripts", "environment.yml", "package-lock.json"], {
    log: "",
    "bin/conda": script(`
      if [ "$2" = --dry-run ]; then ${solverError && `echo '${solverError}' >&2; exit 1;`} exit 0; fi
      if grep -q emscripten "$7"; then
        ${solverError && "exit 1"}
        echo "conda with Emscripten" >> log
      else echo "conda without Emscripten" >> log; fi
      mkdir -p "$5/bin"
      ${whileCreating}`),
    "bin/git": script(`mkdir -p "$4"; cp emsdk "$4"`),
    "bin/npm": script(
      "echo npm >> log; sleep 0.5; mkdir node_modules; touch node_modules/.package-lock.json",
    ),
    emsdk: script(`echo "emsdk $1" >> log; if [ "$1" = activate ]; then touch cache/emsdk/.emscripten; fi`),
    emcc: script("echo 'emcc 99.0.0'"),
    "use.mjs": `import { useToolchain } from "./scripts/lib/toolchain.mjs";
      useToolchain();
      console.log(process.env.PATH);`,
  });
  const env = { PATH: join(folder, "bin"), PERCEPTRON_LAB_CACHE: join(folder, "cache") };
  return {
    use: (more = {}) =>
      promisify(execFile)(process.execPath, ["use.mjs"], { cwd: folder, env: { ...env, ...more } }),
    log: () => readFileSync(join(folder, "log"), "utf8").split("\n").filter(Boolean),
  };
}

test("first runs that start together install everything once", async () => {
  const { use, log } = freshClone({ whileCreating: "sleep 1" });
  const runs = await Promise.all([use(), use(), use()]);
  expect(log()).toEqual(["conda with Emscripten", "npm"]);
  expect(new Set(runs.map(({ stdout }) => stdout)).size).toBe(1);
});

test("a run that is killed while installing does not hold up the next", async () => {
  const { use, log } = freshClone({
    whileCreating: "if [ ! -e killed ]; then touch killed; kill -9 $PPID; fi",
  });
  await expect(use()).rejects.toMatchObject({ signal: "SIGKILL" });
  await use();
  expect(log()).toEqual(["conda with Emscripten", "conda with Emscripten", "npm"]);
});

test.each([
  "PackagesNotFoundError: emscripten",
  "emscripten does not exist (perhaps a typo or a missing channel).",
])("emsdk is next when conda says: %s", async (solverError) => {
  const { use, log } = freshClone({ solverError });
  expect((await use()).stdout).toContain("emsdk/upstream/emscripten");
  expect((await use()).stderr).toBe("");
  expect(log()).toEqual(["conda without Emscripten", "emsdk install", "emsdk activate", "npm"]);
});

test("a network fault is reported, and is no reason to change route", async () => {
  const { use, log } = freshClone({ solverError: "CondaHTTPError: connection failed" });
  await expect(use()).rejects.toThrow("Check the network");
  expect(log()).toEqual([]);
});

test("the cache's Emscripten is not taken for the person's own", async () => {
  const { use, log } = freshClone({ whileCreating: 'cp emcc "$5/bin"' });
  const { stdout } = await use();
  await use({ PATH: stdout.trim() });
  expect(log()).toEqual(["conda with Emscripten", "npm"]);
});
