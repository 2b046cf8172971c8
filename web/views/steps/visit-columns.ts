// The exam table: what each of its columns says of a visit.
import { conventionsOf, traitsOf } from "../../engine/rules.ts";
import { className, dualSymbol, mostShown, pointName, symbolsOf, targetsOf } from "../../explain/notation.ts";
import { point, score as scoreTitle } from "../../explain/words.ts";
import type { Grid } from "../../marks/grid.ts";
import type { RunState } from "../../run/question.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Visit } from "../../run/visits.ts";
import { showNumber } from "../../text/number.ts";
import {
  type Detail,
  firstEntry,
  ownersOf,
  rounded,
  roundedEntries,
  roundedParts,
  vectorColumn,
  weightColumns,
} from "./grid.ts";
import * as words from "./words.ts";

type Role = "epoch" | "point" | "input" | "target" | "score" | "output" | "error" | "change" | "weights";

export interface VisitColumn {
  role: Role;
  title: string;
  /** The title is words, and not a formula. */
  isTitleWords?: boolean;
  /** The cells are words, or the user's names. */
  holdsWords?: boolean;
  /** Of a change and its weights, the title that they share. */
  pair?: string;
  cell(visit: Visit): string;
}

/** Targets and outputs are numbers for two classes, and class indexes for more. */
export interface Judged {
  target: number;
  output: number;
  /** t − o where the rule is written with it; else 1 for a mistake. */
  error: number;
}

/** How the run's rule reads a visit. Where a score of 0 or one within the margin is a mistake, its output is 0. */
export function judgeOf({ options, sample }: RunState): (visit: Visit) => Judged {
  const { tie, isByError } = conventionsOf(options);
  const targets = targetsOf(options);
  return ({ row, score, rival, mistake }) => {
    const own = sample.y[row];
    if (sample.outputs > 1) return { target: own, output: mistake ? rival : own, error: Number(mistake) };
    const target = targets[own];
    if (traitsOf(options.rule).learnsFromEveryRow) return { target, output: score, error: target - score };
    const isUndecided = tie === "mistake" && Math.abs(score) <= (options.margin ?? 0);
    const output = !mistake ? target : isUndecided ? 0 : targets[1 - own];
    return { target, output, error: isByError ? target - output : Number(mistake) };
  };
}

function judgedColumns({ scene, run, say }: Snapshot, { digits }: Detail): VisitColumn[] {
  const { label, output } = symbolsOf(scene);
  const judge = judgeOf(run);
  const holdsWords = run.sample.outputs > 1;
  const number = (value: number) => showNumber(rounded(value, digits));
  const named = (value: number) => (holdsWords ? className(run.sample, value) : number(value));
  const scored = (title: string, of: "score" | "rivalScore"): VisitColumn => ({
    role: "score",
    title,
    isTitleWords: true,
    cell: (visit) => number(visit[of]),
  });
  const isLinear = traitsOf(run.options.rule).learnsFromEveryRow;
  const error: VisitColumn =
    isLinear || conventionsOf(run.options).isByError
      ? { role: "error", title: `${label} − ${output}`, cell: (visit) => number(judge(visit).error) }
      : {
          role: "error",
          title: say(words.mistake),
          isTitleWords: true,
          holdsWords: true,
          cell: ({ mistake }) => say(mistake ? words.isMistake : words.isNoMistake),
        };
  return [
    { role: "target", title: label, holdsWords, cell: (visit) => named(judge(visit).target) },
    // A linear unit's output is its score.
    ...(isLinear ? [] : [scored(say(scoreTitle), "score")]),
    ...(holdsWords ? [scored(say(words.rivalScore), "rivalScore")] : []),
    { role: "output", title: output, holdsWords, cell: (visit) => named(judge(visit).output) },
    error,
  ];
}

/** The changes that can happen, and then the new weights. */
function learnedColumns(snapshot: Snapshot, detail: Detail): VisitColumn[] {
  const { scene, run, frame } = snapshot;
  const dual = `${dualSymbol(scene)}ᵢ`;
  const parts = weightColumns(snapshot, { most: detail.most });
  const columns = (role: "change" | "weights"): VisitColumn[] => {
    const prefix = role === "change" ? "Δ" : "";
    const alpha: VisitColumn = {
      role,
      title: prefix + dual,
      pair: dual,
      cell: ({ visit, alpha }) =>
        visit > 0 && alpha ? showNumber(role === "change" ? alpha.change : alpha.value) : "",
    };
    const ofClasses = ownersOf(run.sample, detail).flatMap((owner, index) =>
      parts
        .filter(({ isFixed }) => role === "weights" || !isFixed)
        .map(({ title, write }) => ({
          role,
          title: prefix + title + owner,
          pair: title + owner,
          cell: (visit: Visit) => write(...roundedParts(snapshot, visit[role], index, detail)),
        })),
    );
    return run.options.kernel && frame?.step.alphas.length ? [alpha, ...ofClasses] : ofClasses;
  };
  return [...columns("change"), ...columns("weights")];
}

export function visitColumns(snapshot: Snapshot, detail: Detail): VisitColumn[] {
  const { scene, run, say } = snapshot;
  const first = firstEntry(snapshot, detail);
  const input = vectorColumn(symbolsOf(scene).input, first, detail);
  const ofPoint: VisitColumn[] = [
    {
      role: "epoch",
      title: say(words.epoch),
      isTitleWords: true,
      holdsWords: true,
      cell: ({ visit, epoch }) => (epoch > 0 ? String(epoch) : say(visit > 0 ? words.picked : words.start)),
    },
    { role: "point", title: say(point), isTitleWords: true, cell: ({ row }) => pointName(run.sample, row) },
    {
      role: "input",
      title: input.title,
      cell: ({ inputs }) => input.write(roundedEntries(inputs, first, detail)),
    },
  ];
  return [...ofPoint, ...judgedColumns(snapshot, detail), ...learnedColumns(snapshot, detail)];
}

/** Whether a row opens its group. So does the first in sight, so that its epoch can be read. */
export const opensEpoch = (visits: Visit[], index: number): boolean =>
  index === 0 || visits[index - 1].visit === 0 || visits[index - 1].epoch !== visits[index].epoch;

export function visitGrid(columns: VisitColumn[], visits: Visit[]): Grid {
  const rows = visits.map((visit, index) =>
    columns.map(({ role, cell }) => {
      const isWritten = role === "epoch" ? opensEpoch(visits, index) : visit.visit > 0 || role === "weights";
      return isWritten ? cell(visit) : "";
    }),
  );
  return [columns.map(({ title }) => title), ...rows];
}

/** The table as a document holds it. `most` is how many entries of a vector are written out. */
export const examGrid = (snapshot: Snapshot, visits: Visit[], most = mostShown): Grid =>
  visitGrid(visitColumns(snapshot, { most }), visits);
