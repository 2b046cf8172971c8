import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { separability, train } from "../../web/engine/index.ts";
import { optionTable, orders, rules, ties } from "../../web/engine/options.ts";
import { sampleOf, trainingRows } from "../../web/run/sample.ts";
import { applyAttributes, attributeNames, readPoints, toAttribute } from "../../web/scene/attributes.ts";
import { toData } from "../../web/scene/dataset.ts";
import { generate, shapes } from "../../web/scene/generators.ts";
import { decodeLink, encodeLink } from "../../web/scene/link.ts";
import { preset, presetNames } from "../../web/scene/presets.ts";
import { emptyScene } from "../../web/scene/scene.ts";
import { parseScene, writeScene } from "../../web/scene/stored.ts";
import { rivals } from "../../web/scene/view.ts";
import { UndoStack } from "../../web/store/undo.ts";
import { LabError } from "../../web/text/text.ts";
import { tabNames, viewNames } from "../../web/views/list.ts";

const seeded = { seed: 20270104, numRuns: 300 };
const finite = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });

const datasets = fc.tuple(fc.nat(12), fc.integer({ min: 1, max: 4 })).chain(([rows, columns]) =>
  fc.record(
    {
      columns: fc.constant(columns),
      x: exactly(finite, rows * columns).map((values) => new Float64Array(values)),
      y: exactly(fc.nat(1), rows).map((values) => new Int32Array(values)),
      classes: fc.uniqueArray(fc.oneof(fc.string({ unit: "binary" }), finite, fc.boolean()), {
        minLength: 2,
        selector: String,
      }),
      names: exactly(fc.string({ unit: "binary" }), columns),
    },
    { requiredKeys: ["columns", "x", "y", "classes"], noNullPrototype: true },
  ),
);
const options = some({
  rate: fc.double({ min: 1e-300, max: 1e300, noNaN: true }),
  start: fc.record({ weights: fc.array(finite, { minLength: 1 }), bias: finite }, { noNullPrototype: true }),
  bias: fc.boolean(),
  tie: fc.constantFrom(...ties),
  order: fc.constantFrom(...orders),
  rule: fc.constantFrom(...rules),
  picks: fc.array(fc.nat(99), { minLength: 1 }),
  positive: fc.constantFrom("yes", "-1"),
  seed: fc.maxSafeNat(),
  maxEpochs: fc.integer({ min: 1 }),
  maxUpdates: fc.integer({ min: 1 }),
  standardize: fc.boolean(),
  features: fc.subarray(["x1", "x2", "x1*x2", "x2^3"], { minLength: 1 }),
  kernel: fc.constantFrom({ type: "rbf", gamma: 0.1 }, { type: "polynomial", degree: 3 }),
});
const views = some({
  views: fc.subarray([...viewNames]),
  tab: fc.constantFrom(...tabNames),
  step: fc.maxSafeNat(),
  range: fc.constantFrom([-1, 0.1], [0, 1e9, -3, 3]),
  compare: fc.subarray([...rivals]),
  testShare: fc.constantFrom(0.25, 1 / 3),
  quiz: fc.boolean(),
});
const scenes = fc.record({ data: datasets, options, view: views }, { noNullPrototype: true });

describe("stored scenes", () => {
  test("scene → link → scene is the identity", () =>
    fc.assert(
      fc.asyncProperty(scenes, async (scene) => {
        expect(await decodeLink(`https://example.org/lab/#${await encodeLink(scene)}`)).toEqual(scene);
      }),
      seeded,
    ));

  test.each(presetNames)("the preset %s survives a file", (name) => {
    expect(parseScene([...writeScene(preset(name))].join(""))).toEqual(preset(name));
  });

  // These samples are what people have stored. Add to them, and never change one.
  test.each(JSON.parse(readFileSync("tests/fixtures/scenes-v1.json", "utf8")))(
    "version 1 sample %# opens whole and replays",
    async ({ link, file, testRows, run }) => {
      const scene = await decodeLink(link);
      expect(scene).toEqual(parseScene(JSON.stringify(file)));
      expect({
        ...scene,
        version: 1,
        data: { ...scene.data, x: [...scene.data.x], y: [...scene.data.y] },
      }).toEqual(file);
      const sample = sampleOf(scene);
      expect([...sample.source.subarray(sample.trainCount)]).toEqual(testRows);
      expect(
        await train(
          { ...trainingRows(sample), classes: undefined },
          { ...scene.options, positive: undefined },
        ),
      ).toMatchObject(run);
    },
  );

  test.each([")", ").", "。", "）", "」を見て", ",", ">", "]", "**", "'s", "?", "\u3000"])(
    "a link followed by %s opens",
    async (tail) => {
      const scene = preset("li-hang");
      const link = `https://example.org/#${await encodeLink(scene)}`;
      for (const end of [
        tail,
        encodeURIComponent(tail),
        Buffer.from(tail).toString("hex").replace(/../g, "%$&"),
      ])
        expect(await decodeLink(link + end)).toEqual(scene);
    },
  );

  test("every cut of a link is called cut off", async () => {
    const link = await encodeLink(preset("li-hang"));
    for (let length = 0; length < link.length; length++)
      await expect(decodeLink(link.slice(0, length))).rejects.toThrow("cut off");
  });

  test("a newer link or file, and a link that unpacks to too much, are named as such", async () => {
    await expect(decodeLink("2.AAAA")).rejects.toThrow("newer");
    expect(() => parseScene('{"version":2}')).toThrow("newer");
    await expect(decodeLink(`1.${deflateSync(Buffer.alloc(1e8, 32)).toString("base64url")}`)).rejects.toThrow(
      "over 16 MB",
    );
  });

  test("a file with any value replaced gives a scene that can be sampled, or a named error", () => {
    const paths = (value, path = []) =>
      value && typeof value === "object"
        ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
        : [];
    fc.assert(
      fc.property(scenes, fc.nat(), fc.jsonValue(), (scene, choice, junk) => {
        const stored = JSON.parse([...writeScene(scene)].join(""));
        const path = paths(stored).at(choice % paths(stored).length);
        path.slice(0, -1).reduce((part, key) => part[key], stored)[path.at(-1)] = junk;
        try {
          expect(sampleOf(parseScene(JSON.stringify(stored))).y.length).toBeLessThanOrEqual(12);
        } catch (error) {
          expect(error).toBeInstanceOf(LabError);
        }
      }),
      { ...seeded, numRuns: 2000 },
    );
  });
});

describe("attributes", () => {
  test("every option written as text reads back the same", () =>
    fc.assert(
      fc.property(options, (given) => {
        // A start that is one weight short, where there is no bias, reads as one written without b.
        const inputs = given.features?.length ?? emptyScene.data.columns;
        fc.pre(given.bias !== false || given.start?.weights.length !== inputs - 1);
        const texts = Object.entries(given).map(([name, value]) => [
          toAttribute(name),
          optionTable[name].write(value),
        ]);
        expect(applyAttributes(emptyScene, emptyScene, new Map(texts)).options).toEqual(given);
      }),
      seeded,
    ));

  test.each(["3,3,+1; 1,1,-1", " 3 3 1\n1 1 −1; ", "３，３，＋１；1、1、-1"])("points=%j", (text) => {
    expect(toData(readPoints(text))).toEqual({
      x: [
        [3, 3],
        [1, 1],
      ],
      y: [1, -1],
    });
  });

  test("any text gives a scene that can be stored, or a named error", () => {
    const pieces = fc.constantFrom(
      "1",
      "-2.5",
      "1e999",
      "x1",
      "^",
      "*",
      ",",
      ";",
      " ",
      "rbf",
      "plot",
      "true",
      "__proto__",
      "猫",
      "",
    );
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.array(pieces).map((parts) => parts.join("")),
    );
    fc.assert(
      fc.property(fc.constantFrom(...attributeNames), text, (name, value) => {
        let scene = emptyScene;
        try {
          scene =
            name === "points"
              ? { ...scene, data: readPoints(value) }
              : applyAttributes(scene, scene, new Map([[name, value]]));
        } catch (error) {
          expect(error).toBeInstanceOf(LabError);
        }
        expect(parseScene([...writeScene(scene)].join("")).data.y).toEqual(scene.data.y);
      }),
      { ...seeded, numRuns: 5000 },
    );
  });

  test("the docs name every attribute and preset", () => {
    const docs = readFileSync("docs/embedding.md", "utf8");
    expect([...attributeNames, ...presetNames].filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
  });
});

test.each([
  ["blobs", true],
  ["line", true],
  ["narrow", true],
  ["clouds", false],
  ["circles", false],
  ["moons", false],
])("without noise, %s is separable: %s", async (shape, separable) => {
  for (let seed = 0; seed < 30; seed++) {
    const recipe = { size: 120, gap: 0.2, noise: 0, seed };
    const data = generate(shapes[shape], recipe);
    expect(data.y).toHaveLength(120);
    expect(data).toEqual(generate(shapes[shape], recipe));
    expect((await separability({ ...data, classes: undefined })).separable).toBe(separable);
  }
});

test("a full history still undoes to the first scene", () => {
  const history = new UndoStack();
  for (let step = 0; step < 2000; step++) history.record({ ...emptyScene, view: { step } });
  expect(history.past.length).toBeLessThanOrEqual(500);
  expect([history.past[0].view.step, history.travel(emptyScene, "undo").view.step]).toEqual([0, 1999]);
});

test.each([
  ["start", "1/2, -2", { weights: [0.5, -2], bias: 0 }],
  ["start", "1, -2, 0", { weights: [1, -2], bias: 0 }],
  ["weights", "3, 1/4", { weights: [3, 0.25], bias: 0 }],
])("with no bias, the attribute %s takes %s", (name, typed, wanted) => {
  const base = preset("li-hang");
  const { options, view } = applyAttributes(
    base,
    base,
    new Map([
      [name, typed],
      ["bias", "false"],
    ]),
  );
  expect({ ...options, ...view }[name]).toEqual(wanted);
});
