import type { Snapshot } from "../../run/snapshot.ts";
import { text } from "../../text/text.ts";

const cut = text("This table is cut after step {0} of {1}.");

/** What a table must say if it holds fewer than the run's `steps`. */
export const cutNote = ({ say }: Snapshot, held: number, steps: number): string | undefined =>
  held < steps ? say(cut, held, steps) : undefined;
