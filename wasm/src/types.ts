import type { Message } from "./messages.js";

/** A dense matrix in column-major order: row `i` of column `j` is `values[j * rows + i]`. */
export interface Matrix<Values extends ArrayLike<number> = Float64Array> {
  rows: number;
  columns: number;
  values: Values;
}

/** An array of rows, or a matrix in column-major order. */
export type MatrixInput = ArrayLike<ArrayLike<number>> | Matrix<ArrayLike<number>>;

/** A reason to doubt a fit. `code` is stable across releases; `message` says what to do. */
export interface Warning extends Message {
  code: string;
}

/** A posterior distribution, with an equal-tailed interval at the fit's `level`. */
export interface Summary {
  mean: number;
  sd: number;
  median: number;
  lower: number;
  upper: number;
}

/** The posterior of a scale such as τ, whose mean may be infinite. */
export interface ScaleSummary {
  median: number;
  lower: number;
  upper: number;
  /** The mean of its natural logarithm. */
  logMean: number;
  logSd: number;
}

export interface Progress {
  /** From 0 to 1, and never decreasing. An estimate, where the amount of work is not known in advance. */
  fraction: number;
  /** What is being done, in a few words fit to show. */
  stage: string;
}

/** Options that every computing function accepts. */
export interface Control {
  /** Aborting it stops the work, and the call rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
