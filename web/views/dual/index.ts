import { html, type TemplateResult } from "lit";
import { formulaList, maths } from "../../controls/maths.ts";
import { pointTag } from "../../controls/point-tag.ts";
import { hint, table } from "../../controls/widgets.ts";
import { loopsOwnNote } from "../../explain/loops-own.ts";
import { dualSymbol, symbolsOf, vector } from "../../explain/notation.ts";
import { formulaOf } from "../../explain/parts.ts";
import { gridPicture, mostPicturedRows } from "../../marks/grid.ts";
import type { Palette } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { updatesFrom } from "../../run/trace.ts";
import type { Store } from "../../store/store.ts";
import type { Drawing, Panel } from "../view.ts";
import { alphaGrid, alphaStepsGrid, dualFormulas, dualQuestions, gramGrid } from "./grids.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

const mostRows = 100;

const stepsSoFar = ({ frame }: Snapshot) =>
  updatesFrom("α so far", 0, Math.min(frame?.progress.updates ?? 0, mostRows) + 1);

function template(snapshot: Snapshot, palette: Palette): TemplateResult | "" {
  const { scene, run, frame, say, answer } = snapshot;
  if (!frame) return "";
  const alpha = dualSymbol(scene);
  const asPoint = (cell: string) => {
    const row = run.sample.source.indexOf(Number(cell) - 1);
    return row < 0 ? (cell === alpha ? maths(cell) : cell) : pointTag(run.sample, row, palette);
  };
  const gram = gramGrid(snapshot);
  const gramTable = gram ? table(say(words.gram), gram, asPoint) : "";
  if (frame.isHidden) return gramTable;
  const { alphas } = frame.step;
  const byUpdate = gram && alphaStepsGrid(snapshot, answer(stepsSoFar(snapshot)) ?? []);
  const shares = byUpdate ?? alphaGrid(snapshot, frame, mostRows);
  const sharesTable = byUpdate
    ? table(say(words.byUpdate, alpha), shares, (cell) => (cell.startsWith(alpha) ? maths(cell) : cell))
    : table(say(words.byPoint, alpha), shares, asPoint);
  const formulas = [
    ...(gram ? [`${alpha} = ${vector(alphas, alphas.length)}`] : []),
    ...dualFormulas(snapshot, frame),
  ];
  return html`${hint(say(words.meaning, alpha))}${hint(loopsOwnNote(snapshot))}<p class="formulas">${formulaList(formulas.map((formula) => formulaOf(formula, true, symbolsOf(scene))))}</p>${gramTable}${sharesTable}
    ${shares.length > mostRows ? hint(say(words.firstOnly, mostRows)) : ""}`;
}

export const createPanel = (store: Store): Panel => ({
  asks: (snapshot) => [...dualQuestions(snapshot), stepsSoFar(snapshot)],
  template: (snapshot) => template(snapshot, store.palette),
});

const picturedSteps = updatesFrom("pictured α", 0, mostPicturedRows);

export const drawing: Drawing = {
  asks: (snapshot) => [...dualQuestions(snapshot), picturedSteps],
  draw(snapshot, canvas) {
    const { frame, answer } = snapshot;
    const formulas = frame && dualFormulas(snapshot, frame).map((formula) => [formula]);
    const shares =
      alphaStepsGrid(snapshot, answer(picturedSteps) ?? []) ??
      (frame && alphaGrid(snapshot, frame, mostPicturedRows));
    return gridPicture([formulas, shares, gramGrid(snapshot)], canvas);
  },
};
