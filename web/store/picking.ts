import { areCompatible } from "../engine/job.ts";
import type { Snapshot } from "../run/snapshot.ts";
import type { Store } from "./store.ts";

/** The rows that a tap would pick: the mistakes, while paused inside the run. */
export function pickable({ player, isReadonly }: Store, { run, frame }: Snapshot): Int32Array | undefined {
  if (isReadonly || player.isPlaying || run.isByHand || frame?.at === undefined || frame.isHidden)
    return undefined;
  const takesPicks = areCompatible({ ...run.options, picks: [0] }, run.sample.trainedClasses);
  return takesPicks && frame.train.mistakes.length > 0 ? frame.train.mistakes : undefined;
}
