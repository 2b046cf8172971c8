import type { Scene } from "../scene/scene.ts";
import type { Text, Value } from "../text/text.ts";
import type { Frame } from "./frame.ts";
import type { Run } from "./run.ts";

/** All that a sentence, a table or a picture is made from. */
export interface Snapshot {
  scene: Scene;
  run: Run;
  frame?: Frame;
  say: (text: Text, ...values: Value[]) => string;
}

/** Under "Hide answers", whatever gives the outcome away waits until the run's end has been shown. */
export const isOutcomeHidden = ({ scene, frame }: Snapshot): boolean => !!scene.view.quiz && !frame?.isEnd;
