import { LabError } from "../text/text.ts";
import { limits } from "./limits.ts";
import * as words from "./words.ts";

export function checkLimit(what: keyof typeof limits, count: number): void {
  if (count > limits[what]) throw new LabError(words.tooMany, limits[what], words.counted[what]);
}
