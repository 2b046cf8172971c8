import { readFileSync } from "node:fs";
import { transform } from "esbuild";

/**
 * Imports a stylesheet as minified text, and drops the indentation that templates would carry along.
 * @type {import("esbuild").Plugin}
 */
export const compactSources = {
  name: "compact-sources",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), {
        loader: "css",
        minify: true,
        target: "safari16.4",
      });
      return { contents: code, loader: "text" };
    });
    build.onLoad({ filter: /[\\/]web[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^ +/gm, ""),
      loader: "ts",
    }));
  },
};

/**
 * Gives the full page the code that perceptron-lab.js has already loaded, in place of a second copy.
 * @type {import("esbuild").Plugin}
 */
export const borrowKit = {
  name: "borrow-kit",
  setup(build) {
    build.onResolve({ filter: /\/element\/kit\.ts$/ }, () => ({ path: "kit", namespace: "kit" }));
    build.onLoad({ filter: /^/, namespace: "kit" }, () => ({
      contents: 'module.exports = customElements.get("perceptron-lab").kit;',
    }));
  },
};
