import { useToolchain } from "./toolchain.mjs";
import { buildWasm } from "./wasm.mjs";

/** Installs what is missing, then builds the engine, the site and the npm package. Returns the conda prefix. */
export async function buildAll({ siteOnly = false } = {}) {
  const prefix = useToolchain();
  await buildWasm(prefix);
  // These import npm packages, which may have been installed only just now.
  const { buildSite, reportWeight } = await import("./site.mjs");
  const { buildPackage } = await import("./package.mjs");
  await buildSite();
  reportWeight();
  if (!siteOnly) await buildPackage();
  return prefix;
}
