import { readTypedNumber } from "../../text/number.ts";
import { filled, type Text } from "../../text/text.ts";
import type { Exercise, Visit } from "./problem.ts";
import * as words from "./words.ts";
import { learnedWeights, scoreText, targetText, weightsText } from "./writing.ts";

/** A student's way through one exercise. */
export class Attempt {
  readonly exercise: Exercise;
  /** How many visits are behind. */
  done = 0;
  /** The present visit has rightly been called a mistake, and its weights are still to come. */
  isUpdating = false;
  /** The names of the weights that were last entered wrongly. */
  wrongNames: string[] = [];
  reply?: { text: Text; isWrong?: boolean };

  constructor(exercise: Exercise) {
    this.exercise = exercise;
  }

  /** The visit to be answered next, until the last is done. */
  get visit(): Visit | undefined {
    return this.exercise.key[this.done];
  }

  get weights(): number[] {
    return this.exercise.key[this.done - 1]?.weights ?? this.exercise.start;
  }

  judge(isMistake: boolean): void {
    const { exercise, visit, done } = this;
    if (!visit) return;
    if (isMistake !== visit.isMistake) {
      const text = filled(words.wrongVerdict, scoreText(exercise, done), targetText(exercise, visit.row));
      this.reply = { text, isWrong: true };
    } else if (isMistake) {
      this.isUpdating = true;
      this.reply = { text: words.right };
    } else this.#moveOn(words.right);
  }

  /** `typed` is in the order of `learnedWeights`. */
  update(typed: string[]): void {
    const { exercise, visit } = this;
    if (!visit) return;
    const values = typed.map(readTypedNumber);
    const learned = learnedWeights(exercise);
    const unread = learned.filter((_, at) => Number.isNaN(values[at]));
    const wrong =
      unread.length > 0 ? unread : learned.filter(({ of }, at) => values[at] !== of(visit.weights));
    this.wrongNames = wrong.map(({ name }) => name);
    const complaint = unread.length > 0 ? words.notNumbers : words.wrongWeights;
    if (wrong.length === 0) this.#moveOn(words.right);
    else this.reply = { text: filled(complaint, this.wrongNames.join(", ")), isWrong: true };
  }

  reveal(): void {
    const { exercise, visit, done } = this;
    if (!visit) return;
    const answer = visit.isMistake ? words.wasMistake : words.wasRight;
    this.#moveOn(filled(answer, scoreText(exercise, done), weightsText(exercise, visit.weights)));
  }

  #moveOn(text: Text): void {
    this.done++;
    this.isUpdating = false;
    this.wrongNames = [];
    this.reply = { text };
  }
}
