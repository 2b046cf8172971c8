// How the site's modules are split. On a slow connection one more round trip costs as much as 30 kB do,
// so what is shown together comes in one file.

/** @typedef {import("rolldown").CodeSplittingGroup} Group */

/** Each takes what it imports too, but for what an earlier group has. @param {string} name @param {string[]} paths @returns {Group} */
const group = (name, ...paths) => ({ name, test: (id) => isOneOf(id, paths) });

/** @param {string} id @param {string[]} paths */
const isOneOf = (id, paths) => paths.some((path) => id.replaceAll("\\", "/").endsWith(`/${path}`));

/** @param {string[]} names */
const views = (...names) => names.map((name) => `web/views/${name}/index.ts`);

/** @type {Group} */
const start = { name: "start", tags: ["$initial"] };
const engineFile = "build/wasm/index.js";
const engine = group("engine", engineFile);
const firstScreen = views("plot", "neuron", "steps", "options");

export const elementGroups = [
  start,
  engine,
  group("drawing", "web/controls/pixels.ts", "web/marks/axes.ts", "web/views/plot/unit-lines.ts"),
  group("plot", ...views("plot")),
  group("steps", ...views("steps")),
];

export const pageGroups = [start, engine, group("views", ...firstScreen)];

/**
 * Has the engine come beside a figure's views and words, and not before them. The npm package does without,
 * since bundlers refuse import() in a classic worker. @type {import("rolldown").Plugin}
 */
export const engineApart = {
  name: "engine-apart",
  load: {
    filter: { id: /web[\\/]engine[\\/]compiled\.ts$/ },
    handler: () => 'export const fetchCompiled = () => import("#wasm");',
  },
};

/**
 * The files that the full page needs for its first screen, in each language.
 * @param {import("rolldown").RolldownOutput} page
 */
export function firstFiles({ output }) {
  const chunks = output.filter((file) => file.type === "chunk");
  /** @param {string} language */
  const inLanguage = (language) => {
    const paths = [engineFile, ...firstScreen, `figure.${language}.js`, `page.${language}.js`];
    const needed = chunks.filter(({ moduleIds }) => moduleIds.some((id) => isOneOf(id, paths)));
    const names = new Set(needed.flatMap(({ fileName, imports }) => [fileName, ...imports]));
    return [...names].map((name) => `module/${name}`);
  };
  return Object.fromEntries(["en", "ja", "zh"].map((language) => [language, inLanguage(language)]));
}
