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
      contents: readFileSync(path, "utf8").replace(/^ +/gm, "").replaceAll(">\n<", "><"),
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

const literal = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const message = new RegExp(
  String.raw`\[(${literal}),(?=.[^"']*[\u3000-\uffef])(${literal}),(${literal})\]`,
  "g",
);

/**
 * Gzip gives each stretch of a file its own code table. Moving the module's base64 to the front, and each
 * language's messages together at the back, saves 1.7 kB.
 * @param {string} minified
 */
export function groupForGzip(minified) {
  const [packed] = minified.match(/"[\w+/=]{10000,}"/) ?? ['""'];
  /** @type {string[][]} */
  const languages = [[], [], []];
  const code = minified
    .replace(packed, () => "($packed)")
    .replace(message, (_, ...texts) => {
      const [count] = languages.map((list, index) => list.push(texts[index]));
      return ` $text(${count - 1})`;
    });
  const lists = languages.map((list) => `[${list}]`);
  return `let $packed=${packed};($text=>{${code}})((lists=>i=>lists.map(list=>list[i]))([${lists}]));`;
}
