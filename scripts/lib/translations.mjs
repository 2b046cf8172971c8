import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** Gathers the folders' translations.json into the catalogues that web/ imports as "#translations/…". */
export function buildTranslations() {
  const folder = join(root, "build/translations");
  mkdirSync(folder, { recursive: true });
  const files = readdirSync(join(root, "web"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith("translations.json"))
    .sort();
  for (const part of ["figure", "page"]) {
    const entries = files
      .filter((name) => /^(page|table)\//.test(name) === (part === "page"))
      .flatMap((name) => Object.entries(JSON.parse(readFileSync(join(root, "web", name), "utf8"))));
    ["ja", "zh"].forEach((language, index) => {
      const catalogue = Object.fromEntries(entries.map(([english, both]) => [english, both[index]]));
      writeFileSync(join(folder, `${part}.${language}.js`), `export default ${JSON.stringify(catalogue)};\n`);
    });
  }
}
