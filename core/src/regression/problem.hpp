#pragma once

#include <numeric>
#include <vector>

#include "families/catalogue.hpp"
#include "farrier/regression.hpp"

namespace farrier {

/// Other values for some members of a problem, which give it another prior.
struct PriorVariant {
  double nullOdds = 1;
  double tauScale = 1;
  double slabPrecision = 0;
};

/// What changes when another cause is the event.
struct OtherCause {
  std::vector<double> status;
  PriorVariant prior;
};

/// A column of a problem that is a weighted sum of the user's, which `parts` names by their own places there.
struct DerivedColumn {
  int column = 0;
  std::vector<int> parts;
  std::vector<double> weights;
};

/// What a chain needs to make the problem of its own imputed table.
struct ImputedTables {
  /// The problem's x and y before `finishColumns`.
  Matrix x;
  std::vector<double> y;
  std::vector<int> rows;
  std::vector<int> columns;
  /// A row for each of those cells, and a column for each table.
  Matrix values;
};

/// The posterior that the chains sample, in the sampler's own units. It is plain data, to be sent to workers.
///
///   y ~ family(x beta + offset + z b[cluster], sigma),  b ~ N(0, covariance) in each grouping
///   beta_j ~ N(0, sigma^2 / (1 / (tau^2 u_j) + slabPrecision)),  u_j ~ prior
///
/// Coefficient j is that of column j / predictors in linear predictor j % predictors.
struct RegressionProblem {
  Outcome outcome;
  /// The free columns, which are not penalised, come first, and any intercept is the first of them. Where
  /// the design is made from correlations, it has a size and no values.
  Matrix x;
  /// The data stand for this many rows, and `droppedSquares` is what rows no longer in x add to every RSS.
  double observations = 0;
  double droppedSquares = 0;
  /// One per free column: its prior precision in units of 1 / sigma^2, or 0 if flat. Flat ones come first.
  std::vector<double> freePrecision;
  /// That of an intercept, for the family's parameters that take its place.
  double interceptPrecision = 0;

  Prior prior;
  /// A learnt sparsity parameter is Beta(1, nullOdds).
  double nullOdds = 1;
  /// tau is half-Cauchy with this scale or, if `tauIsFixed`, equal to it.
  double tauScale = 1;
  bool tauIsFixed = false;
  /// If `slabIsLearnt`, this is the mean of its prior.
  double slabPrecision = 0;
  bool slabIsLearnt = false;
  /// The last so many free columns have the slab as their prior, whatever their `freePrecision`.
  int freeUnderSlab = 0;
  /// The last columns of x come in runs of these lengths. Those of a run share one u in each predictor.
  std::vector<int> sharedRuns;
  /// Both are 0 under Jeffreys' prior.
  SigmaPrior sigmaPrior;
  /// It is held at 1.
  bool sigmaIsKnown = false;

  /// The flat columns were projected out of the penalised ones, so that neither slows the other. The user's
  /// coefficient of flat column k is beta_k less the dot product of beta with column k of this matrix.
  Matrix overlap;
  /// For each column, its value where the user's x is 0.
  std::vector<double> origin;
  /// If x is sparse, the mean that each column still has. Draws are recorded as if it were 0.
  std::vector<double> uncentred;
  /// Their coefficients are shared out among their parts before a draw is recorded.
  std::vector<DerivedColumn> derived;
  /// Whether draws also record which coefficients were exactly 0 before that.
  bool recordsZeros = false;
  ImputedTables imputed;

  /// Each draw is recorded with the log of its weight under each of these.
  std::vector<PriorVariant> variants;
  /// Competing events, each of which is fitted in turn after any variants.
  std::vector<OtherCause> causes;
  /// If only predictions are wanted: a column for each row to predict, with the values of the problem's
  /// columns there.
  Matrix probes;

  Seed seed = 0;
  int warmup = 0;
  int drawCapacity = 0;

  const FamilyDefinition& family() const { return definitionOf(outcome.family); }
  bool hasSigma() const { return family().traits.hasSigma && !sigmaIsKnown; }
  bool hasClusters() const { return !outcome.groupings.empty(); }
  int tables() const { return imputed.values.columns; }
  int predictors() const { return family().predictors(outcome.classes); }
  int freeColumns() const { return static_cast<int>(freePrecision.size()); }
  int penalizedColumns() const { return x.columns - freeColumns(); }
  int sharedColumns() const { return std::reduce(sharedRuns.begin(), sharedRuns.end()); }
  int coefficients() const { return x.columns * predictors(); }
};

}  // namespace farrier
