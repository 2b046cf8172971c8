import { beforeAll, describe, expect, test } from "vitest";
import { train } from "../../web/engine/index.ts";
import { areCompatible } from "../../web/engine/job.ts";
import { loadEngine } from "../../web/engine/module.ts";
import { atOnce } from "../../web/engine/slices.ts";
import { makeExercise } from "../../web/page/exercise/problem.ts";
import { matchTable } from "../../web/run/match.ts";
import { applyAttributes, readPoints, withDeclaredClasses } from "../../web/scene/attributes.ts";
import { bookNames } from "../../web/scene/books.ts";
import { followsBook, trainedClassCount, withBook } from "../../web/scene/conventions.ts";
import { toData } from "../../web/scene/dataset.ts";
import { isPresetName, preset, presetNames } from "../../web/scene/presets.ts";
import { withNewData } from "../../web/scene/rows.ts";
import { withOptions } from "../../web/scene/scene.ts";
import { cleared, markChosen } from "../../web/scene/settings.ts";
import { books } from "../fixtures/cases.mjs";

beforeAll(loadEngine);

const isCompatible = (scene) => areCompatible(scene.options, trainedClassCount(scene));
const under = (scene, attributes) => applyAttributes(scene, scene, new Map(Object.entries(attributes)));

describe("books", () => {
  test.each(bookNames)("an exercise under %s opens as following that book", async (book) => {
    expect(followsBook((await makeExercise({ seed: 1, book })).scene)).toBe(true);
  });

  test("the attribute epochs takes the place of a preset's limit on epochs", () => {
    expect(under(preset("xor"), { epochs: "2" }).options).toEqual({ epochs: 2 });
  });

  test.each(books.filter(({ name }) => isPresetName(name)))(
    "the preset $name gives the book's result",
    async (book) => {
      const { data, options } = preset(book.name);
      expect(await train(toData(data), { order: "cyclic", ...options })).toMatchObject(book.expect);
    },
  );

  test.each(bookNames)("%s can be chosen on any example, and leaves nothing behind", (book) => {
    const odd = [
      { rule: "widrow-hoff" },
      { rule: "batch" },
      { epochs: 3 },
      { kernel: { type: "rbf", gamma: 1 } },
    ];
    for (const scene of [
      ...presetNames.map(preset),
      ...odd.map((each) => withOptions(preset("and"), each)),
    ]) {
      const chosen = withBook(scene, book);
      expect([isCompatible(chosen), followsBook(chosen)]).toEqual([true, true]);
    }
    expect(withBook(withBook(preset("and"), book), undefined).options).toEqual({});
  });

  test.each(bookNames)("%s learns AND, and stays through other classes and Clear", async (book) => {
    const scene = withBook(preset("and"), book);
    expect((await train(toData(scene.data), { ...scene.options, maxEpochs: 100 })).errors).toBe(0);
    const three = withNewData(scene, preset("omega-three").data);
    const two = withNewData(three, scene.data);
    const blank = cleared(
      markChosen(three, "book", "notation", "symbols", ...Object.keys(three.options)),
      (each) => each,
    );
    for (const each of [three, two, blank])
      expect([isCompatible(each), followsBook(each), each.view.book]).toEqual([true, true, book]);
  });

  test("a changed convention or letter is no longer the book's, and another rate is", () => {
    const scene = preset("hagan");
    expect(followsBook(withOptions(scene, { rate: 2, tie: "positive" }))).toBe(true);
    expect(followsBook(withOptions(scene, { tie: "negative" }))).toBe(false);
    expect(followsBook(under(scene, { symbols: "rate=k" }))).toBe(false);
  });

  test("other attributes override the book, which gives way to them", () => {
    const and = preset("and");
    expect(under(and, { book: "fausett", margin: "1" }).options).toEqual({ margin: 1 });
    expect(under(and, { book: "hagan", tie: "mistake" }).options).toEqual({ tie: "mistake" });
    expect(under(and, { book: "li-hang", rule: "batch" }).options).toEqual({ rule: "batch" });
    expect(under(and, { book: "negnevitsky", start: "0.3 -0.1 -0.2" }).options.bias).toBe("fixed");
    expect(under(and, { book: "negnevitsky", notation: "bias" }).view.notation).toBe("bias");
    expect(isCompatible(under(preset("raschka"), { rule: "widrow-hoff" }))).toBe(true);
    const zurada = { ...preset("zurada"), options: {}, view: {} };
    expect(
      under(zurada, { book: "zurada", start: "1 -1 0 0.5", rate: "0.1", "max-epochs": "1" }).options,
    ).toEqual(preset("zurada").options);
  });

  test("declared classes must be two or more, and cover the rows", () => {
    expect(() => withDeclaredClasses(readPoints("1 1 a"), "a")).toThrow(/classes/);
    expect(() => withDeclaredClasses(readPoints("1 1 a"), "b; c")).toThrow(/"a"/);
  });
});

describe("Match my table", () => {
  /** The example's data, start and rate, with none of its conventions. */
  const bare = (name) => {
    const { data, options } = preset(name);
    return { data, options: { start: options.start, rate: options.rate }, view: {} };
  };
  const match = (name, rows) => atOnce(matchTable(bare(name), rows.join("\n")));
  const named = ({ options }) => JSON.parse(JSON.stringify(options));

  test("finds that Zurada updates by the error", () => {
    const { agreed, matches } = match("zurada", ["0.8, −0.6, 0, 0.7", "(0.6, -0.4, 0.1, 0.5)"]);
    expect([agreed, named(matches[0])]).toEqual([2, { updateBy: "error", bias: false }]);
  });

  test("reads Negnevitsky's rows as visits, with θ", () => {
    const rows = ["0.3 -0.1", "0.3 -0.1", "0.2 -0.1", "0.3 0", "0.3 0", "0.3 0", "0.2 0", "0.2 0"];
    const { agreed, matches } = match(
      "negnevitsky-and",
      rows.map((row) => `${row} 0.2`),
    );
    expect(agreed).toBe(8);
    expect(matches[0]).toMatchObject({
      pace: "visit",
      layout: "θ last",
      options: { bias: "fixed", targets: "0/1" },
    });
  });

  test("reads a table that begins with the start and has the bias first", () => {
    const { matches } = match("li-hang", ["0 0 0", "1 3 3", "0 2 2", "-1 1 1"]);
    expect(matches[0]).toMatchObject({ layout: "b first", pace: "update", first: 0 });
    expect(named(matches[0])).toEqual({});
  });

  test("finds the positive class, and the classes reduced", () => {
    expect(named(match("omega-two", ["0 0 1", "-1 0 0", "-1 0 1"]).matches[0])).toEqual({ positive: "ω1" });
    const rows = [
      "0 0 1; 0 0 -1; 0 0 -1",
      "-1 -1 0; 1 1 0; -1 -1 -2",
      "0 -2 -1; 2 0 -1; -2 0 -1",
      "0 -2 0; 2 0 -2; -2 0 -2",
    ];
    expect(named(match("omega-three", rows).matches[0])).toEqual({ rivals: "higher" });
  });

  test("says how far any agree, and names a row that cannot be read", () => {
    expect(match("li-hang", ["3 3 1", "2 2 0", "7 7 7"])).toMatchObject({ rows: 3, agreed: 2 });
    expect(match("li-hang", ["7 7 7"])).toMatchObject({ agreed: 0, matches: [] });
    expect(() => match("li-hang", ["3 3 1", "2 x 0"])).toThrow(/row 2/);
  });
});
