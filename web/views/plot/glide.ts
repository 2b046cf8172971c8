// Remembers what the plot last showed, so that a move to any step starts from there.
import { type Classifier, weightRows } from "../../engine/model.ts";
import type { Frame } from "../../run/frame.ts";
import type { Segment } from "./arrows.ts";
import { modelBefore } from "./tween.ts";

export interface Shown {
  model: Classifier;
  /** The arrow w, in pixels. */
  arrow?: Segment;
}

const formOf = ({ classes, columns, features, kernel, units, bias }: Classifier) =>
  JSON.stringify([classes, columns, features, kernel, units, [bias].flat().length]);

const valuesOf = (model: Classifier) => [weightRows(model), model.bias].join();

export class Glide {
  #shown?: Shown;
  #start?: Shown;
  #target?: Classifier;
  #phase = 1;

  /** Where the present move began. Undefined at rest, and for a move that is just the step's own update. */
  startOf(frame: Frame | undefined, phase: number): Shown | undefined {
    const [target, shown] = [this.#target, this.#shown];
    if (!frame || phase === 1) this.#start = undefined;
    else if (target && shown && (phase < this.#phase || valuesOf(target) !== valuesOf(frame.model))) {
      // A mixture of kernel models rests on the rows of both, so mixtures of mixtures would grow without end.
      const model = target.kernel ? target : shown.model;
      const before = modelBefore(frame);
      const isOwnUpdate = before && valuesOf(before) === valuesOf(model);
      this.#start = isOwnUpdate ? undefined : { ...shown, model };
    }
    if (frame && this.#start && formOf(this.#start.model) !== formOf(frame.model)) this.#start = undefined;
    [this.#target, this.#phase] = [frame?.model, phase];
    return this.#start;
  }

  note(shown: Shown | undefined): void {
    this.#shown = shown;
  }
}
