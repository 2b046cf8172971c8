import { readFileSync } from "node:fs";
import { transform } from "esbuild";
import { root } from "./shell.mjs";

/** The oldest browsers that the product supports. */
export const target = ["chrome111", "firefox113", "safari16.4"];

/** @param {string} path */
export const minifiedCss = async (path) =>
  (await transform(readFileSync(path), { loader: "css", minify: true, target })).code;

/** What the site's scripts and the npm package are all built with. @type {import("esbuild").BuildOptions} */
export const bundling = {
  absWorkingDir: root,
  bundle: true,
  target,
  charset: "utf8",
  plugins: [
    {
      // A shadow root takes its styles as text.
      name: "styles-as-text",
      setup: (build) =>
        build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
          contents: await minifiedCss(path),
          loader: "text",
        })),
    },
  ],
};
