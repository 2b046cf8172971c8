import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { borrowEngine, compactSources, groupForGzip } from "./bundle.mjs";
import { notice } from "./notice.mjs";
import { announce, root } from "./shell.mjs";
import { buildTranslations } from "./translations.mjs";

export const site = join(root, "dist/site");

const budgets = [{ name: "perceptron-lab.js", files: ["perceptron-lab.js"], most: 160_000 }];

/**
 * A page opened from file:// cannot fetch its script, so the script keeps its own text for the offline export.
 * @param {string} code
 */
const keepSource = (code) =>
  `(function script(){${groupForGzip(code)}customElements.get("perceptron-lab").script??=script})()`;

/**
 * @param {string} entry @param {string} name @param {import("esbuild").Plugin[]} plugins
 * @param {(code: string) => string} wrap
 */
async function writeScript(entry, name, plugins = [], wrap = (code) => code) {
  const { outputFiles, metafile } = await build({
    entryPoints: [join(root, entry)],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    charset: "utf8",
    legalComments: "none",
    write: false,
    metafile: true,
    plugins: [...plugins, compactSources],
  });
  const { code } = await minify(outputFiles[0].text, {
    ecma: 2020,
    compress: { passes: 3, pure_getters: true },
  });
  // The byte-order mark has the script read as UTF-8 whatever the host page's encoding is.
  writeFileSync(
    join(site, name),
    `\ufeff/*! Perceptron Lab, MIT licence. Notices: NOTICE.txt */${wrap(code ?? "")}`,
  );
  return Object.keys(metafile.inputs);
}

export async function buildSite() {
  announce("Bundling the site into dist/site");
  buildTranslations();
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site, { recursive: true });
  cpSync(join(root, "web/site"), site, { recursive: true });

  const style = await transform(readFileSync(join(site, "site.css")), {
    loader: "css",
    minify: true,
    target: "safari16.4",
  });
  writeFileSync(join(site, "site.css"), style.code);
  const inputs = [
    await writeScript("web/element/script.ts", "perceptron-lab.js", [], keepSource),
    await writeScript("web/page/index.ts", "lab.js", [borrowEngine]),
    await writeScript("web/page/tools.ts", "tools.js", [borrowEngine]),
    await writeScript("web/page/embed.ts", "embed.js", [borrowEngine]),
  ];
  writeFileSync(join(site, "NOTICE.txt"), notice(inputs.flat()));
}

/** What a first visit downloads, in gzipped bytes, beside its budget. */
export function weigh() {
  // By gzip itself, because Node's own results differ by 1% from one version to the next.
  /** @param {string} file */
  const gzipped = (file) => execFileSync("gzip", ["-9nc", join(site, file)]).length;
  return budgets.map(({ name, files, most }) => ({
    name,
    most,
    bytes: files.map(gzipped).reduce((a, b) => a + b),
  }));
}

export function reportWeight() {
  for (const { name, bytes, most } of weigh()) {
    console.error(`${name}: ${(bytes / 1000).toFixed(1)} kB gzipped, of at most ${most / 1000}`);
  }
}
