// The sentences and the exam table in every space: kernels, terms, units and standardised columns, in each language.
import { expect, test } from "vitest";
import { currentOf } from "../../web/element/current.ts";
import { scoreRows } from "../../web/engine/job.ts";
import { loadEngine } from "../../web/engine/module.ts";
import { atOnce } from "../../web/engine/slices.ts";
import { visitsCsv } from "../../web/page/export/csv.ts";
import { visitsLatex } from "../../web/page/export/latex.ts";
import { markdown } from "../../web/page/export/markdown.ts";
import { Run } from "../../web/run/run.ts";
import { whenAnswered } from "../../web/run/snapshot.ts";
import { visitsFrom } from "../../web/run/visits.ts";
import { rowOf } from "../../web/scene/dataset.ts";
import { withView } from "../../web/scene/scene.ts";
import { loadFigureWords } from "../../web/text/catalogues.ts";
import { say as sayIn } from "../../web/text/text.ts";
import { examGrid, visitColumns } from "../../web/views/steps/visit-columns.ts";
import { randomAttributes, sceneFrom } from "./helpers/attributes.ts";
import { sentenceIn } from "./helpers/figure.ts";
import { anyOf, checkRefusal, flawIn, forSeeds } from "./helpers/fuzz.ts";

const firstVisits = visitsFrom("visits", 0, 12);

/** A row's own score from the model in the data's units, which shares nothing with the loop's standardised ones. */
function scoreOf(model, sample, row) {
  const { scores } = atOnce(scoreRows(model, Float64Array.from(rowOf(sample, row)), sample.columns, 1));
  return scores[sample.outputs > 1 ? sample.y[row] : 0];
}

/** As it is printed, to so many digits. */
const numberIn = (cell) => Number(cell.replaceAll("−", "-"));
const near = (value) =>
  expect.toSatisfy((shown) => Math.abs(shown - value) <= 1e-3 * Math.abs(value) + 1e-6, `near ${value}`);

async function checkSteps(run, scene, say) {
  const at = (step) => whenAnswered(run, { scene: withView(scene, { step }), say }, () => [firstVisits]);
  const end = await at(undefined);
  if (end.run.error || !end.frame) return false;
  const { sample } = end.run;
  const visits = end.answer(firstVisits);
  const grid = examGrid(end, visits);
  const written = [
    sentenceIn(end),
    markdown(grid),
    visitsCsv(end, visits),
    visitsLatex(end, visits).replaceAll("{", " "),
  ];
  expect(flawIn(written.join("\n"))).toBeUndefined();
  const roles = visitColumns(end, { most: 6 }).map(({ role }) => role);
  const scoreColumn = roles.indexOf(roles.includes("score") ? "score" : "output");
  let before = await at(0);
  for (const { visit, row } of visits.slice(1)) {
    const snapshot = await at(visit);
    expect(flawIn(sentenceIn(snapshot))).toBeUndefined();
    // A batch's update shows with the first visit of the next epoch, which it comes before.
    const met = scene.options.rule === "batch" && row === 0 ? snapshot : before;
    const score = scoreOf(met.frame.model, sample, row);
    expect(numberIn(grid[visit + 1][scoreColumn]), `visit ${visit}`).toEqual(near(score));
    expect(currentOf(snapshot).score).toEqual(near(score));
    before = snapshot;
  }
  return true;
}

test("each visit's score is that of the weights before it, and nothing written of it has a gap", async () => {
  await Promise.all([loadEngine(), loadFigureWords("ja"), loadFigureWords("zh")]);
  const checked = await forSeeds(80, async (random, note) => {
    const { quiz, lang = "en", ...drawn } = randomAttributes(random);
    const attributes = {
      ...drawn,
      weights: "",
      pace: "visit",
      standardize: anyOf(random, ["true", "false"]),
    };
    note(attributes);
    const say = (...parts) => sayIn(lang, ...parts);
    const scene = await sceneFrom(attributes, say).catch(checkRefusal);
    if (!scene) return false;
    const run = new Run(scene, true);
    return checkSteps(run, scene, say).finally(() => run.close());
  });
  expect(checked.filter(Boolean).length).toBeGreaterThan(checked.length / 3);
});
