import { describe, expect, test } from "vitest";
import { loadEngine } from "../../web/engine/module.ts";
import { className, columnNames } from "../../web/explain/notation.ts";
import { textBox } from "../../web/marks/lettering.ts";
import { light } from "../../web/marks/palette.ts";
import { Run } from "../../web/run/run.ts";
import { whenAnswered } from "../../web/run/snapshot.ts";
import { applyAttributes } from "../../web/scene/attributes.ts";
import { decodeLink, encodeLink } from "../../web/scene/link.ts";
import { preset } from "../../web/scene/presets.ts";
import { renameClass } from "../../web/scene/rename.ts";
import { withoutRows } from "../../web/scene/rows.ts";
import { layerNames } from "../../web/scene/shape.ts";
import { say } from "../../web/text/text.ts";
import { checkViewNames } from "../../web/views/list.ts";
import { Glide } from "../../web/views/plot/glide.ts";
import { plotPicture } from "../../web/views/plot/picture.ts";
import { pixelOf } from "../../web/views/plot/points.ts";

await loadEngine();

const shaped = (attributes, base = preset("snacks"), scene = base) =>
  applyAttributes(scene, base, new Map(Object.entries(attributes)));

async function snapshotOf(scene) {
  const run = new Run(scene, false);
  return whenAnswered(run, { scene, say: (...parts) => say("en", ...parts) }).finally(() => run.close());
}

const drawn = (snapshot, motion = {}, [width, height] = [680, 420]) =>
  plotPicture(snapshot, { width, height, palette: { ...light, font: "serif" } }, motion);

describe("the attributes that shape a figure", () => {
  const base = preset("li-hang");

  test("are read, and survive a link", async () => {
    const scene = shaped(
      {
        controls: "none",
        hide: "Grid, axes",
        notes: "0: sour; but at 3:1; 2：甘い",
        names: "a; b",
        "class-names": "no; yes",
      },
      base,
    );
    const opened = await decodeLink(await encodeLink(scene));
    expect(opened.view).toMatchObject({
      controls: [],
      hide: ["grid", "axes"],
      notes: [
        { row: 0, text: "sour; but at 3:1" },
        { row: 2, text: "甘い" },
      ],
    });
    expect(columnNames(opened)).toEqual(["a", "b"]);
    expect([0, 1].map((index) => className(opened.data, index))).toEqual(["no", "yes"]);
    expect(opened.data).toMatchObject({ classes: [-1, 1], hasEqualUnits: true });
  });

  test("names are applied once, taken back, and give way to the reader's", () => {
    const named = shaped({ names: "a; b", "class-names": "no; yes" }, base);
    expect(shaped({ names: "a; b", "class-names": "no; yes" }, base, named).data).toBe(named.data);
    const plain = shaped({ names: null, "class-names": null }, base, named);
    expect([plain.data.names, className(plain.data, 1)]).toEqual([undefined, "+1"]);
    expect(className(renameClass(named, 1, "1").data, 1)).toBe("+1");
    expect(() => renameClass(named, 1, "no")).toThrow("taken");
  });

  test.each([
    ["controls", "player none"],
    ["hide", "points"],
    ["notes", "sour"],
    ["notes", "-1: sour"],
    ["names", "one"],
    ["names", "a; a"],
    ["class-names", "a; b; c"],
  ])("%s=%s is refused by name", (name, text) => {
    expect(() => shaped({ [name]: text })).toThrow(name);
  });

  test("a note needs its row, and follows it", () => {
    expect(() => checkViewNames(shaped({ notes: "10: gone" }))).toThrow("row 10");
    expect(withoutRows(shaped({ notes: "1: a; 3: b" }), [1]).view.notes).toEqual([{ row: 2, text: "b" }]);
  });
});

test.each(layerNames)("hide=%s takes away that layer, and its key", async (name) => {
  const [whole, less] = await Promise.all(
    ["none", name].map(async (hide) => drawn(await snapshotOf(shaped({ step: "5", hide }))).layers),
  );
  for (const layer of layerNames) {
    expect(whole[layer].length).toBeGreaterThan(0);
    expect(less[layer].length > 0).toBe(layer !== name);
  }
  expect(less.key.length < whole.key.length).toBe(name === "line" || name === "rings");
});

test.each([
  [160, 150],
  [343, 300],
  [680, 420],
])("at %i px a note is whole, and covers no point or label", async (...size) => {
  const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
  for (let row = 0; row < 10; row++) {
    const snapshot = await snapshotOf(shaped({ step: "5", notes: `${row}: crunchy, but sour` }));
    const { layers, marks, plane } = drawn(snapshot, {}, size);
    const lines = layers.notes.filter((mark) => mark.text);
    expect(lines.map((line) => line.text).join(" ")).toBe("crunchy, but sour");
    const points = Array.from(plane.xs, (_, at) => pixelOf(plane, at)).map(([x, y]) => [
      x - 6,
      y - 6,
      x + 6,
      y + 6,
    ]);
    const others = [...points, ...marks.filter((mark) => mark.text && !lines.includes(mark)).map(textBox)];
    expect(others.filter((box) => lines.some((line) => overlap(textBox(line), box)))).toEqual([]);
  }
});

test("the line glides from wherever it was, backwards and over many steps", async () => {
  const glide = new Glide();
  const [start, fifth] = await Promise.all(["0", "5"].map((step) => snapshotOf(shaped({ step }))));
  const paint = (snapshot, phase) => {
    const picture = drawn(snapshot, { phase, from: glide.startOf(snapshot.frame, phase) });
    glide.note(picture);
    return picture.model.weights;
  };
  expect([paint(fifth, 1), paint(start, 0), paint(start, 0.5)]).toEqual([
    [2, 3],
    [2, 3],
    [1.5, 0.5],
  ]);
  // Turned back in mid-move, it goes on from there.
  expect([paint(fifth, 0), paint(fifth, 0.5), paint(fifth, 1)]).toEqual([
    [1.5, 0.5],
    [1.75, 1.75],
    [2, 3],
  ]);
});
