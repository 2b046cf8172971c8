import * as compiled from "#wasm";

/** The compiled engine. For the site's modules, scripts/lib/chunks.mjs has this fetch it instead. */
export const fetchCompiled = async () => compiled;
