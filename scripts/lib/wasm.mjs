import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { cmakeBuild } from "./cmake.mjs";
import { announce } from "./shell.mjs";

/** Builds the engine and writes the module that web/ imports as "#wasm". @param {string | undefined} prefix */
export function buildWasm(prefix) {
  announce("Compiling the engine to WebAssembly (the first time takes a minute or two)");
  const folder = cmakeBuild("wasm", prefix, ["-DCMAKE_BUILD_TYPE=MinSizeRel"], { emscripten: true });
  // Base64 of raw bytes gzips a third worse than the bytes do, so they are deflated first.
  const packed = deflateSync(readFileSync(join(folder, "engine.wasm")), { level: 9, memLevel: 7 });
  const source = `export { default as instantiate } from "./engine.js";\nexport const packed = "${packed.toString("base64")}";\n`;
  writeFileSync(join(folder, "index.js"), source);
}
