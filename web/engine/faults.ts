import { LabError } from "../text/text.ts";
import { limits } from "./limits.ts";
import type { RawError } from "./wasm.js";
import * as words from "./words.ts";

/** Throws the engine's error, if there is one, as a message. The cases follow perceptron::Fault. */
export function raise(error: RawError | undefined): void {
  if (!error) return;
  const { row, column, option, other } = error;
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
  throw new LabError(...messages[error.fault - 1]);
}

export function checkLimit(what: keyof typeof limits, count: number): void {
  if (count > limits[what]) throw new LabError(words.tooMany, limits[what], words.counted[what]);
}
