import { LabError } from "../text/text.ts";
import * as words from "./words.ts";

/** The most that one dataset may hold. Anything larger is refused before work starts. */
export const limits = { rows: 2_000_000, features: 2000, classes: 100, cells: 50_000_000 } as const;

export function checkLimit(what: keyof typeof limits, count: number): void {
  if (count > limits[what]) throw new LabError(words.tooMany, limits[what], words.counted[what]);
}
