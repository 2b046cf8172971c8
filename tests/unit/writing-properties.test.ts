import { expect, onTestFinished, test } from "vitest";
import { chunk } from "../../web/engine/convert.ts";
import { areCompatible } from "../../web/engine/job.ts";
import { loadEngine } from "../../web/engine/module.ts";
import { plain } from "../../web/explain/parts.ts";
import { ruleFormulas } from "../../web/explain/rule.ts";
import { explainStep } from "../../web/explain/step.ts";
import { light } from "../../web/marks/palette.ts";
import { paintSvg } from "../../web/marks/svg.ts";
import { comparison } from "../../web/run/compare.ts";
import { lastStep } from "../../web/run/frame.ts";
import { Run } from "../../web/run/run.ts";
import { whenAnswered } from "../../web/run/snapshot.ts";
import { toDataset } from "../../web/scene/dataset.ts";
import { emptyScene, withView } from "../../web/scene/scene.ts";
import { rivals } from "../../web/scene/view.ts";
import { say as sayIn } from "../../web/text/text.ts";
import { dualFormulas } from "../../web/views/dual/grids.ts";
import { viewNamed } from "../../web/views/list.ts";
import { diagramOf } from "../../web/views/neuron/diagram.ts";
import { passIn } from "../../web/views/neuron/numbers.ts";
import { sentenceIn } from "./helpers/figure.ts";
import { between, seeded, times } from "./helpers/random.ts";

const say = (...parts) => sayIn("en", ...parts);
const canvas = { width: 400, height: 300, palette: { ...light, font: "sans-serif" } };

function randomScene(seed) {
  const random = seeded(seed);
  const pick = (...values) => values[between(random, 0, values.length - 1)];
  const whole = () => between(random, -3, 3);
  const [classes, columns] = [pick(2, 2, 3, 4), pick(1, 2, 2, 3)];
  const x = times(classes + 1, () => times(columns, whole));
  const data = toDataset({ x, y: x.map((_, row) => row % classes) });
  const start =
    classes > 2
      ? { weights: times(classes, () => times(columns, whole)), bias: times(classes, whole) }
      : { weights: times(columns, whole), bias: whole() / 2 };
  const wishes = {
    rule: pick("perceptron", "perceptron", "pocket", "averaged", "batch", "widrow-hoff"),
    bias: pick(undefined, "fixed", false),
    targets: pick(undefined, undefined, "0/1"),
    updateBy: pick(undefined, undefined, "error"),
    margin: pick(undefined, 2),
    tie: pick(undefined, "positive", "negative"),
    rivals: pick(undefined, "higher", "all"),
    order: pick(undefined, "shuffle-once", "restart"),
    epochs: pick(undefined, 2),
    maxEpochs: 3,
  };
  const options = { rate: wishes.rule === "widrow-hoff" ? 0.02 : pick(1, 0.5, 0.1) };
  for (const [name, value] of Object.entries(wishes))
    if (value !== undefined && areCompatible({ ...options, [name]: value }, classes)) options[name] = value;
  if (options.bias !== false && pick(true, false)) options.start = start;
  const view = {
    pace: "visit",
    ...pick(
      {},
      { notation: "threshold" },
      { notation: "augmented" },
      { notation: "augmented", book: "augmented" },
    ),
  };
  return { ...emptyScene, data, options, view };
}

/** Works out a sum of products as it is printed, one entry of its vectors at a time. */
function evaluate(printed) {
  const vectors = /\(([^()]*,[^()]*)\)/g;
  const length = printed.match(vectors)?.[0].split(",").length ?? 1;
  const product = (term) => term.split("·").reduce((all, factor) => all * Number(factor), 1);
  const sum = (text) =>
    text
      .replaceAll(" - ", " + -1·")
      .split(" + ")
      .reduce((all, term) => all + product(term), 0);
  return times(length, (entry) => {
    let text = printed.replaceAll("−", "-").replace(vectors, (_, entries) => entries.split(", ")[entry]);
    while (/\([^()]*\)/.test(text)) text = text.replace(/\(([^()]*)\)/, (_, inner) => sum(inner));
    return sum(text.replace(/^-(?!\d)/, "-1·"));
  });
}

const near = (values) => values.map((value) => expect.closeTo(value, 2));

/** The engine's weights after the step, rebuilt from those before it and the printed arithmetic. */
function replayed(snapshot) {
  const { scene, run, frame } = snapshot;
  const rows = chunk(frame.before.weights, run.sample.outputs);
  for (const { parts } of explainStep(snapshot, frame).formulas.filter(({ parts }) => parts.length > 1)) {
    const [symbols, numbers, result] = plain(parts).split(" = ");
    const values = evaluate(numbers);
    expect(evaluate(result), plain(parts)).toEqual(near(values));
    const row = rows[Number(/\[(\d)\]/.exec(symbols)?.[1] ?? 0)];
    if (/^[bθ]/.test(symbols)) row[row.length - 1] = symbols[0] === "θ" ? -values[0] : values[0];
    else if (values.length === row.length && !scene.view.book)
      row.splice(0, row.length, ...values.slice(1), values[0]);
    else row.splice(0, values.length, ...values);
  }
  return rows.flat();
}

function checkNeuron(snapshot) {
  const { frame } = snapshot;
  const { wires, sums, output } = diagramOf(snapshot, passIn(snapshot));
  const threshold = wires.find((wire) => wire.isThreshold)?.weight ?? 0;
  const total = wires.reduce((all, { value = 0, weight }) => all + value * weight, 0);
  expect(sums.find((sum) => sum.output === output).score).toBeCloseTo(total, 9);
  expect(total - threshold).toBeCloseTo(frame.step.score, 9);
}

test.each(times(60, (seed) => seed))(
  "under mix %i of conventions, all that is shown adds up",
  async (seed) => {
    await loadEngine();
    const scene = randomScene(seed);
    const run = new Run(scene, true);
    onTestFinished(() => run.close());
    const drawings = await Promise.all(
      ["plot", "neuron", "weights", "dual", "curves"].map(
        async (name) => (await viewNamed(name).load()).drawing,
      ),
    );
    const at = async (step, more = []) => {
      const asks = (snapshot) => [...drawings.flatMap((drawing) => drawing.asks?.(snapshot) ?? []), ...more];
      const snapshot = await whenAnswered(run, { scene: withView(scene, { step }), say }, asks);
      expect(snapshot.run.error).toBeUndefined();
      expect(sentenceIn(snapshot)).not.toMatch(/NaN|undefined|\ue000|\{\d/);
      return snapshot;
    };
    expect(
      ruleFormulas(scene)
        .map(({ parts }) => plain(parts))
        .join(),
    ).toContain("←");
    const end = await at(undefined, rivals.map(comparison));
    for (const snapshot of [end, await at(1)])
      for (const drawing of drawings)
        expect(paintSvg(drawing.draw(snapshot, canvas))).not.toMatch(/NaN|undefined/);
    for (let step = 1; step <= lastStep(end.run, "visit"); step++) {
      const snapshot = await at(step);
      const { frame } = snapshot;
      expect(replayed(snapshot)).toEqual(near([...frame.step.weights]));
      checkNeuron(snapshot);
      for (const formula of dualFormulas(snapshot, frame)) {
        const [, , sum, result] = formula.split(" = ");
        if (result && !sum.includes("…")) expect(evaluate(sum), formula).toEqual(near(evaluate(result)));
      }
    }
  },
);
