#pragma once

#include "numerics/slice.hpp"
#include "regression/transitions/cluster_intercepts.hpp"

namespace farrier {

/// The sd of the random intercepts is half-t with 3 degrees of freedom and this scale, in units of the sd of
/// a measured y, and otherwise of the linear predictor.
inline constexpr double clusterSdScale = 2.5;

/// Updates the sd twice: given the intercepts, which mixes well when the data pin them; and with the
/// intercepts scaled along, which mixes well when they do not.
template <Fit F>
class ClusterSd final : public Transition<F> {
 public:
  static bool applies(const State& state) { return state.problem.hasClusters(); }
  explicit ClusterSd(const State& state)
      : Transition<F>("cluster sd", {.cost = 100.0 * state.problem.x.rows}) {}

  Tally apply(State& state, F& fit, const Turn& turn) override {
    // Of its logarithm.
    const auto logPrior = [&](double step) {
      return step - 2 * std::log1p(square(state.clusterSd * std::exp(step) / clusterSdScale) / 3);
    };
    const auto count = static_cast<double>(state.clusterIntercepts.size());
    const double squares = dot(state.clusterIntercepts, state.clusterIntercepts) / square(state.clusterSd);
    // At the start every intercept is 0, which would send the sd there too.
    if (squares == 0) return Tally::of(false);
    state.clusterSd *= std::exp(sliceStep(state.random, 6 / std::sqrt(count), [&](double step) {
      return logPrior(step) - count * step - squares * std::exp(-2 * step) / 2;
    }));

    const std::vector<double> intercepts = state.clusterIntercepts;
    const auto line = fit.alongRows(byRow(state, intercepts));
    const double step = sliceStep(state.random, width_, [&](double t) {
      return logPrior(t) + fit.gain(line, std::expm1(t)) / square(state.sigma);
    });
    if (turn.warmingUp) width_ = std::clamp(0.9 * width_ + 0.6 * std::abs(step), 1e-3, 6.0);
    state.clusterSd *= std::exp(step);
    fit.move(line, std::expm1(step));
    recordInterceptChanges(state, fit, intercepts, std::expm1(step));
    return Tally::of(true);
  }

 private:
  double width_ = 2;
};

}  // namespace farrier
