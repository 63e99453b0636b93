#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "farrier/family.hpp"
#include "farrier/model.hpp"
#include "farrier/prior.hpp"
#include "farrier/sampled.hpp"
#include "farrier/scores.hpp"
#include "farrier/types.hpp"

namespace farrier {

/// An inverse gamma prior on σ². Its scale is in the units of y², and its mode is scale / (shape + 1).
struct SigmaPrior {
  /// @required
  double shape = 0;
  /// @required
  double scale = 0;
};

enum class SlabRule : std::uint8_t { learn };
constexpr auto namesOf(SlabRule) { return std::array{"learn"}; }

/// A weighted sum of columns of `x`, whose coefficient gets the prior. Results are still those of `x`.
struct PriorColumn {
  /// It is shrunk if the first of them is.
  /// @required
  std::vector<ColumnRef> columns;
  /// @required
  std::vector<double> weights;
  /// Whether it takes the place of the first of `columns`. Otherwise it is one more column.
  bool replaces = false;
  /// If it is one more column, a short list may take it under this name.
  std::optional<std::string> name;
};

/// Several completed versions of `x`, which must itself be the first of them.
struct Imputations {
  /// The cells that were missing, as places among the values of `x`, column after column.
  /// @required
  std::vector<double> cells;
  /// A row per cell and a column per version. Each version gets one chain.
  /// @required
  Matrix values;
  /// What each cell would be taken for if the outcome were unknown, for `loo`.
  /// @required
  std::vector<double> expected;
};

/// docs/regression.md states the model. An intercept is always fitted, so `x` needs no column of ones.
struct RegressionOptions {
  /// One row per observation and one column per predictor. It may be sparse.
  Matrix x;
  std::vector<double> y;
  /// Distinct names for the columns of `x`. Default `x1`, `x2`, …
  std::optional<std::vector<std::string>> names;
  /// The distribution of the outcome.
  /// @label Family
  Family family = Family::gaussian;
  /// The degrees of freedom of `student-t` noise, from 1 to 1,000. Default 4.
  /// @flag Degrees of freedom
  std::optional<double> noiseDf;
  /// The name of the prior on the effects, or an object with its name and parameters. Default `"horseshoe"`.
  /// @label Prior
  Prior prior = {};
  /// About how many of the penalised columns matter. Default 10, or half of them if that is fewer. Give at
  /// most one of this, `tauScale` and `tau`.
  /// @label Expected signals
  std::optional<double> expectedSignals;
  /// The scale of τ's half-Cauchy prior. The original horseshoe has 1.
  /// @flag Scale of τ
  std::optional<double> tauScale;
  /// Holds τ at this value.
  std::optional<double> tau;
  /// The regularised horseshoe's slab: a prior sd, in units of σ, that even the largest coefficients keep to.
  /// `"learn"` estimates it. That is the default, except under `gaussian` and `student-t`, which have none
  /// (`Infinity`).
  /// @label Slab scale
  std::optional<std::variant<double, SlabRule>> slab;
  /// Columns that are not shrunk, such as age and sex beside genes.
  std::vector<ColumnRef> unpenalized = {};
  /// The sd, in units of σ, of a normal prior about 0 on the intercept and the unpenalised columns. Default
  /// flat.
  std::optional<double> unpenalizedScale;
  /// By default p(σ) ∝ 1/σ.
  std::optional<SigmaPrior> sigmaPrior;
  /// Whether the prior applies to columns scaled to an sd of 1. Results are in the data's units either way.
  /// @flag Standardise
  bool standardize = true;
  /// The groups of columns whose joint effects to report; `[]` for none. By default they are found by
  /// correlation.
  std::optional<std::vector<std::vector<ColumnRef>>> groups;
  /// Every two columns of a found group have a correlation at least this large in size.
  /// @label Group correlation
  double groupCorrelation = 0.7;
  /// The probability of each interval.
  /// @label Interval level
  double level = 0.95;
  /// How many chains to run.
  /// @flag Chains
  int chains = 4;
  /// One seed gives one result, on any number of workers.
  /// @label Seed
  Seed seed = 1;
  /// Sampling goes on until every parameter has this bulk and tail ESS, and an R-hat below 1.01.
  /// @label Target ESS
  double targetEss = 400;
  /// Where each chain stops even so. By default 100,000, or fewer if iterations are costly; more for a high
  /// `targetEss`.
  /// @label Max iterations
  std::optional<int> maxIterations;
  /// Whether to return the draws of every parameter.
  /// @flag Keep draws
  bool keepDraws = false;
  /// How many threads run the chains: 0 for one per processor. The result is the same on any number.
  /// @native
  int threads = 1;
  /// Added to the linear predictor, such as the log of each row's exposure. Not under `multinomial`.
  std::optional<std::vector<double>> offset;
  /// How often each row counts: a weight of 2 gives the same result as that row twice.
  std::optional<std::vector<double>> weights;
  /// Under `logistic`: `y` is the number of successes out of so many.
  std::optional<std::vector<double>> trials;
  /// Under `cox`: 1 for an event at time `y`, and 0 for a time that is censored.
  std::optional<std::vector<double>> status;
  /// Under `cox`: a label for each row. Each stratum has its own baseline hazard.
  std::optional<Labels> strata;
  /// How `cox` treats events at the same time. Default `"efron"`.
  /// @label Tied times
  std::optional<Ties> ties;
  /// A label for each row. Each cluster gets a random intercept. Not under `multinomial`.
  std::optional<Labels> cluster;
  /// Whether to sample on, where that is cheap, while Monte Carlo error leaves an effect borderline.
  bool settleBorderline = true;
  /// Whether to estimate leave-one-out accuracy from the fit's own draws. For at most 100,000 rows.
  /// @flag Leave one out
  bool loo = false;
  /// Whether to find which effects depend on the expected signals and the slab.
  bool sensitivity = false;
  /// Whether to keep the effects of shrunk confounders from passing to the unpenalised columns.
  /// @flag Protect unshrunk columns
  bool protectUnpenalized = true;
  /// For each category, its 0/1 columns: one for every label but the reference. The prior then treats all its
  /// labels alike, and the fit has `levels`.
  std::vector<std::vector<ColumnRef>> categories = {};
  /// Other directions for the prior than the columns of `x`, as products need.
  std::vector<PriorColumn> priorColumns = {};
  /// For multiple imputation. The draws from all the versions are pooled.
  std::optional<Imputations> imputations;
  /// Learns the slab, under a prior of this scale. Default 0.5, or 2.5 under `gaussian` and `student-t`.
  std::optional<double> slabPriorScale;
  /// For each column of `x`, a fixed multiplier of its prior scale.
  std::optional<std::vector<double>> priorScales;
  /// Under `cox`: each row is at risk after this time, up to and at `y`.
  std::optional<std::vector<double>> start;
  /// Whose row each is. One subject's spells must not overlap, and folds keep its rows together.
  std::optional<Labels> subject;
  /// Under `cox`: 1, 2, … for a row whose time ended in that competing event, and otherwise 0. Each cause is
  /// fitted, so that the model can predict cumulative incidence.
  std::optional<std::vector<double>> competing;
  /// Groupings with random effects, crossed or nested. They follow any `cluster`.
  std::vector<ClusterTerm> groupings = {};
  /// Lists of columns that share one local scale, as the shapes of a curve do. The columns of a list are
  /// shrunk together, and count as one in `expectedSignals`.
  std::vector<std::vector<ColumnRef>> sharedScales = {};
};

/// Every option as resolved. One that played no part is absent.
struct RegressionSettings {
  Family family = Family::gaussian;
  std::optional<double> noiseDf;
  Prior prior;
  std::optional<double> expectedSignals;
  /// As given, or as it follows from `expectedSignals`.
  std::optional<double> tauScale;
  std::optional<double> tau;
  /// Absent too if it was learnt.
  std::optional<double> slab;
  std::vector<std::string> unpenalized;
  std::optional<double> unpenalizedScale;
  std::optional<SigmaPrior> sigmaPrior;
  bool standardize = true;
  std::optional<double> groupCorrelation;
  double level = 0;
  /// With `imputations`, one for each version of `x`.
  int chains = 0;
  Seed seed = 0;
  double targetEss = 0;
  int maxIterations = 0;
  bool keepDraws = false;
  std::string version;
  std::optional<Ties> ties;
  bool settleBorderline = true;
  /// If the slab was learnt, the scale of its prior.
  std::optional<double> slabPriorScale;
  /// If there were both shrunk and unpenalised columns.
  std::optional<bool> protectUnpenalized;
};

/// Whether an effect's interval excludes 0. It is borderline if Monte Carlo error leaves that open, so that
/// another seed might say otherwise.
enum class Clarity : std::uint8_t { unclear, borderline, clear };
constexpr auto namesOf(Clarity) { return std::array{"unclear", "borderline", "clear"}; }

/// Of exp(β × step): an odds, rate or hazard ratio for a step in a column.
struct Ratios {
  std::vector<double> median, lower, upper;
};

/// One entry per column of `x`, in the data's own units. Under `multinomial`, all the columns for class 0,
/// then all for class 1, and so on, each against the mean of the classes.
struct Coefficients {
  std::vector<std::string> name;
  std::vector<double> mean, sd, median, lower, upper, mcse, rhat, essBulk, essTail;
  /// The local false sign rate: the chance that the sign is wrong, min(P(β ≤ 0), P(β ≥ 0)).
  std::vector<double> lfsr;
  /// P(β ≠ 0), under `discrete-mixture` only.
  std::optional<std::vector<double>> inclusion;
  std::vector<Clarity> clarity;
  /// For one unit, unless the outcome is a measurement.
  std::optional<Ratios> ratio;
  /// Under `multinomial`, the class of each entry.
  std::optional<std::vector<int>> class_;
  /// The same as `ratio`, for one standard deviation of the column.
  std::optional<Ratios> ratioPerSd;
  /// The standard deviation of the column.
  std::vector<double> columnSd;
};

/// The effect of moving correlated columns together, which is often clear when no single one's is.
struct GroupEffect {
  /// Indices from 0.
  std::vector<int> columns;
  std::vector<std::string> names;
  /// The sign of each column's correlation with the first: 1 or -1.
  std::vector<int> signs;
  /// The change in y when each column moves by one standard deviation, in the direction of its sign.
  Summary standardized;
  /// The same, per unit of the first column.
  Summary effect;
  /// The chance that its sign is wrong.
  double lfsr = 0;
  Clarity clarity = Clarity::unclear;
};

/// One label of a category, against the mean of the rows that have its other labels.
struct LevelEffect {
  /// A place in `categories`.
  int category = 0;
  /// 0 for the reference, and then each of the category's columns in turn.
  int level = 0;
  /// Under `multinomial`.
  std::optional<int> class_;
  /// Of the rows.
  double share = 0;
  Summary effect;
  double lfsr = 0;
  Clarity clarity = Clarity::unclear;
  /// Whether it is clear even once the labels that differ more have been set aside.
  bool standsOut = false;
};

/// Each array holds one parameter, chain after chain.
struct RegressionDraws {
  int chains = 0;
  std::vector<std::vector<double>> coefficients;
  std::vector<double> intercept, tau, sigma;
  /// Those of the other parameters that the fit has, with their names: "dispersion", "cutpoint[0]",
  /// "intercept[0]", "cluster sd" and so on.
  std::vector<std::vector<double>> others;
  std::vector<std::string> otherNames;
};

/// How far the slope of one column in each cluster lies from its coefficient.
struct RandomSlopes {
  std::string column;
  SampledSummary sd;
  /// With the intercepts, and then with each earlier slope.
  std::vector<SampledSummary> correlations;
  std::vector<double> mean, lower, upper;
};

/// The random intercepts, one entry per cluster in the order of first appearance.
struct ClusterEffects {
  /// Of the intercepts about 0.
  SampledSummary sd;
  std::vector<std::string> name;
  std::vector<double> mean, lower, upper;
  /// Its name, if it was given one.
  std::optional<std::string> grouping;
  std::vector<RandomSlopes> slopes;
};

/// The effects on the hazard of a competing event.
struct CompetingFit {
  Coefficients coefficients;
  Convergence convergence;
};

/// The fewest correlated columns that hold one signal, when the data cannot say which of them does.
struct CredibleSet {
  /// Indices from 0, with the likeliest first.
  std::vector<int> columns;
  std::vector<std::string> names;
  /// The chance that at least one of them is a signal: at least `level`.
  double coverage = 0;
  /// The least correlation, in size, of two of them: at least 0.5.
  double purity = 1;
  /// The chance that each is a signal: that its effect exceeds half the standard error that it would have
  /// alone.
  std::vector<double> probabilities;
};

/// Leave-one-out accuracy, by Pareto-smoothed importance sampling. A row is predicted from the others of its
/// cluster too, so with clusters this is the accuracy on new rows of known clusters.
struct LeaveOneOut {
  /// The sum of the rows' log predictive densities. Under `cox`, of their parts in the partial likelihood.
  Score elpd;
  /// For each row. Above 0.7, its estimate cannot be trusted.
  std::vector<double> paretoK;
  /// If not, use folds.
  bool reliable = false;
  /// For each row, as `mean` of `predict`.
  std::vector<double> predictions;
  /// Under `ordinal` and `multinomial`: a row per row of `x`, and a column per class.
  std::optional<Matrix> probabilities;
  /// Each row's part in `elpd`, before its weight.
  std::vector<double> pointwise;
  std::variant<NumericScores, ClassScores> scores;
  AccuracyCurves curves;
  /// Whether to trust it and, if not, what to do.
  Message verdict;
};

/// The effects under another prior. The lists follow `coefficients`.
struct PriorAlternative {
  /// What was changed: `"expectedSignals"`, `"tauScale"` or `"slab"`. For a learnt slab, its prior's scale.
  std::string option;
  double value = 0;
  /// It was sampled afresh, because the fit's own draws could not be reweighted to it.
  bool refitted = false;
  std::vector<double> mean, lower, upper, lfsr;
  std::vector<Clarity> clarity;
  /// The mean.
  double effectiveNonzero = 0;
};

struct PriorSensitivity {
  /// A third of and three times the expected signals, or `tauScale`; then half and twice any slab.
  std::vector<PriorAlternative> alternatives;
  /// The columns whose effect turns from clear to unclear or back, or is clear and moves by more than half
  /// of its sd.
  std::vector<std::string> dependent;
  Message verdict;
};

struct RegressionFit {
  Coefficients coefficients;
  /// Constant at 0 under `cox` and `ordinal`, which have none, and under `multinomial`: see `intercepts`.
  SampledSummary intercept;
  /// The diagnostics are those of log τ.
  SampledScale tau;
  /// The scale of the noise. Constant at 1 unless the outcome is a measurement.
  SampledSummary sigma;
  /// The prior's `w`, `shape` or `delta`, when it was learnt.
  std::optional<SampledSummary> sparsity;
  /// The effective number of non-zero penalised coefficients: the sum of 1 − κ over them.
  Summary effectiveNonzero;
  /// In the order given or, if they were found, with the largest effect first.
  std::vector<GroupEffect> groups;
  /// Whether every parameter reached `targetEss` with an R-hat below 1.01. Read `warnings` too.
  bool converged = false;
  Convergence convergence;
  /// Of τ, σ, the two slowest coefficients and the two largest others.
  std::vector<Trace> traces;
  /// For `predict`.
  Model model;
  /// With `keepDraws`.
  std::optional<RegressionDraws> draws;
  RegressionSettings settings;
  std::vector<Warning> warnings;
  /// Under `negative-binomial`: θ, where the variance is μ + μ² / θ.
  std::optional<SampledSummary> dispersion;
  /// Under `ordinal`: P(y ≤ k) = logistic(cutpoints[k] − xβ).
  std::optional<std::vector<SampledSummary>> cutpoints;
  /// Under `multinomial`, one for each class. They sum to 0.
  std::optional<std::vector<SampledSummary>> intercepts;
  std::optional<ClusterEffects> clusters;
  /// One for each distinct signal among the penalised columns, with the likeliest column's first.
  std::vector<CredibleSet> credibleSets;
  /// If it was learnt.
  std::optional<SampledSummary> slab;
  /// With `loo`.
  std::optional<LeaveOneOut> loo;
  /// With `sensitivity`.
  std::optional<PriorSensitivity> sensitivity;
  /// For each label of each of `categories`.
  std::vector<LevelEffect> levels;
  /// The groupings after the first, which is `clusters`.
  std::vector<ClusterEffects> otherClusters;
  /// One for each competing event.
  std::vector<CompetingFit> competing;
};

/// Sparse regression by an exact Markov chain sampler, which runs until its diagnostics pass.
RegressionFit fitRegression(RegressionOptions options, const OnProgress& onProgress = {});

}  // namespace farrier
