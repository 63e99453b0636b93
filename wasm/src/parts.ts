// Names for the parts that several options and results have in common.
import type { MeansOptions, RegressionOptions, SampledSummary } from "./generated/types.js";

/** The data of a regression. An intercept is always fitted, so `x` needs no column of ones. */
export type RegressionData = Pick<RegressionOptions, "x" | "y" | "names">;

/** The data of a normal-means problem. */
export type Observations = Pick<MeansOptions, "y" | "se" | "center">;

/** Those of Vehtari et al. (2021). */
export type Diagnostics = Pick<SampledSummary, "mcse" | "rhat" | "essBulk" | "essTail">;
