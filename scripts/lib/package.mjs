import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { forPackage } from "./bundle.mjs";
import { describeElement } from "./manifest.mjs";
import { announce, root, run } from "./shell.mjs";

const folder = join(root, "dist/package");
const entries = ["engine", "table", "figure", "element"];

export async function buildPackage() {
  announce("Writing the npm package to dist/package");
  rmSync(folder, { recursive: true, force: true });
  await build({
    ...forPackage(),
    // The entries share chunks, so a page that uses both the API and the element loads one engine.
    input: {
      ...Object.fromEntries(entries.map((name) => [name, `web/${name}/index.ts`])),
      command: "web/figure/command.ts",
    },
    output: { dir: folder },
  });
  run("tsc", ["--project", "tsconfig.package.json"]);
  writeFileSync(join(folder, "custom-elements.json"), JSON.stringify(await describeElement(), null, 2));
}
