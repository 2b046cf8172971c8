import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, root, run } from "./shell.mjs";

/**
 * Configures and builds `build/<name>`, afresh if the tools or settings have changed.
 * @param {string} name @param {string | undefined} prefix @param {string[]} settings
 * @param {{ emscripten?: boolean, target?: string }} [how]
 */
export function cmakeBuild(name, prefix, settings, { emscripten = false, target = "all" } = {}) {
  const folder = join(root, "build", name);
  const configure = [
    ...(emscripten ? [findProgram("emcmake") ?? "emcmake"] : []),
    ...["cmake", "-S", root, "-B", folder, "--log-level=WARNING", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"],
    ...(findProgram("ninja") ? ["-GNinja"] : []),
    ...(prefix ? [`-DCMAKE_PREFIX_PATH=${prefix}`] : []),
    ...settings,
  ];
  const stamp = join(folder, "configured-with.txt");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== configure.join("\n")) {
    rmSync(folder, { recursive: true, force: true });
    run(configure[0], configure.slice(1), "It needs CMake 3.24 or later; micromamba on PATH would bring it.");
    writeFileSync(stamp, configure.join("\n"));
  }
  run("cmake", ["--build", folder, "--target", target]);
  return folder;
}
