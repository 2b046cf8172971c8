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
 * Gives the full page's scripts the engine that perceptron-lab.js has loaded, in place of a second one.
 * @type {import("esbuild").Plugin}
 */
export const borrowEngine = {
  name: "borrow-engine",
  setup(build) {
    build.onResolve({ filter: /\/module\.ts$/ }, () => ({ path: "engine", namespace: "borrowed" }));
    build.onLoad({ filter: /^/, namespace: "borrowed" }, () => ({
      contents: 'module.exports = customElements.get("perceptron-lab").engineModule;',
    }));
  },
};
