#pragma once

#include <functional>

#include "means/marginal_model.hpp"
#include "numerics/chebyshev.hpp"

namespace farrier::means {

/// One hyperparameter, as an increasing function of a variable x that ranges over the whole line.
struct Axis {
  /// The axis of a parameter that is not integrated over.
  static Axis fixedAt(double value);

  bool isFixed() const { return !logPrior; }

  std::function<double(double)> value;
  /// The log prior density of x.
  std::function<double(double)> logPrior;
  /// Where a mode could be, given the parameters of the outer axes. All of it is searched.
  std::function<Interval(const Hyperparameters&)> search;
  /// The integral stops here, even if the integrand has not yet vanished.
  Interval limits;
};

/// The learnt parameter of the prior, uniform on (0, 1).
Axis sparsityAxis(const MarginalModel& model);
/// log tau, where tau is half-Cauchy.
Axis halfCauchyAxis(const MarginalModel& model, double scale);
/// log tau, where tau is half-Cauchy truncated to [1 / n, 1].
Axis truncatedAxis(const MarginalModel& model, double scale);
/// log sigma, known or under Jeffreys' prior.
Axis sigmaAxis(const MarginalModel& model);

/// A log tau above which the likelihood only falls, or stays level if sigma is estimated.
double highestLikelyLogTau(const MarginalModel& model);

}  // namespace farrier::means
