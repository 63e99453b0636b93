#pragma once

#include "designs/likelihood_fit.hpp"
#include "numerics/slice.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Each costs several passes over the rows, so any more take turns.
inline constexpr std::size_t mostSlicedParameters = 3;

/// Slice-samples the family's own parameters, such as a dispersion or the cutpoints.
class OwnParameters final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& state) { return !state.own.empty(); }
  explicit OwnParameters(const State& state)
      : Transition<LikelihoodFit>(
            "own parameters", {.passes = Passes::first,
                               .cost = 200.0 * state.problem.x.rows *
                                       static_cast<double>(std::min(state.own.size(), mostSlicedParameters)),
                               .local = false}) {}

  Tally apply(State& state, LikelihoodFit& fit, const Turn& turn) override {
    widths_.resize(state.own.size(), 1);
    Tally tally;
    double value = fit.value();
    const std::size_t count = state.own.size() > mostSlicedParameters ? 1 : state.own.size();
    for (std::size_t visit = 0; visit < count; ++visit) {
      const std::size_t k = (count * turn.iteration + visit) % state.own.size();
      const double start = state.own[k];
      const double atStart = value;
      const double step = sliceStep(state.random, widths_[k], [&](double t) {
        state.own[k] = start + t;
        value = t == 0 ? atStart : fit.likelihood->value(fit.eta(), state.own);
        return value + fit.likelihood->remainder(state.own) +
               state.problem.family().ownLogPrior(state.own, state.problem.interceptPrecision);
      });
      state.own[k] = start + step;
      if (step == 0) value = atStart;
      if (turn.warmingUp) widths_[k] = std::clamp(0.9 * widths_[k] + 0.6 * std::abs(step), 1e-6, 30.0);
      tally += Tally::of(step != 0);
    }
    fit.reevaluate();
    return tally;
  }

 private:
  /// Each settles at about six times its mean step.
  std::vector<double> widths_;
};

}  // namespace farrier
