import { beforeAll, expect, test } from "vitest";
import { loadEngine } from "../../web/engine/module.ts";
import { statedPositive } from "../../web/engine/signs.ts";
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
  const rows = toDataset(data);
  return {
    ...emptyScene,
    data: rows,
    options: { positive: statedPositive(rows.classes), ...options },
    view: { ...viewOf(book), ...view },
  };
}

const sentences = [
  [
    "hagan",
    "hagan",
    1,
    "Point 1 has t = 0 and scores 0, which gives a = 1 and t − a = −1. So it is subtracted from the weights. w ← w + η(t − a)p = (0, 0) + (0 − 1)·(2, 2) = (−2, −2) b ← b + η(t − a) = 0 + (0 − 1) = −1",
  ],
  ["fausett-and", "fausett", 2, "w ← w + αtx = (1, 1) − (1, 0) = (0, 1) b ← b + αt = 1 − 1 = 0"],
  [
    "negnevitsky-and",
    "negnevitsky",
    1,
    "Point 3 has Yd = 0 and scores 0.1 (w·x = 0.3, θ = 0.2), which gives Y = 1 and Yd − Y = −1. So it is subtracted from the weights. w ← w + α(Yd − Y)x = (0.3, −0.1) + 0.1·(0 − 1)·(1, 0) = (0.2, −0.1) θ = 0.2 is fixed, and is not updated.",
  ],
  [
    "zurada",
    "zurada",
    1,
    "o = +1 and d − o = −2. So it is subtracted from the weights. w ← w + c(d − o)x = (1, −1, 0, 0.5) + 0.1·(−1 − 1)·(1, −2, 0, −1) = (0.8, −0.6, 0, 0.7)",
  ],
  ["cornell-or", "", 1, "b ← b + η(t − o) = 0 + 0.5·(0 − 1) = −0.5"],
  ["cs188-two", "cs188", 1, "f = (−1, 0, 0) + (1, 3, 2) = (0, 3, 2)"],
  ["cs188-three", "cs188", 1, "f = (0, 3, 4) − (−2, 3, 1) = (2, 0, 3)"],
  ["omega-two", "augmented", 2, "w ← w + cyx = (0, 0, 1) − (1, 0, 1) = (−1, 0, 0)"],
  [
    "omega-three",
    "augmented",
    1,
    "w[2] ← w[2] − cx = (0, 0, 0) − (0, 0, 1) = (0, 0, −1) w[3] ← w[3] − cx = (0, 0, 0) − (0, 0, 1) = (0, 0, −1)",
  ],
  [
    "omega-three-all",
    "augmented",
    2,
    "w[1] ← w[1] − cx = (−1, −1, 1) − (0, 0, 1) = (−1, −1, 0) w[3] ← w[3] − cx = (1, 1, −1) − (0, 0, 1) = (1, 1, −2)",
  ],
  [
    "mit-origin",
    "",
    1,
    "Point 1 is +1, but it scores 0, which counts as a mistake. So it is added to the weights. w ← w + ηyx = (0, 0) + (−1, −1) = (−1, −1)",
  ],
  [
    "averaged-20-passes",
    "li-hang",
    undefined,
    "1.217x⁽¹⁾ + 1.217x⁽²⁾ − 2.483 = 0 The run made the 20 passes asked for.",
  ],
];

test("every worked example has a sentence here", () => {
  expect(sentences.map(([name]) => name)).toEqual(examples.map(({ name }) => name));
});

test.each(sentences)("%s, in the writing of %s, at step %s", async (name, book, step, text) => {
  expect(sentenceIn(await snapshotOf(exampleScene(name, book, { step })))).toContain(text);
});

test.each([
  ["li-hang", "y(w·x + b) ≤ 0 ⇒; w ← w + ηyx; b ← b + ηy"],
  ["bishop", "t(w·φ) ≤ 0 ⇒; w ← w + ηtφ"],
  ["fausett", "t(w·x + b) ≤ 0.2 ⇒; w ← w + αtx; b ← b + αt"],
  ["negnevitsky", "w·x ≥ θ ⇒ Y = 1; w·x < θ ⇒ Y = 0; w ← w + α(Yd − Y)x"],
  ["zurada", "w·x > 0 ⇒ o = +1; w·x ≤ 0 ⇒ o = −1; w ← w + c(d − o)x"],
])("the rule of %s is %s", (book, rule) => {
  const scene = { ...sceneOf('preset="and"'), options: books[book].options, view: viewOf(book) };
  expect(
    ruleFormulas(scene)
      .map(({ parts }) => plain(parts))
      .join("; "),
  ).toBe(rule);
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
  [
    'points="1,1; 0.5,-1" bias="fixed" start="0, -0.1" rate="4"',
    "need not converge, even though a separator exists",
  ],
])("%s says %s", async (attributes, text) => {
  expect(await sentenceOf(attributes)).toContain(text);
});

test.each([
  [`${line} bias="fixed" start="0, 0, 1"`],
  ['points="0,0,0; 0,1,1; 1,0,1; 1,1,0" bias="fixed" start="0, 0, 1" epochs="2"'],
  ['preset="moons" bias="fixed" start="0, 0, 1"'],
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
  const snapshot = await snapshotOf(
    exampleScene("negnevitsky-and", "negnevitsky", { step: 1 }),
    passQuestions,
  );
  const diagram = diagramOf(snapshot, passIn(snapshot));
  expect(diagram.question).toBe("≥ θ ?");
  expect(describe(diagram, snapshot.say)).toContain(
    "threshold: 0.2; x₁: 1 × 0.3, new weight 0.2; x₂: 0 × −0.1; sum: 0.3",
  );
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
