import { LabError } from "../text/text.ts";
import { limits } from "./limits.ts";
import type { Lists } from "./parcel.ts";
import * as words from "./words.ts";

/** Throws the engine's error, if there is one, as a message. The cases follow perceptron::Fault. */
export function raise([[fault, row, column], ...names]: Lists): void {
  if (!fault) return;
  const [option, other] = names.map((codes) => String.fromCharCode(...codes));
  const messages: ConstructorParameters<typeof LabError>[] = [
    [words.noRows],
    [words.badShape],
    [words.notFinite, row, column],
    [words.badShape],
    [words.oneClass],
    [words.misfit, option],
    [words.conflict, option, other === "classes" ? words.manyClasses : other],
    [words.frozenStart],
    [words.overflow],
    [words.outOfMemory],
  ];
  throw new LabError(...messages[fault - 1]);
}

export function checkLimit(what: keyof typeof limits, count: number): void {
  if (count > limits[what]) throw new LabError(words.tooMany, limits[what], words.counted[what]);
}
