// What the analysis of a regression returns, and its further steps add to.
import type { Model, PredictiveCheck, RegressionFit, RegressionOptions } from "../../core.js";
import type { Message } from "../../messages.js";
import type { Matrix } from "../../types.js";
import type { OutputColumn } from "../write-csv.js";
import type { Analysis } from "./analysis.js";
import type { Design } from "./design.js";
import type { EventCoding } from "./outcome.js";
import type { RoleOptions } from "./roles.js";

/** A sentence of a summary, for `renderMessage`. */
export interface Answer extends Message {
  /** Only in a verdict: whether it is favourable. */
  trusted?: boolean;
}

/** In the order in which a reader asks. */
export interface Answers {
  /** Convergence, the predictive check and sensitivity to the prior. */
  trust: Answer[];
  /** Leave-one-out and folds. */
  accuracy: Answer[];
  /** Effects, credible sets and the short list. */
  effects: Answer[];
}

export interface RegressionTables {
  /**
   * Any intercept or cutpoints; every predictor in the table's order, with a status; the interactions; and any
   * dispersion, sd of the clusters or learnt slab. Under `"multinomial"`, all that for each class in turn.
   */
  coefficients: OutputColumn[];
  /** The joint effect of each group of correlated predictors. */
  groups: OutputColumn[];
  /** Each row's outcome, what was fitted to it, and its status. `loo` and `addAccuracy` add held-out predictions. */
  rows: OutputColumn[];
  /** A row for each member of each credible set. */
  credibleSets: OutputColumn[];
  /** The predictive check's counts, in the data and in data simulated from the fit. */
  check: OutputColumn[];
  /** Odds, rate or hazard ratios, per unit and per standard deviation, if the family has them. */
  ratios?: OutputColumn[];
  /** With `loo`: one row of scores. */
  loo?: OutputColumn[];
  /** From `addShortList`: the held-out score of each length of list, between those of no predictor and of all. */
  shortList?: OutputColumn[];
  /** With `cluster`: the intercept of each, about 0. */
  clusters?: OutputColumn[];
  /** From `addAccuracy`. */
  accuracy?: OutputColumn[];
  /** With `sensitivity`, or from `addSensitivity`. */
  sensitivity?: OutputColumn[];
  /** With `keepDraws`, in the form that R's posterior package reads. */
  draws?: OutputColumn[];
}

export interface RegressionAnalysis extends Analysis<RegressionTables> {
  fit: RegressionFit;
  /** The sentences of `summary`, by the question that each answers. */
  answers: Answers;
  check: PredictiveCheck;
  /** For `predictTable`. It holds the labels of the categories and any medians, and survives `JSON.stringify`. */
  model: Model;
  /** The options that `fitRegression` was given. */
  // biome-ignore lint/suspicious/noExplicitAny: released programs read `slab` as a number, and it may be "learn".
  request: Omit<RegressionOptions, "slab"> & { slab?: any };
  /** The numbers before any median filled them. With `fold`, each row's fold from 0. */
  design: Pick<Design, "x" | "rows"> & { fold?: Float64Array };
  /** One per row of the design, as `mean` of `predict`. Under `"logistic"`, the probability of the event. */
  fitted: Float64Array;
  /** Under `"ordinal"` and `"multinomial"`: a row per row of the design, and a column per class. */
  probabilities?: Matrix;
  /** The columns that played other parts, as the table spells them. */
  roles: RoleOptions;
  /** For two classes or a status: what counted as the event. */
  coding?: EventCoding;
}
