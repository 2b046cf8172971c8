import { expect, onTestFinished, test } from "vitest";
import { loadEngine } from "../../web/engine/module.ts";
import { textWidth } from "../../web/marks/lettering.ts";
import { light } from "../../web/marks/palette.ts";
import { lastStep } from "../../web/run/frame.ts";
import { Run } from "../../web/run/run.ts";
import { whenAnswered } from "../../web/run/snapshot.ts";
import { presetNames } from "../../web/scene/presets.ts";
import { withView } from "../../web/scene/scene.ts";
import { say as sayIn } from "../../web/text/text.ts";
import { describe } from "../../web/views/neuron/description.ts";
import { diagramOf } from "../../web/views/neuron/diagram.ts";
import { stepAmong, stepped } from "../../web/views/neuron/fields.ts";
import { layoutOf } from "../../web/views/neuron/layout.ts";
import { passIn, passQuestions } from "../../web/views/neuron/numbers.ts";
import { neuronPicture } from "../../web/views/neuron/picture.ts";
import { sceneOf, svgOf } from "./helpers/figure.ts";

const say = (...parts) => sayIn("en", ...parts);
const wideRow = (row) =>
  Array.from({ length: 120 }, (_, at) => Math.round(9 * Math.sin(7 * row * row + row * at)));
const wide = `points="${Array.from({ length: 24 }, (_, row) => `${wideRow(row)},c${row % 12}`).join(";")}"`;
const scenes = [
  ...presetNames.map((name) => [name, `preset="${name}"`]),
  ["terms", 'preset="circles" features="x1 x2 x1^2 x2^2 x1*x2" standardize'],
  ["no bias", 'preset="welcome" bias="false" max-epochs="3"'],
  ["a kernel", 'preset="moons" kernel="rbf 2" standardize max-epochs="2"'],
  ["a kernel and three classes", 'preset="iris-three" kernel="rbf 1" max-epochs="2"'],
  ["Widrow-Hoff", 'preset="welcome" rule="widrow-hoff" max-epochs="5"'],
  ["the pocket", 'preset="xor" rule="pocket"'],
  ["a batch", 'preset="snacks" rule="batch"'],
  ["every visit", 'preset="snacks" pace="visit"'],
  ["many columns and classes", `${wide} max-epochs="2"`],
];

async function open(attributes) {
  await loadEngine();
  const scene = sceneOf(attributes);
  const run = new Run(scene, false);
  onTestFinished(() => run.close());
  const at = (step, reading = {}) =>
    whenAnswered(run, { scene: withView(scene, { step }), say, ...reading }, passQuestions);
  return { run, at, last: lastStep((await at(undefined)).run, scene.view.pace) };
}

function clashes(diagram, width) {
  const layout = layoutOf(diagram, width);
  const sheet = { diagram, layout, palette: light, say, flow: 1, phase: 1, invitesDrag: true };
  const boxes = neuronPicture(sheet).marks.flatMap(({ text, x, y, size = 12, anchor, isBold }) => {
    if (!text) return [];
    const across = textWidth({ text, size, isBold });
    const left = x - across * ({ start: 0, end: 1 }[anchor] ?? 0.5);
    return { text, left, right: left + across, top: y - size / 2, bottom: y + size / 2 };
  });
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes.flatMap((box, index) => [
    ...(box.left < 0 || box.right > width || box.top < 0 || box.bottom > layout.height
      ? [`${box.text} is cut off`]
      : []),
    ...boxes
      .slice(0, index)
      .flatMap((other) => (meet(box, other) ? `${box.text} covers ${other.text} at ${width}` : [])),
  ]);
}

function expectToAddUp({ inputs, weights, scores }) {
  const sums = weights.map((row) => row.reduce((sum, weight, term) => sum + weight * inputs[term], 0));
  expect(sums).toEqual(scores.map((score) => expect.closeTo(score, 7)));
}

test.each(scenes)(
  "%s: every step has the engine's numbers, and labels that keep clear",
  async (_, attributes) => {
    const { at, last } = await open(attributes);
    const heights = new Set();
    for (const step of [...Array(last + 1).keys(), undefined]) {
      const snapshot = await at(step);
      const { frame, run } = snapshot;
      const pass = passIn(snapshot);
      expectToAddUp(pass);
      if (frame.before) {
        expect([pass.row, pass.isWrong]).toEqual([frame.step.row, frame.step.mistake]);
        expect(pass.scores[run.sample.outputs > 1 ? run.sample.y[pass.row] : 0]).toBe(frame.step.score);
        if (!run.options.kernel) {
          expect(pass.inputs).toEqual([...frame.before.row, 1].map((value) => expect.closeTo(value, 12)));
          expect(pass.weights.flat()).toEqual([...frame.before.weights]);
          expect((pass.updated ?? pass.weights).flat()).toEqual([...frame.step.weights]);
        }
      } else expect(pass.isWrong).toBe(frame.train.mistakes.length > 0);
      const diagram = diagramOf(snapshot, pass);
      expect([300, 375, 456].flatMap((width) => clashes(diagram, width))).toEqual([]);
      heights.add(layoutOf(diagram, 375).height);
    }
    expect(heights.size).toBe(1);
  },
  60_000,
);

test("a test row goes through the weights on show, scaled as the training rows are", async () => {
  const snapshot = await (await open('preset="iris-prml" standardize')).at(3, { focusedRow: 70 });
  const pass = passIn(snapshot);
  expect(pass.scores).toEqual([snapshot.frame.test.scores[70 - snapshot.run.sample.trainCount]]);
  expectToAddUp(pass);
  expect(diagramOf(snapshot, pass).subtitle).toMatch(/^on test point/);
});

async function spoken(attributes, step, reading?) {
  const snapshot = await (await open(attributes)).at(step, reading);
  return describe(diagramOf(snapshot, passIn(snapshot)), say);
}

test("a screen reader hears the numbers, less those that Hide answers holds back", async () => {
  const whole =
    "The neuron on point 8, before the update; sweetness: 1 × 3, new weight 2; crunch: −4 × −1, new weight 3; bias: 1 × −2, new weight −3; sum: 5; output: like, wrong";
  expect(await spoken('preset="snacks"', 5)).toBe(whole);
  expect(await spoken('preset="snacks" quiz', 5, { revealed: 5 })).toBe(whole);
  expect(await spoken('preset="snacks" quiz', 5)).toBe(
    "The neuron on point 8; sweetness: 1 × 3; crunch: −4 × −1; bias: 1 × −2; sum: ?; output: ?",
  );
  expect(await spoken('preset="snacks" quiz', 5, { revealed: 5, focusedRow: 0 })).toMatch(
    /sum: \?; output: \?$/,
  );
});

test.each([
  ["mistake", "a tie, wrong"],
  ["correct", "a tie, right"],
  ["positive", "+1, right"],
  ["negative", "−1, wrong"],
])("a score of 0 under the tie rule %s gives %s", async (tie, output) => {
  const said = await spoken(`preset="li-hang" tie="${tie}" start="1, -1, 0"`, 0, { focusedRow: 0 });
  expect(said.split("; ").slice(-2)).toEqual(["sum: 0", `output: ${output}`]);
});

test("steps are round", () => {
  expect(
    [
      [0, 0, 0],
      [3, -1.5],
      [3.14, 1],
      [0.04, 0.01],
      [48, 7],
    ].map(stepAmong),
  ).toEqual([0.5, 0.5, 0.1, 0.002, 2]);
  expect([stepped(0.37, 0.1, 1), stepped(0.37, 0.1, -1), stepped(0.3, 0.1, 4)]).toEqual([0.4, 0.3, 0.7]);
});

test.each([
  ["update", 'preset="snacks" step="5"'],
  ["quiz", 'preset="snacks" step="5" quiz'],
  ["classes", 'preset="iris-three" step="9"'],
  ["kernel", 'preset="xor" kernel="rbf 2" step="3"'],
  ["folded", `${wide} max-epochs="2" step="20"`],
])("neuron-%s is drawn as before", async (name, attributes) => {
  await expect(await svgOf(attributes, "neuron")).toMatchFileSnapshot(
    `../fixtures/pictures/neuron-${name}.svg`,
  );
});
