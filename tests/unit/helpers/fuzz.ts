// What the tests with random input share.
import { LabError } from "../../../web/text/text.ts";
import { type Random, seeded, times } from "./random.ts";

/** The seeds to try. `SEED=5000 RUNS=300` tries 300 others, and `SEED=5123 RUNS=1` repeats a failure. */
export const seeds = (count: number): number[] =>
  times(Number(process.env.RUNS ?? count), (index) => Number(process.env.SEED ?? 0) + index);

/** Gives each seed's result. If any fail, the error lists them, each with what its case had `note`d. */
export async function forSeeds<Result>(
  count: number,
  attempt: (random: Random, note: (input: unknown) => void) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const failures: Error[] = [];
  for (const seed of seeds(count)) {
    const notes: unknown[] = [];
    try {
      results.push(await attempt(seeded(seed), (input) => notes.push(input)));
    } catch (error) {
      failures.push(new Error(`SEED=${seed} ${JSON.stringify(notes)}\n${error.stack}`));
    }
  }
  if (failures.length > 0) throw new AggregateError(failures);
  return results;
}

export const anyOf = <Item>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(random() * items.length)];

export const someOf = <Item>(random: Random, items: readonly Item[], share = 0.5): Item[] =>
  items.filter(() => random() < share);

/** A user's text that would make an element `u`, which the product has none of, if it were taken for markup. */
export const markup = '<u>&"';

/** What a missing value or an unfilled message leaves in text. No random input holds any of these. */
const flaw = /.{0,50}(NaN|undefined|Infinity|\bnull\b|\[object |\{\d[|}]|\ue000).{0,50}/;

/** The first flaw, with the text around it. */
export const flawIn = (text: string): string | undefined => text.match(flaw)?.[0];

/** Throws, unless this is the product's own refusal, in a whole sentence. */
export function checkRefusal(error: unknown): void {
  if (!(error instanceof LabError) || flawIn(error.message) || !/\w .*[.?]$/s.test(error.message))
    throw error;
}
