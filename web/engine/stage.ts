import { LabError, text } from "../text/text.ts";

/** How far a job has come. Each stage allows the calls of those before it, except `closed`. */
const stages = { closed: 0, open: 1, hasProblem: 2, started: 3, recorded: 4 } as const;
export type Stage = keyof typeof stages;

const closed = text("This run has been closed. Record it again.");
const tooEarly = text("The run is not ready for this call. Start it first.");

/** Throws unless a job at `stage` may make a call that needs `needed`. */
export function checkStage(stage: Stage, needed: Stage): void {
  if (stages[stage] < stages[needed]) throw new LabError(stage === "closed" ? closed : tooEarly);
}
