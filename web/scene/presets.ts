import { range } from "d3-array";
import { type Options, startOf } from "../engine/options.ts";
import { unknownName } from "../engine/words.ts";
import { LabError, quote } from "../text/text.ts";
import { readPoints, withDeclaredClasses } from "./attributes.ts";
import { type BookName, books } from "./books.ts";
import { type Dataset, toDataset } from "./dataset.ts";
import { circles, generate, moons, spiral, triangle } from "./generators.ts";
import { iris, scaledIris } from "./iris.ts";
import { seededRandom } from "./random.ts";
import type { Scene } from "./scene.ts";
import type { View } from "./view.ts";

type Preset = [data: string | (() => Dataset), options?: Options, view?: View];

const from = (bias: number, ...weights: number[]) => ({ start: { weights, bias } });
const gate = (outputs: string) =>
  ["0 0", "0 1", "1 0", "1 1"].map((input, row) => `${input} ${outputs[row]}`).join(";");
const generated =
  (shape: typeof moons, size = 100) =>
  () =>
    generate(shape, { size, gap: 0.2, noise: 0, seed: 1 });
const augmented: View = { notation: "augmented" };
const writtenAs = (book: BookName): View => {
  const { options: _, ...writing } = books[book];
  return { ...writing, book };
};
const inBook = (book: BookName, data: Preset[0], options?: Options): Preset => [
  data,
  { ...books[book].options, ...options },
  writtenAs(book),
];
const nandAndOr: Options = {
  units: {
    weights: [
      [-1, -1],
      [1, 1],
    ],
    bias: [1.5, -0.5],
  },
};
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
  "li-hang": inBook("li-hang", liHang),
  "li-hang-picked": [liHang, { picks: [0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2] }, writtenAs("li-hang")],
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
  "six-points": inBook("ishii", sixPoints, { rate: 1.2, ...from(-7, 2) }),
  "eleven-points": [
    "1 2 -1; 2 1 -1; 2 2 -1; 1 4 1; 3 3 1; 5 4 1; 3 3 1; 4 3 1; 1 1 -1; 2 3 -1; 4 2 1",
    { order: "restart", ...from(3, 1, 1) },
    augmented,
  ],
  raschka: inBook("raschka", () => iris(range(100), [0, 2]), {
    rate: 0.1,
    tie: "positive",
    ...from(0, 0.01624345, -0.00611756),
  }),
  hagan: inBook("hagan", "2 2 0; 1 -2 1; -2 2 0; -1 1 1"),
  "fausett-and": inBook("fausett", "1 1 1; 1 0 -1; 0 1 -1; 0 0 -1"),
  "negnevitsky-and": inBook("negnevitsky", gate("0001"), { rate: 0.1, ...from(-0.2, 0.3, -0.1) }),
  zurada: inBook("zurada", "1 -2 0 -1 -1; 0 1.5 -0.5 -1 -1; -1 1 0.5 -1 1", {
    rate: 0.1,
    maxEpochs: 1,
    ...from(0, 1, -1, 0, 0.5),
  }),
  "cs188-two": inBook("cs188", "1 1 -; 3 2 +; 2 4 +; 3 4 +; 2 3 -", {
    positive: "+",
    maxEpochs: 1,
    ...from(-1, 0, 0),
  }),
  "cs188-three": inBook("cs188", () => withDeclaredClasses(readPoints("-2 3 1 2"), "0; 1; 2"), {
    bias: false,
    maxUpdates: 1,
    start: startOf([
      [-2, 2, 1, 0],
      [0, 3, 4, 0],
      [1, 4, -2, 0],
    ]),
  }),
  "omega-two": ["0 0 ω1; 0 1 ω1; 1 0 ω2; 1 1 ω2", { positive: "ω1" }, writtenAs("augmented")],
  "omega-three": inBook("augmented", "0 0 1; 1 1 2; -1 1 3"),
  "omega-three-all": inBook("augmented", "-1 -1 1; 0 0 2; 1 1 3", { rivals: "all" }),
  "two-squares": [twoSquares, { rate: 0.5, tie: "correct", ...from(2, -1, 3) }],
  and: [gate("0001")],
  or: [gate("0111")],
  nand: [gate("1110")],
  xor: [gate("0110"), { maxEpochs: 10 }],
  outlier: ["0 -1; 1 -1; 2 1; 3 1; 4 1; 5 -1"],
  circles: [generated(circles)],
  moons: [generated(moons)],
  "xor-by-hand": [gate("0110"), nandAndOr, { weights: { weights: [1, 1], bias: -1.5 }, tab: "layer" }],
  "xor-learned": [gate("0110"), nandAndOr, { tab: "layer" }],
  triangle: [
    generated(triangle),
    {
      units: {
        weights: [
          [0, 1],
          [-2, -1.25],
          [2, -1.25],
        ],
        bias: [0.5, 1, 1],
      },
    },
    { tab: "layer" },
  ],
  spiral: [generated(spiral, 300), { units: { count: 100 } }],
  "iris-prml": [scaledIris, { positive: "versicolor" }, { testRows: 50, tab: "weights" }],
  "iris-three": [iris, { maxEpochs: 100 }, { best: false }],
} satisfies Record<string, Preset>;

/** Those whose data is too large to come with the script. */
const fetchedPresets = {
  digits: async (): Promise<Preset> => {
    const data = await (await import("./digits.ts")).loadDigits();
    return [() => data, {}, { tab: "curves" }];
  },
};
const fetched = new Map<string, Preset>();

export type PresetName = keyof typeof presets | keyof typeof fetchedPresets;
/** Those that need no `fetchPreset`. */
export const presetNames = Object.keys(presets) as PresetName[];
export const allPresetNames = [...presetNames, ...Object.keys(fetchedPresets)] as PresetName[];

export const needsFetching = (name: string): boolean =>
  Object.hasOwn(fetchedPresets, name) && !fetched.has(name);

/** After this, `preset(name)` has its data. */
export async function fetchPreset(name: string): Promise<void> {
  if (needsFetching(name)) fetched.set(name, await fetchedPresets[name as keyof typeof fetchedPresets]());
}

export const isPresetName = (name: string | undefined): name is PresetName =>
  allPresetNames.includes(name as PresetName);

export function preset(name: string): Scene {
  if (!isPresetName(name)) throw new LabError(unknownName, quote(name), allPresetNames.join(", "));
  const [data, options = {}, view]: Preset = fetched.get(name) ?? presets[name as keyof typeof presets];
  return {
    data: typeof data === "string" ? readPoints(data) : data(),
    options,
    view: { ...view, example: name },
  };
}

export const loadPreset = (name: string): Promise<Scene> => fetchPreset(name).then(() => preset(name));
