import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { root } from "./shell.mjs";

/** The oldest browsers that the product supports. */
const target = ["chrome111", "firefox115", "safari16.4"];
/**
 * Older ones must still parse the script, to say that they are too old. A test checks that Chrome 93 and Safari 15.4 can:
 * to name them here would turn every private field into a WeakMap.
 */
const syntaxTarget = ["firefox92", "safari16"];

/** @param {string} path */
export const minifiedCss = async (path) =>
  (await transform(readFileSync(path), { loader: "css", minify: true, target })).code;

/** What the site's scripts and the npm package are all built with. @type {import("rolldown").InputOptions} */
export const bundling = {
  cwd: root,
  platform: "browser",
  transform: { target: syntaxTarget },
  plugins: [
    {
      // A shadow root takes its styles as text.
      name: "styles-as-text",
      load: {
        filter: { id: /\.css$/ },
        handler: async (path) => ({
          code: await minifiedCss(path),
          moduleType: "text",
          moduleSideEffects: false,
        }),
      },
    },
  ],
};

/** The package's dependencies are left to the importer, so that Node gets their builds that need no DOM. @returns {import("rolldown").InputOptions} */
export function forPackage() {
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const external = [/^node:/, ...Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`))];
  return { ...bundling, external };
}
