import { readdirSync } from "node:fs";
import { join } from "node:path";
import { runChecks } from "./checks.mjs";
import { cmakeBuild } from "./cmake.mjs";
import { announce, output, root } from "./shell.mjs";

/** Builds tests/cpp/driver.cpp, optimised, and returns its path. @param {string | undefined} prefix */
export function buildDriver(prefix) {
  announce("Compiling the native driver");
  const settings = ["-DCMAKE_BUILD_TYPE=Release", "-DPERCEPTRON_TESTS=ON"];
  return join(cmakeBuild("native", prefix, settings, { target: "driver" }), "driver");
}

/** @param {RegExp} ending */
export function cppFiles(ending) {
  return ["cpp", "tests/cpp"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => ending.test(name))
      .map((name) => join(folder, name)),
  );
}

/** A run of clang-tidy for each source. @param {string} nativeFolder @param {string} [prefix] */
function tidyChecks(nativeFolder, prefix) {
  // Conda's compiler searches its prefix unasked, so the compile commands do not name it.
  const forNative = ["-p", nativeFolder, ...(prefix ? [`--extra-arg=-idirafter${prefix}/include`] : [])];
  // The bindings need Emscripten's headers, which clang-tidy finds only when told where they are.
  const emscriptenFlags = output("em++", ["--cflags"]).trim().split(/\s+/);
  const forBindings = ["-p", "build/wasm", ...emscriptenFlags.map((flag) => `--extra-arg=${flag}`)];
  return cppFiles(/\.cpp$/).map((file) => ({
    name: `clang-tidy ${file}`,
    command: ["clang-tidy", "--quiet", ...(file.startsWith("cpp/wasm") ? forBindings : forNative), file],
  }));
}

/** The Catch2 tests and clang-tidy. build/wasm must be there. @param {string | undefined} prefix */
export async function checkCpp(prefix) {
  announce("Compiling the C++ tests with ASan and UBSan");
  const settings = ["-DPERCEPTRON_TESTS=ON", "-DPERCEPTRON_SANITIZE=ON"];
  const folder = cmakeBuild("sanitized", prefix, settings, { target: "perceptron_tests" });

  announce("Catch2 and clang-tidy");
  await runChecks([
    { name: "Catch2", command: [join(folder, "perceptron_tests")] },
    ...tidyChecks(folder, prefix),
  ]);
}
