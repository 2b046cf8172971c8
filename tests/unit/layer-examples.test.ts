import { expect, test } from "vitest";
import { separability } from "../../web/engine/index.ts";
import { atOnce } from "../../web/engine/slices.ts";
import { suggestLayer } from "../../web/run/layer.ts";
import { toData } from "../../web/scene/dataset.ts";
import { preset } from "../../web/scene/presets.ts";
import { snapshotOf } from "./helpers/figure.ts";

test.each(["xor-by-hand", "xor-learned", "triangle", "spiral"])(
  "%s gets every point right, which no line can",
  async (name) => {
    const scene = preset(name);
    expect((await separability(toData(scene.data))).separable).toBe(false);
    expect((await snapshotOf(scene)).frame.wrong).toEqual([]);
  },
);

test("the triangle is learned as an AND of its three sides", async () => {
  const { weights, bias } = (await snapshotOf(preset("triangle"))).run.result;
  const all = weights.reduce((sum, weight) => sum + weight, bias);
  expect([all > 0, ...weights.map((weight) => all - weight < 0)]).toEqual([true, true, true, true]);
});

test.each(["xor", "outlier", "circles", "moons"])("the layer offered for %s separates it", async (name) => {
  const scene = preset(name);
  const layer = atOnce(suggestLayer({ state: (await snapshotOf(scene)).run }));
  expect((await separability(toData(scene.data), layer)).separable).toBe(true);
  if (name === "xor") expect(layer.units).toEqual({ count: 2 });
});
