import { beforeAll, expect, test } from "vitest";
import { loadEngine } from "../../web/engine/module.ts";
import { plain } from "../../web/explain/parts.ts";
import { ruleFormulas } from "../../web/explain/rule.ts";
import { asWritten, fromWritten, startNames } from "../../web/explain/start.ts";
import { runsOf } from "../../web/marks/lettering.ts";
import { remedied } from "../../web/run/remedy.ts";
import { mistakeBound } from "../../web/run/trace.ts";
import { books } from "../../web/scene/books.ts";
import { toDataset } from "../../web/scene/dataset.ts";
import { emptyScene } from "../../web/scene/scene.ts";
import { describe } from "../../web/views/neuron/description.ts";
import { diagramOf } from "../../web/views/neuron/diagram.ts";
import { passIn, passQuestions } from "../../web/views/neuron/numbers.ts";
import { books as examples } from "../fixtures/cases.mjs";
import { sceneOf, sentenceIn, sentenceOf, snapshotOf } from "./helpers/figure.ts";

beforeAll(loadEngine);

const viewOf = (book) => (book ? { book, notation: books[book].notation, symbols: books[book].symbols } : {});

function exampleScene(name, book, view = {}) {
  const { data, options } = examples.find((example) => example.name === name);
  return { ...emptyScene, data: toDataset(data), options, view: { ...viewOf(book), ...view } };
}

const sentences = [
  ["hagan", "hagan", 1, "@"],
  ["fausett-and", "fausett", 2, "@"],
  ["negnevitsky-and", "negnevitsky", 1, "@"],
  ["zurada", "zurada", 1, "@"],
  ["cornell-or", "", 1, "@"],
  ["cs188-two", "cs188", 1, "@"],
  ["cs188-three", "cs188", 1, "@"],
  ["omega-two", "augmented", 2, "@"],
  ["omega-three", "augmented", 1, "@"],
  ["omega-three-all", "augmented", 2, "@"],
  ["mit-origin", "", 1, "@"],
  ["averaged-20-passes", "li-hang", undefined, "@"],
];

test("every worked example has a sentence here", () => {
  expect(sentences.map(([name]) => name)).toEqual(examples.map(({ name }) => name));
});

test.each(sentences)("%s, in the writing of %s, at step %s", async (name, book, step, text) => {
  expect(sentenceIn(await snapshotOf(exampleScene(name, book, { step })))).toBe(text);
});

test.each([
  ["li-hang", "y(w·x + b) ≤ 0 ⇒; w ← w + ηyx; b ← b + ηy"],
  ["bishop", "t(w·φ) ≤ 0 ⇒; w ← w + ηtφ"],
  ["fausett", "t(w·x + b) ≤ 0.2 ⇒; w ← w + αtx; b ← b + αt"],
  ["negnevitsky", "w·x ≥ θ ⇒ Y = 1; w·x < θ ⇒ Y = 0; w ← w + α(Yd − Y)x"],
  ["zurada", "w·x > 0 ⇒ o = +1; w·x ≤ 0 ⇒ o = −1; w ← w + c(d − o)x"],
])("the rule of %s is %s", (book, rule) => {
  const scene = { ...sceneOf('preset="and"'), options: books[book].options, view: viewOf(book) };
  expect(ruleFormulas(scene).map(({ parts }) => plain(parts)).join("; ")).toBe(rule);
});

const line = 'points="3,3,1; 4,3,1; 1,1,-1"';
test.each([
  [`${line} notation="threshold" step="1"`, "θ ← θ − ηy = 0 − 1 = −1"],
  [`${line} notation="threshold"`, "x₁ + x₂ = 3"],
  [`${line} update-by="error" step="1"`, "b ← b + η(t − o) = 0 + (−1 − 1) = −2"],
  [`${line} update-by="error" kernel="polynomial 2" step="1"`, "α₃ ← α₃ + 2η = 2"],
  [`${line} symbols="rate=α" kernel="polynomial 2" step="1"`, "β₁ ← β₁ + α = 1"],
  [`${line} margin="30" step="2"`, "scores 22: the right side, but within the margin of 30"],
  [`${line} bias="fixed" start="0, 0, 1" notation="threshold"`, "No line with this threshold separates"],
  ['points="1,1; 0.5,-1" bias="fixed" start="0, -0.1" rate="4"', "need not converge, even though a separator exists"],
])("%s says %s", async (attributes, text) => {
  expect(await sentenceOf(attributes)).toContain(text);
});

test.each([
  [`${line} bias="fixed" start="0, 0, 1"`],
  ['preset="xor" bias="fixed" start="0, 0, 1" epochs="2"'],
  ['preset="spirals" bias="fixed" start="0, 0, 1"'],
])("the remedy for %s leads to a separator", async (attributes) => {
  const { scene, remedy } = await snapshotOf(sceneOf(attributes));
  expect((await snapshotOf(remedied(scene, remedy.options))).run.hasConverged).toBe(true);
});

test.each([
  ["", true],
  ['update-by="error"', true],
  ['margin="1"', false],
  ['start="1, 0, 0"', false],
  ['bias="fixed" start="0, 0, -3"', false],
])("with %s, Novikoff's bound is given: %s", async (attributes, isGiven) => {
  const { answer } = await snapshotOf(sceneOf(`${line} ${attributes}`), () => [mistakeBound]);
  expect(answer(mistakeBound) > 0).toBe(isGiven);
});

test("the neuron compares its sum with the threshold", async () => {
  const snapshot = await snapshotOf(exampleScene("negnevitsky-and", "negnevitsky", { step: 1 }), passQuestions);
  const diagram = diagramOf(snapshot, passIn(snapshot));
  expect(diagram.question).toBe("≥ θ ?");
  expect(describe(diagram, snapshot.say)).toContain("threshold: 0.2; x₁: 1 × 0.3, new weight 0.2; x₂: 0 × −0.1; sum: 0.3");
});

test.each([
  ["negnevitsky", ["w₁", "w₂", "θ"], [1, 2, -3]],
  ["ishii", ["w₀", "w₁", "w₂"], [3, 1, 2]],
  ["augmented", ["w₁", "w₂", "w₃"], [1, 2, 3]],
  ["li-hang", ["w⁽¹⁾", "w⁽²⁾", "b"], [1, 2, 3]],
])("under %s a start is typed as %j", (book, names, written) => {
  const scene = { ...sceneOf(line), view: viewOf(book) };
  expect(startNames(scene)).toEqual(names);
  expect(asWritten(scene, { weights: [1, 2], bias: 3 })).toEqual([written]);
  expect(fromWritten(scene, written)).toEqual([1, 2, 3]);
});

test("a book's letters are set as mathematics, and names and exponents are not", () => {
  const symbols = { weights: "a", input: "p", rate: "c", label: "Yd" };
  const runs = runsOf({ text: "a[cold] + cp·Yd − 1e−7 Σ p₁", maths: "vectors", symbols });
  expect(runs.filter((run) => run.isItalic).map((run) => run.text)).toEqual(["a", "c", "p", "Yd", "p"]);
  expect(runs.filter((run) => run.isBold).map((run) => run.text)).toEqual(["a", "p"]);
});
