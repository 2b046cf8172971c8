import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { stepsCsv, visitsCsv } from "../../web/page/export/csv.ts";
import { cutNote } from "../../web/page/export/cut.ts";
import { stepsLatex, visitsLatex } from "../../web/page/export/latex.ts";
import { markdown } from "../../web/page/export/markdown.ts";
import { updatesFrom } from "../../web/run/trace.ts";
import { visitsFrom } from "../../web/run/visits.ts";
import { toDataset } from "../../web/scene/dataset.ts";
import { stepsGrid } from "../../web/views/steps/grid.ts";
import { examGrid, judgeOf } from "../../web/views/steps/visit-columns.ts";
import { sceneOf, snapshotOf, svgOf } from "./helpers/figure.ts";
import { conventionalProblems, expectNear, holds, problems } from "./helpers/problems.ts";
import { twin } from "./helpers/twin.ts";

async function tableOf(scene, from = 0) {
  const [visits, updates] = [visitsFrom("visits", from, 5000), updatesFrom("updates", 0, 100)];
  const snapshot = await snapshotOf({ ...scene, view: { ...scene.view, best: false } }, () => [
    visits,
    updates,
  ]);
  const lines = snapshot.answer(visits);
  return { snapshot, visits: lines, updates: snapshot.answer(updates), grid: examGrid(snapshot, lines) };
}

const books = JSON.parse(readFileSync(new URL("../fixtures/books.json", import.meta.url), "utf8"));
const book = (name, view = {}) => {
  const { data, options } = Object.values(books)
    .flat()
    .find((each) => each.name === name);
  return { data: toDataset(data), options, view };
};

async function expectAsTwin({ data, options }) {
  if (new Set(data.y).size < 2) return;
  const { looks, steps } = twin(data, options);
  const { snapshot, visits } = await tableOf({ data: toDataset(data), options, view: {} });
  const judge = judgeOf(snapshot.run);
  expect(visits.slice(1).map(({ epoch, row }) => [epoch, row])).toEqual(
    looks.map(({ epoch, row }) => [epoch, row]),
  );
  const wanted = looks.map(({ epoch, row, scores, weights }) => {
    const endsBatch = options.rule === "batch" && row === data.y.length - 1;
    const made = looks.filter((look) => look.epoch <= epoch && look.isMistake);
    const after =
      endsBatch && made.length > 0
        ? steps[new Set(made.map((look) => look.epoch)).size - 1].weights
        : weights;
    return [data.x[row], scores[scores.length > 1 ? data.y[row] : 0], after];
  });
  expectNear(
    visits.slice(1).map(({ inputs, score, weights }) => [[...inputs], score, ...weights]),
    wanted.map((line) => line.flat(2)),
    1e-9,
  );
  const sums = visits
    .slice(1)
    .map(({ change }, index) => [...change].map((value, at) => value + visits[index].weights[at]));
  expectNear(
    sums,
    visits.slice(1).map(({ weights }) => [...weights]),
    1e-9,
  );
  if (options.rule === "widrow-hoff") return;
  const judged = visits.slice(1).map(judge);
  const mistakes = looks.map(({ isMistake }) => isMistake);
  expect(judged.map(({ target, output }) => target !== output)).toEqual(mistakes);
  expect(judged.map(({ error }) => error !== 0)).toEqual(mistakes);
}

describe("every visit is the twin's", () => {
  const mixes = [
    ...["cyclic", "restart", "shuffle", "random", "shuffle-once"].map((order) => ({ order })),
    ...["pocket", "averaged", "batch"].map((rule) => ({ rule })),
  ];
  for (const classes of [2, 3])
    test.each(mixes)(`of ${classes} classes, under %o`, (fixed) =>
      holds(conventionalProblems(fixed, classes), 8, expectAsTwin),
    );
  test("under Widrow-Hoff", () =>
    holds(
      problems({ rule: "widrow-hoff", rate: 1 / 256, maxEpochs: 2, maxUpdates: undefined }),
      8,
      expectAsTwin,
    ));
});

test("a part of the table is the same wherever it is read from", async () => {
  const scene = sceneOf('preset="and" rule="batch"');
  const { visits } = await tableOf(scene);
  for (const from of [4, 5, 6]) expect((await tableOf(scene, from)).visits).toEqual(visits.slice(from));
});

test("AND is exported with its 36 visits", async () => {
  const { snapshot, visits, grid } = await tableOf(sceneOf('preset="and"'));
  const count = (written, line) => written.match(line).length;
  expect(count(markdown(grid), /\| (yes|no) \|/g)).toBe(36);
  expect(count(visitsLatex(snapshot, visits), /& (yes|no) &/g)).toBe(36);
  expect(count(visitsCsv(snapshot, visits), /^[1-9]/gm)).toBe(36);
  expect(count(await svgOf('preset="and" pace="visit"', "steps"), />(yes|no)</g)).toBe(36);
});

test("Negnevitsky's AND has 20 rows in 5 epochs, and a threshold that has no change", async () => {
  const { snapshot, visits, updates, grid } = await tableOf(
    book("negnevitsky-and", { notation: "threshold" }),
  );
  expect(grid[0]).toEqual(["epoch", "point", "x", "t", "score", "o", "t − o", "Δw", "w", "θ"]);
  expect(
    grid
      .slice(2)
      .map(([epoch]) => epoch)
      .join(),
  ).toBe("1,,,,2,,,,3,,,,4,,,,5,,,");
  expect(grid[4]).toEqual(["", "3", "(1, 0)", "0", "0.1", "1", "−1", "(−0.1, 0)", "(0.2, −0.1)", "0.2"]);
  expect(grid.at(-1).slice(-2)).toEqual(["(0.1, 0.1)", "0.2"]);
  const lines = visitsCsv(snapshot, visits).trim().split("\r\n");
  expect(lines[0]).toBe("visit,epoch,point,x1,x2,t,score,o,t - o,Δw1,Δw2,w1,w2,θ");
  expect(lines[4]).toBe("3,1,3,1,0,0,0.1,1,-1,-0.1,0,0.2,-0.1,0.2");
  expect(visitsLatex(snapshot, visits)).toContain("$\\Delta w$ & $w$ & $\\theta $");
  expect(stepsGrid(snapshot, updates)[0].slice(3)).toEqual(["w", "θ", "w·x − θ"]);
  expect(stepsCsv(snapshot, updates)).toMatch(/,0\.1,0\.1,0\.2\r\n$/);
});

test("what rounding leaves of a weight that has cancelled out is written as 0", async () => {
  const snapshot = await snapshotOf(await sceneOf('preset="li-hang"'));
  const line = { update: 1, row: 0, score: 0, weights: Float64Array.of(3.5, 0.1 + 0.2 - 0.3, 1) };
  expect(stepsGrid(snapshot, [line])[1][3]).toBe("(3.5, 0)");
});

test("Zurada's error is ±2", async () => {
  const { grid } = await tableOf(book("zurada"));
  expect(grid.slice(2).map((row) => row[6])).toEqual(["−2", "0", "2"]);
});

test("under a kernel the visited point's α stands for the weights", async () => {
  const { grid, visits } = await tableOf(sceneOf('preset="xor" kernel="polynomial 2"'));
  expect(grid[0].slice(-4)).toEqual(["Δαᵢ", "Δb", "αᵢ", "b"]);
  expect(visits.slice(1).map(({ alpha }) => alpha.change)).toEqual(
    visits.slice(1).map(({ mistake }) => +mistake),
  );
});

test("both tables use the scene's symbols, which stay text in LaTeX like the classes' names", async () => {
  const data = toDataset({ x: [[0], [1], [2]], y: ["\\a|", "b$", "c"] });
  const view = { symbols: { weights: "\\v%", bias: "β", input: "p", label: "d", output: "a" } };
  const { snapshot, visits, updates, grid } = await tableOf({ data, options: { maxEpochs: 1 }, view });
  expect(grid[0].slice(2, 9)).toEqual(["p", "d", "score", "best other", "a", "mistake", "Δ\\v%[\\a|]"]);
  expect(stepsGrid(snapshot, updates)[0].slice(3, 5)).toEqual(["\\v%[\\a|]", "β[\\a|]"]);
  for (const written of [visitsLatex(snapshot, visits), stepsLatex(snapshot, updates)])
    expect(written.replace(/^%.*\n/gm, "")).not.toMatch(/\\[av]\b|[^\\]%|b\$|[βΔ]/);
  expect(markdown(grid)).not.toContain("a|");
});

test("the augmented-vector book's table has the 1's weight last", async () => {
  const { snapshot, updates } = await tableOf(
    book("omega-two", { book: "augmented", notation: "augmented" }),
  );
  const table = markdown(stepsGrid(snapshot, updates));
  expect(table).toContain("(w₁, w₂, w₃)");
  expect(table).toContain("(−2, 0, 1)");
});

test("where the rate is α, a kernel's column takes the dual form's other letter", async () => {
  const scene = book("fausett-and", { symbols: { rate: "α" } });
  const { grid } = await tableOf({ ...scene, options: { kernel: { type: "polynomial", degree: 2 } } });
  expect(grid[0]).toEqual(expect.arrayContaining(["Δβᵢ", "βᵢ"]));
});

test.each([
  ['preset="and" notation="augmented"', "x1,x2,y,score,o,mistake,Δw0,Δw1,Δw2,", "w0,w1,w2", "-4,3,2"],
  ['preset="and" book="augmented"', "x1,x2,y,score,o,mistake,Δw1,Δw2,Δw3,", "w1,w2,w3", "3,2,-4"],
  ['preset="hagan"', "p1,p2,t,score,a,t - a,Δw1,Δw2,Δb,", "w1,w2,b", "-2,-3,1"],
  ['preset="li-hang"', "x(1),x(2),y,score,o,mistake,Δw(1),Δw(2),Δb,", "w(1),w(2),b", "1,1,-3"],
  ['preset="zurada"', "x1,x2,x3,x4,d,score,o,d - o,Δw1,Δw2,Δw3,Δw4,", "w1,w2,w3,w4", "0.6,-0.4,0.1,0.5"],
])("the CSV columns of %s follow its notation", async (attributes, ofVisit, weights, last) => {
  const { snapshot, visits, updates } = await tableOf(sceneOf(attributes));
  const [byUpdate, byVisit] = [stepsCsv(snapshot, updates), visitsCsv(snapshot, visits)].map((file) =>
    file.trim().split("\r\n"),
  );
  expect(byUpdate[0]).toBe(`update,point,score,${weights}`);
  expect(byVisit[0]).toBe(`visit,epoch,point,${ofVisit}${weights}`);
  for (const lines of [byUpdate, byVisit]) expect(lines.at(-1).slice(-last.length - 1)).toBe(`,${last}`);
});

test("a kernel's CSV has α and each class's bias", async () => {
  const { snapshot, visits, updates } = await tableOf(
    sceneOf('preset="omega-three" kernel="polynomial 2" notation="bias"'),
  );
  const lines = stepsCsv(snapshot, updates).trim().split("\r\n");
  expect(lines[0]).toBe("update,point,score,b[1],b[2],b[3]");
  expect(lines.at(-1).split(",").slice(3).map(Number)).toEqual([...visits.at(-1).weights]);
});

test("a cut table says so, and its CSV is still a rectangle", async () => {
  const { snapshot, updates } = await tableOf(sceneOf('preset="and"'));
  expect(cutNote(snapshot, 18, 18)).toBeUndefined();
  const [lines, note] = [updates.slice(0, 3), cutNote(snapshot, 2, 1800)];
  expect(note).toBe("This table is cut after step 2 of 1,800.");
  expect(markdown(stepsGrid(snapshot, lines), note)).toContain(`|\n\n${note}\n`);
  expect(stepsLatex(snapshot, lines, note)).toContain(note);
  expect(stepsCsv(snapshot, lines, note).trim().split("\r\n")).toEqual([
    "update,point,score,w1,w2,b,note",
    `0,,,0,0,0,"${note}"`,
    "1,1,0,0,0,-1,",
    "2,4,-1,1,1,0,",
  ]);
});
