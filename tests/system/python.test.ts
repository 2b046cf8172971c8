import { execFileSync } from "node:child_process";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { predict } from "../../web/engine/index.ts";
import { columnNames } from "../../web/explain/notation.ts";
import { stepsCsv } from "../../web/page/export/csv.ts";
import { python } from "../../web/page/export/python.ts";
import { obstacleToLoop, pythonLoop } from "../../web/page/export/python-loop.ts";
import { rowOf, toDataset } from "../../web/scene/dataset.ts";
import { preset, presetNames } from "../../web/scene/presets.ts";
import { sceneOf } from "../unit/helpers/figure.ts";
import { conventionalProblems, problems } from "../unit/helpers/problems.ts";
import { times } from "../unit/helpers/random.ts";
import { stepsOf } from "./steps.ts";

const runner = `
import contextlib, io, json, sys
printed = []
for program in json.load(sys.stdin):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(program, {})
    printed.append(output.getvalue())
print(json.dumps(printed))`;

/** What each program prints. Debian's NumPy is for Debian's Python, which need not be the first on PATH. */
const printedBy = (programs) =>
  JSON.parse(
    execFileSync("/usr/bin/python3", ["-c", runner], {
      input: JSON.stringify(programs),
      encoding: "utf8",
      maxBuffer: 1e8,
      timeout: 100_000,
    }),
  );

/** Runs the loop of each scene that offers one against its table, and gives the scenes that offer none. */
async function expectSameTables(scenes) {
  const [offered, refused] = [[], []];
  for (const scene of scenes) {
    const { snapshot, updates, count } = await stepsOf(scene, 5000);
    if (obstacleToLoop(snapshot.run)) refused.push(scene);
    else offered.push({ program: pythonLoop(snapshot), table: stepsCsv(snapshot, updates), count });
  }
  printedBy(offered.map(({ program }) => program)).forEach((printed, index) => {
    const { program, table, count } = offered[index];
    const lines = printed
      .split("\n")
      .slice(0, -1)
      .map((line) => line.split("\t"));
    const wanted = Papa.parse(table.trim(), { delimiter: "," }).data;
    expect(lines.length, program).toBe(count + 2);
    const isSame = (cell, other) =>
      cell === other || (cell && other && Math.abs(cell - other) <= 1e-11 * Math.max(1, Math.abs(cell)));
    const at = wanted.findIndex(
      (row, line) =>
        row.length !== lines[line].length || !row.every((cell, column) => isSame(cell, lines[line][column])),
    );
    expect(lines[at], `${program}\nshould print ${wanted[at]}`).toBeUndefined();
  });
  return refused;
}

test("the loop of every example prints its table", async () => {
  const refused = await expectSameTables(presetNames.map(preset));
  // The first has no run, and the second's columns are scaled, and so are no short decimals.
  expect(refused.map(({ view }) => view.example)).toEqual(["xor-by-hand", "iris-prml"]);
});

test("and so it does under any mix of conventions", async () => {
  const mixes = [
    ...["cyclic", "restart"].map((order) => ({ order })),
    ...["pocket", "averaged", "batch"].map((rule) => ({ rule, order: "cyclic" })),
  ];
  const kinds = [
    ...[2, 3].flatMap((classes) => mixes.map((fixed) => conventionalProblems(fixed, classes))),
    problems({ rule: "widrow-hoff", order: "cyclic", rate: 1 / 256, maxEpochs: 2, maxUpdates: undefined }),
  ];
  const scenes = kinds
    .flatMap((kind) => fc.sample(kind, { seed: 1, numRuns: 25 }))
    .filter(({ data }) => new Set(data.y).size > 1)
    .map(({ data, options }, index) => ({
      data: toDataset(data),
      options,
      view: { notation: ["bias", "augmented", "threshold"][index % 3] },
    }));
  expect((await expectSameTables(scenes)).length).toBeLessThan(scenes.length / 10);
});

test("and with decimal ties, terms, held-out rows and Widrow-Hoff's own rate", async () => {
  const scenes = [
    'preset="and" rate="0.1"',
    'preset="and" rate="0.1" margin="0.3"',
    'preset="xor" features="x1 x2 x1*x2" rate="0.1" max-epochs="100"',
    'preset="six-points" features="x1 x1^2" start="1, 0.5, -2"',
    'preset="xor" units="-1, -1, 1.5; 1, 1, -0.5" rate="0.1" max-epochs="100"',
    'preset="moons" units="random 12" seed="2" max-epochs="5"',
    'preset="iris-three" units="random 8" test-rows="30" max-epochs="3"',
    'preset="iris-three" test-rows="30" max-epochs="3"',
    'preset="and" rule="widrow-hoff" max-epochs="5"',
    'preset="and" rule="widrow-hoff" max-epochs="5" bias="false"',
    'preset="and" rule="widrow-hoff" max-epochs="5" bias="fixed" start="0, 0, 1" features="x1 x1*x2"',
  ].map(sceneOf);
  expect(await expectSameTables(scenes)).toEqual([]);
});

test.each([
  ['preset="and" order="shuffle"', "shuffle"],
  ['preset="xor" kernel="polynomial 2"', "kernel"],
  ['preset="and" standardize', "rounded"],
  ['preset="and" rate="0.123456789"', "rounded"],
  ['points="100000000,1; 100000001,-1" max-epochs="5"', "rounded"],
  ['preset="and" weights="1, 1, -1"', "by hand"],
])("%s has no loop, and says why", async (attributes, reason) => {
  const { snapshot } = await stepsOf(sceneOf(attributes), 0);
  expect(snapshot.say(obstacleToLoop(snapshot.run))).toContain(reason);
});

test("every example's model predicts NumPy rows as predict does", async () => {
  const others = [
    'preset="xor" kernel="polynomial 2"',
    'preset="moons" kernel="rbf 1"',
    'preset="and" standardize',
  ];
  const kinds = { float64: Number, float32: Math.fround, int8: Math.trunc };
  const [programs, wanted] = [[], []];
  for (const scene of [...presetNames.map(preset), ...others.map(sceneOf)]) {
    const { model } = (await stepsOf(scene, 0)).snapshot.frame;
    const rows = times(scene.data.y.length, (row) => [...rowOf(scene.data, row)]);
    for (const [kind, narrowed] of Object.entries(kinds)) {
      const array = `numpy.array(${JSON.stringify(rows)}).astype("${kind}")`;
      programs.push(
        `${python(model, columnNames(scene))}\nimport json, numpy\nprint(json.dumps([predict(x) for x in ${array}]))`,
      );
      wanted.push(
        await predict(
          model,
          rows.map((row) => row.map((value) => narrowed(value))),
        ),
      );
    }
  }
  expect(printedBy(programs).map((line) => JSON.parse(line))).toEqual(wanted);
});
