import type { Model } from "../engine/model.ts";
import type { Remedy } from "../engine/remedy.ts";
import type { Scene } from "../scene/scene.ts";
import type { Say } from "../text/text.ts";
import { bestModel, fewestErrors } from "./best.ts";
import { type Frame, lastStep } from "./frame.ts";
import type { Question, RunState } from "./question.ts";
import { remedy } from "./remedy.ts";
import type { Run } from "./run.ts";
import { ranks } from "./tasks.ts";

/** A scene as one reader sees it. */
export interface Reading {
  readonly scene: Scene;
  readonly say: Say;
  /** The step whose answer a quiz has shown. */
  readonly revealed?: number;
  /** The row of the sample that the reader points at or has tapped. */
  readonly focusedRow?: number;
  /** The open view is about the dual form. */
  readonly showsAlphas?: boolean;
}

/** All that a sentence, a table or a picture is made from. Reading it starts no work. */
export interface Snapshot extends Reading {
  readonly run: RunState;
  readonly frame?: Frame;
  /** Where nothing separates the rows: the best model found, unless the scene declines it, and what would help. */
  readonly best?: Model;
  readonly remedy?: Remedy;
  /** No line makes fewer errors than this. Unset unless that is proven. */
  readonly fewestErrors?: number;
  /** The answer, once it has come, to a question that was asked for this snapshot. */
  answer<Answer>(question: Question<Answer>): Answer | undefined;
}

/** The questions that a view needs answered, which may depend on the frame. */
export type Asker = (snapshot: Snapshot) => Question[];

/** Under a quiz a run opens at its start, since the outcome is the answer. */
export const shownStep = ({ view }: Scene): number | undefined =>
  view.weights ? 0 : (view.step ?? (view.quiz ? 0 : undefined));

/** Under "Hide answers", whatever gives the outcome away waits until the run's end has been shown. */
export const isOutcomeHidden = ({ scene, frame }: Snapshot): boolean => !!scene.view.quiz && !frame?.isEnd;

/** Asks the run for all that will be drawn. What is quick is answered at once. */
export function takeSnapshot(run: Run, reading: Reading, asks?: Asker): Snapshot {
  const { view } = reading.scene;
  const wanted = shownStep(reading.scene);
  const step = wanted === undefined ? undefined : Math.min(wanted, lastStep(run.state, view.pace));
  const isHidden = !!view.quiz && !!step && step !== reading.revealed;
  const best = view.best === false ? undefined : bestModel(run.state, run.ask);
  const fewest = view.best === false ? undefined : fewestErrors(run.state, run.ask);
  const frame = run.at({ step, pace: view.pace, isHidden, best });
  const answers = new Map<string, unknown>();
  const answer = <Answer>({ name }: Question<Answer>) => answers.get(name) as Answer | undefined;
  const snapshot = {
    ...reading,
    frame,
    best,
    fewestErrors: fewest,
    remedy: run.ask(remedy),
    run: run.state,
    answer,
  };
  for (const question of asks?.(snapshot) ?? []) answers.set(question.name, run.ask(question));
  return { ...snapshot, run: run.state };
}

/** A snapshot with every answer in. Unless it `waitsForEnd`, a run that is still going is taken as it stands. */
export async function whenAnswered(
  run: Run,
  reading: Reading,
  asks?: Asker,
  { signal, waitsForEnd = true }: { signal?: AbortSignal; waitsForEnd?: boolean } = {},
): Promise<Snapshot> {
  for (;;) {
    signal?.throwIfAborted();
    run.advance();
    const snapshot = takeSnapshot(run, reading, asks);
    if (!run.isBusy(waitsForEnd || snapshot.run.result ? ranks.last : ranks.shown)) return snapshot;
    await run.nextChange();
  }
}
