// Which hidden layer to offer where no line exists.
import { type Job, withJob } from "../engine/job.ts";
import type { Options } from "../engine/options.ts";
import type { Sliced } from "../engine/slices.ts";
import type { Workbench } from "./question.ts";
import { trainingRows } from "./sample.ts";

export const mostRandomUnits = 200;
/** Up to three units can be seen as a square or a cube, so for few rows many draws of those are tried. */
const small = { counts: [2, 3], seeds: 60, mostRows: 40 };

function* search(job: Job, rows: number, { bias, seed }: Options): Sliced<Options> {
  function* separates(layer: Options): Sliced<boolean> {
    job.setProblem({ ...layer, bias: bias !== false });
    yield;
    return (yield* job.decide(false)).separable === true;
  }
  for (const count of rows <= small.mostRows ? small.counts : [])
    for (let tried = 0; tried < small.seeds; tried++) {
      const layer = { units: { count }, seed: tried };
      if (yield* separates(layer)) return layer;
    }
  // More units keep the earlier ones, so what separates goes on separating.
  let [tooFew, enough] = [1, mostRandomUnits];
  while (enough - tooFew > 1) {
    const count = Math.min(2 * tooFew, (tooFew + enough) >> 1);
    if (yield* separates({ units: { count }, seed })) enough = count;
    else tooFew = count;
  }
  return { units: { count: enough }, seed };
}

/** Few random units whose outputs can be separated; or the most that are offered, if none can. */
export const suggestLayer = ({ state: { sample, options } }: Workbench): Sliced<Options> =>
  withJob(trainingRows(sample), (job) => search(job, sample.trainCount, options));
