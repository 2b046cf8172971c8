import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { cmakeBuild } from "./cmake.mjs";
import { describeFacts } from "./facts.mjs";
import { announce, root } from "./shell.mjs";

/** Leaves an unchanged file alone, so that nothing that watches it runs again. @param {string} path @param {string} text */
function write(path, text) {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

const types = `import type { MainModule } from "./engine.js";
export type * from "./engine.js";
export function instantiate(settings: { wasm: ArrayBuffer }): Promise<MainModule>;
/** The module, deflated and in base64. */
export const packed: string;
`;

/**
 * Writes the modules that web/ imports as "#wasm" and "#scanner", and the facts read from the engine.
 * @param {string | undefined} prefix
 */
export async function buildWasm(prefix) {
  announce("Compiling the engine to WebAssembly (the first time takes a minute or two)");
  const folder = cmakeBuild("wasm", prefix, ["-DCMAKE_BUILD_TYPE=MinSizeRel"], { emscripten: true });
  const wasm = readFileSync(join(folder, "engine.wasm"));
  // Base64 of raw bytes gzips a third worse than the bytes do, so they are deflated first.
  const packed = deflateSync(wasm, { level: 9 }).toString("base64");
  write(
    join(folder, "index.js"),
    `export { default as instantiate } from "./engine.js";\nexport const packed = "${packed}";\n`,
  );
  write(join(folder, "index.d.ts"), types);

  // The scanner must start synchronously, and browsers inflate only asynchronously.
  const scanner = readFileSync(join(folder, "scanner.wasm")).toString("base64");
  write(join(folder, "scanner.js"), `export const scannerModule = "${scanner}";\n`);
  write(join(folder, "scanner.d.ts"), "/** The module, in base64. */\nexport const scannerModule: string;\n");

  // The query gets past Node's cache of modules when one process builds again.
  const glue = await import(`${pathToFileURL(join(folder, "engine.js"))}?${Date.now()}`);
  write(join(root, "web/engine/facts.generated.ts"), describeFacts(await glue.default({ wasm })));
}
