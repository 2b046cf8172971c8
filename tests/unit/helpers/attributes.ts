// Random attributes for the tag, a cue or renderSvg.
import { orders, rules, ties } from "../../../web/engine/options.ts";
import { applyAttributes } from "../../../web/scene/attributes.ts";
import { readBase } from "../../../web/scene/base.ts";
import { bookNames } from "../../../web/scene/books.ts";
import { preset, presetNames } from "../../../web/scene/presets.ts";
import { controlNames, layerNames } from "../../../web/scene/shape.ts";
import { rivals } from "../../../web/scene/view.ts";
import type { Say } from "../../../web/text/text.ts";
import { tabNames, viewNames } from "../../../web/views/list.ts";
import { anyOf, markup, someOf } from "./fuzz.ts";
import { between, type Random, times } from "./random.ts";

export type Attributes = Record<string, string>;

interface Shape {
  rows: number;
  columns: number;
  labels: string[];
}

const smallPresets = presetNames.filter((name) => preset(name).data.y.length <= 20);
const labelSets = [
  ["-1", "1"],
  ["0", "1"],
  ["猫", markup],
  ["0", "1", "2"],
  ["a", markup, "c", "d"],
];

function randomSource(random: Random): [Attributes, Shape] {
  if (random() < 0.3) {
    const name = anyOf(random, smallPresets);
    const { y, columns, classes } = preset(name).data;
    return [{ preset: name }, { rows: y.length, columns, labels: classes.map(String) }];
  }
  const labels = anyOf(random, labelSets);
  const columns = anyOf(random, [1, 2, 2, 2, 2, 3, 4, 9]);
  const rows = random() < 0.06 ? between(random, 0, 1) : between(random, labels.length, 9);
  const scale = anyOf(random, [1, 1, 1, 1, 0.1, 0.001, 5000, 0]);
  const point = (row: number) => [
    ...times(columns, () => +(between(random, -3, 3) * scale).toPrecision(3)),
    labels[row % labels.length],
  ];
  return [{ points: times(rows, point).join("; ") }, { rows, columns, labels }];
}

/** Each makes a value that is sound by itself, though it may conflict with another. */
function makers(random: Random, { rows, columns, labels }: Shape) {
  const one =
    (...texts: unknown[]) =>
    () =>
      String(anyOf(random, texts));
  const some = (names: readonly string[]) => () => someOf(random, names).join(" ");
  const lines = (count: number) =>
    times(count, () => times(columns + 1, () => between(random, -4, 4) / 2)).join("; ");
  const weights = () => lines(labels.length > 2 ? labels.length : 1);
  const row = () => between(random, 0, Math.max(0, rows - 1));
  const names = (count: number) => () => times(count, (index) => `${markup}${index}`).join("; ");
  const switches = ["best", "distances", "probe", "quiz", "snap"].map((name) => [name, one("", "false")]);
  return {
    spaces: {
      features: one("x1 x1^2", `x1 x${columns} x1*x${columns}`, "x1^3"),
      kernel: one("polynomial 2", "polynomial 3", "rbf 0.5"),
      units: () => (random() < 0.5 ? lines(between(random, 1, 4)) : `random ${anyOf(random, [1, 2, 3, 12])}`),
    },
    conventions: {
      rule: one(...rules),
      order: one(...orders),
      tie: one(...ties),
      targets: one("0/1", "-1/+1"),
      "update-by": one("error", "label"),
      rivals: one("higher", "all"),
      margin: one(0.2, 2),
      bias: one("false", "fixed"),
      start: weights,
      weights,
      picks: () => times(3, row).join(" "),
      positive: one(...labels),
      versus: () => labels.slice(-between(random, 1, 2)).join("; "),
      epochs: one(1, 3),
      "test-share": one(0.25, 0.9),
      "test-rows": one(1, 2, 50),
      "test-file-rows": one(1, 3),
    },
    others: {
      ...Object.fromEntries(switches),
      book: one(...bookNames),
      rate: one(0.5, 0.1, "1/3", 20, 1e200, 1e-200),
      seed: one(1, 2),
      standardize: one(""),
      step: one(0, 1, 2, 5, 999),
      pace: one("visit"),
      names: names(columns),
      "class-names": names(labels.length),
      notes: () => (rows > 0 ? `${row()}: ${markup} note` : ""),
      notation: one("augmented", "threshold"),
      symbols: one("rate=α label=t", `weights=${markup} input=${markup}`, `bias=${markup} rate=${markup}`),
      compare: () => anyOf(random, rivals),
      range: one("-5 5 -5 5", "-1 1", "100 101 0 1e-3"),
      axes: () => times(2, () => between(random, 1, columns)).join(" "),
      hide: some(layerNames),
      controls: () => some(controlNames)() || "none",
      views: some(viewNames),
      tab: one(...tabNames),
      lang: one("ja", "zh"),
      theme: one("dark", "light"),
      alt: one(markup),
    },
  };
}

/** Points or a preset, and settings for them. The run is always short. */
export function randomAttributes(random: Random): Attributes {
  const [source, shape] = randomSource(random);
  const { spaces, conventions, others } = makers(random, shape);
  const chosen = [
    ...someOf(random, [anyOf(random, Object.entries(spaces))]),
    ...someOf(random, Object.entries(conventions), 0.08),
    ...someOf(random, Object.entries(others), 0.22),
  ];
  const settings = chosen.map(([name, make]) => [name, make()]);
  return { ...source, "max-updates": "40", ...Object.fromEntries(settings) };
}

const slips = [
  "",
  " ",
  "0",
  "-1",
  "1e200",
  "1e308",
  "1e-320",
  "9".repeat(17),
  "1/0",
  ";",
  ",",
  "x0",
  "constructor",
  markup,
];

/** The same, with a slip of the hand in one value. */
export function spoiled(random: Random, attributes: Attributes): Attributes {
  const names = Object.keys(attributes).filter((name) => name !== "max-updates");
  const name = anyOf(random, names);
  const parts = attributes[name].split(/([,;] ?| )/);
  return {
    ...attributes,
    [name]: parts.with(between(random, 0, parts.length - 1), anyOf(random, slips)).join(""),
  };
}

export async function sceneFrom(attributes: Attributes, say: Say) {
  const base = readBase((name) => attributes[name] ?? null, say);
  return applyAttributes(base, base, new Map(Object.entries(attributes)));
}
