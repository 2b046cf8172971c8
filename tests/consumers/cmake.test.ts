import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/shell.mjs";
import { execute, folderOutside } from "./outside.ts";

const native = join(root, "build/native");
const project = folderOutside("cmake");

async function buildAndRun(folder: string, settings: string[]): Promise<string> {
  await execute(project, ["cmake", "-B", folder, ...settings]);
  await execute(project, ["cmake", "--build", folder, "--parallel", "2"]);
  return execute(project, [join(project, folder, "consumer")]);
}

test("a consumer builds by find_package, with no xsimd", async () => {
  const prefix = join(project, "prefix");
  await execute(project, ["cmake", "--install", native, "--prefix", prefix]);
  expect(await buildAndRun("found", [`-DCMAKE_PREFIX_PATH=${prefix}`])).toBe("1 1 -3\n");
});

test("a consumer builds by add_subdirectory", { timeout: 600_000 }, async () => {
  // The copy that the project's own build found, if it did not download one.
  const xsimd = readFileSync(join(native, "CMakeCache.txt"), "utf8").match(/^XSIMD_INCLUDE_DIR:.*/m);
  expect(await buildAndRun("added", [`-DPERCEPTRON_CHECKOUT=${root}`, `-D${xsimd}`])).toBe("1 1 -3\n");
});
