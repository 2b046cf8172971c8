import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { cmakeBuild } from "./cmake.mjs";
import { announce, fail, output, root, run } from "./shell.mjs";

/** Builds tests/cpp/driver.cpp, optimised, and returns its path. @param {string | undefined} prefix */
export function buildDriver(prefix) {
  announce("Compiling the native driver");
  const settings = ["-DCMAKE_BUILD_TYPE=Release", "-DPERCEPTRON_TESTS=ON"];
  return join(cmakeBuild("native", prefix, settings, { target: "driver" }), "driver");
}

/** @param {RegExp} ending */
function cppFiles(ending) {
  return ["cpp", "tests/cpp"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => ending.test(name))
      .map((name) => join(folder, name)),
  );
}

/** Runs clang-tidy on every source, a file to a core. @param {string} nativeFolder @param {string} [prefix] */
async function tidy(nativeFolder, prefix) {
  // Conda's compiler searches its prefix unasked, so the compile commands do not name it.
  const forNative = ["-p", nativeFolder, ...(prefix ? [`--extra-arg=-idirafter${prefix}/include`] : [])];
  // The bindings need Emscripten's headers, which clang-tidy finds only when told where they are.
  const emscriptenFlags = output("em++", ["--cflags"]).trim().split(/\s+/);
  const forBindings = ["-p", "build/wasm", ...emscriptenFlags.map((flag) => `--extra-arg=${flag}`)];
  const waiting = cppFiles(/\.cpp$/).reverse();
  /** @type {string[]} */
  const findings = [];
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const settings = file.startsWith("cpp/wasm") ? forBindings : forNative;
      await promisify(execFile)("clang-tidy", ["--quiet", ...settings, file], { cwd: root }).catch((error) =>
        findings.push(error.stdout || error.message),
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (findings.length > 0) fail(`clang-tidy found faults:\n${findings.join("\n")}`);
}

/** Formatting, lint and the Catch2 tests. build/wasm must be there. @param {string | undefined} prefix */
export async function checkCpp(prefix) {
  announce("clang-format");
  run("clang-format", ["--dry-run", "--Werror", ...cppFiles(/\.[ch]pp$/)], "`npm run format` mends this.");

  announce("Compiling the C++ tests with ASan and UBSan");
  const settings = ["-DPERCEPTRON_TESTS=ON", "-DPERCEPTRON_SANITIZE=ON"];
  const folder = cmakeBuild("sanitized", prefix, settings, { target: "perceptron_tests" });

  announce("clang-tidy");
  await tidy(folder, prefix);

  announce("Catch2");
  run(join(folder, "perceptron_tests"), []);
}
