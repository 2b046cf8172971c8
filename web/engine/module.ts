import type { MainModule } from "#wasm";
import { fromBase64, inflate } from "../text/bytes.ts";
import { LabError } from "../text/text.ts";
import { notFetched } from "../text/words.ts";
import { fetchCompiled } from "./compiled.ts";
import * as words from "./words.ts";

/** The one module that every call and figure shares, once loadEngine() has resolved. */
export let engine: MainModule;
let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  const { instantiate, packed } = await fetchCompiled().catch((cause) => {
    throw Object.assign(new LabError(notFetched), { cause });
  });
  try {
    const wasm = await new Response(inflate(fromBase64(packed))).arrayBuffer();
    // Emscripten's loader never settles when compiling is refused, so that is found out first.
    await WebAssembly.compile(wasm);
    engine = await instantiate({ wasm });
  } catch (cause) {
    throw Object.assign(new LabError(words.blocked), { cause });
  }
}

export function loadEngine(): Promise<void> {
  loading ??= load();
  return loading;
}
