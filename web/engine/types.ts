// The generated types that code outside this folder reads.
import type * as Wasm from "#wasm";

/** The latest visit, and the loop's state in the units trained in: the weights, then the bias, by class. */
export type RawStep = Wasm.Visit & Omit<Wasm.Step, "last">;

/** `margins` is filled only for three or more classes. */
export type Assessment = Omit<Wasm.Assessment, "error">;
