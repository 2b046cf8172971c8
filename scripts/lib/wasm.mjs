import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cmakeBuild } from "./cmake.mjs";
import { announce } from "./shell.mjs";

/** Builds the engine and writes the module that web/ imports as "#wasm". @param {string | undefined} prefix */
export async function buildWasm(prefix) {
  announce("Compiling the engine to WebAssembly (the first time takes a minute or two)");
  const folder = cmakeBuild("wasm", prefix, ["-DCMAKE_BUILD_TYPE=MinSizeRel"], { emscripten: true });
  const [wasm, module] = [join(folder, "engine.wasm"), join(folder, "index.js")];
  const changed = (/** @type {string} */ file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed(module) > changed(wasm)) return;

  // On a fresh clone the package is installed only after this file has loaded.
  const { zlibAsync } = (await import("@gfx/zopfli")).default;
  // Base64 of raw bytes gzips a third worse than the bytes do, so they are deflated first.
  const packed = Buffer.from(await zlibAsync(readFileSync(wasm), { numiterations: 15 })).toString("base64");
  writeFileSync(
    module,
    `export { default as instantiate } from "./engine.js";\nexport const packed = "${packed}";\n`,
  );
}
