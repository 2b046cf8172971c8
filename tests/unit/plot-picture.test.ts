import { expect, test } from "vitest";
import { equation } from "../../web/explain/notation.ts";
import { textBox } from "../../web/marks/lettering.ts";
import { light } from "../../web/marks/palette.ts";
import { lastStep } from "../../web/run/frame.ts";
import { Run } from "../../web/run/run.ts";
import { whenAnswered } from "../../web/run/snapshot.ts";
import { preset, presetNames } from "../../web/scene/presets.ts";
import { withOptions, withView } from "../../web/scene/scene.ts";
import { loadFigureWords } from "../../web/text/catalogues.ts";
import { say } from "../../web/text/text.ts";
import { drawing as curves } from "../../web/views/curves/index.ts";
import { curvesPicture } from "../../web/views/curves/picture.ts";
import { pairsPicture } from "../../web/views/pairs/picture.ts";
import { detail, regionsOf } from "../../web/views/plot/boundary.ts";
import { plotPicture } from "../../web/views/plot/picture.ts";
import { planeOf } from "../../web/views/plot/plane.ts";
import { pixelOf, radiusFor } from "../../web/views/plot/points.ts";
import { modelBetween } from "../../web/views/plot/tween.ts";
import { weightQuestions, weightsPicture } from "../../web/views/weights/picture.ts";
import { sceneOf, snapshotOf } from "./helpers/figure.ts";

const palette = { ...light, font: "sans-serif" };
const canvas = { width: 756, height: 480, palette };
/** The plot's size and a side view's width, in windows of 375 and 1280 px. */
const layouts = [
  [375, 338, 343],
  [756, 480, 454],
];
const meet = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

function faultsIn({ marks, width, height }, points = []) {
  const labels = marks.filter((mark) => mark.text).map((mark) => ({ text: mark.text, box: textBox(mark) }));
  return labels.flatMap(({ text, box }, index) => [
    ...(box[0] >= 0 && box[1] >= 0 && box[2] <= width && box[3] <= height ? [] : [`${text} is cut off`]),
    ...labels
      .slice(0, index)
      .filter((other) => meet(box, other.box))
      .map((other) => `${text} covers ${other.text}`),
    ...(points.some((point) => meet(box, point)) ? [`${text} covers a point`] : []),
  ]);
}

test.each(presetNames)(
  "at no step of %s is a label covered, cut off or missing",
  { timeout: 120_000 },
  async (name) => {
    await loadFigureWords("ja");
    const scene = preset(name);
    const last = lastStep((await snapshotOf(scene)).run, "update");
    const run = new Run(scene, false);
    const asks = (snapshot) => [...weightQuestions(snapshot), ...curves.asks(snapshot)];
    const faults = [];
    for (const step of [undefined, ...Array(last + 1).keys()]) {
      const english = await whenAnswered(
        run,
        { scene: withView(scene, { step }), say: (...parts) => say("en", ...parts) },
        asks,
      );
      for (const snapshot of [english, { ...english, say: (...parts) => say("ja", ...parts) }]) {
        for (const [width, height, side] of layouts) {
          const plot = plotPicture(snapshot, { width, height, palette });
          const rows = [...snapshot.run.sample.y.keys()];
          const radius = radiusFor(rows.length, plot.plane);
          const points = rows
            .map((row) => pixelOf(plot.plane, row))
            .map(([x, y]) => [x - radius, y - radius, x + radius, y + radius]);
          const views = [
            weightsPicture,
            curvesPicture,
            ...(scene.data.columns > 2 && !step ? [pairsPicture] : []),
          ];
          const found = [
            ...faultsIn(plot, points),
            ...views.flatMap((draw) => faultsIn(draw(snapshot, { width: side, height: 360, palette }))),
          ];
          if (plot.nameBoxes.length !== plot.plane.names.length) found.push("an axis has no name");
          if (plot.layers.key.filter((mark) => mark.text).length < plot.layers.rings.length)
            found.push("a ring has no key");
          faults.push(...found.map((fault) => `step ${step} at ${width}: ${fault}`));
        }
      }
    }
    run.close();
    expect(faults.slice(0, 5)).toEqual([]);
  },
);

const snacksAt = (view) => snapshotOf(withView(preset("snacks"), view));

test("an update moves the line, its shading and the rings from the step before, through the weights between", async () => {
  const [before, after] = [await snacksAt({ step: 4 }), await snacksAt({ step: 5 })];
  const between = await snacksAt({ weights: { weights: [2.5, 1], bias: -2.5 } });
  const shown = ({ layers }) => [
    layers.line.at(-1),
    layers.shading,
    layers.rings.filter((ring) => ring.stroke === palette.ink),
  ];
  expect(shown(plotPicture(after, canvas, { phase: 0 }))).toEqual(shown(plotPicture(before, canvas)));
  expect(shown(plotPicture(after, canvas, { phase: 0.5 }))).toEqual(shown(plotPicture(between, canvas)));
});

test("a hidden step shows the line and w from before it", async () => {
  const hidden = plotPicture(await snacksAt({ step: 5, quiz: true }), canvas, { phase: 0.5 });
  const before = plotPicture(await snacksAt({ step: 4 }), canvas);
  expect([hidden.layers.line, hidden.arrow]).toEqual([before.layers.line.slice(-1), before.arrow]);
});

test("an RBF boundary with no bias runs to the plot's edges", async () => {
  const { plane } = plotPicture(await snacksAt({}), canvas);
  const model = {
    classes: [0, 1],
    columns: 2,
    kernel: { type: "rbf", gamma: 100 },
    support: [
      [-1, 0],
      [1.1, 0],
    ],
    weights: [-1, 1],
    bias: 0,
  };
  const heights = regionsOf(plane, model, detail.sharp)
    .edges.flat()
    .map(([, y]) => y);
  expect([Math.min(...heights), Math.max(...heights)]).toEqual([0, 480]);
});

test("three irises open on a slice through the petals", async () => {
  const { plane } = plotPicture(await snapshotOf(preset("iris-three")), canvas);
  expect([plane.kind, ...plane.names]).toEqual(["slice", "petal length", "petal width"]);
});

test("an equation leaves out what Widrow-Hoff has all but brought to 0, and keeps a small weight that counts", async () => {
  const { scene, frame } = await snapshotOf(
    withOptions(preset("li-hang"), { rule: "widrow-hoff", order: undefined }),
  );
  expect(equation(scene, frame.model)).toBe("x⁽²⁾ − 2 = 0");
  expect(equation(scene, { ...frame.model, weights: [1e-9, 2e-9], bias: 0 })).toBe(
    "1e−9·x⁽¹⁾ + 2e−9·x⁽²⁾ = 0",
  );
});

test("the first line fades in, since zero weights have none to move from", async () => {
  const snapshot = await snapshotOf(withView(preset("li-hang"), { step: 1 }));
  const lineAt = (phase) => plotPicture(snapshot, canvas, { phase }).layers.line.at(-1);
  expect(lineAt(0).d).toBe("");
  expect(lineAt(0.25)).toEqual({ ...lineAt(1), alpha: 0.25 });
});

test("a kernel's boundary in mid-update is where the mean of the two models' scores puts it", async () => {
  const scene = withOptions(preset("xor"), { kernel: { type: "polynomial", degree: 2 } });
  const snapshot = await snapshotOf(withView(scene, { step: 3 }));
  const [from, to] = [snapshot.frame.before.model, snapshot.frame.model];
  const { plane } = plotPicture(snapshot, canvas);
  const scoreOf = (model) => plane.assess(model, [[0.3, 0.9]]).scores[0];
  expect(scoreOf(from)).not.toBeCloseTo(scoreOf(to));
  expect(scoreOf(modelBetween(from, to, 0.5))).toBeCloseTo((scoreOf(from) + scoreOf(to)) / 2);
});

test("an axis stretches to 0 only if the origin then comes into sight", async () => {
  const viewportOf = async (points) =>
    planeOf(await snapshotOf(sceneOf(`points="${points}"`)), canvas).viewport;
  const near = await viewportOf("40,50,a; 70,80,b");
  expect(near.contains(near.toPixels([0, 0]))).toBe(true);
  const far = await viewportOf("160,50,a; 185,80,b");
  expect(far.range.slice(2)).toEqual([expect.closeTo(42.5), expect.closeTo(87.5)]);
});
