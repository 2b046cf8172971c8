import type * as Wasm from "#wasm";
import { engine } from "./module.ts";
import type { Options } from "./options.ts";
import { writeTerm } from "./terms.ts";

/** The terms to add or the kernel that would separate the rows; or rows that coincide, so that nothing can. */
export type Remedy = { options: Options; added?: string[] } | { twins: number[] };

/** The engine's remedy as a change of options, in which `undefined` unsets one. `standardize` goes with terms. */
export function readRemedy(found: Wasm.Remedy, standardize: true | undefined): Remedy | undefined {
  switch (found.kind) {
    case engine.RemedyKind.twins:
      return { twins: [...found.twins] };
    case engine.RemedyKind.bias:
      return { options: { bias: undefined }, added: [] };
    case engine.RemedyKind.terms:
      return {
        options: {
          features: found.features.map(writeTerm),
          standardize,
          kernel: undefined,
          units: undefined,
        },
        added: found.added.map(writeTerm),
      };
    case engine.RemedyKind.kernel:
      return {
        options: {
          kernel: { type: "rbf", gamma: found.kernel.gamma },
          features: undefined,
          units: undefined,
        },
      };
    default:
      return undefined;
  }
}
