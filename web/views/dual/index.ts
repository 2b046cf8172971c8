import { html, type TemplateResult } from "lit";
import { formulaList } from "../../controls/maths.ts";
import { hint, table } from "../../controls/widgets.ts";
import { loopsOwnNote } from "../../explain/loops-own.ts";
import { vector } from "../../explain/notation.ts";
import { formulaOf } from "../../explain/parts.ts";
import { gridPicture, mostPicturedRows } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { updatesFrom } from "../../run/trace.ts";
import type { Drawing, Panel } from "../view.ts";
import { alphaGrid, alphaStepsGrid, dualFormulas, dualQuestions, gramGrid } from "./grids.ts";
import * as words from "./words.ts";

const mostRows = 100;

const stepsSoFar = ({ frame }: Snapshot) =>
  updatesFrom("α so far", 0, Math.min(frame?.progress.updates ?? 0, mostRows) + 1);

function template(snapshot: Snapshot): TemplateResult | "" {
  const { frame, say, answer } = snapshot;
  if (!frame) return "";
  const gram = gramGrid(snapshot);
  const gramTable = gram ? table(say(words.gram), gram) : "";
  if (frame.isHidden) return gramTable;
  const { alphas } = frame.step;
  const shares =
    (gram && alphaStepsGrid(snapshot, answer(stepsSoFar(snapshot)) ?? [])) ??
    alphaGrid(snapshot, frame, mostRows);
  const formulas = [
    ...(gram ? [`α = ${vector(alphas, alphas.length)}`] : []),
    ...dualFormulas(snapshot, frame),
  ];
  return html`${hint(loopsOwnNote(snapshot))}<p class="formulas">${formulaList(formulas.map((formula) => formulaOf(formula, true)))}</p>${gramTable}${table("α", shares)}
    ${shares.length > mostRows ? hint(say(words.firstOnly, mostRows)) : ""}`;
}

export const createPanel = (): Panel => ({
  asks: (snapshot) => [...dualQuestions(snapshot), stepsSoFar(snapshot)],
  template,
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
