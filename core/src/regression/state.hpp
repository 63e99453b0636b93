#pragma once

#include <memory>
#include <vector>

#include "designs/design.hpp"
#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"
#include "priors/catalogue.hpp"
#include "regression/problem.hpp"

namespace farrier {

/// The data are scaled to an sd of 1, so below this a residual would be mostly rounding. The prior stops
/// here.
inline constexpr double smallestSigma = 1e-13;

/// The log density of the logarithm of a half-Cauchy variable, less a constant.
inline double logHalfCauchy(double value) { return -std::log(value + 1 / value); }

/// A learnt slab's variance is IG(df / 2, df s0^2 / 2), which gives the largest effects a t prior with scale
/// s0 (Piironen and Vehtari 2017).
inline constexpr double slabDf = 4;

/// The log density of the log precision, where `ratio` is the precision times s0^2. Less a constant.
inline double logSlabPrior(double ratio) { return slabDf / 2 * (std::log(ratio) - ratio); }

struct GroupingState {
  /// A row for each cluster. Its intercept is in the first column, and its slopes in the others.
  Matrix effects;
  /// Of a row of `effects`.
  Matrix covariance;
};

/// The parameters of one chain. A `Fit` holds the rest: how well they fit the data.
/// Comments write v_j for tau^2 u_j, c_j for the squared norm of column j, and kappa_j for 1 / (1 + c_j v_j).
struct State {
  /// Starts with no effects, at scales that are spread widely from one stream to the next.
  State(const RegressionProblem& problem, Random random);

  /// The prior variance of a penalised coefficient, over sigma^2, if v_j were `v`.
  double slabbed(double v) const { return v / (1 + v * slabPrecision); }
  /// The same, if u_j were `scale`.
  double varianceAt(double scale) const { return slabbed(square(tau) * scale); }
  /// The prior precision of any coefficient, times sigma^2: 0 if it is flat, and infinite if it must be 0.
  double precision(int j) const {
    if (j >= firstPenalized) return 1 / (square(tau) * u[j]) + slabPrecision;
    return j >= firstUnderSlab ? slabPrecision : problem.freePrecision[j / predictors];
  }
  /// c_j v_j: the odds that a penalised coefficient follows the data and not its prior.
  double signalOdds(const auto& fit, int j) const { return fit.squaredNorm(j) * square(tau) * u[j]; }

  /// The log prior density of log tau, less a constant.
  double logTauPrior(double value) const { return logHalfCauchy(value / problem.tauScale); }
  /// What a slab of this precision adds to the log density of the coefficients.
  double logSlabFactor(double precision) const;
  /// The inverse gamma in sigma^2 that the prior of sigma and of the free coefficients make together.
  SigmaPrior sigmaPriorGivenFree() const;
  double penalizedSquares() const;

  void setCoefficient(Design auto& design, int j, double value) {
    design.shift(j, value - beta[j]);
    beta[j] = value;
  }
  void setSparsity(double value);
  void setScale(std::span<const int> sharers, double value) {
    for (const int j : sharers) u[j] = value;
  }

  const RegressionProblem& problem;
  const FamilyTraits& traits;
  const int predictors;
  /// Among the coefficients, of which there are `columns`.
  const int firstPenalized;
  const int firstUnderSlab;
  const int columns;
  /// The coefficients of each list have one u between them. They are those from `firstShared` on.
  const std::vector<std::vector<int>> sharing;
  const int firstShared;
  Random random;

  const OpenPrior prior;
  std::unique_ptr<Mixing> mixing;
  /// The law of a squared half-Cauchy variable, for proposals.
  const std::unique_ptr<Mixing> halfCauchy = OpenPrior({.name = "horseshoe"}).mixing();
  /// The normal prior, under which u is always 1.
  bool scalesAreFixed = false;
  bool tailsAreLight = false;

  std::vector<double> beta;
  /// One per coefficient, though those of the free ones are not used.
  std::vector<double> u;
  double tau;
  double slabPrecision;
  /// 1 if the family has none.
  double sigma = 1;
  double sparsity = 0;
  /// The family's own parameters.
  std::vector<double> own;
  /// One for each of the outcome's groupings.
  std::vector<GroupingState> groupings;
  /// A transition has integrated the rows' latent weights out, so they must be redrawn before they are used.
  bool weightsAreStale = false;
};

/// Few columns seldom separate the classes, and then the moves that serve separation would be a waste.
inline bool isWideWithFreeTau(const State& state) {
  return !state.problem.tauIsFixed && !isSparse(state.problem.x) &&
         4 * state.problem.x.columns > state.problem.x.rows;
}

/// An evaluation of the likelihood is then so dear that it is best spent on moving all the classes at once.
inline bool hasManyClasses(const RegressionProblem& problem) { return problem.predictors() > 6; }

inline bool maySeparate(const State& state) { return state.traits.separable && isWideWithFreeTau(state); }

/// The free coefficients, and up to `count` of the penalised ones that follow the data most. The choice looks
/// only at tau and u, so a transition that leaves those alone may use it.
std::vector<int> leadingCoefficients(const State& state, const Fit auto& fit, int count) {
  std::vector<int> candidates;
  std::vector<double> odds;
  for (int j = state.firstPenalized; j < state.columns; ++j) {
    if (state.signalOdds(fit, j) < 1) continue;
    candidates.push_back(j);
    odds.push_back(state.signalOdds(fit, j));
  }
  std::vector<int> columns = indicesUpTo(state.firstPenalized);
  for (const int k : largestFirst(odds, count)) columns.push_back(candidates[k]);
  return columns;
}

}  // namespace farrier
