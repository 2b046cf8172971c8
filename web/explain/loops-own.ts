import { traitsOf } from "../engine/rules.ts";
import type { Snapshot } from "../run/snapshot.ts";
import { text } from "../text/text.ts";

/** For a view of the loop's weights: a warning where the plot shows others, and else nothing. */
export function loopsOwnNote({ scene, frame, say }: Snapshot): string {
  const differs = frame?.isBest || (frame?.isEnd && !traitsOf(scene.options.rule).returnsLastWeights);
  return differs ? say(text("These are the run's last weights, not the plot's line.")) : "";
}
