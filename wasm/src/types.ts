import type { Message } from "./messages.js";

/** A dense matrix in column-major order: row `i` of column `j` is `values[j * rows + i]`. */
export interface Matrix<Values extends ArrayLike<number> = Float64Array> {
  rows: number;
  columns: number;
  values: Values;
  /** Only in a matrix that is sparse: see `SparseMatrix`. */
  columnStarts?: ArrayLike<number>;
  rowIndices?: ArrayLike<number>;
}

/**
 * A matrix in compressed columns, for the `x` of a regression, a lasso or a prediction. Column `j` has the entries of
 * `values` and `rowIndices` from `columnStarts[j]` up to `columnStarts[j + 1]`. All count from 0, and rows rise within
 * a column.
 */
export interface SparseMatrix {
  rows: number;
  columns: number;
  columnStarts: ArrayLike<number>;
  rowIndices: ArrayLike<number>;
  values: ArrayLike<number>;
}

/** An array of rows, a matrix in column-major order, or a sparse one. */
export type MatrixInput = ArrayLike<ArrayLike<number>> | Matrix<ArrayLike<number>> | SparseMatrix;

/** A block of variants that is read when a worker is ready for it, so that no copy of it is kept. */
export interface LazyBlock {
  variants: number;
  /** Gives their correlations, or the `Genotypes` to compute them from. It is called once. */
  read(): Promise<MatrixInput | { people: number; bytes: Uint8Array }>;
}

/** One matrix of correlations, or a block for each run of variants. A matrix's `values` may be a `Float32Array`. */
export type CorrelationInput = MatrixInput | readonly (MatrixInput | LazyBlock)[];

/** A reason to doubt a fit. `code` is stable across releases; `message` says what to do. */
export interface Warning extends Message {
  code: string;
}

export interface Progress {
  /** From 0 to 1, and never decreasing. An estimate, where the amount of work is not known in advance. */
  fraction: number;
  /** What is being done, in a few words fit to show. */
  stage: string;
  /**
   * Of a regression, from the end of its warm-up: the largest effects in the draws so far, which may yet change. Each
   * is for one standard deviation of its column, on the scale of the linear predictor.
   */
  provisional?: { name: string[]; mean: Float64Array; lower: Float64Array; upper: Float64Array };
}

/** Options that every computing function accepts. */
export interface Control {
  /** Aborting it stops the work, and the call rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** What a command needs to offer an option as a flag, and a page as a field. */
export interface OptionControl {
  name: string;
  /** What a page calls it. */
  label: string;
  /** A sentence, with the names of other options between backticks. */
  help: string;
  /** The first five are those of the array functions. The others name a table's columns and labels. */
  kind:
    | "number"
    | "boolean"
    | "choice"
    | "number-or-choice"
    | "prior"
    | "numbers"
    | "label"
    | "labels"
    | "column"
    | "columns"
    | "columns-or-all"
    | "column-or-number"
    | "label-by-column"
    | "pairs";
  choices?: readonly string[];
  /** Absent if it depends on the data or on other options. */
  byDefault?: string;
  /** If false, it is for experts, and only the command offers it. */
  onPage: boolean;
  required?: boolean;
  /** A heading that it shares with its neighbours. */
  group?: string;
}
