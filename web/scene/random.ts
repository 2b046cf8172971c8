import { shuffler } from "d3-array";
import { randomLcg } from "d3-random";

/** Uniform draws from [0, 1). Saved scenes replay them to choose their test rows, so they must never change. */
export function seededRandom(seed: number): () => number {
  // Neighbouring seeds would give a linear generator related sequences.
  const mixed = Math.imul(seed + 1, 0x9e3779b1);
  return randomLcg(Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0);
}

export function shuffled(rows: Int32Array, seed: number): Int32Array {
  return shuffler(seededRandom(seed))(rows.slice());
}
