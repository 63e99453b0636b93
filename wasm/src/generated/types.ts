// Generated from core/include/farrier by `npm run build:module`. Edit the headers, not this.
import type { MessagePart } from "../messages.js";
import type { Prior, PriorWithParameters } from "../priors.js";
import type { Table } from "../tables/table.js";
import type { OutputColumn } from "../tables/write-csv.js";
import type { Control, CorrelationInput, Matrix, MatrixInput, Warning } from "../types.js";

/** docs/regression.md states the model. An intercept is always fitted, so `x` needs no column of ones. */
export interface RegressionOptions extends Control {
  /** One row per observation and one column per predictor. It may be sparse. */
  x: MatrixInput;
  y: ArrayLike<number>;
  /** Distinct names for the columns of `x`. Default `x1`, `x2`, … */
  names?: readonly string[];
  /** The distribution of the outcome. Default `"gaussian"`. */
  family?: Family;
  /** The degrees of freedom of `student-t` noise, from 1 to 1,000. Default 4. */
  noiseDf?: number;
  /** The name of the prior on the effects, or an object with its name and parameters. Default `"horseshoe"`. */
  prior?: Prior;
  /**
   * About how many of the penalised columns matter. Default 10, or half of them if that is fewer. Give at
   * most one of this, `tauScale` and `tau`.
   */
  expectedSignals?: number;
  /** The scale of τ's half-Cauchy prior. The original horseshoe has 1. */
  tauScale?: number;
  /** Holds τ at this value. */
  tau?: number;
  /**
   * The regularised horseshoe's slab: a prior sd, in units of σ, that even the largest coefficients keep to.
   * `"learn"` estimates it. That is the default, except under `gaussian` and `student-t`, which have none
   * (`Infinity`).
   */
  slab?: number | SlabRule;
  /** Columns that are not shrunk, such as age and sex beside genes. */
  unpenalized?: readonly ColumnRef[];
  /**
   * The sd, in units of σ, of a normal prior about 0 on the intercept and the unpenalised columns. Default
   * flat.
   */
  unpenalizedScale?: number;
  /** By default p(σ) ∝ 1/σ. */
  sigmaPrior?: SigmaPrior;
  /** Whether the prior applies to columns scaled to an sd of 1. Results are in the data's units either way. Default `true`. */
  standardize?: boolean;
  /**
   * The groups of columns whose joint effects to report; `[]` for none. By default they are found by
   * correlation.
   */
  groups?: readonly (readonly ColumnRef[])[];
  /** Every two columns of a found group have a correlation at least this large in size. Default `0.7`. */
  groupCorrelation?: number;
  /** The probability of each interval. Default `0.95`. */
  level?: number;
  /** How many chains to run. Default `4`. */
  chains?: number;
  /** One seed gives one result, on any number of workers. Default `1`. */
  seed?: number;
  /** Sampling goes on until every parameter has this bulk and tail ESS, and an R-hat below 1.01. Default `400`. */
  targetEss?: number;
  /**
   * Where each chain stops even so. By default 100,000, or fewer if iterations are costly; more for a high
   * `targetEss`.
   */
  maxIterations?: number;
  /** Whether to return the draws of every parameter. Default `false`. */
  keepDraws?: boolean;
  /** Added to the linear predictor, such as the log of each row's exposure. Not under `multinomial`. */
  offset?: ArrayLike<number>;
  /** How often each row counts: a weight of 2 gives the same result as that row twice. */
  weights?: ArrayLike<number>;
  /** Under `logistic`: `y` is the number of successes out of so many. */
  trials?: ArrayLike<number>;
  /** Under `cox`: 1 for an event at time `y`, and 0 for a time that is censored. */
  status?: ArrayLike<number>;
  /** Under `cox`: a label for each row. Each stratum has its own baseline hazard. */
  strata?: ArrayLike<string | number>;
  /** How `cox` treats events at the same time. Default `"efron"`. */
  ties?: Ties;
  /** A label for each row. Each cluster gets a random intercept. Not under `multinomial`. */
  cluster?: ArrayLike<string | number>;
  /** Whether to sample on, where that is cheap, while Monte Carlo error leaves an effect borderline. Default `true`. */
  settleBorderline?: boolean;
  /** Whether to estimate leave-one-out accuracy from the fit's own draws. For at most 100,000 rows. Default `false`. */
  loo?: boolean;
  /** Whether to find which effects depend on the expected signals and the slab. Default `false`. */
  sensitivity?: boolean;
  /** Whether to keep the effects of shrunk confounders from passing to the unpenalised columns. Default `true`. */
  protectUnpenalized?: boolean;
  /**
   * For each category, its 0/1 columns: one for every label but the reference. The prior then treats all its
   * labels alike, and the fit has `levels`.
   */
  categories?: readonly (readonly ColumnRef[])[];
  /** Other directions for the prior than the columns of `x`, as products need. */
  priorColumns?: readonly PriorColumn[];
  /** For multiple imputation. The draws from all the versions are pooled. */
  imputations?: Imputations;
  /** Learns the slab, under a prior of this scale. Default 0.5, or 2.5 under `gaussian` and `student-t`. */
  slabPriorScale?: number;
  /** For each column of `x`, a fixed multiplier of its prior scale. */
  priorScales?: ArrayLike<number>;
  /** Under `cox`: each row is at risk after this time, up to and at `y`. */
  start?: ArrayLike<number>;
  /** Whose row each is. One subject's spells must not overlap, and folds keep its rows together. */
  subject?: ArrayLike<string | number>;
  /**
   * Under `cox`: 1, 2, … for a row whose time ended in that competing event, and otherwise 0. Each cause is
   * fitted, so that the model can predict cumulative incidence.
   */
  competing?: ArrayLike<number>;
  /** Groupings with random effects, crossed or nested. They follow any `cluster`. */
  groupings?: readonly ClusterTerm[];
  /**
   * Lists of columns that share one local scale, as the shapes of a curve do. The columns of a list are
   * shrunk together, and count as one in `expectedSignals`.
   */
  sharedScales?: readonly (readonly ColumnRef[])[];
}

/**
 * The distribution of `y` about the linear predictor η. docs/outcomes.md states each.
 *
 * - `gaussian`, `student-t`: a measurement about η.
 * - `logistic`: 0 or 1, or the successes out of `trials`, with log odds η.
 * - `poisson`, `negative-binomial`: a count whose mean is exp(η).
 * - `cox`: a time, with `status`, whose hazard is in proportion to exp(η).
 * - `ordinal`, `multinomial`: a class 0, 1, …, K − 1, in order or not.
 */
export type Family =
  "gaussian" | "logistic" | "student-t" | "poisson" | "negative-binomial" | "cox" | "ordinal" | "multinomial";

export const families = [
  "gaussian",
  "logistic",
  "student-t",
  "poisson",
  "negative-binomial",
  "cox",
  "ordinal",
  "multinomial",
] as const;

export type SlabRule = "learn";

/** A column of x, by its index from 0 or by its name. */
export type ColumnRef = number | string;

/** An inverse gamma prior on σ². Its scale is in the units of y², and its mode is scale / (shape + 1). */
export interface SigmaPrior {
  shape: number;
  scale: number;
}

/** How a Cox likelihood treats events at the same time. */
export type Ties = "efron" | "breslow";

/** A weighted sum of columns of `x`, whose coefficient gets the prior. Results are still those of `x`. */
export interface PriorColumn {
  /** It is shrunk if the first of them is. */
  columns: readonly ColumnRef[];
  weights: ArrayLike<number>;
  /** Whether it takes the place of the first of `columns`. Otherwise it is one more column. Default `false`. */
  replaces?: boolean;
  /** If it is one more column, a short list may take it under this name. */
  name?: string;
}

/** Several completed versions of `x`, which must itself be the first of them. */
export interface Imputations {
  /** The cells that were missing, as places among the values of `x`, column after column. */
  cells: ArrayLike<number>;
  /** A row per cell and a column per version. Each version gets one chain. */
  values: MatrixInput;
  /** What each cell would be taken for if the outcome were unknown, for `loo`. */
  expected: ArrayLike<number>;
}

/** One grouping of the rows into clusters, each of which has a random intercept. */
export interface ClusterTerm {
  /** A label for each row. */
  labels: ArrayLike<string | number>;
  name?: string;
  /** Columns of `x` whose slopes vary between the clusters too. They are correlated with the intercepts. */
  slopes?: readonly ColumnRef[];
}

/** The options of `fitRegression`, which is fitted to each fold. Its `seed` also deals the folds. */
export interface CrossValidateOptions extends RegressionOptions {
  /**
   * How many folds to make. Default 5, or the number of rows if that is less. Classes and events are spread
   * evenly, and clusters are never split.
   */
  folds?: number;
  /**
   * `"median"` fills each NaN in `x` with its column's median in the fold's training rows, and `"impute"`
   * imputes it from them. Default `"refuse"`.
   */
  missing?: GapFilling;
  /** In place of `folds`: the fold of each row, 0, 1, … It must keep each cluster whole. */
  fold?: ArrayLike<number>;
}

/** What to do with NaN in x: refuse it, or fill it from the fold's training rows. */
export type GapFilling = "refuse" | "median" | "impute";

export interface SelectPredictorsOptions extends CrossValidateOptions {
  /** The longest short list to try. Default 20, or fewer if there are few columns or rows. */
  maxSize?: number;
  /** That of `fitRegression` with the same options, to spare fitting it again. */
  model?: Model;
}

/**
 * What a fit keeps in order to predict. In JavaScript it is plain JSON: store it with `JSON.stringify`. It
 * holds `linear` (on the columns of `kernel`, if there is one) or `normal`, never both.
 */
export interface Model {
  format: "farrier-model";
  version:
    | 1
    | 2
    | 3 /** The function that made it: "regression", "lasso", "model-average", "kernel" or "covariance". */;
  kind: "regression" | "lasso" | "model-average" | "kernel" | "covariance";
  /** The columns of `x`. */
  names: string[];
  /** One per name. If present, `predict` uses them in place of missing values (NaN). */
  medians?: number[];
  /** If present, `linear` acts on the columns exp(−½ Σ ((x[d] − centers[k][d]) / widths[d])²). */
  kernel?: KernelBasis;
  linear?: LinearPredictor;
  /** In a covariance model, in place of `linear`. */
  normal?: MultivariateNormal;
  /** From an analysis of a table. */
  encoding?: ModelEncoding;
  /** With these, `predict` flags rows that lie outside them. */
  ranges?: ColumnRanges;
  clusters?: SavedClusters;
  /** Under `cox`, one for each stratum. */
  hazards?: BaselineHazard[];
  /** If present, `predict` fills each missing value from the rest of its row, and widens the intervals. */
  gaps?: GapModel;
  /** Present only if it is false. */
  converged?: boolean;
  /** The groupings after the first, which is `clusters`. */
  otherClusters?: SavedClusters[];
  competing?: CompetingRisk[];
}

/** Column k of the basis is exp(−½ Σ ((x[d] − centers[k][d]) / widths[d])²), after any `warp` of both. */
export interface KernelBasis {
  centers: Matrix<number[]>;
  widths: number[];
  warp?: Warp;
  unexplored?: Unexplored;
}

/** Evens out an input as asinh((x − origin) / scale). One whose scale is 0 stays as it is. */
export interface Warp {
  origin: number[];
  scale: number[];
}

/** What a curve may do where there are no data, which its kernels cannot express. */
export interface Unexplored {
  /** Of the curve far from every centre. */
  sd: number;
  /** The share of that variance which is usual among the training rows, and so is not added. */
  usualShare: number;
}

/** η = `baseline` + Σ `coefficients[j]` × (x[j] − `center[j]`), in the data's own units. */
export interface LinearPredictor {
  family: Family;
  /** Under `studentT` only. */
  noiseDf?: number;
  center: number[];
  baseline: number;
  coefficients: number[];
  /** Of the coefficients, the baselines, log σ if the family has it, and `parameters`. A lasso has none. */
  draws?: PackedDraws;
  /** Under `ordinal` and `multinomial`. */
  classes?: number;
  /**
   * Under `multinomial`, one for each class in place of `baseline`. `coefficients` then has each class in
   * turn.
   */
  baselines?: number[];
  /**
   * The family's own: log θ; or the first cutpoint, with `x` at `center`, and the logs of the gaps to the
   * others.
   */
  parameters?: number[];
  /** Whether it was fitted with an offset. */
  hasOffset?: boolean;
}

/** Posterior draws at 16 bits each: draw `s` of parameter `k` is `lowest[k] + step[k] * code`. */
export interface PackedDraws {
  count: number;
  lowest: number[];
  step: number[];
  /** Base64 of little-endian codes: `count` for each parameter whose step is not 0, in turn. */
  codes: string;
}

export interface MultivariateNormal {
  mean: number[];
  covariance: Matrix<number[]>;
  /** For each column, how much the variance of a filled value grows because the covariance is an estimate. */
  inflation?: number[];
}

/** How the columns of a file became those of `x` and `y`. */
export interface ModelEncoding {
  outcome?: EncodedColumn;
  predictors: EncodedColumn[];
  /** Pairs of the predictors' names. The products of their terms follow the predictors' own, pair after pair. */
  interactions?: string[][];
  /** The columns that played these parts. An exposure is an offset of its logarithm. */
  offset?: string;
  exposure?: string;
  cluster?: string;
  strata?: string;
  /**
   * In the order of the columns of `x`. Left out, each predictor stands as it is, and each interaction is a
   * plain product.
   */
  terms?: SavedTerm[];
  /** If training had numbers such as "<0.14". */
  bounds?: BoundRule;
}

/** A column of the file that a model was fitted to. It is categorical if it has `levels`. */
export interface EncodedColumn {
  name: string;
  /** The first is the reference level. */
  levels?: string[];
}

/** Makes some of the columns of `x` from one or more predictors. */
export interface SavedTerm {
  /** Such as "number", "category" or "product". */
  kind: string;
  /** The names of its predictors. */
  of: string[];
  /** What it took from the training rows. Its kind says what these numbers mean. */
  learnt: number[];
}

/**
 * What to put for a number that is given as a limit, such as "<0.14" or "4+". `"half"` is half of an upper
 * limit, and any lower limit itself.
 */
export type BoundRule = "half" | "limit" | "labels" | "missing";

/** The least and the greatest value of each column of `x` in the training rows. */
export interface ColumnRanges {
  lowest: number[];
  highest: number[];
}

/** The random intercepts of the clusters that were met in training. */
export interface SavedClusters {
  names: string[];
  /** They are followed by the clusters' slopes in each of `slopes`. */
  intercepts: number[];
  /** Of those, and then of their sd or, with slopes, each row of the Cholesky factor of their covariance. */
  draws: PackedDraws;
  /** Its name, which for a table is that of its column. */
  grouping?: string;
  /** The columns of `x` whose slopes vary, each taken about its `center`. */
  slopes?: string[];
}

/** One stratum's cumulative hazard at η = 0, which steps up at each of `times`. */
export interface BaselineHazard {
  stratum?: string;
  times: number[];
  /** Its logarithm, at the mean coefficients. */
  logCumulative: number[];
  /** The longest time in training, whether or not it ended in an event. */
  lastTime: number;
  /** Of `logCumulative`, one for each draw of the coefficients. */
  draws?: PackedDraws;
  /** How many events each step stands for, which says how sure it is. Left out, one each. */
  events?: number[];
}

/** How the columns of `x` varied in training, from which a gap in a new row is judged. */
export interface GapModel {
  mean: number[];
  sd: number[];
  /** Absent for more than 100 columns. */
  correlation?: Matrix<number[]>;
}

/** The Cox model of an event that would keep the modelled one from happening. */
export interface CompetingRisk {
  label?: string;
  linear: LinearPredictor;
  hazards: BaselineHazard[];
  clusters?: SavedClusters;
  otherClusters?: SavedClusters[];
}

/**
 * Minimises -(log likelihood) / n + penalty * sum |beta_j| with sigma = 1, on glmnet's scale in every
 * respect.
 */
export interface LassoOptions extends Control {
  /** One row per observation and one column per predictor. */
  x: MatrixInput;
  y: ArrayLike<number>;
  /** Distinct names for the columns of `x`. Default `x1`, `x2`, … */
  names?: readonly string[];
  /** Any but `student-t`. Default `"gaussian"`. */
  family?: Family;
  /** glmnet's lambda. Left out, it is chosen by cross-validation. */
  penalty?: number;
  /** Default `"minimum"`. Not with `penalty`. */
  rule?: PenaltyRule;
  /**
   * Classes and events are spread evenly. Default 10, or the number of rows if that is less. Not with
   * `penalty`.
   */
  folds?: number;
  /** Columns that are not shrunk. */
  unpenalized?: readonly ColumnRef[];
  /** Penalise each coefficient per standard deviation of its column. Default `true`. */
  standardize?: boolean;
  /** How many penalties are on the path. A given `penalty` is added to them. Default `100`. */
  pathLength?: number;
  /** The path's last penalty over its first. Default 0.01 with more columns than rows, and else 0.0001. */
  pathRatio?: number;
  /** Descent ends when its steps change the fit by less than this share of the null deviance. Default `1e-12`. */
  tolerance?: number;
  /** For the folds. Default `1`. */
  seed?: number;
  /** Added to the linear predictor, such as the log of each row's exposure. Not under `multinomial`. */
  offset?: ArrayLike<number>;
  /** How often each row counts: a weight of 2 gives the same result as that row twice. */
  weights?: ArrayLike<number>;
  /** Under `logistic`: `y` is the number of successes out of so many. */
  trials?: ArrayLike<number>;
  /** Under `cox`: 1 for an event at time `y`, and 0 for a time that is censored. */
  status?: ArrayLike<number>;
  /** Under `cox`: a label for each row. Each stratum has its own baseline hazard. */
  strata?: ArrayLike<string | number>;
  /** How `cox` treats events at the same time. Default `"efron"`. */
  ties?: Ties;
  /** A label for each row. The folds keep each cluster whole, but the lasso has no random intercepts. */
  cluster?: ArrayLike<string | number>;
  /** Under `cox`: each row is at risk after this time, up to and at `y`. */
  start?: ArrayLike<number>;
}

/**
 * The penalty of least cross-validated error, or the largest whose error is within one standard error of
 * that.
 */
export type PenaltyRule = "minimum" | "one-standard-error";

/** Gaussian regression on every subset of the columns, under the null-based Zellner-Siow prior. */
export interface ModelAverageOptions extends Control {
  /** One row per observation and one column per predictor. */
  x: MatrixInput;
  y: ArrayLike<number>;
  /** Distinct names for the columns of `x`. Default `x1`, `x2`, … */
  names?: readonly string[];
  /** Columns that are in every model, with flat priors. */
  unpenalized?: readonly ColumnRef[];
  /**
   * Each column is in with probability w ~ Beta(a, b). Default 1 and 1, which makes every size equally
   * likely.
   */
  sizePrior?: SizePrior;
  /** Default `"enumerate"`, which is exact, for up to 16 columns to choose from. It takes at most 25. */
  method?: ModelSearch;
  /** MCMC ends when no inclusion probability has a larger Monte Carlo standard error. Default `0.01`. */
  targetMcse?: number;
  /** The most sweeps of each chain after warm-up. The default falls from 100,000 to 1,000 as `x` grows. */
  maxIterations?: number;
  /** How many of the most probable models to list. Default `10`. */
  bestModels?: number;
  /** After enumeration it affects only the draws saved in `model`. Default `1`. */
  seed?: number;
}

/** Each column is in the model with probability w ~ Beta(a, b). The default makes every size equally likely. */
export interface SizePrior {
  a: number;
  b: number;
}

export type ModelSearch = "enumerate" | "mcmc";

export interface PredictOptions extends Control {
  /** From `fitRegression`, `fitLasso`, `fitModelAverage` or `fitKernel`. */
  model: Model;
  /** One row per prediction. It may be sparse. */
  x: MatrixInput;
  /** The columns of `x`, which may then be in any order and include others. Left out, they are the model's. */
  names?: readonly string[];
  /** The probability of each interval. Default `0.95`. */
  level?: number;
  /** Whether to give the intervals, which take nearly all of the time. Default `true`. */
  intervals?: boolean;
  /** Added to the linear predictor. A model that was fitted with one needs it. Zeros give rates per unit. */
  offset?: ArrayLike<number>;
  /**
   * A label for each row. Rows of a cluster that was not in training, or all if this is left out, belong to
   * a new cluster, and their intervals allow for how clusters differ.
   */
  cluster?: ArrayLike<string | number>;
  /** With `times`, if the model has strata: a label for each row. */
  strata?: ArrayLike<string | number>;
  /** Under `cox`: the times at which to give `survival`. */
  times?: ArrayLike<number>;
  /**
   * The rows' labels in the model's groupings, in order, after any `cluster`. One with no labels, or left
   * out, is taken as new.
   */
  groupings?: readonly ClusterTerm[];
}

/** A model, and the rows that it was fitted to, as they were given to `fitRegression`. */
export interface PredictiveCheckOptions extends Control {
  /** It must have draws, so it cannot be a lasso. */
  model: Model;
  x: MatrixInput;
  y: ArrayLike<number>;
  /** The columns of `x`. Left out, they are the model's. */
  names?: readonly string[];
  offset?: ArrayLike<number>;
  weights?: ArrayLike<number>;
  trials?: ArrayLike<number>;
  status?: ArrayLike<number>;
  strata?: ArrayLike<string | number>;
  ties?: Ties;
  cluster?: ArrayLike<string | number>;
  /** Default `1`. */
  seed?: number;
  start?: ArrayLike<number>;
  groupings?: readonly ClusterTerm[];
}

export interface FillMediansOptions extends Control {
  /** NaN marks a missing value. */
  x: MatrixInput;
  /** For messages. */
  names?: readonly string[];
}

/** The defaults are case 1 of Experiment 2 in Carvalho, Polson and Scott (2009), with independent columns. */
export interface SimulateRegressionOptions extends Control {
  /** Rows. Default `60`. */
  n?: number;
  /** Columns, each standard normal. Default `50`. */
  p?: number;
  /**
   * The first coefficients; the rest are 0. Default `[2, 2, 2, 2, 2, 2, 2, 2, 5, 20]`, cut to `p`, and a
   * twentieth of that for counts and times.
   */
  coefficients?: ArrayLike<number>;
  /** In place of `coefficients`. */
  signals?: RandomSignals;
  /** Default `0`. */
  intercept?: number;
  /** Columns j and k have this correlation to the power |j − k|. Default `0`. */
  correlation?: number;
  /** Makes `correlation` that of every pair within blocks of this many adjacent columns, with none between. */
  blockSize?: number;
  /** Default `"gaussian"`. */
  family?: Family;
  /** The scale of the noise. Default 1; for `gaussian` and `student-t` only. */
  sigma?: number;
  /** For `student-t`. Default 4. */
  noiseDf?: number;
  /** How many further rows to return as `test`. It does not change the first `n`. Default `0`. */
  testRows?: number;
  /** Default `1`. */
  seed?: number;
  /** Added to the linear predictor: one for each row, and then for each test row. */
  offset?: ArrayLike<number>;
  /** Under `logistic`: `y` is the number of successes out of so many, up to 10,000. */
  trials?: number;
  /** Under `negative-binomial`: θ, where the variance is μ + μ² / θ. Default 2. */
  dispersion?: number;
  /**
   * Under `ordinal`, whose cutpoints make them equally common at η = 0, and `multinomial`, where column j
   * acts on class 1 + j mod (K − 1). Default 3.
   */
  classes?: number;
  /**
   * Under `cox`: the mean of the exponential time at which a row is censored. The hazard is exp(η).
   * Default 2.
   */
  followUp?: number;
  /** How many clusters to deal the rows into, each with a normal intercept. */
  clusters?: number;
  /** The sd of those intercepts. Default 1. */
  clusterSd?: number;
}

/** Random coefficients. The defaults are those of Experiment 3 in Carvalho, Polson and Scott (2009). */
export interface RandomSignals {
  /** The chance that each is not 0. Default `0.2`. */
  share?: number;
  /** The scale of the Student's t from which those are drawn. Default `1`. */
  size?: number;
  /** Its degrees of freedom. Default `2`. */
  df?: number;
}

/** The defaults are the design of Experiment 4 in Carvalho, Polson and Scott (2009). */
export interface SimulateSincOptions extends Control {
  /** Default `100`. */
  n?: number;
  /** The number of further points, for judging a fit. Default `100`. */
  nTest?: number;
  /** The standard deviation of the noise. Default `0.15`. */
  sigma?: number;
  /** Default `1`. */
  seed?: number;
}

/** The default sizes are those of the mutual-fund data in Table 3 of Carvalho, Polson and Scott (2009). */
export interface SimulateReturnsOptions extends Control {
  /** Months to estimate from. Default `60`. */
  n?: number;
  /** Further months, for judging an estimate. Default `26`. */
  nTest?: number;
  /** The number of assets. Default `59`. */
  p?: number;
  /** Each asset follows the market and one of this many sectors. Default `6`. */
  sectors?: number;
  /** Default `1`. */
  seed?: number;
}

/** docs/summary-statistics.md states the model. Give `z`, or `effects` with `se` or `p`. */
export interface SummaryOptions extends Control {
  /** Each variant's z or t statistic, from the regression of the outcome on it alone. */
  z?: ArrayLike<number>;
  /** Each variant's effect in that regression, such as a log odds ratio. */
  effects?: ArrayLike<number>;
  /** The standard errors of `effects`. */
  se?: ArrayLike<number>;
  /** Their two-sided p-values. Only the signs of `effects` are then used. */
  p?: ArrayLike<number>;
  /** The same as −log₁₀ p, which holds values that are too small for `p`. */
  minusLog10P?: ArrayLike<number>;
  /** How many people the study had: one number, or one for each variant. */
  n: number | ArrayLike<number>;
  /**
   * One matrix, or one for each block of consecutive variants. Variants of different blocks are taken to be
   * uncorrelated.
   */
  correlations: CorrelationInput;
  /**
   * How many people the correlations come from. Their error grows with the signal, and is allowed for.
   * Genotypes give their own number. A matrix is taken to be of 500, unless it shows itself to be the
   * study's own.
   */
  panelSize?: number;
  /** They serve only to find `incompleteSets`. */
  omitted?: OmittedVariants;
  /** Default `x1`, `x2`, … */
  names?: readonly string[];
  /** Those of the alleles, which give `weights` when there is no `se`. */
  frequencies?: ArrayLike<number>;
  /**
   * A score needs only precise weights, and fine-mapping that every variant converges. Default
   * `"fine-mapping"` for up to 5,000 variants.
   */
  goal?: SummaryGoal;
  /**
   * How far to shrink the correlations toward 0, from 0 to 1. By default it is estimated for each block,
   * along with a taper, and is 0 if they are the study's own.
   */
  shrinkage?: number;
  /** Whether to set aside variants whose z-scores contradict their neighbours'. Default `true`. */
  checkNeighbours?: boolean;
  /**
   * About how many of the variants matter. Default 2 for fine-mapping and 10 for a score, or one in 1,000 if
   * that is more.
   */
  expectedSignals?: number;
  /**
   * How light the prior's tail is, from 0.5 for the horseshoe to 3 for a trait on which most variants act.
   * By default it is learnt for a score, and 0.5 for fine-mapping.
   */
  tail?: number;
  /** The probability of each interval and credible set. Default `0.95`. */
  level?: number;
  /** How many chains to run. Default 2 for a score, and 4 for fine-mapping. */
  chains?: number;
  /** One seed gives one result, on any number of workers. Default `1`. */
  seed?: number;
  /** Fine-mapping goes on until every parameter has this bulk and tail ESS, and an R-hat below 1.01. Default `400`. */
  targetEss?: number;
  /** A score goes on until Monte Carlo error is at most this share of its variance. Default `0.005`. */
  scoreTolerance?: number;
  /** Where each chain stops even so. By default 2,000 for a score, and up to 100,000 for fine-mapping. */
  maxIterations?: number;
}

/**
 * Variants of the study that cannot be fitted, such as those that the panel lacks. Their statistics are
 * given as in `SummaryOptions`.
 */
export interface OmittedVariants {
  z?: ArrayLike<number>;
  effects?: ArrayLike<number>;
  se?: ArrayLike<number>;
  p?: ArrayLike<number>;
  minusLog10P?: ArrayLike<number>;
  /** For each, the nearest variant that is fitted, by index from 0. */
  beside: readonly number[];
}

export type SummaryGoal = "score" | "fine-mapping";

/** Each list has one entry for each variant. Give `n`, or `cases` and `controls`. */
export interface ScreenVariantsOptions extends Control {
  /** How many variants there are. */
  variants: number;
  /** How many people the study had. */
  n?: number | ArrayLike<number>;
  cases?: number | ArrayLike<number>;
  controls?: number | ArrayLike<number>;
  /** Together, these show how many people each variant really had. */
  effects?: ArrayLike<number>;
  /** Together, these show how many people each variant really had. */
  se?: ArrayLike<number>;
  /** Of the effect allele in the study, with NaN where it is not known. */
  frequencies?: ArrayLike<number>;
  /** Whether those may be of either allele, as minor allele frequencies are. Default `false`. */
  ofEitherAllele?: boolean;
  /** Of the effect allele in a panel of `panelSize` people. */
  panelFrequencies?: ArrayLike<number>;
  /** Default `500`. */
  panelSize?: number;
}

export interface ScanPanelOptions extends Control {
  /** Neighbours on one chromosome, in order. */
  genotypes: Genotypes;
  /** How many variants apart a pair may be and still count toward `linkage`. Default `2000`. */
  window?: number;
  /** The first so many variants ended the last piece. They are here only as neighbours of the rest. Default `0`. */
  overlap?: number;
}

/** Some variants of a reference panel, as a PLINK .bed file holds them after its first three bytes. */
export interface Genotypes {
  people: number;
  /**
   * Variant after variant, each in (people + 3) / 4 bytes. The allele that is counted is the first of the
   * .bim file.
   */
  bytes: Uint8Array;
}

export interface FindBlocksOptions extends Control {
  /** From `scanPanel`, for all the variants. */
  linkage: ArrayLike<number>;
  /** How many of them each chromosome has, in order. */
  chromosomes: readonly number[];
  /** The most variants in a block that is found from the panel. Default 6,000. */
  largestBlock?: number;
}

export interface SimulateGwasOptions extends Control {
  /** Default `6000`. */
  variants?: number;
  /** How many of them have an effect. Default `15`. */
  causal?: number;
  /** The share of the outcome's variance that those explain. Default `0.01`. */
  heritability?: number;
  /** How many people the study has. Default `100000`. */
  n?: number;
  /** How many the reference panel has. Default `1000`. */
  people?: number;
  /** Default `1`. */
  seed?: number;
}

export interface ComparePriorsOptions extends Control {
  /** One value per mean, or one row of replicates per mean. */
  y: ArrayLike<number> | MatrixInput;
  /**
   * The standard error of one observation: one number, or one per mean (σ is then their median). Left out,
   * the noise level σ is estimated under Jeffreys' prior.
   */
  se?: number | ArrayLike<number>;
  /** The value to shrink toward, or `"estimate"` for the one of highest marginal likelihood. Default `0`. */
  center?: number | CenterRule;
  /** Default: all twelve. */
  priors?: readonly Prior[];
  /** The scale of τ's half-Cauchy prior. Default `1`. */
  tauScale?: number;
}

export type CenterRule = "estimate";

export interface MeansOptions extends Control {
  /** One value per mean, or one row of replicates per mean. */
  y: ArrayLike<number> | MatrixInput;
  /**
   * The standard error of one observation: one number, or one per mean (σ is then their median). Left out,
   * the noise level σ is estimated under Jeffreys' prior.
   */
  se?: number | ArrayLike<number>;
  /** The value to shrink toward, or `"estimate"` for the one of highest marginal likelihood. Default `0`. */
  center?: number | CenterRule;
  /** The name of the prior on the effects, or an object with its name and parameters. Default `"horseshoe"`. */
  prior?: Prior;
  /** The global scale: a rule, or a fixed value. Default `"bayes"`. */
  tau?: number | TauRule;
  /** The scale of τ's half-Cauchy prior, under `bayes` and `truncated`. Default 1. */
  tauScale?: number;
  /** How many means are not at the centre, for the rules `known` and `known-log`. */
  expectedSignals?: number;
  /** For `threshold`: at least 2. Default 2.1. */
  c1?: number;
  /** For `threshold`: at least 1. Default 1.1. */
  c2?: number;
  /** The probability of each interval. Default `0.95`. */
  level?: number;
  /**
   * Which means count as signals. They are those that a test finds at `falseSignRate`, whatever the prior,
   * or those whose shrinkage is below one half. Default `"false-sign-rate"`.
   */
  signalRule?: SignalRule;
  /** The share of the signals that may be false: truly at the centre, or on its other side. Default `0.05`. */
  falseSignRate?: number;
  /** How many independent draws of all the means to return. Default `0`. */
  draws?: number;
  /** For `draws` alone: nothing else is random. Default `1`. */
  seed?: number;
}

/**
 * How τ is chosen, for n means.
 *
 * - `bayes`: integrated out under a half-Cauchy prior of scale `tauScale`.
 * - `truncated`: the same, with that prior truncated to [1/n, 1].
 * - `mmle`: marginal maximum likelihood, bounded below by 1/n.
 * - `cv`: the τ that best predicts each replicate from the others. Needs replicates.
 * - `threshold`: the share of means beyond √(`c1` log n) standard errors, over `c2`, and at least 1/n.
 *   Needs `se` or replicates.
 * - `known`: pₙ/n, where pₙ is `expectedSignals`.
 * - `known-log`: (pₙ/n) √log(n/pₙ).
 */
export type TauRule = "bayes" | "truncated" | "mmle" | "cv" | "threshold" | "known" | "known-log";

export const tauRules = ["bayes", "truncated", "mmle", "cv", "threshold", "known", "known-log"] as const;

export type SignalRule = "false-sign-rate" | "shrinkage";

export interface ShrinkOptions extends Control {
  y: ArrayLike<number>;
  /** The global scale, in units of σ. */
  tau: number;
  /** Default `"horseshoe"`. Every parameter left out takes its default. */
  prior?: Prior;
  /** The standard deviation of the noise. Default `1`. */
  sigma?: number;
  /** The probability of each interval. Default `0.95`. */
  level?: number;
}

export interface PriorDensityOptions extends Control {
  /** Default `"horseshoe"`. Every parameter left out takes its default. */
  prior?: Prior;
  /** Default `1`. */
  tau?: number;
  /** Where to evaluate the density of θ, in units of σ. */
  theta?: ArrayLike<number>;
  /** Where to evaluate the density of the shrinkage κ = 1 / (1 + τ²u), each between 0 and 1. */
  kappa?: ArrayLike<number>;
}

export interface MeansLikelihoodOptions extends Control {
  /** One value per mean, or one row of replicates per mean. */
  y: ArrayLike<number> | MatrixInput;
  /** Default `"horseshoe"`. Every parameter left out takes its default. */
  prior?: Prior;
  tau: ArrayLike<number>;
  sigma: ArrayLike<number>;
}

/** The defaults are the design of Figure 3 in Carvalho, Polson and Scott (2009). */
export interface SimulateMeansOptions extends Control {
  /** The number of means. Default `1000`. */
  n?: number;
  /** These come first, and the other means are 0. Default: 1% of size 10, and 9% of size 2. */
  signals?: readonly SignalGroup[];
  /** The standard deviation of one observation. Default `1`. */
  sigma?: number;
  /** Default `2`. */
  replicates?: number;
  /** Default `1`. */
  seed?: number;
}

/** Some of the means that are not 0. Give either `count` or `share`. */
export interface SignalGroup {
  count?: number;
  /** Draws w from Beta(a, b), then makes each of the remaining means a signal with probability w. */
  share?: BetaShare;
  /** The value of each, or with `df` the scale of the Student's t from which each is drawn. */
  size: number;
  df?: number;
}

export interface BetaShare {
  a: number;
  b: number;
}

export interface EstimationErrorOptions extends Control {
  estimate: ArrayLike<number>;
  truth: ArrayLike<number>;
}

export interface AssessPosteriorOptions extends Control {
  /** A result of `fitMeans`, or the `coefficients` of `fitRegression`. */
  fit: PosteriorMargins;
  truth: ArrayLike<number>;
  /** Squared distances from the truth, for `massBeyond`. They need `fit.draws`. */
  squaredRadii?: ArrayLike<number>;
}

/** What `assessPosterior` reads of a fit. `draws` has one row per parameter, and one column per draw. */
export interface PosteriorMargins {
  mean: ArrayLike<number>;
  sd: ArrayLike<number>;
  lower: ArrayLike<number>;
  upper: ArrayLike<number>;
  draws?: MatrixInput;
}

export interface SparseRatesOptions extends Control {
  n: number;
  /** How many of the `n` means are not 0. */
  signals: number;
}

export interface ShrinkageThresholdOptions extends Control {
  /** Default `"horseshoe"`. Every parameter left out takes its default. */
  prior?: Prior;
  tau: number;
}

export interface ShrinkagePosteriorOptions extends Control {
  /** Default `"horseshoe"`. Every parameter left out takes its default. */
  prior?: Prior;
  tau: number;
  /** One observation, in standard deviations of the noise. */
  y: number;
  /** Where to evaluate the density, each strictly between 0 and 1. */
  kappa: ArrayLike<number>;
}

export interface LaplaceModeOptions extends Control {
  /** In standard deviations of the noise. */
  y: ArrayLike<number>;
  tau: number;
}

export interface AnalyseRegressionOptions
  extends OutcomeOptions,
    RoleOptions,
    TermOptions,
    Omit<
      RegressionOptions,
      | "x"
      | "y"
      | "names"
      | "family"
      | "unpenalized"
      | "offset"
      | "weights"
      | "trials"
      | "status"
      | "strata"
      | "cluster"
      | "categories"
      | "priorColumns"
      | "imputations"
      | "priorScales"
      | "start"
      | "subject"
      | "competing"
      | "groupings"
      | "sharedScales"
    >,
    ReadingOptions,
    MatrixPredictors {
  table: Table;
  /** The outcome: a measurement, a class, a count, or a time with `status`. */
  y: string;
  /** The column that names the rows. It is kept exactly as typed, and takes no part in the fit. */
  id?: string;
  /**
   * Whether `addAccuracy` or `addShortList` is to follow. Data that they would refuse are then refused
   * before the fit. Default `false`.
   */
  needsFolds?: boolean;
}

export interface OutcomeOptions {
  /**
   * The distribution of the outcome. By default it follows from `status`, `trials`, `exposure` or
   * `levels`, or else from the outcome's name and values.
   */
  family?: Family;
  /**
   * The class whose probability is modelled, or the `status` that is an event. By default it goes by what
   * the labels mean, such as "case" or "died".
   */
  event?: string;
  /**
   * The outcome's classes, the lowest first. Grades in text need it. It makes `"ordinal"` the default
   * family.
   */
  levels?: readonly string[];
  /**
   * Whether a weight is how often its row occurred, or only its relative importance. By default, weights
   * with fractions are sampling weights.
   */
  weightsAre?: WeightKind;
  /**
   * The `status` that means no event, or several. Any other status is a competing event. By default it goes
   * by what the labels mean, such as "censored" or 0.
   */
  censored?: string | readonly string[];
}

export type WeightKind = "counts" | "sampling";

/** Each names a column, which is then not a predictor. A row with no value in it is left out. */
export interface RoleOptions {
  /** Whether each time in `y` ended in the event or was censored. It makes `"cox"` the default family. */
  status?: string;
  /** For a time: each label has its own baseline hazard. */
  strata?: string;
  /** Added to the linear predictor. */
  offset?: string;
  /**
   * The time or size that each count is of: an offset of its log. It makes `"negative-binomial"` the default
   * family.
   */
  exposure?: string;
  /** How much each row counts. See `weightsAre`. */
  weights?: string;
  /** The number of trials, of which `y` counts the successes. It makes `"logistic"` the default family. */
  trials?: string;
  /** Each label gets a random intercept. Several columns may be crossed or nested. */
  cluster?: string | readonly string[];
  /** In cross-validation, the rows of each label are held out together. */
  fold?: string;
  /** For a time: when each row came under observation. It is at risk after that, up to `y`. */
  start?: string;
}

export interface TermOptions {
  /**
   * The columns to predict from, by default all that play no other part. A column of text becomes
   * indicators, named `column=label`.
   */
  predictors?: readonly string[];
  /** Columns to leave out. */
  exclude?: readonly string[];
  /** Predictors, or interactions such as `"a:b"`, not to shrink. */
  unpenalized?: readonly string[];
  /** What to do about missing predictors, by default `"impute"`. A row with no outcome is always left out. */
  missing?: MissingRule;
  /** For a column, the level that its others are compared with. Default: the first in order. */
  reference?: Readonly<Record<string, string>>;
  /** Pairs of predictors whose products to add, such as `"age:sex"`, or `"all"`. */
  interactions?: Interactions;
  /** Predictors that may act along a curve, or `"all"` that have five or more values. */
  smooth?: readonly string[] | "all";
  /** Predictors to take the logarithm of, or that of 1 + x if there are zeros. */
  log?: readonly string[];
  /** Slopes that vary between clusters, such as `"days:subject"`. */
  slopes?: readonly string[];
  /** Predictors whose average effect on the outcome's own scale is wanted, such as a risk difference. */
  effectOf?: string | readonly string[];
}

/**
 * What to do about missing predictors. `"impute"` pools fits to several completed tables. `"median"` fills a
 * number with its column's median, and gives a missing label one of its own.
 */
export type MissingRule = "drop-rows" | "drop-columns" | "median" | "impute";

/** Pairs of predictors, each as `"a:b"` or `["a", "b"]`; or `"all"` pairs, up to 5,000 terms. */
export type Interactions = readonly (string | readonly [string, string])[] | EveryPair;

export type EveryPair = "all";

/** The answers to questions that a table may raise. */
export interface ReadingOptions {
  /** What to put for numbers that are given as limits, such as <0.14 or 4+. */
  bounds?: BoundRule;
  /** The doubts to pass over, by the names that their questions give, such as `"missing-code"`. */
  asIs?: readonly string[];
}

/** Predictors that are too many to be columns of a table, such as counts of words. */
export interface MatrixPredictors {
  /** Further predictors, usually sparse, with a row for each of the table's. */
  matrix?: MatrixInput;
  /** Those of its columns. Default `x1`, `x2`, … */
  matrixNames?: readonly string[];
}

export interface AddAccuracyOptions extends Control {
  analysis: RegressionAnalysis;
  /** How many folds to make, unless the analysis has a `fold`. Default 5. */
  folds?: number;
}

export interface AddShortListOptions extends Control {
  analysis: RegressionAnalysis;
  /** How many folds to make, unless the analysis has a `fold`. Default 5. */
  folds?: number;
  /** The longest short list to try. Default 20, or fewer if there are few columns or rows. */
  maxSize?: number;
}

export interface AnalyseMeansOptions
  extends EstimateOptions,
    Omit<MeansOptions, "y" | "se" | "center">,
    ReadingOptions {
  table: Table;
  /** The column that names the rows. It is kept exactly as typed, and takes no part in the fit. */
  id?: string;
  /**
   * The value to shrink toward, by default 0 or a ratio of 1, or `"estimate"` for the one of highest
   * marginal likelihood.
   */
  center?: number | CenterRule;
  /**
   * The priors to rank by their evidence. Default: the horseshoe, the Laplace and the normal. `[]` ranks
   * none.
   */
  compare?: readonly Prior[];
}

/**
 * The errors come from one of `se`, `lower` with `upper`, `statistic` and `p`. With none, the noise level is
 * estimated.
 */
export interface EstimateOptions {
  /** The estimates. */
  y: string;
  /** The standard errors, or one number for all; for ratios, those of their logs. */
  se?: string | number;
  /** The lower confidence limits. */
  lower?: string;
  /** The upper confidence limits. */
  upper?: string;
  /** The t or z statistics. */
  statistic?: string;
  /** The two-sided p-values. */
  p?: string;
  /** Odds, hazard and other ratios are fitted as their logs. */
  scale?: EstimateScale;
  /** The confidence level of `lower` and `upper`, if it is not 0.95. */
  limitsLevel?: number;
  /**
   * The degrees of freedom behind the errors, or one number for all. By default they come from a column of
   * that name, or from the p-values beside them.
   */
  df?: string | number;
}

export type EstimateScale = "linear" | "ratio";

export interface AnalyseCurveOptions extends Omit<KernelOptions, "x" | "y" | "names">, ReadingOptions {
  table: Table;
  /** The input, or several. Dates are measured in days. */
  x: string | readonly string[];
  /** The outcome. */
  y: string;
  /** The column that names the rows. It is kept exactly as typed, and takes no part in the fit. */
  id?: string;
}

export interface KernelOptions extends Control {
  /** One number per row, or a row of numbers for inputs of more dimensions. */
  x: ArrayLike<number> | MatrixInput;
  y: ArrayLike<number>;
  /** Of the columns of `x`, so that `predict` can match them. */
  names?: readonly string[];
  /** The horseshoe, or Tipping's relevance vector machine. Default `"horseshoe"`. */
  method?: KernelMethod;
  /**
   * The h of the kernel exp(−d²/2h²), in the units of `x`. It is one number, or one per column, or a rule:
   * `"evidence"` goes by marginal likelihood, and may warp uneven inputs; `"median"` gives exp(−d²/median
   * d²), often too wide. Default `"evidence"`.
   */
  bandwidth?: BandwidthRule | number | ArrayLike<number>;
  /** The most kernels. With more distinct inputs than this, an evenly spread subset carries them. Default `200`. */
  maxCenters?: number;
  /** The probability of each interval. Default `0.95`. */
  level?: number;
  /** For the horseshoe. Default 4. */
  chains?: number;
  /** The effective sample size that the horseshoe must reach. Default 400. */
  targetEss?: number;
  /** One seed gives one result, on any number of workers. Default `1`. */
  seed?: number;
  /**
   * For the horseshoe: the scale of τ's half-Cauchy prior, with each kernel standardised. By default it is 1
   * under `"evidence"`, and otherwise is set for about ten kernels that matter.
   */
  tauScale?: number;
}

/** `rvm` is Tipping's relevance vector machine. */
export type KernelMethod = "horseshoe" | "rvm";

export const kernelMethods = ["horseshoe", "rvm"] as const;

/** By marginal likelihood, or so that the kernel is exp(-d^2 / median d^2), which is often too wide. */
export type BandwidthRule = "evidence" | "median";

export interface AnalyseCovarianceOptions
  extends Omit<CovarianceOptions, "x" | "names" | "missing">,
    ReadingOptions {
  table: Table;
  /** The column that names the rows. It is kept exactly as typed, and takes no part in the fit. */
  id?: string;
  /** The columns to relate, by default all but `id`. Columns of text are left out, with a status. */
  columns?: readonly string[];
  /** Columns to leave out. */
  exclude?: readonly string[];
}

/** An option that the method does not use is refused. */
export interface CovarianceOptions extends Control {
  /** A row per observation. NaN marks a gap, which `missing` must allow. */
  x: MatrixInput;
  /** Of the columns. Default x1, x2, … */
  names?: readonly string[];
  /**
   * How the covariance is estimated. `"horseshoe"` and `"lasso-cholesky"` depend on the order of the
   * columns. Default `"horseshoe"`.
   */
  method?: CovarianceMethod;
  /** Of the intervals of filled cells, and of those that decide the horseshoe's edges. Default 0.95. */
  level?: number;
  /**
   * For the horseshoe: the effective sample size that each regression must reach, or with gaps the chains
   * together. Default 400.
   */
  targetEss?: number;
  /** For the lassos: of the cross-validation in each regression. Default 10, or the rows if they are fewer. */
  folds?: number;
  /**
   * For `"model-average"`: the moves in each of its four searches. The default grows with the columns, and
   * is raised if the searches disagree.
   */
  iterations?: number;
  /**
   * For `"lasso-and"`, `"lasso-or"` and `"sample"`: the share of each variance to add to it. By default
   * none, or 0.1 with a warning if there is no estimate without it.
   */
  ridge?: number;
  /** One seed gives one result, on any number of workers. Default `1`. */
  seed?: number;
  /** `"estimate"` fits every observed cell, taking the gaps as missing at random, and fills them in. Default `"refuse"`. */
  missing?: GapRule;
}

/** The five methods of Carvalho, Polson and Scott (2009), and the sample covariance to measure them against. */
export type CovarianceMethod =
  "horseshoe" | "lasso-cholesky" | "lasso-and" | "lasso-or" | "model-average" | "sample";

export const covarianceMethods = [
  "horseshoe",
  "lasso-cholesky",
  "lasso-and",
  "lasso-or",
  "model-average",
  "sample",
] as const;

/** What to do with NaN in `x`: refuse it, or use every observed cell and estimate the others. */
export type GapRule = "refuse" | "estimate";

export interface PredictTableOptions extends ReadingOptions, MatrixPredictors, Control {
  table: Table;
  /** From a regression or a curve, or its JSON text. */
  model: Model | string;
  /** The column that names the rows. It is kept exactly as typed. */
  id?: string;
  /** The probability of each interval. Default `0.95`. */
  level?: number;
  /**
   * For a Cox model: the times by which to give the chance of no event. They make columns such as
   * `survival_365` and, under competing events, `incidence_365`.
   */
  times?: ArrayLike<number>;
}

export interface GuessColumnsOptions extends Control {
  table: Table;
  /** The outcome or the estimates, if they are already chosen. */
  y?: string;
  /** The column that names the rows, if that is known. */
  id?: string;
}

/** At most one of `se`, `lower` with `upper`, `statistic` and `p` gives the errors. */
export interface PrepareEstimatesOptions extends Control {
  y: ArrayLike<number>;
  /** One standard error for all, or one for each. Those of ratios are of their logs. */
  se?: number | ArrayLike<number>;
  /** The lower limit of each estimate's confidence interval. */
  lower?: ArrayLike<number>;
  /** Its upper limit. */
  upper?: ArrayLike<number>;
  /** Each estimate's t or z statistic. */
  statistic?: ArrayLike<number>;
  /** Each estimate's two-sided p-value. */
  p?: ArrayLike<number>;
  /** Odds, hazard and other ratios are fitted as their logs. Default `"linear"`. */
  scale?: EstimateScale;
  /** The confidence level of `lower` and `upper`, if it is not 0.95. */
  limitsLevel?: number;
  /** The value that the fit will shrink toward, on the scale of `y`. Left out, it is 0, or a ratio of 1. */
  center?: number;
  /**
   * The degrees of freedom behind the errors, for all or for each. Every standard error is then widened to
   * make its t the z of the same p-value. A p-value needs none.
   */
  df?: number | ArrayLike<number>;
}

export interface ScreenColumnsOptions extends Control {
  /** Values that are not finite are passed over. */
  x: MatrixInput;
}

export interface ImputeOptions extends Control {
  /** From `fitCovariance`. */
  model: Model;
  /** New rows, with NaN or null where a value is missing. */
  x: MatrixInput | ArrayLike<ArrayLike<number | null>>;
  /** Of the columns of `x`, to match them to the model's. Left out, they are taken in the model's order. */
  names?: readonly string[];
}

export interface ScoreImputationOptions extends Control {
  model: Model;
  /** Rows that the model has not seen, with nothing missing. */
  x: MatrixInput;
  names?: readonly string[];
  /** The share of each row to hide. Default `0.5`. */
  share?: number;
  /** How many times to hide and fill each row. Default `20`. */
  repeats?: number;
  /** One seed hides the same entries from every model. Default `1`. */
  seed?: number;
}

export interface RegressionFit {
  coefficients: Coefficients;
  /** Constant at 0 under `cox` and `ordinal`, which have none, and under `multinomial`: see `intercepts`. */
  intercept: SampledSummary;
  /** The diagnostics are those of log τ. */
  tau: SampledScale;
  /** The scale of the noise. Constant at 1 unless the outcome is a measurement. */
  sigma: SampledSummary;
  /** The prior's `w`, `shape` or `delta`, when it was learnt. */
  sparsity?: SampledSummary;
  /** The effective number of non-zero penalised coefficients: the sum of 1 − κ over them. */
  effectiveNonzero: Summary;
  /** In the order given or, if they were found, with the largest effect first. */
  groups: GroupEffect[];
  /** Whether every parameter reached `targetEss` with an R-hat below 1.01. Read `warnings` too. */
  converged: boolean;
  convergence: Convergence;
  /** Of τ, σ, the two slowest coefficients and the two largest others. */
  traces: Trace[];
  /** For `predict`. */
  model: Model;
  /** With `keepDraws`. */
  draws?: RegressionDraws;
  settings: RegressionSettings;
  warnings: Warning[];
  /** Under `negative-binomial`: θ, where the variance is μ + μ² / θ. */
  dispersion?: SampledSummary;
  /** Under `ordinal`: P(y ≤ k) = logistic(cutpoints[k] − xβ). */
  cutpoints?: SampledSummary[];
  /** Under `multinomial`, one for each class. They sum to 0. */
  intercepts?: SampledSummary[];
  clusters?: ClusterEffects;
  /** One for each distinct signal among the penalised columns, with the likeliest column's first. */
  credibleSets: CredibleSet[];
  /** If it was learnt. */
  slab?: SampledSummary;
  /** With `loo`. */
  loo?: LeaveOneOut;
  /** With `sensitivity`. */
  sensitivity?: PriorSensitivity;
  /** For each label of each of `categories`. */
  levels: LevelEffect[];
  /** The groupings after the first, which is `clusters`. */
  otherClusters: ClusterEffects[];
  /** One for each competing event. */
  competing: CompetingFit[];
}

/**
 * One entry per column of `x`, in the data's own units. Under `multinomial`, all the columns for class 0,
 * then all for class 1, and so on, each against the mean of the classes.
 */
export interface Coefficients {
  name: string[];
  mean: Float64Array;
  sd: Float64Array;
  median: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  mcse: Float64Array;
  rhat: Float64Array;
  essBulk: Float64Array;
  essTail: Float64Array;
  /** The local false sign rate: the chance that the sign is wrong, min(P(β ≤ 0), P(β ≥ 0)). */
  lfsr: Float64Array;
  /** P(β ≠ 0), under `discrete-mixture` only. */
  inclusion?: Float64Array;
  clarity: Clarity[];
  /** For one unit, unless the outcome is a measurement. */
  ratio?: Ratios;
  /** Under `multinomial`, the class of each entry. */
  class?: number[];
  /** The same as `ratio`, for one standard deviation of the column. */
  ratioPerSd?: Ratios;
  /** The standard deviation of the column. */
  columnSd: Float64Array;
}

/**
 * Whether an effect's interval excludes 0. It is borderline if Monte Carlo error leaves that open, so that
 * another seed might say otherwise.
 */
export type Clarity = "unclear" | "borderline" | "clear";

/** Of exp(β × step): an odds, rate or hazard ratio for a step in a column. */
export interface Ratios {
  median: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
}

/**
 * A posterior estimated from draws. A constant has `rhat` 1, `mcse` 0 and as large an ESS as there are
 * draws.
 */
export interface SampledSummary {
  mean: number;
  sd: number;
  median: number;
  lower: number;
  upper: number;
  /** The Monte Carlo standard error of the mean. */
  mcse: number;
  /** Rank-normalised split R-hat: near 1 when the chains agree. */
  rhat: number;
  /** How many independent draws would locate the centre as well. */
  essBulk: number;
  /** The same for the 5% and 95% quantiles. */
  essTail: number;
}

/** For tau, whose mean may be infinite. `mcse` is that of `logMean`. */
export interface SampledScale {
  median: number;
  lower: number;
  upper: number;
  logMean: number;
  logSd: number;
  mcse: number;
  rhat: number;
  essBulk: number;
  essTail: number;
}

/** A posterior distribution, with an equal-tailed interval at the fit's `level`. */
export interface Summary {
  mean: number;
  sd: number;
  median: number;
  lower: number;
  upper: number;
}

/** The effect of moving correlated columns together, which is often clear when no single one's is. */
export interface GroupEffect {
  /** Indices from 0. */
  columns: number[];
  names: string[];
  /** The sign of each column's correlation with the first: 1 or -1. */
  signs: number[];
  /** The change in y when each column moves by one standard deviation, in the direction of its sign. */
  standardized: Summary;
  /** The same, per unit of the first column. */
  effect: Summary;
  /** The chance that its sign is wrong. */
  lfsr: number;
  clarity: Clarity;
}

export interface Convergence {
  /** Whether to trust the fit and, if not, what to do. */
  verdict: string;
  /** The `messageParts` of `verdict`. */
  verdictParts?: MessagePart[];
  /** The parameter with the smallest bulk or tail ESS. */
  slowest: string;
  minEssBulk: number;
  minEssTail: number;
  maxRhat: number;
  /** The iterations of each chain that were discarded. */
  warmup: number;
  /** The iterations of each chain after that. */
  iterations: number;
  /** How many of those were kept, from all chains together. */
  draws: number;
  /** The codes of the fit's warnings that `verdict` repeats. If there are none, it is favourable. */
  doubts: string[];
  /** What `verdict` says besides them, if anything. */
  diagnosis?: string;
  /** The `messageParts` of `diagnosis`. */
  diagnosisParts?: MessagePart[];
}

/** What a trace plot and a rank plot show of one parameter. Each matrix has a column per chain. */
export interface Trace {
  /** `"tau"`, `"sigma"`, `"sparsity"` or a column's name. */
  name: string;
  /** The iteration, after warm-up, of each row of `values`. */
  iterations: Float64Array;
  /** At most 250 evenly spaced draws. */
  values: Matrix;
  /** How many of the chain's draws fall in each twentieth of all the draws. Even, if the chains agree. */
  ranks: Matrix;
}

/** Each array holds one parameter, chain after chain. */
export interface RegressionDraws {
  chains: number;
  coefficients: Float64Array[];
  intercept: Float64Array;
  tau: Float64Array;
  sigma: Float64Array;
  /**
   * Those of the other parameters that the fit has, with their names: "dispersion", "cutpoint[0]",
   * "intercept[0]", "cluster sd" and so on.
   */
  others: Float64Array[];
  otherNames: string[];
}

/** Every option as resolved. One that played no part is absent. */
export interface RegressionSettings {
  family: Family;
  noiseDf?: number;
  prior: PriorWithParameters;
  expectedSignals?: number;
  /** As given, or as it follows from `expectedSignals`. */
  tauScale?: number;
  tau?: number;
  /** Absent too if it was learnt. */
  slab?: number;
  unpenalized: string[];
  unpenalizedScale?: number;
  sigmaPrior?: SigmaPrior;
  standardize: boolean;
  groupCorrelation?: number;
  level: number;
  /** With `imputations`, one for each version of `x`. */
  chains: number;
  seed: number;
  targetEss: number;
  maxIterations: number;
  keepDraws: boolean;
  version: string;
  ties?: Ties;
  settleBorderline: boolean;
  /** If the slab was learnt, the scale of its prior. */
  slabPriorScale?: number;
  /** If there were both shrunk and unpenalised columns. */
  protectUnpenalized?: boolean;
}

/** The random intercepts, one entry per cluster in the order of first appearance. */
export interface ClusterEffects {
  /** Of the intercepts about 0. */
  sd: SampledSummary;
  name: string[];
  mean: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  /** Its name, if it was given one. */
  grouping?: string;
  slopes: RandomSlopes[];
}

/** How far the slope of one column in each cluster lies from its coefficient. */
export interface RandomSlopes {
  column: string;
  sd: SampledSummary;
  /** With the intercepts, and then with each earlier slope. */
  correlations: SampledSummary[];
  mean: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
}

/** The fewest correlated columns that hold one signal, when the data cannot say which of them does. */
export interface CredibleSet {
  /** Indices from 0, with the likeliest first. */
  columns: number[];
  names: string[];
  /** The chance that at least one of them is a signal: at least `level`. */
  coverage: number;
  /** The least correlation, in size, of two of them: at least 0.5. */
  purity: number;
  /**
   * The chance that each is a signal: that its effect exceeds half the standard error that it would have
   * alone.
   */
  probabilities: Float64Array;
}

/**
 * Leave-one-out accuracy, by Pareto-smoothed importance sampling. A row is predicted from the others of its
 * cluster too, so with clusters this is the accuracy on new rows of known clusters.
 */
export interface LeaveOneOut {
  /** The sum of the rows' log predictive densities. Under `cox`, of their parts in the partial likelihood. */
  elpd: Score;
  /** For each row. Above 0.7, its estimate cannot be trusted. */
  paretoK: Float64Array;
  /** If not, use folds. */
  reliable: boolean;
  /** For each row, as `mean` of `predict`. */
  predictions: Float64Array;
  /** Under `ordinal` and `multinomial`: a row per row of `x`, and a column per class. */
  probabilities?: Matrix;
  /** Each row's part in `elpd`, before its weight. */
  pointwise: Float64Array;
  scores: NumericScores | ClassScores;
  curves: AccuracyCurves;
  /** Whether to trust it and, if not, what to do. */
  verdict: string;
  /** The `messageParts` of `verdict`. */
  verdictParts?: MessagePart[];
}

/** A measure of held-out accuracy. `se` is its standard error over rows, with the fitted models held fixed. */
export interface Score {
  estimate: number;
  se: number;
}

/** Of measurements and counts. */
export interface NumericScores {
  rmse: Score;
  /** Below 0 if the predictions do worse than the mean of `y`. */
  r2: Score;
  /** Of counts: the Poisson deviance per row. */
  deviance?: Score;
  /**
   * The slope of the outcome on the predictions, on the scale of the linear predictor: 1 if they are
   * calibrated, and less if they are too extreme. Absent if they hardly vary.
   */
  calibrationSlope?: Score;
}

/** Of classes, and of survival times, where the class is which of the rows at risk has the event. */
export interface ClassScores {
  /** The mean of minus the natural logarithm of the probability given to the observed class. */
  logLoss: Score;
  /**
   * The chance that a row of class 1 is given a higher probability than one of class 0. Under `multinomial`,
   * the mean of that for each class against the rest. Under `ordinal` and `cox`, the concordance.
   */
  auc: Score;
  /**
   * Under `ordinal` and `cox`: the share of the pairs of rows whose order is known that are put in that
   * order.
   */
  concordance?: Score;
  /** Under `cox`: twice `logLoss`, which is minus the log partial likelihood per row. */
  deviance?: Score;
  /** Under `ordinal` and `multinomial`: the share of rows whose class is the most probable one. */
  accuracy?: Score;
  /**
   * Of classes: the mean squared error of the probabilities. That of the event if there are two, and
   * otherwise summed over the classes.
   */
  brier?: Score;
  /**
   * The slope of the outcome on the predicted log odds or hazard: 1 if they are calibrated, and less if they
   * are overconfident. Absent if they hardly vary, or put every row on the right side.
   */
  calibrationSlope?: Score;
}

/** Pictures of held-out predictions. */
export interface AccuracyCurves {
  calibration: CalibrationCurve;
  /** Under `logistic`. */
  roc?: RocCurve;
  /** Under `cox`: the thirds of the rows by predicted hazard, from the lowest. Ties may leave fewer. */
  riskGroups?: SurvivalCurve[];
}

/**
 * Rows in up to ten groups, by their predictions. Among several classes, what is predicted is whether a row
 * is in its most probable class. Under `cox`, it is an event by `time`.
 */
export interface CalibrationCurve {
  /** The mean of each group. */
  predicted: Float64Array;
  /** The mean of each group. */
  observed: Float64Array;
  /** A 95% interval about `observed`. */
  lower: Float64Array;
  /** A 95% interval about `observed`. */
  upper: Float64Array;
  time?: number;
}

/** From (0, 0) to (1, 1), at no more than about 200 points. */
export interface RocCurve {
  falsePositiveRate: Float64Array;
  truePositiveRate: Float64Array;
}

/** The Kaplan–Meier curve of some rows. It steps down to `survival[k]` at `times[k]`, and ends at the last. */
export interface SurvivalCurve {
  rows: number;
  events: number;
  times: Float64Array;
  survival: Float64Array;
}

export interface PriorSensitivity {
  /** A third of and three times the expected signals, or `tauScale`; then half and twice any slab. */
  alternatives: PriorAlternative[];
  /**
   * The columns whose effect turns from clear to unclear or back, or is clear and moves by more than half
   * of its sd.
   */
  dependent: string[];
  verdict: string;
  /** The `messageParts` of `verdict`. */
  verdictParts?: MessagePart[];
}

/** The effects under another prior. The lists follow `coefficients`. */
export interface PriorAlternative {
  /** What was changed: `"expectedSignals"`, `"tauScale"` or `"slab"`. For a learnt slab, its prior's scale. */
  option: "expectedSignals" | "tauScale" | "slab";
  value: number;
  /** It was sampled afresh, because the fit's own draws could not be reweighted to it. */
  refitted: boolean;
  mean: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  lfsr: Float64Array;
  clarity: Clarity[];
  /** The mean. */
  effectiveNonzero: number;
}

/** One label of a category, against the mean of the rows that have its other labels. */
export interface LevelEffect {
  /** A place in `categories`. */
  category: number;
  /** 0 for the reference, and then each of the category's columns in turn. */
  level: number;
  /** Under `multinomial`. */
  class?: number;
  /** Of the rows. */
  share: number;
  effect: Summary;
  lfsr: number;
  clarity: Clarity;
  /** Whether it is clear even once the labels that differ more have been set aside. */
  standsOut: boolean;
}

/** The effects on the hazard of a competing event. */
export interface CompetingFit {
  coefficients: Coefficients;
  convergence: Convergence;
}

export interface CrossValidation {
  /** For each row, the fold that held it out, from 0. */
  fold: Float64Array;
  /** The regression, the lasso and the unpenalised columns, in that order, on the same folds. */
  methods: MethodAccuracy[];
  /** Whether the sampler converged in every fold. There it runs only until its predictions are precise. */
  converged: boolean;
  settings: CrossValidateSettings;
  warnings: Warning[];
  /** Of the regression's predictions. */
  curves: AccuracyCurves;
}

export interface MethodAccuracy {
  /** `"unpenalized"` is the model of those columns alone, or the mean of `y` if there are none. */
  method: "regression" | "lasso" | "unpenalized";
  /** For each row, from the fit that did not see it. As `mean` of `predict`. */
  predictions: Float64Array;
  scores: NumericScores | ClassScores;
  /** A rival's RMSE, deviance or log loss less the regression's, so positive if the regression is better. */
  difference?: Score;
  /** Under `ordinal` and `multinomial`: a row per row of `x`, and a column per class. */
  probabilities?: Matrix;
}

export interface CrossValidateSettings {
  folds: number;
  missing: GapFilling;
  seed: number;
  /** As resolved in the first fold. */
  regression: RegressionSettings;
  version: string;
}

export interface Selection {
  path: SelectionPath;
  /** The shortest list that predicts as well as the full model. It may be 0. */
  size: number;
  /** The first `size` names of the path. Unpenalised columns are in every model, and are not listed. */
  selected: string[];
  /**
   * For `predict`. It has the unpenalised columns and those that the selected ones need, in the order of
   * `x`.
   */
  model: Model;
  /** What the scores are: `"rmse"`, `"deviance"` or `"logLoss"`. */
  criterion: "rmse" | "deviance" | "logLoss";
  /** The scores of the full model, and of the empty list. */
  full: Score;
  /** The scores of the full model, and of the empty list. */
  empty: Score;
  verdict: string;
  /** The `messageParts` of `verdict`. */
  verdictParts?: MessagePart[];
  /** Whether the sampler converged every time. */
  converged: boolean;
  warnings: Warning[];
  /** How many folds the scores come from. */
  folds: number;
}

/** Entry k is for the list of the first k + 1 names. The lower a score, the better. */
export interface SelectionPath {
  /** The penalised columns, in the order in which the search on all the rows adds them. */
  name: string[];
  /** On held-out rows, for the list of that length that each fold found for itself. */
  score: Float64Array;
  /** On held-out rows, for the list of that length that each fold found for itself. */
  se: Float64Array;
  /** `score` less the full model's. */
  difference: Float64Array;
  /** `score` less the full model's. */
  differenceSe: Float64Array;
  /** The share of the folds whose own list, of the chosen size or of this one if it is longer, has this name. */
  agreement: Float64Array;
}

export interface LassoFit {
  /** At `penalty`, in the data's own units. */
  coefficients: LassoCoefficients;
  intercept: number;
  penalty: number;
  path: LassoPath;
  /** Absent if `penalty` was given. */
  validation?: LassoValidation;
  model: Model;
  settings: LassoSettings;
  warnings: Warning[];
  /** As in `fitRegression`, for the families that have them. */
  dispersion?: number;
  cutpoints?: Float64Array;
  intercepts?: Float64Array;
}

export interface LassoCoefficients {
  name: string[];
  estimate: Float64Array;
  /** Under `multinomial`, the class of each entry: all the columns for class 0 come first, and so on. */
  class?: number[];
}

/** One entry per penalty, from the largest down. */
export interface LassoPath {
  penalty: Float64Array;
  intercept: Float64Array;
  /** How many coefficients are not 0. */
  nonzero: Float64Array;
  devianceExplained: Float64Array;
  /** The indices of the coefficients that are anywhere non-zero. */
  columns: number[];
  /** One row per penalty, and one column per entry of `columns`. */
  coefficients: Matrix;
}

/** The held-out mean squared error or log loss at each penalty of the path, and the choice of each rule. */
export interface LassoValidation {
  /** The held-out mean squared error, or else half the deviance per row, at each penalty of the path. */
  error: Float64Array;
  /** Its standard error, from the spread between folds. */
  se: Float64Array;
  /** The penalty that each rule chooses. */
  minimum: number;
  oneStandardError: number;
}

export interface LassoSettings {
  family: Family;
  /** Either this, or `rule` and `folds`. */
  penalty?: number;
  rule?: PenaltyRule;
  folds?: number;
  unpenalized: string[];
  standardize: boolean;
  pathLength: number;
  pathRatio: number;
  tolerance: number;
  seed: number;
  version: string;
  ties?: Ties;
}

export interface ModelAverageFit {
  coefficients: AveragedCoefficients;
  intercept: number;
  /** The square root of the posterior mean of σ². */
  sigma: number;
  /** Entry k is the probability that k columns are chosen, up to the largest k that was met. */
  sizeProbability: Float64Array;
  /** The most probable first. */
  bestModels: RankedModel[];
  /** How many models were enumerated, or how many sweeps of all chains were averaged. */
  visits: number;
  converged: boolean;
  model: Model;
  settings: ModelAverageSettings;
  warnings: Warning[];
}

/** One entry per column of `x`, in the data's own units. A model without the column counts as 0. */
export interface AveragedCoefficients {
  name: string[];
  mean: Float64Array;
  sd: Float64Array;
  /** The posterior probability that the column is in the model. */
  inclusion: Float64Array;
  /** The Monte Carlo standard error of `inclusion`; 0 after enumeration. */
  inclusionMcse: Float64Array;
}

export interface RankedModel {
  /** Indices into the columns of `x`, without the unpenalised ones. */
  columns: number[];
  names: string[];
  probability: number;
  /** Against the model of the intercept and the unpenalised columns. Exact under either method. */
  logBayesFactor: number;
  rSquared: number;
}

export interface ModelAverageSettings {
  unpenalized: string[];
  sizePrior: SizePrior;
  method: ModelSearch;
  /** These two are absent after enumeration. */
  targetMcse?: number;
  maxIterations?: number;
  bestModels: number;
  seed: number;
  version: string;
}

/** Each array has one entry per row of `x`. Intervals are equal-tailed. A lasso has none. */
export interface Prediction {
  /**
   * The expected `y`. Under `logistic`, the probability of a success; under `cox`, the hazard over that at
   * the training means; under `multinomial`, the most probable class.
   */
  mean: Float64Array;
  /** With `upper`, an interval for that mean. */
  lower?: Float64Array;
  upper?: Float64Array;
  /** With `predictiveUpper`, an interval for a new observation. For measurements and counts. */
  predictiveLower?: Float64Array;
  predictiveUpper?: Float64Array;
  family: Family;
  level: number;
  /** For a curve, the rows beyond the training range. Otherwise, those far beyond it. */
  outside: OutsideRange[];
  warnings: Warning[];
  /** Under `ordinal` and `multinomial`: a row per row of `x`, and a column per class. */
  probabilities?: Matrix;
  /** With `times`: the chance of no event by then, with a row per row of `x` and a column per time. */
  survival?: Matrix;
  survivalLower?: Matrix;
  survivalUpper?: Matrix;
  /**
   * Under competing events, the chance that the modelled one has happened by then. `survival` is then the
   * chance that none has.
   */
  incidence?: Matrix;
  /**
   * Under competing events, the chance that the modelled one has happened by then. `survival` is then the
   * chance that none has.
   */
  incidenceLower?: Matrix;
  /**
   * Under competing events, the chance that the modelled one has happened by then. `survival` is then the
   * chance that none has.
   */
  incidenceUpper?: Matrix;
}

/** A row that is predicted from values unlike any in training. */
export interface OutsideRange {
  /** From 0. */
  row: number;
  /** The column that is furthest outside. */
  name: string;
}

export interface PredictiveCheck {
  /** The one that fits worst is first. */
  panels: CheckPanel[];
  /** How many rows were used: all, or an even spread of 2,000. */
  rows: number;
  /** False if some count is further from its simulations than chance explains. */
  fits: boolean;
  /** One sentence. */
  verdict: string;
  /** The `messageParts` of `verdict`. */
  verdictParts?: MessagePart[];
  /** The columns along which the outcome plainly does not follow a straight line, with the worst first. */
  curved: string[];
}

/** Something counted in several bins, in the data and in data simulated from the posterior. */
export interface CheckPanel {
  /** What is counted, such as "Rows" or "Events", and what the bins divide, such as "Predicted risk". */
  counted: string;
  /** What is counted, such as "Rows" or "Events", and what the bins divide, such as "Predicted risk". */
  by: string;
  label: string[];
  /** The data's count: its mean over the draws, if it depends on them. */
  observed: Float64Array;
  /**
   * The mean of the simulated counts, and where 95% of them lie, each taken beside the data's count in its
   * own draw.
   */
  expected: Float64Array;
  /**
   * The mean of the simulated counts, and where 95% of them lie, each taken beside the data's count in its
   * own draw.
   */
  lower: Float64Array;
  /**
   * The mean of the simulated counts, and where 95% of them lie, each taken beside the data's count in its
   * own draw.
   */
  upper: Float64Array;
}

export interface FilledMatrix {
  x: Matrix;
  /** One per column. Set them as a model's `medians`, and `predict` fills new rows in the same way. */
  medians: number[];
}

export interface SimulatedRegression {
  x: Matrix;
  y: Float64Array;
  /** The expected `y` of each row. */
  mean: Float64Array;
  names: string[];
  /** All `p` true coefficients: under `multinomial`, for each class in turn. */
  beta: Float64Array;
  test?: SimulatedRows;
  settings: SimulateRegressionSettings;
  /** Under `cox`. */
  status?: Float64Array;
  /** With `clusters`. */
  cluster?: string[];
}

export interface SimulatedRows {
  x: Matrix;
  y: Float64Array;
  /** The expected `y` of each row. */
  mean: Float64Array;
  /** Under `cox`. */
  status?: Float64Array;
  /** With `clusters`. */
  cluster?: string[];
}

export interface SimulateRegressionSettings {
  n: number;
  p: number;
  coefficients?: Float64Array;
  signals?: RandomSignals;
  intercept: number;
  correlation: number;
  blockSize?: number;
  family: Family;
  sigma?: number;
  noiseDf?: number;
  testRows: number;
  seed: number;
  version: string;
  trials?: number;
  dispersion?: number;
  classes?: number;
  followUp?: number;
  clusters?: number;
  clusterSd?: number;
}

export interface SimulatedSinc {
  train: CurveSample;
  test: CurveSample;
  settings: SimulateSincSettings;
}

/** Points in increasing order of `x`. */
export interface CurveSample {
  x: Float64Array;
  y: Float64Array;
  /** sin(x)/x, without noise. */
  truth: Float64Array;
}

export interface SimulateSincSettings {
  n: number;
  nTest: number;
  sigma: number;
  seed: number;
  version: string;
}

export interface SimulatedReturns {
  /** A row per month and a column per asset, in percent. */
  train: Matrix;
  test: Matrix;
  /** A sector's letter and a number, such as "B3". The assets of a sector are adjacent. */
  names: string[];
  /** The true covariance. */
  covariance: Matrix;
  settings: SimulateReturnsSettings;
}

export interface SimulateReturnsSettings {
  n: number;
  nTest: number;
  p: number;
  sectors: number;
  seed: number;
  version: string;
}

export interface SummaryFit {
  /** Plain sentences: of the heritability, the credible sets and the correlations. */
  summary: Answer[];
  coefficients: SummaryCoefficients;
  /** With `se` or `frequencies`. */
  weights?: AlleleWeights;
  /** The diagnostics are those of log τ. */
  tau: SampledScale;
  /** That of the prior that was used. It is 0.5 for the horseshoe. */
  tail: number;
  /** The share of the outcome's variance that the variants explain, on the scale that was observed. */
  heritability: SampledSummary;
  /** In the order of the blocks. */
  credibleSets: CredibleSet[];
  /** The sets, by index from 0, beside which a variant that was set aside is about as strong as any member. */
  incompleteSets: number[];
  correlations: CorrelationFit;
  /** For a score, the share of its variance that is Monte Carlo error. */
  scoreError?: number;
  /** Whether the goal was reached. The verdict of `convergence` says what was diagnosed. */
  converged: boolean;
  convergence: Convergence;
  settings: SummarySettings;
  warnings: Warning[];
}

/** A sentence of a summary, for `renderMessage`. */
export interface Answer {
  message: string;
  /** The `messageParts` of `message`. */
  messageParts?: MessagePart[];
  /** Only in a verdict: whether it is favourable. */
  trusted?: boolean;
  /** The codes of the warnings that it repeats. */
  doubts?: string[];
  /** With `doubts`: what it says besides them, if anything. */
  diagnosis?: string;
  /** The `messageParts` of `diagnosis`. */
  diagnosisParts?: MessagePart[];
}

/**
 * One entry per variant, per standard deviation of the variant and of the outcome. One that was set aside
 * has a mean of 0, and NaN for the rest.
 */
export interface SummaryCoefficients {
  name: string[];
  /** As it was given, or as it follows from `effects`. */
  z: Float64Array;
  mean: Float64Array;
  sd: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  /** The chance that the sign is wrong. */
  lfsr: Float64Array;
  /**
   * The chance that it is a signal: that its effect exceeds half the standard error that it would have
   * alone.
   */
  probability: Float64Array;
  /** Under `"fine-mapping"`. */
  median?: Float64Array;
  /** Under `"fine-mapping"`. */
  mcse?: Float64Array;
  /** Under `"fine-mapping"`. */
  rhat?: Float64Array;
  /** Under `"fine-mapping"`. */
  essBulk?: Float64Array;
  /** Under `"fine-mapping"`. */
  essTail?: Float64Array;
}

/**
 * The effects of one copy of each allele: in the units of `effects` if they have `se`, and otherwise in
 * standard deviations of the outcome.
 */
export interface AlleleWeights {
  mean: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
}

/** How well the correlations fit the z-scores. */
export interface CorrelationFit {
  /**
   * From 0 to 1: how far they would all have to be shrunk to fit. Like `shrinkage`, an average over the
   * variants.
   */
  mismatch: number;
  /** How far they were all shrunk, besides the taper. */
  shrinkage: number;
  /** The same for each block. */
  blockShrinkage: Float64Array;
  /**
   * For each block: the correlation of variants d apart was also multiplied by exp(−(d / taper)²). Infinite
   * for none.
   */
  blockTaper: Float64Array;
  /** For each block, the sd of a z-score once the panel's error is allowed for. */
  blockNoise: Float64Array;
  /** They are the study's own, so the likelihood was the exact one, with the noise estimated. */
  exact: boolean;
  /** Otherwise, how many people they were taken to come from. */
  panelSize?: number;
  panelSizeIsAssumed: boolean;
  /** The variants that were set aside for contradicting their neighbours, by index from 0. */
  contradicted: number[];
  /** For each of those, the z-score that its neighbours imply. */
  expectedZ: Float64Array;
}

/** Every option as resolved. */
export interface SummarySettings {
  goal: SummaryGoal;
  /** Absent if it was estimated. */
  shrinkage?: number;
  /** Absent unless it was given. */
  panelSize?: number;
  /** Absent if it was learnt. */
  tail?: number;
  checkNeighbours: boolean;
  expectedSignals: number;
  level: number;
  chains: number;
  seed: number;
  targetEss: number;
  scoreTolerance: number;
  maxIterations: number;
  version: string;
}

export interface ScreenedVariants {
  /** The sample size to fit each variant with. */
  n: Float64Array;
  /** The variants to set aside. */
  faults: VariantFault[];
  /** What was done, in sentences. */
  notes: string[];
}

export interface VariantFault {
  reason: string;
  /** By index from 0. */
  variants: number[];
}

/** One entry for each variant. */
export interface PanelScan {
  /** Of the counted allele. NaN if everyone has the same genotype, so that it has no correlations. */
  frequencies: Float64Array;
  /**
   * The sum of the squared correlations that a cut before it would lose. Add up those of pieces that
   * overlap.
   */
  linkage: Float64Array;
}

export interface FoundBlocks {
  sizes: number[];
}

/** Effects are those of one copy of the allele that the panel counts, on an outcome with an sd of 1. */
export interface SimulatedGwas {
  /** What the study found, one variant at a time. */
  effects: Float64Array;
  /** What the study found, one variant at a time. */
  se: Float64Array;
  frequencies: Float64Array;
  truth: Float64Array;
  panel: Genotypes;
  /** As it was given. */
  n: number;
}

export interface PriorComparison {
  /** The best first. A prior whose posterior is improper on these data is left out, with a warning. */
  ranking: PriorEvidence[];
  /**
   * `"sparse"` if the horseshoe beats both the normal prior and no effects by a factor of 10, and no prior
   * without a spike at 0 does better. `"dense"` if the normal prior beats the other two by as much. Absent
   * unless both priors are ranked.
   */
  verdict?: SparsityVerdict;
  /** The result in plain words. */
  summary: string;
  /** The value shrunk toward, which all priors share. */
  center: number;
  settings: ComparisonSettings;
  warnings: Warning[];
  /**
   * Whether any prior, or a single effect, beats no effects at all by a factor of 10. If not, the verdict is
   * `"unclear"`.
   */
  anyEffects: boolean;
  /** For one effect, in any row and typically of four standard errors, against none. */
  logBayesFactorOfOneEffect: number;
}

export interface PriorEvidence {
  prior: PriorWithParameters;
  logEvidence: number;
  /** `logEvidence` less that of the best prior. */
  logBayesFactor: number;
  /** The posterior probability of this prior, if those ranked were equally likely beforehand. */
  probability: number;
  tau: ScaleSummary;
  sigma: Summary;
  sparsity?: SparsitySummary;
  /** `logEvidence` less that of no effects at all, with every mean at the centre. */
  logBayesFactorOverNone: number;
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

/** The posterior of a prior's learnt parameter. */
export interface SparsitySummary {
  name: string;
  mean: number;
  sd: number;
  median: number;
  lower: number;
  upper: number;
}

/** docs/means.md gives the rule. */
export type SparsityVerdict = "sparse" | "dense" | "unclear";

export interface ComparisonSettings {
  priors: PriorWithParameters[];
  tauScale: number;
  se: number | NoiseSource;
  center: number | CenterRule;
  version: string;
}

export type NoiseSource = "per-row" | "estimated";

/** Each array has one entry per mean, in the order of `y`. */
export interface MeansFit {
  mean: Float64Array;
  sd: Float64Array;
  median: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  /** E[κ | y]: 0 leaves the observation as it is, and 1 shrinks it to the centre. */
  shrinkage: Float64Array;
  /** The local false sign rate: the chance that θ is not on the side of the centre that the fit puts it. */
  lfsr: Float64Array;
  /** P(θ ≠ centre | y), under `discrete-mixture` only. */
  inclusion?: Float64Array;
  /** Indices of the means that `signalRule` selects, the surest first. */
  signals: number[];
  /** A τ that is fixed or plugged in has `logSd` 0 and an interval of no width; so has a known σ. */
  tau: ScaleSummary;
  /** The posterior density of log τ (natural), at increasing values of τ. Absent unless τ is integrated out. */
  tauDensity?: TauDensity;
  /** The range that `mmle`, `cv` or `threshold` was held to, and whether τ sits on an end of it. */
  tauBounds?: TauBounds;
  sigma: Summary;
  /** The prior's `w`, `shape` or `delta`, when it was learnt. */
  sparsity?: SparsitySummary;
  /** The value shrunk toward. */
  center: number;
  /** The log marginal likelihood of `y`. An estimated σ enters with p(σ) = 1/σ exactly. */
  logEvidence: number;
  /** False when τ or the centre was estimated and plugged in, which flatters `logEvidence`. */
  evidenceComparable: boolean;
  /** One row per mean, and one column per draw. */
  draws?: Matrix;
  settings: MeansSettings;
  warnings: Warning[];
}

/** The posterior density of log tau, at increasing values of tau. */
export interface TauDensity {
  tau: Float64Array;
  density: Float64Array;
}

/** The range that an estimate of tau was held to. */
export interface TauBounds {
  lower: number;
  upper: number;
  reached: boolean;
}

export interface MeansSettings {
  prior: PriorWithParameters;
  tau: number | TauRule;
  tauScale?: number;
  expectedSignals?: number;
  c1?: number;
  c2?: number;
  /** The common standard error, or how else the noise level was set. */
  se: number | NoiseSource;
  center: number | CenterRule;
  replicates: number;
  level: number;
  signalRule: SignalRule;
  falseSignRate: number;
  draws: number;
  seed: number;
  version: string;
}

/** One entry per value of `y`. */
export interface ShrinkResult {
  mean: Float64Array;
  variance: Float64Array;
  median: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  /** log m(y), where m is the density of y with θ integrated out. */
  logMarginal: Float64Array;
  /** d log m(y) / dy. By Tweedie's formula the mean is y + σ² × score. */
  score: Float64Array;
  /** E[κ | y]: 0 leaves y as it is, and 1 shrinks it to 0. */
  shrinkage: Float64Array;
  /** The local false sign rate, min(P(θ ≤ 0), P(θ ≥ 0)). */
  lfsr: Float64Array;
  /** P(θ ≠ 0 | y), under `discrete-mixture` only. */
  inclusion?: Float64Array;
  settings: ShrinkSettings;
  warnings: Warning[];
}

export interface ShrinkSettings {
  prior: PriorWithParameters;
  tau: number;
  sigma: number;
  level: number;
  version: string;
}

export interface PriorDensity {
  /** The density at each `theta`. It is `Infinity` at 0 for a prior with a pole there. */
  theta: Float64Array;
  /** The density at each `kappa`. */
  kappa: Float64Array;
  /** A point mass that the densities leave out: at κ = 1 and θ = 0 for `discrete-mixture`, in κ for `normal`. */
  atom?: KappaAtom;
}

export interface KappaAtom {
  kappa: number;
  mass: number;
}

/** Each matrix has one row per `tau` and one column per `sigma`. */
export interface MeansLikelihood {
  /** log p(y | τ, σ), with the means integrated out. */
  logLikelihood: Matrix;
  /**
   * The log joint density of y, log τ and log σ under the default priors. Subtracting the `logEvidence` of
   * `fitMeans` with σ estimated gives the log posterior density.
   */
  logJoint: Matrix;
}

export interface SimulatedMeans {
  /** One row of replicates per mean, as `fitMeans` takes it. */
  y: Matrix;
  /** The average of each row. */
  observed: Float64Array;
  /** The true means. */
  theta: Float64Array;
  settings: SimulatedMeansSettings;
}

export interface SimulatedMeansSettings {
  n: number;
  signals: SignalGroup[];
  sigma: number;
  replicates: number;
  seed: number;
  version: string;
}

/** Both are sums over the entries, as in the paper's tables. */
export interface EstimationError {
  squared: number;
  absolute: number;
}

export interface PosteriorAssessment {
  /** Of the posterior mean, summed over the parameters. */
  squaredError: number;
  /** The sum of the posterior variances: the squared error that the posterior expects of its mean. */
  totalVariance: number;
  /** The posterior mean of the squared distance from the truth, which is the sum of those two. */
  squaredDistance: number;
  /** Whether each interval holds its true value, as 1 or 0. */
  covered: Float64Array;
  /** The distinct true values, in increasing order. */
  trueValues: Float64Array;
  /** The share of intervals that hold the truth, at each of `trueValues`. */
  coverage: Float64Array;
  /** The share of draws farther from the truth than each of `squaredRadii`. */
  massBeyond: Float64Array;
}

export interface SparseRates {
  /** 2p log(n/p): the least worst-case summed squared error, as n and p grow with p/n falling to 0. */
  minimax: number;
  /** √(2 log n), which the largest of n values of pure noise approaches. */
  universalThreshold: number;
}

/** In standard deviations of the noise. */
export interface ShrinkageThreshold {
  /** √(2 log(1/τ)), the horseshoe's threshold as τ falls to 0. Absent for τ above 1. */
  asymptotic?: number;
  /** The y whose posterior mean is y/2. Absent if every y is shrunk less than that, or every y more. */
  half?: number;
}

export interface ShrinkagePosterior {
  /** At each `kappa`. It leaves out the point mass of `discrete-mixture` and of `normal`. */
  density: Float64Array;
  /** E[κ | y], with any point mass included. */
  mean: number;
}

export interface RegressionAnalysis {
  /** The answer in plain words, the main finding first. */
  summary: string[];
  /** The sentences of `summary`, by the question that each answers. */
  answers: Answers;
  /** Results by name, each ready for `writeCsv`. The first is the main one. */
  tables: RegressionTables;
  /** The fit's own, and those about rows and columns that were left out. */
  warnings: Warning[];
  methods: Methods;
  fit: RegressionFit;
  check: PredictiveCheck;
  /**
   * For `predictTable`. It holds the labels of the categories and how to fill gaps, and survives
   * `JSON.stringify`.
   */
  model: Model;
  /** The options that `fitRegression` was given. */
  request: RegressionOptions;
  design: RegressionDesign;
  /** One per row of the design, as `mean` of `predict`. Under `"logistic"`, the probability of the event. */
  fitted: Float64Array;
  /** Under `"ordinal"` and `"multinomial"`: a row per row of the design, and a column per class. */
  probabilities?: Matrix;
  /** The columns that played other parts, as the table spells them. */
  roles: RoleOptions;
  /** For two classes or a status: what counted as the event. */
  coding?: EventCoding;
  /** From `addAccuracy`. */
  accuracy?: CrossValidation;
  /** From `addShortList`. */
  selection?: Selection;
  /** The predictors that have a clear association with the outcome, with the surest first. */
  clear: string[];
  /** Those whose interval ends too near to no effect to tell. */
  borderline: string[];
}

/** In the order in which a reader asks. */
export interface Answers {
  /** The finding: a headline, and then a sentence for each clear effect and for any short list. */
  effects: Answer[];
  /** One line on whether to trust it, and then whatever is wrong. */
  trust: Answer[];
  /** One line on how well it predicts, and then any comparison with other methods. */
  accuracy: Answer[];
  /** For a statistician: diagnostics, credible sets and the other parameters. */
  details: Answer[];
  /** What was taken for granted about the table. */
  reading: Answer[];
}

export interface RegressionTables {
  /**
   * Any intercept or cutpoints; every predictor in the table's order, with a status; the interactions; and
   * any dispersion, sd of the clusters or learnt slab. Under `"multinomial"`, all that for each class in
   * turn.
   */
  coefficients: OutputColumn[];
  /** The joint effect of each group of correlated predictors. */
  groups: OutputColumn[];
  /**
   * Each row's outcome, what was fitted to it, and its status. `loo` and `addAccuracy` add held-out
   * predictions.
   */
  rows: OutputColumn[];
  /** A row for each member of each credible set. */
  credibleSets: OutputColumn[];
  /** The predictive check's counts, in the data and in data simulated from the fit. */
  check: OutputColumn[];
  /** Odds, rate or hazard ratios, per unit and per standard deviation, if the family has them. */
  ratios?: OutputColumn[];
  /** With `cluster`: the intercept of each, about 0. */
  clusters?: OutputColumn[];
  /** With `keepDraws`, in the form that R's posterior package reads. */
  draws?: OutputColumn[];
  /** With `sensitivity`. */
  sensitivity?: OutputColumn[];
  /** With `loo`: one row of scores. */
  loo?: OutputColumn[];
  /** From `addAccuracy`. */
  accuracy?: OutputColumn[];
  /**
   * From `addShortList`: the held-out score of each length of list, between those of no predictor and of
   * all.
   */
  shortList?: OutputColumn[];
  /** Each label of each category, against the rows that have its other labels. */
  levels?: OutputColumn[];
  /** With `smooth`: whether each predictor matters, and whether its effect bends. */
  curves?: OutputColumn[];
  /** With `smooth`: each curve on a grid, about its mean, with its band. */
  smooths?: OutputColumn[];
  /** With `effectOf`: the average difference and ratio. */
  effects?: OutputColumn[];
  /** The coefficients of each competing event. */
  causes?: OutputColumn[];
  /** From `addShortList`: the coefficients of the short list's own model. */
  shortCoefficients?: OutputColumn[];
}

/** For the methods section of a paper. */
export interface Methods {
  paragraph: string;
  /** The works that it cites, in order. */
  references: string[];
}

/** The rows that were fitted. */
export interface RegressionDesign {
  /** The numbers before any gap was filled. In C++, absent if they are `request.x`. */
  x: Matrix;
  /** The table's row for each row of `x`. */
  rows: number[];
  /** With `fold`, each row's fold from 0. */
  fold?: Float64Array;
  /**
   * A column for each predictor, from which folds make their terms: its numbers, or each row's place among
   * its levels. Absent if that is `x`.
   */
  inputs?: Matrix;
  tableRows: number;
  leftOut: LeftOut;
  weightsAre?: WeightKind;
  filter: RowCondition[];
}

/** How many rows or columns were left out, by cause. */
export interface LeftOut {
  rowsWithoutOutcome: number;
  /** The rows that lack a status, a weight or the like, and the columns in which they do. */
  rowsWithoutRole: number;
  rolesWithGaps: string[];
  rowsWithoutPredictor: number;
  otherRows: number;
  columnsWithGaps: number;
}

/** A row met it if its cell in `column` was one of `values`. */
export interface RowCondition {
  column: string;
  values: string[];
}

/** Which value of a column counts as the event, and which do not. */
export interface EventCoding {
  column: string;
  event: string;
  others: string[];
  /** Of a status: those that are competing events, and so are not among `others`. */
  competing: string[];
}

export interface MeansAnalysis {
  /** The answer in plain words, the main finding first. */
  summary: string[];
  /** Results by name, each ready for `writeCsv`. The first is the main one. */
  tables: MeansTables;
  /** The fit's own, and those about rows that were left out. */
  warnings: Warning[];
  methods: Methods;
  /** Of the logs, if the estimates are ratios. */
  fit: MeansFit;
  comparison?: PriorComparison;
  /** The table's row for each entry of `fit`. */
  rows: number[];
}

export interface MeansTables {
  /** The table's own columns, then the results and a status for every row. */
  estimates: OutputColumn[];
  priors?: OutputColumn[];
  /** If `draws` was given, in the form that R's posterior package reads. */
  draws?: OutputColumn[];
}

export interface CurveAnalysis {
  /** The answer in plain words, the main finding first. */
  summary: string[];
  /** Results by name, each ready for `writeCsv`. The first is the main one. */
  tables: CurveTables;
  /** The fit's own, and those about rows that were left out. */
  warnings: Warning[];
  methods: Methods;
  fit: KernelFit;
  /** For `predictTable`. */
  model: Model;
  /** The table's row for each entry of `fit.fitted`. */
  rows: number[];
}

export interface CurveTables {
  /** The table's own columns, then the curve at each row, its band and a status. */
  rows: OutputColumn[];
  /** With one input: the curve at evenly spaced values of it, after any warp. */
  curve?: OutputColumn[];
}

export interface KernelFit {
  /** The curve at each row of `x`, with pointwise bands. `predict` gives it elsewhere. */
  fitted: Prediction & Required<Pick<Prediction, "lower" | "upper" | "predictiveLower" | "predictiveUpper">>;
  /** One per column of `x`, in its units or, if it has a `warp`, in those of the warped column. */
  bandwidth: Float64Array;
  /** One row per kernel. For `"rvm"`, only the relevance vectors. */
  centers: Matrix;
  /** The posterior mean weight of each kernel. */
  weights: Float64Array;
  intercept: number;
  /** The standard deviation of the noise: its posterior median, or for `"rvm"` its most likely value. */
  sigma: number;
  converged: boolean;
  /** For `predict`. It survives `JSON.stringify`. */
  model: Model;
  settings: KernelSettings;
  warnings: Warning[];
  /** If uneven inputs were evened out. */
  warp?: Warp;
}

export interface KernelSettings {
  method: KernelMethod;
  bandwidth: BandwidthRule | number | Float64Array;
  maxCenters: number;
  level: number;
  chains?: number;
  targetEss?: number;
  seed: number;
  version: string;
  /** Unless it follows from the number of kernels. */
  tauScale?: number;
}

export interface CovarianceAnalysis {
  /** The answer in plain words, the main finding first. */
  summary: string[];
  /** Results by name, each ready for `writeCsv`. The first is the main one. */
  tables: CovarianceTables;
  /** The fit's own, and those about rows and columns that were left out. */
  warnings: Warning[];
  methods: Methods;
  fit: CovarianceFit;
  /** The rows from which the covariance was estimated: all that were not set aside. */
  rows: number[];
}

export interface CovarianceTables {
  /** The pairs that are related when all other columns are held fixed, the strongest first. */
  edges: OutputColumn[];
  partialCorrelation: OutputColumn[];
  covariance: OutputColumn[];
  /** Each column's mean and status. */
  columns: OutputColumn[];
  /** The table with its gaps filled, and a status for every row. */
  filled: OutputColumn[];
  /** Each value that was filled in, with its standard error and interval. */
  filledCells: OutputColumn[];
}

export interface CovarianceFit {
  names: string[];
  mean: Float64Array;
  /** Positive definite. */
  covariance: Matrix;
  /** The inverse of `covariance`. */
  precision: Matrix;
  correlation: Matrix;
  /** With 1 on the diagonal. */
  partialCorrelation: Matrix;
  /** The strongest first. */
  edges: Edge[];
  /** For `"model-average"`: the posterior probability of every edge. */
  inclusion?: Matrix;
  /** For `impute`. It survives `JSON.stringify`. */
  model: Model;
  /** Only the options that the method uses are present. */
  settings: CovarianceSettings;
  warnings: Warning[];
  /** If `x` has gaps. */
  filled?: FilledCells;
}

/** Two columns that are related when all the others are held fixed. */
export interface Edge {
  /** Column numbers, from 0, with `from < to`. */
  from: number;
  to: number;
  partialCorrelation: number;
  /** For the horseshoe: the interval of the partial correlation, which excludes 0. */
  lower?: number;
  upper?: number;
  /** For `"model-average"`: the posterior probability of the edge, which is over one half. */
  probability?: number;
}

/** Only the options that the method uses are present. */
export interface CovarianceSettings {
  method: CovarianceMethod;
  level?: number;
  targetEss?: number;
  folds?: number;
  iterations?: number;
  ridge?: number;
  seed: number;
  version: string;
  missing: GapRule;
}

/** One entry per gap, row after row. */
export interface FilledCells {
  /** From 0. */
  row: number[];
  column: number[];
  /** The expected value, given all that is observed. */
  mean: Float64Array;
  /** It allows for the uncertainty of the covariance. */
  se: Float64Array;
  /** With `upper`, an interval at `level`. */
  lower: Float64Array;
  upper: Float64Array;
}

export interface PredictionAnalysis {
  /** What was predicted, in plain words. */
  summary: string[];
  /** Results by name, each ready for `writeCsv`. */
  tables: PredictionTables;
  /** About rows that were left out or filled, and columns that were absent. */
  warnings: Warning[];
  methods: Methods;
  settings: PredictionSettings;
}

export interface PredictionTables {
  /** The table's own columns, then the predictions and a status for every row. */
  predictions: OutputColumn[];
}

export interface PredictionSettings {
  level: number;
  times?: number[];
}

export interface ColumnGuesses {
  /** The column that names the rows. */
  id?: string;
  /** The columns of numbers that label or count the rows, and so measure nothing. */
  numericIds: string[];
  regression: RegressionGuess;
  means: MeansGuess;
  curve: CurveGuess;
}

export interface RegressionGuess {
  y?: string;
  status?: string;
  outcome?: OutcomeProposal;
  /** For a count: a column that is named like the time or the population that it arose from. */
  exposure?: string;
  /** A column that is named like a grouping, such as a school or a site, and whose labels repeat. */
  cluster?: string;
  /** For a time that is named as the end of a spell: its start. */
  start?: string;
}

/** The kind of outcome that a column seems to be. */
export interface OutcomeProposal {
  family: Family;
  /** Completes the sentence "This column…". */
  reason: string;
  /** The labels from the lowest, if they are the steps of a well-known scale. */
  levels?: string[];
  /** Values that seem to stand for a missing one, and were passed over. */
  codes: Float64Array;
}

export interface MeansGuess {
  y?: string;
  scale?: EstimateScale;
  /** Every column that could give the errors. */
  se?: string;
  /** Every column that could give the errors. */
  lower?: string;
  /** Every column that could give the errors. */
  upper?: string;
  /** Every column that could give the errors. */
  statistic?: string;
  /** Every column that could give the errors. */
  p?: string;
  /** The most exact way that those offer. */
  errorsFrom: ErrorSource;
  /** 1, if `y` is named as a test statistic. */
  commonSe?: number;
}

export type ErrorSource = "se" | "limits" | "statistic" | "p";

export interface CurveGuess {
  id?: string;
  x?: string;
  y?: string;
}

/** The lists have an entry for every row, which means nothing in an unusable one. */
export interface PreparedEstimates {
  /** The logs of ratios. Absent on the linear scale. */
  y?: Float64Array;
  /** Absent unless they were worked out from limits, statistics or p-values, or widened for `df`. */
  se?: Float64Array;
  /** On the scale of the fit. */
  center: number;
  /** The rows to leave out, in order, so that `fitMeans` takes the rest. */
  unusable: UnusableEstimate[];
  ratios: RatioEvidence;
  codes: SuspectedCode[];
  warnings: Warning[];
}

export interface UnusableEstimate {
  row: number;
  fault: EstimateFault;
}

export type EstimateFault =
  | "ratio-not-positive"
  | "limit-not-positive"
  | "limits-out-of-order"
  | "outside-limits"
  | "p-out-of-range"
  | "no-error"
  | "error-too-small"
  | "error-too-large"
  | "too-far";

/** Ratios are possible if the estimates are not negative, and likely if they also gather about 1. */
export type RatioEvidence = "none" | "possible" | "likely";

/** A value that seems to stand for "missing", as -9 or 999 often does. */
export interface SuspectedCode {
  column: number;
  value: number;
  /** How many rows have it. */
  count: number;
  /** The least of the column's other values. */
  restLowest: number;
  /** The greatest of them. */
  restHighest: number;
}

export interface ColumnScreening {
  codes: SuspectedCode[];
  /** The columns that count the rows: whole numbers with no repeat and few gaps, in any order. */
  serial: number[];
  /** The columns that could be IDs: whole numbers, of which at least ten differ. */
  wholeNumbers: number[];
}

/** Both matrices have the model's columns, in the model's order. */
export interface Imputation {
  names: string[];
  /** The rows, with each gap filled by its mean given the rest of its row. */
  values: Matrix;
  /** The standard error of each filled value, and 0 where the value was given. */
  se: Matrix;
  warnings: Warning[];
}

export interface ImputationScore {
  /** Summed over the hidden entries and averaged over the repeats, as in the paper's Table 3. */
  squaredError: number;
  /** Per hidden entry. */
  rmse: number;
  /** The share of hidden values within 1.96 standard errors of the filled value. */
  coverage: number;
  settings: ScoreImputationSettings;
}

export interface ScoreImputationSettings {
  share: number;
  repeats: number;
  seed: number;
  version: string;
}

export interface FamilyFacts {
  /** What the outcome's column holds. */
  outcome: OutcomeForm;
  takes: FamilyOption[];
  /** What exp(β) is a ratio of. Under `multinomial` only differences between classes give ratios. */
  ratio?: RatioKind;
  /** The classes have an order. */
  isOrdered: boolean;
  /** Each class has its own coefficients. */
  isPerClass: boolean;
}

export type OutcomeForm = "measurement" | "event" | "count" | "time" | "class";

/** An option of `analyseRegression` that only some families take. */
export type FamilyOption =
  | "event"
  | "levels"
  | "status"
  | "strata"
  | "ties"
  | "offset"
  | "exposure"
  | "trials"
  | "cluster"
  | "noiseDf"
  | "start"
  | "censored";

export type RatioKind = "odds" | "rate" | "hazard";
