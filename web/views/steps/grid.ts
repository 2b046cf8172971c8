import { chunk } from "../../engine/convert.ts";
import { traitsOf } from "../../engine/rules.ts";
import {
  className,
  isAugmented,
  mostShown,
  pointName,
  rowSymbol,
  scoreFormula,
  trainedNames,
  vector,
  weightName,
} from "../../explain/notation.ts";
import * as words from "../../explain/words.ts";
import type { Grid } from "../../marks/grid.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Update } from "../../run/trace.ts";
import { showNumber } from "../../text/number.ts";

const mostClassColumns = 10;

function weightColumns({ scene, run }: Snapshot, most: number) {
  const { kernel, bias = true } = scene.options;
  const names = trainedNames(scene);
  const isJoined = isAugmented(scene) && bias && !kernel;
  const isMany = run.sample.trainedClasses > 2;
  const joinedName = `(${["w₀", ...names.slice(0, 2).map((_, index) => weightName(scene, index, 9))].join(", ")}${names.length > 2 ? ", …" : ""})`;
  const columns: [title: string, write: (weights: number[], bias: number) => string][] = [];
  if (isJoined) columns.push([joinedName, (weights, b) => vector([b, ...weights], most)]);
  else if (!kernel) columns.push(["w", (weights) => vector(weights, most)]);
  if (bias && !isJoined) columns.push([weightName(scene, 0, 0), (_, b) => showNumber(b)]);
  if (!kernel && !isMany && (names.length <= 2 || most > mostShown)) {
    const title = `w·${rowSymbol(scene)}${bias && !isJoined ? " + b" : ""}`;
    columns.push([title, (weights, b) => scoreFormula(scene, weights, b, names, most)]);
  }
  return columns;
}

/** The books' table. `most` is how many entries of a vector are written out. */
export function stepsGrid(snapshot: Snapshot, updates: Update[], most = mostShown): Grid {
  const { scene, run, say } = snapshot;
  const { sample } = run;
  const columns = weightColumns(snapshot, most);
  const { outputs } = sample;
  const shown = most > mostShown ? outputs : mostClassColumns;
  const owners =
    outputs > 1
      ? sample.classes.slice(0, Math.min(outputs, shown)).map((_, index) => `[${className(sample, index)}]`)
      : [""];
  const header = [
    "#",
    say(words.point),
    say(words.score),
    ...owners.flatMap((owner) => columns.map(([title]) => title + owner)),
  ];
  const rows = updates.map(({ update, row, score, weights }) => {
    const hasPoint = update > 0 && !traitsOf(scene.options.rule).updatesOncePerEpoch;
    const cells = chunk(weights, outputs)
      .slice(0, shown)
      .flatMap((values) => columns.map(([, write]) => write(values.slice(0, -1), values[values.length - 1])));
    return [
      String(update),
      hasPoint ? pointName(sample, row) : "",
      hasPoint ? showNumber(score) : "",
      ...cells,
    ];
  });
  // The formula only repeats the weights, so it gives way where a row would not fit on screen.
  const isCrowded =
    most <= mostShown && header.at(-1)?.startsWith("w·") && rows.some((row) => row.join("").length > 42);
  return [header, ...rows].map((row) => (isCrowded ? row.slice(0, -1) : row));
}
