import type { Moment } from "../run/moment.ts";
import type { Session } from "../run/session.ts";
import type { Scene } from "../scene/scene.ts";
import type { Text, Value } from "../text/text.ts";

/** All that a sentence, a table or a picture is made from. */
export interface Study {
  scene: Scene;
  session: Session;
  moment?: Moment;
  say: (text: Text, ...values: Value[]) => string;
}

/** Under "Hide answers", whatever gives the outcome away waits until the run's end has been shown. */
export const isOutcomeHidden = ({ scene, moment }: Study): boolean => !!scene.view.quiz && !moment?.isEnd;
