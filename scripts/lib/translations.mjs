import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** Gathers the folders' translations.json into the catalogues that web/ imports as "#translations/…". */
export function buildTranslations() {
  const folder = join(root, "build/translations");
  mkdirSync(folder, { recursive: true });
  /** @param {string} name @param {string[]} lines */
  const write = (name, ...lines) => writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
  const files = readdirSync(join(root, "web"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith("translations.json"))
    .sort();
  for (const part of ["figure", "page"]) {
    const entries = files
      .filter((name) => /^(page|table)\//.test(name) === (part === "page"))
      .flatMap((name) => Object.entries(JSON.parse(readFileSync(join(root, "web", name), "utf8"))));
    const catalogue = new Map(entries);
    // The English stands apart, so that a script with both languages holds it once.
    write(`${part}.keys.js`, `export default ${JSON.stringify([...catalogue.keys()])};`);
    ["ja", "zh"].forEach((language, index) => {
      const translated = [...catalogue.values()].map((both) => both[index]);
      write(
        `${part}.${language}.js`,
        `import english from "./${part}.keys.js";`,
        `const translated = ${JSON.stringify(translated)};`,
        "export default Object.fromEntries(english.map((message, at) => [message, translated[at]]));",
      );
    });
  }
}
