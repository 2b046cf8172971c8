import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundling, minifiedCss } from "./bundle.mjs";
import { notice } from "./notice.mjs";
import { announce, root } from "./shell.mjs";
import { buildTranslations } from "./translations.mjs";

export const site = join(root, "dist/site");

const licence = "/*! Perceptron Lab, MIT licence. Notices: NOTICE.txt */";

/** How web/page/export/offline.ts gets the script's text where it cannot be fetched. */
const offerSource =
  'if (document.currentScript?.dispatchEvent(new CustomEvent("source", { detail: script, cancelable: true })) === false) return;';

/** @type {import("esbuild").BuildOptions[]} */
const outputs = [
  {
    entryPoints: { "perceptron-lab": "web/element/index.ts" },
    // The byte-order mark has the script read as UTF-8 whatever the host page's encoding is.
    banner: { js: `\ufeff${licence}(function script() { ${offerSource}` },
    footer: { js: "})();" },
  },
  { entryPoints: { lab: "web/page/index.ts" }, banner: { js: licence } },
  { entryPoints: { start: "web/page/start.ts", embed: "web/page/embed.ts" } },
  {
    entryPoints: { "module/element": "web/element/index.ts", "module/page": "web/page/index.ts" },
    format: "esm",
    splitting: true,
    chunkNames: "module/[name]-[hash]",
  },
];

export async function buildSite() {
  announce("Bundling the site into dist/site");
  buildTranslations();
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site, { recursive: true });
  cpSync(join(root, "web/site"), site, { recursive: true });
  writeFileSync(join(site, "site.css"), await minifiedCss(join(site, "site.css")));
  const built = await Promise.all(
    outputs.map((output) =>
      build({ ...bundling, outdir: site, minify: true, legalComments: "none", ...output, metafile: true }),
    ),
  );
  writeFileSync(
    join(site, "NOTICE.txt"),
    notice(built.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  );
}

/** By gzip itself, because Node's own results differ by 1% from one version to the next. @param {string} file */
export const gzippedSize = (file) => execFileSync("gzip", ["-9nc", join(site, file)]).length;

export function reportWeight() {
  console.error(`perceptron-lab.js: ${(gzippedSize("perceptron-lab.js") / 1000).toFixed(1)} kB gzipped`);
}
