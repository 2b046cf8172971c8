// A shared link names only a seed and a book, so no change here may alter the problem that they give.
import { record, train } from "../../engine/index.ts";
import type { Options } from "../../engine/options.ts";
import { targetsOf } from "../../explain/notation.ts";
import { type BookName, books } from "../../scene/books.ts";
import { toDataset } from "../../scene/dataset.ts";
import { seededRandom } from "../../scene/random.ts";
import { emptyScene, patch, type Scene, withView } from "../../scene/scene.ts";

const [leastPoints, mostPoints] = [3, 5];
const [leastUpdates, mostUpdates] = [3, 8];
/** The lines of a printed sheet's table. */
export const mostVisits = 18;
/** No coordinate is further than this from 0. */
export const reach = 3;

export interface ExerciseName {
  seed: number;
  /** The plain rule, if unset. */
  book?: BookName;
}

export interface Visit {
  row: number;
  score: number;
  isMistake: boolean;
  /** After the visit: w₁, w₂ and the bias. */
  weights: number[];
}

export interface Exercise extends ExerciseName {
  x: number[][];
  /** The targets, as the book writes them. */
  y: number[];
  /** w₁, w₂ and the bias. */
  start: number[];
  scene: Scene;
  /** Every visit of the run, the last clean pass included. */
  key: Visit[];
}

type Draw = (least: number, most: number) => number;

function drawPoints(draw: Draw): number[][] {
  const count = draw(leastPoints, mostPoints);
  const points = new Map<string, number[]>();
  while (points.size < count) {
    const point = [draw(-reach, reach), draw(-reach, reach)];
    points.set(String(point), point);
  }
  return [...points.values()];
}

/** Books that do not learn a bias give a start, and a fixed one is a threshold above 0. */
function drawStart(draw: Draw, { bias = true }: Options): Options {
  if (bias === true) return {};
  const weights = [draw(-1, 1), draw(-1, 1)];
  return { start: bias === "fixed" ? { weights, bias: -draw(1, 2) } : { weights } };
}

async function keyOf(data: { x: number[][]; y: number[] }, options: Options): Promise<Visit[]> {
  const run = await record(data, options);
  try {
    const key: Visit[] = [];
    for (;;) {
      const { visits, visit, weights, bias } = await run.at({ visits: key.length + 1 });
      if (!visit || visits === key.length) return key;
      const { row, score, mistake } = visit;
      key.push({ row, score, isMistake: mistake, weights: [weights, bias].flat(2) });
    }
  } finally {
    run.close();
  }
}

/** Draws problems from the seed's stream until one is the right size to do by hand. */
export async function makeExercise({ seed, book }: ExerciseName): Promise<Exercise> {
  const { options: all = {}, notation, symbols } = book ? books[book] : {};
  // Two classes have no rivals to choose among.
  const conventions = patch(all, { rivals: undefined });
  const random = seededRandom(seed);
  const draw: Draw = (least, most) => least + Math.floor(random() * (most - least + 1));
  const targets = targetsOf(conventions);
  for (;;) {
    const x = drawPoints(draw);
    const y = x.map(() => targets[draw(0, 1)]);
    const options = { ...conventions, ...drawStart(draw, conventions) };
    if (new Set(y).size < 2) continue;
    const { status, updates } = await train({ x, y }, { ...options, maxUpdates: mostUpdates + 1 });
    if (status !== "converged" || updates < leastUpdates) continue;
    const key = await keyOf({ x, y }, options);
    if (key.length > mostVisits) continue;
    const start = [options.start?.weights ?? [0, 0], options.start?.bias ?? 0].flat(2);
    const scene = withView(
      { ...emptyScene, data: toDataset({ x, y }), options },
      { book, notation, symbols },
    );
    return { seed, book, x, y, start, scene, key };
  }
}
