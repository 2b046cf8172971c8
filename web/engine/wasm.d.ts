// What cpp/wasm exports. Enums travel as their index, and NaN stands for "not set".

export interface RawError {
  fault: number;
  row: number;
  column: number;
  option: string;
  other: string;
}

export interface RawProgress {
  status: number;
  updates: number;
  epochs: number;
  epochsEnded: number;
  visits: number;
  mistakes: number;
}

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

export interface RawModel {
  weights: Float64Array;
  bias: Float64Array;
  tieWidth: number;
  supportRows: Int32Array;
  support: Float64Array;
  mean: Float64Array;
  deviation: Float64Array;
}

export interface RawVerdict {
  answer: number;
  weights: Float64Array;
  bias: Float64Array;
  margin: number;
  mistakeBound: number;
  supportRows: Int32Array;
  witnessRows: Int32Array;
  witnessPoint: Float64Array;
}

export interface Assessment {
  scores: Float64Array;
  predicted: Int32Array;
  margins: Float64Array;
  mistakes: Int32Array;
  criterion: number;
  squaredError: number;
}

export type Fields = Record<string, number | ArrayLike<number>>;

export interface Engine {
  /** 0 when there is no memory. */
  open(rows: number, columns: number, classes: number): number;
  close(job: number): void;
  /** Views that are empty once memory grows: write to them at once. */
  rows(job: number): Float64Array;
  labels(job: number): Int32Array;
  pose(job: number, options: Fields): RawError | undefined;
  conflict(classes: number, options: Fields): RawError | undefined;
  prepare(job: number, work: number): boolean;
  start(job: number, keepsHistory: boolean): RawError | undefined;
  extend(job: number, work: number): boolean;
  seek(job: number, work: number, updates: number, epochs: number, visits: number): boolean;
  decide(job: number, work: number, measures: boolean): boolean;
  progress(job: number): RawProgress;
  step(job: number): RawStep;
  trainedRows(job: number, from: number, count: number): Float64Array;
  model(job: number, isCurrent: boolean): RawModel;
  errors(job: number): number;
  historyBytes(job: number): number;
  verdict(job: number): RawVerdict;
  assess(job: number, model: Fields, from: number, count: number, hasLabels: boolean): Assessment | RawError;
}

export function instantiate(settings: { wasm: ArrayBuffer }): Promise<Engine>;
/** The module, deflated and in base64. */
export const packed: string;
