import type { FarrierError } from "../errors.js";
import type { CorrelationInput, Warning } from "../types.js";
import type { Omitted } from "./omitted.js";

export const summaryDoubts = [
  "unsigned-correlations",
  "matched-by-order",
  "other-allele-frequencies",
] as const;
export type SummaryDoubt = (typeof summaryDoubts)[number];

/** The variants that a source of correlations shares with a study, in the order of the fit. */
export interface Correlated {
  rows: number[];
  correlations: CorrelationInput;
  blockSizes: number[];
  /** Where they are known. With a panel, these are the panel's. */
  variants: SummaryVariants;
  frequencies?: ArrayLike<number>;
  omitted?: Omitted;
  warnings: Warning[];
  /** Puts an error of the fit in terms of that source. */
  reword?(error: FarrierError): FarrierError;
}

/** One entry for each variant of the fit. */
export interface SummaryVariants {
  id: string[];
  chromosome?: string[];
  position?: Float64Array;
  effectAllele?: string[];
  otherAllele?: string[];
}
