export { type Controls, predict, separability, train } from "./calls.ts";
export type { Place } from "./job.ts";
export type { Label } from "./labels.ts";
export { limits } from "./limits.ts";
export type { Classifier, Model, Status, Verdict } from "./model.ts";
export type { Kernel, Options, Rule, Start, Tie } from "./options.ts";
export { type Recording, record, type Step } from "./record.ts";
export { type Experiment, repeat, type Trial } from "./repeat.ts";
export type { Data, Matrix } from "./rows.ts";
