import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./shell.mjs";

const path = "dist/package/element.js";
const name = "PerceptronLab";
const tagName = "perceptron-lab";

/** Bundled first, because Node 20 cannot import TypeScript. @returns {Promise<string[]>} */
async function readAttributeNames() {
  const { outputFiles } = await build({
    entryPoints: [join(root, "web/scene/attributes.ts")],
    bundle: true,
    format: "esm",
    write: false,
  });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).attributeNames;
}

/** @param {string} name @param {string} type @param {string} description */
const typed = (name, type, description) => ({ name, type: { text: type }, description });

/** The custom-elements manifest, from which editors complete the tag's attributes. */
export async function describeElement() {
  const declaration = {
    kind: "class",
    name,
    tagName,
    customElement: true,
    description: "A live figure of a perceptron learning.",
    superclass: { name: "HTMLElement", package: "global:" },
    attributes: (await readAttributeNames()).map((name) => ({ name })),
    members: [
      typed("data", "Data", "The points, as { x, y }."),
      { ...typed("result", "Model | null", "The model, once the run has ended."), readonly: true },
      typed("scene", "Scene", "The whole document: points, options, step and views."),
    ].map((member) => ({ kind: "field", ...member })),
    events: [
      typed("result", "CustomEvent<Model>", "A run has ended."),
      typed("scenechange", "Event", "The scene has changed."),
    ],
    cssParts: [{ name: "plot", description: "The main canvas." }],
    cssProperties: Object.entries({
      negative: "The negative class.",
      positive: "The positive class.",
      accent: "Highlights and controls.",
      weights: "The weights, in formulas and the neuron.",
      background: "Behind the figure.",
    }).map(([role, description]) => ({ name: `--perceptron-${role}`, syntax: "<color>", description })),
  };
  const exports = [
    { kind: "js", name, declaration: { name, module: path } },
    { kind: "custom-element-definition", name: tagName, declaration: { name, module: path } },
  ];
  return {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path, declarations: [declaration], exports }],
  };
}
