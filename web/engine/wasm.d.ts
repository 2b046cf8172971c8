// What cpp/wasm exports. Enums travel as their index, and NaN stands for "not set".

export interface RawStep {
  row: number;
  score: number;
  rival: number;
  rivalScore: number;
  mistake: number;
  rate: number;
  /** In the units trained in: the weights, then the bias, class after class. */
  weights: Float64Array;
  alphas: Float64Array;
}

export interface Assessment {
  scores: Float64Array;
  predicted: Int32Array;
  /** Of three or more classes. */
  margins: Float64Array;
  mistakes: Int32Array;
  criterion: number;
  squaredError: number;
}

/** A view for parcel.ts to read or write before the next call; empty when there is no memory. */
type Parcel = Float64Array;

export interface Engine {
  /** 0 when there is no memory. */
  open(rows: number, columns: number, classes: number): number;
  close(job: number): void;
  /** Views that are empty once memory grows: write to them at once. */
  rows(job: number): Float64Array;
  labels(job: number): Int32Array;
  blankParcel(size: number): Parcel;
  /** This and `conflict` read the options from the parcel, and like `start` give an error, perhaps none. */
  pose(job: number): Parcel;
  conflict(classes: number): Parcel;
  prepare(job: number, work: number): boolean;
  start(job: number, keepsHistory: boolean): Parcel;
  extend(job: number, work: number): boolean;
  seek(job: number, work: number, updates: number, epochs: number, visits: number): boolean;
  decide(job: number, work: number, measures: boolean): boolean;
  progress(job: number): Parcel;
  step(job: number): Parcel;
  trainedRows(job: number, from: number, count: number): Parcel;
  model(job: number, isCurrent: boolean): Parcel;
  errors(job: number): number;
  historyBytes(job: number): number;
  verdict(job: number): Parcel;
  /** These two read the options from the parcel, and replace any problem. `find` then does their work. */
  beginFit(job: number): void;
  beginSearch(job: number, isQuick: boolean): void;
  find(job: number, work: number): boolean;
  /** The counts and the source of what was found, or an error. */
  found(job: number): Parcel;
  foundModel(job: number, isLast: boolean): Parcel;
  /** Reads the model from the parcel, and gives an assessment or an error. */
  assess(job: number, from: number, count: number, hasLabels: boolean): Parcel;
}

export function instantiate(settings: { wasm: ArrayBuffer }): Promise<Engine>;
/** The module, deflated and in base64. */
export const packed: string;
