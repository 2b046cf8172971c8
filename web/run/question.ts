import type { Job, Progress } from "../engine/job.ts";
import type { Classifier, Model, Verdict } from "../engine/model.ts";
import type { Options, Units } from "../engine/options.ts";
import type { Sliced } from "../engine/slices.ts";
import type { Assessment } from "../engine/types.ts";
import type { Sample } from "./sample.ts";
import type { Rank } from "./tasks.ts";

/** How far a run has come. It is replaced, never changed. */
export interface RunState {
  readonly sample: Sample;
  readonly options: Options;
  /** The training rows hold two classes or more. */
  readonly canTrain: boolean;
  /** The weights are set by hand, so the run stays at its start, which they are. */
  readonly isByHand: boolean;
  /** The furthest place that the run has reached; unset until it has begun. */
  readonly head?: Progress;
  /** The hidden units with their weights, also where they were drawn; unset until the run has begun. */
  readonly units?: Units;
  readonly result?: Model;
  readonly hasConverged: boolean;
  readonly verdict?: Verdict;
  readonly isStopped: boolean;
  /** A drag will replace this run in a moment, so long searches are not begun. */
  readonly isDragging: boolean;
  readonly error?: unknown;
  /** The error was in the run itself, and not in something beside it. */
  readonly hasFailed: boolean;
}

/** A model with what it does to each row of the sample. */
export interface Graded {
  readonly model: Classifier;
  readonly train: Assessment;
  readonly test?: Assessment;
  /** The rows that prediction gets wrong. */
  readonly wrong: number[];
  readonly testWrong: number[];
}

/** What an answer is worked out with. Only the code in web/run is handed this, and with it the engine's cursor. */
export interface Workbench {
  readonly state: RunState;
  readonly job: Job;
  grade(model: Classifier): Sliced<Graded>;
}

/** Work that a view asks for by name. The answer is kept, and comes with the next snapshot. */
export interface Question<Answer = unknown> {
  readonly name: string;
  /** By default it waits for the run and the verdict. */
  readonly rank?: Rank;
  /** False while there is nothing to work out yet. */
  applies?(state: RunState): boolean;
  /** The answer is worked out again whenever this changes. */
  key?(state: RunState): unknown;
  work(bench: Workbench): Sliced<Answer>;
}

export type Ask = <Answer>(question: Question<Answer>) => Answer | undefined;
