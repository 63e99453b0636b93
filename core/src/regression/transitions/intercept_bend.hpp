#pragma once

#include <numeric>

#include "designs/gram.hpp"
#include "designs/likelihood_fit.hpp"
#include "regression/state.hpp"

namespace farrier {

/// Where events are rare, a row's chance is about exp(eta). Whichever way the coefficients stray from their
/// mean, the expected number of events rises, and the intercept must fall to match. So the posterior is bent
/// like a banana, which no quadratic follows. Adding a term h to the intercept straightens it:
///
///   h = skew Q / (2 H_00) less its mean,
///
/// where H is the quadratic's Hessian, Q the squared distance that H gives the other coefficients from their
/// mean, and skew the rows' third derivative over their second. As h does not depend on the intercept, the
/// change has a Jacobian of 1.
class InterceptBend {
 public:
  /// With no bend.
  InterceptBend() = default;

  /// `design` was frozen with the `typical` scores and curvature at `centre`.
  InterceptBend(const State& state, LikelihoodFit& fit, GramDesign& design, Values centre,
                const Expansion& typical)
      : centre_(centre.begin(), centre.end()) {
    if (!state.traits.hasIntercept || state.predictors > 1) return;
    design.refresh(centre);
    centreSlopes_.assign(design.slopes().begin(), design.slopes().end());
    const auto total = [](Values rows) { return std::accumulate(rows.begin(), rows.end(), 0.0); };
    constexpr double nudge = 1e-3;
    const std::span<double> eta = fit.trialAt(centre);
    const Expansion& point = fit.evaluateTrial(true);
    const double curvature = total(point.curvature);
    const double excessScore = (total(point.score) - total(typical.score)) / total(typical.curvature);
    for (double& value : eta) value += nudge;
    const double skew = std::log(total(fit.evaluateTrial(true).curvature) / curvature) / nudge;
    if (!(std::abs(skew) < 2 && skew * excessScore < 1)) return;
    factor_ = skew / (2 * design.squaredNorm(0));
    mean_ = excessScore / (1 - skew * excessScore / 2);
  }

  /// Each returns the log prior of the true intercept over that of the straightened one, which is what the
  /// quadratic's transitions take it to have.
  double straighten(State& state, GramDesign& design) const {
    const double actual = state.beta[0];
    if (factor_ != 0) state.setCoefficient(design, 0, actual + offset(state, design));
    return logPriorRatio(state, actual, state.beta[0]);
  }
  double bend(State& state, GramDesign& design) const {
    const double straightened = state.beta[0];
    if (factor_ != 0) state.setCoefficient(design, 0, straightened - offset(state, design));
    return logPriorRatio(state, state.beta[0], straightened);
  }

 private:
  double offset(const State& state, const GramDesign& design) const {
    // The slopes have fallen by H times the step from the centre.
    const Values slopes = design.slopes();
    double distance = -square(centreSlopes_[0] - slopes[0]) / design.squaredNorm(0);
    for (int j = 0; j < state.columns; ++j)
      distance += (state.beta[j] - centre_[j]) * (centreSlopes_[j] - slopes[j]);
    return factor_ * distance - mean_;
  }

  static double logPriorRatio(const State& state, double actual, double straightened) {
    return actual == straightened ? 0 : state.precision(0) * (square(straightened) - square(actual)) / 2;
  }

  std::vector<double> centre_, centreSlopes_;
  double factor_ = 0;
  double mean_ = 0;
};

}  // namespace farrier
