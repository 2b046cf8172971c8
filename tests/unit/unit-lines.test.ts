import { expect, test } from "vitest";
import { cellsOf } from "../../web/marks/cells.ts";
import { detail, regionsOf } from "../../web/views/plot/boundary.ts";
import { planeOf } from "../../web/views/plot/plane.ts";
import { sceneOf, snapshotOf, svgOf } from "./helpers/figure.ts";

const xor = 'preset="xor" units="-1, -1, 1.5; 1, 1, -0.5" max-epochs=""';
const three = 'points="0,2,a; 1,3,a; 3,0,b; 4,1,b; -2,-1,c; -1,-3,c"';

test.each([
  ["plot-units", xor],
  ["plot-random-units", 'preset="xor" units="random 12" max-epochs=""'],
  ["plot-thresholds", 'points="0,-1; 2,1; 4,-1" units="1, -1; -1, 3"'],
  ["neuron-units", xor],
])("%s is drawn as before", async (name, attributes) => {
  await expect(await svgOf(attributes, name.split("-")[0])).toMatchFileSnapshot(
    `../fixtures/pictures/${name}.svg`,
  );
});

test("lines that repeat, meet in a point or miss the box make no extra cells", () => {
  const lines = [
    [1, 0, -5],
    [-1, 0, 5],
    [0, 1, -5],
    [0.6, -0.8, 1],
    [1, 0, 20],
  ];
  const { outlines, borders } = cellsOf(
    [0, 0, 10, 10],
    lines.map(([x, y, offset]) => ({ normal: [x, y], offset })),
  );
  expect([outlines.length, borders.length]).toEqual([6, 6]);
});

test.each([xor, 'preset="xor" units="random 30"', `${three} units="random 9" standardize`])(
  "with %s, a way between two places crosses the boundary if their classes differ",
  async (attributes) => {
    const snapshot = await snapshotOf(sceneOf(attributes));
    const plane = planeOf(snapshot, { width: 640, height: 460 });
    const { model } = snapshot.frame;
    const { edges } = regionsOf(plane, model, detail.sharp);
    const pixels = Array.from({ length: 200 }, (_, at) => [
      640 * ((0.1 + at * 0.7548777) % 1),
      460 * ((0.1 + at * 0.5698403) % 1),
    ]);
    const { predicted } = plane.assess(
      model,
      pixels.map((pixel) => plane.viewport.toData(pixel)),
    );
    const isLeft = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
    expect(new Set(predicted).size).toBe(model.classes.length);
    for (let at = 1; at < pixels.length; at++) {
      const [from, to] = [pixels[at - 1], pixels[at]];
      const { length } = edges.filter(
        ([a, b]) => isLeft(a, b, from) !== isLeft(a, b, to) && isLeft(from, to, a) !== isLeft(from, to, b),
      );
      if (model.classes.length === 2) expect(length % 2).toBe(+(predicted[at] !== predicted[at - 1]));
      else expect(length).toBeGreaterThanOrEqual(+(predicted[at] !== predicted[at - 1]));
    }
  },
);

test.each(["weights", "dual", "curves", "steps", "neuron", "plot"])(
  "%s draws units of any kind",
  async (view) => {
    for (const attributes of [
      `${xor} step="3"`,
      `${xor} standardize compare="widest"`,
      'preset="iris-three" units="random 7"',
    ])
      expect(await svgOf(attributes, view)).not.toMatch(/NaN|undefined/);
  },
);
