import { range } from "d3-array";
import type { Options } from "../engine/options.ts";
import { unknownName } from "../engine/words.ts";
import { LabError, quote } from "../text/text.ts";
import { readPoints } from "./attributes.ts";
import { type Dataset, toDataset } from "./dataset.ts";
import { circles, generate, moons } from "./generators.ts";
import { iris, scaledIris } from "./iris.ts";
import { seededRandom } from "./random.ts";
import type { Scene } from "./scene.ts";
import type { View } from "./view.ts";

type Preset = [data: string | (() => Dataset), options?: Options, view?: View];

const from = (bias: number, ...weights: number[]) => ({ start: { weights, bias } });
const gate = (outputs: string) =>
  ["0 0", "0 1", "1 0", "1 1"].map((input, row) => `${input} ${outputs[row]}`).join(";");
const generated = (shape: typeof moons) => () => generate(shape, { size: 100, gap: 0.2, noise: 0, seed: 1 });
const augmented: View = { notation: "augmented" };
const liHang = "3 3 1; 4 3 1; 1 1 -1";
const sixPoints = "1.2 1; 0.2 1; -0.2 1; -0.5 -1; -1 -1; -1.5 -1";

function snacks(): Dataset {
  const points =
    "1 3 like; -3 1 dislike; 3 -2 like; -1 3 dislike; 4 1 like; -2 -2 dislike; 4 4 like; 1 -4 dislike; -4 -1 dislike; 5 3 like";
  return { ...readPoints(points), names: ["sweetness", "crunch"], hasEqualUnits: true };
}

function twoSquares(): Dataset {
  const random = seededRandom(1);
  const y = range(100).map((row) => (row < 50 ? 1 : -1));
  const coordinate = (side: number) => (side * Math.round(100 + 500 * random())) / 100;
  return toDataset({ x: y.map((side) => [coordinate(side), coordinate(side)]), y });
}

const presets = {
  snacks: [snacks, from(0, 1, -2), { range: [-6, 6.5, -5.4, 5.4] }],
  welcome: [
    "-3 1 1; 2 -3 -1; -1 3 1; 3 1 -1; 1 2 1; -2 -2 -1; -4 3 1; 1 -1 -1; -2 0.5 1; 4 -1 -1; 2 3.5 1; -0.5 -3.5 -1",
    {},
    { range: [-5, 5, -4.5, 4.5] },
  ],
  "li-hang": [liHang, { order: "restart" }],
  "li-hang-picked": [liHang, { picks: [0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2] }],
  "number-line": [
    "1 1; 0.5 1; -0.2 -1; -1.3 -1",
    { rate: 0.5, tie: "negative", ...from(0.2, 0.3) },
    augmented,
  ],
  "weight-space": [
    "12 1; 5 1; 2 1; -2 1; -4 -1; -6 -1; -15 -1",
    from(1, 1),
    { ...augmented, tab: "weights" },
  ],
  "six-points": [sixPoints, { rate: 1.2, ...from(-7, 2) }, augmented],
  "eleven-points": [
    "1 2 -1; 2 1 -1; 2 2 -1; 1 4 1; 3 3 1; 5 4 1; 3 3 1; 4 3 1; 1 1 -1; 2 3 -1; 4 2 1",
    { order: "restart", ...from(3, 1, 1) },
    augmented,
  ],
  raschka: [
    () => iris(range(100), [0, 2]),
    { rate: 0.1, tie: "positive", ...from(0, 0.01624345, -0.00611756) },
  ],
  "two-squares": [twoSquares, { rate: 0.5, tie: "correct", ...from(2, -1, 3) }],
  and: [gate("0001")],
  or: [gate("0111")],
  nand: [gate("1110")],
  xor: [gate("0110"), { maxEpochs: 10 }],
  outlier: ["0 -1; 1 -1; 2 1; 3 1; 4 1; 5 -1"],
  circles: [generated(circles)],
  moons: [generated(moons)],
  "iris-prml": [scaledIris, { positive: "versicolor" }, { testRows: 50, tab: "weights" }],
  "iris-three": [iris, { maxEpochs: 100 }, { best: false }],
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof presets;
export const presetNames = Object.keys(presets) as PresetName[];

export const isPresetName = (name: string | undefined): name is PresetName =>
  Object.hasOwn(presets, name ?? "");

export function preset(name: string): Scene {
  if (!isPresetName(name)) throw new LabError(unknownName, quote(name), presetNames.join(", "));
  const [data, options = {}, view]: Preset = presets[name];
  return {
    data: typeof data === "string" ? readPoints(data) : data(),
    options,
    view: { ...view, example: name },
  };
}
