#pragma once

#include <memory>
#include <vector>

#include "priors/catalogue.hpp"
#include "regression/design.hpp"
#include "regression/problem.hpp"

namespace farrier {

/// The data are scaled to an sd of 1, so below this a residual would be mostly rounding. The prior stops
/// here.
inline constexpr double smallestSigma = 1e-13;

/// Where one chain is. Every transition takes a State to another and leaves the posterior as it was.
/// Comments write v_j for tau^2 u_j, c_j for the squared norm of column j, and kappa_j for 1 / (1 + c_j v_j).
struct State {
  /// Starts with no effects, at scales that are spread widely from one stream to the next.
  State(const RegressionProblem& problem, Random random);

  /// The prior variance of a penalised coefficient, over sigma^2, if v_j were `v`.
  double slabbed(double v) const { return v / (1 + v * problem.slabPrecision); }
  /// The prior precision of any coefficient, times sigma^2: 0 if it is flat, and infinite if it must be 0.
  double precision(int j) const {
    return j < firstPenalized ? problem.freePrecision[j] : 1 / (square(tau) * u[j]) + problem.slabPrecision;
  }
  /// c_j v_j: the odds that a penalised coefficient follows the data and not its prior.
  double signalOdds(int j) const { return design.squaredNorm(j) * square(tau) * u[j]; }

  /// The log prior density of log tau, less a constant.
  double logTauPrior(double value) const {
    const double ratio = value / problem.tauScale;
    return -std::log(ratio + 1 / ratio);
  }
  /// The inverse gamma in sigma^2 that the prior of sigma and of the free coefficients make together.
  SigmaPrior sigmaPriorGivenFree() const;
  double residualSquares() const;

  void setCoefficient(int j, double value);
  void setSparsity(double value);
  /// Clears the rounding that the residual has gathered.
  void recomputeResidual();

  const RegressionProblem& problem;
  const int firstPenalized;
  const int columns;
  Random random;

  const OpenPrior prior;
  std::unique_ptr<Mixing> mixing;
  /// The law of a squared half-Cauchy variable, for proposals.
  const std::unique_ptr<Mixing> halfCauchy = OpenPrior({.name = "horseshoe"}).mixing();
  /// The normal prior, under which u is always 1.
  bool scalesAreFixed = false;
  bool tailsAreLight = false;

  std::vector<double> beta;
  /// One per column, though those of the free columns are not used.
  std::vector<double> u;
  double tau;
  double sigma = 1;
  double sparsity = 0;

  /// Given the weights, every family is a Gaussian regression of `response` on `design`.
  Design design;
  std::vector<double> rootWeights;
  std::vector<double> response;
  std::vector<double> residual;
  /// How many passes' worth of single-precision rounding the residual holds.
  double rounding = 0;
};

}  // namespace farrier
