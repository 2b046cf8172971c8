import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./shell.mjs";

const path = "dist/package/element.js";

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

/** @param {string} name @param {string} tagName @param {string} description @param {string[]} attributes */
const tag = (name, tagName, description, attributes) => ({
  kind: "class",
  name,
  tagName,
  customElement: true,
  description,
  superclass: { name: "HTMLElement", package: "global:" },
  attributes: attributes.map((name) => ({ name })),
});

/** The custom-elements manifest, from which editors complete the tags' attributes. */
export async function describeElement() {
  const attributes = [...(await readAttributeNames()), "for"];
  const methods = [
    {
      name: "seek",
      description: "Pauses at a step.",
      parameters: [typed("step", "number", "Infinity is the outcome.")],
    },
    { name: "play", description: "Plays the run." },
    { name: "pause", description: "Pauses the run." },
  ].map((member) => ({ kind: "method", ...member }));
  const fields = [
    { ...typed("current", "Current | null", "The step, weights and errors that are shown."), readonly: true },
    typed("data", "Data", "The points, as { x, y }."),
    { ...typed("result", "Model | null", "The model, once the run has ended."), readonly: true },
    typed("scene", "Scene", "The whole document: points, options, step and views."),
  ].map((member) => ({ kind: "field", ...member }));
  const figure = {
    ...tag("PerceptronLab", "perceptron-lab", "A live figure of a perceptron learning.", attributes),
    members: [...fields, ...methods],
    events: [
      typed("result", "CustomEvent<Model>", "A run has ended."),
      typed("scenechange", "Event", "The scene has changed."),
      typed("step", "CustomEvent<Current>", "What the figure shows has changed."),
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
  const cue = {
    ...tag("PerceptronCue", "perceptron-cue", "Text that applies its attributes to a figure.", [
      ...attributes,
      "when",
    ]),
    cssProperties: [{ name: "--perceptron-cue", syntax: "<color>", description: "The text and its mark." }],
  };
  const value = tag("PerceptronValue", "perceptron-value", "One of a figure's numbers, live.", [
    "for",
    "name",
  ]);
  const declarations = [figure, cue, value];
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: "js", name, declaration: { name, module: path } },
    { kind: "custom-element-definition", name: tagName, declaration: { name, module: path } },
  ]);
  return {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path, declarations, exports }],
  };
}
