#pragma once

#include "numerics/slice.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Updates tau given the coefficients, which under the normal prior are all that it depends on.
template <Fit F>
class RidgeTau final : public Transition<F> {
 public:
  static bool applies(const State& state) { return state.scalesAreFixed && !state.problem.tauIsFixed; }
  explicit RidgeTau(const State& /*state*/) : Transition<F>("ridge tau", {.passes = Passes::last}) {}

  Tally apply(State& state, F& /*fit*/, const Turn& /*turn*/) override {
    const double count = state.columns - state.firstPenalized;
    const double squares = state.penalizedSquares() / square(state.sigma);
    state.tau *= std::exp(sliceStep(state.random, 6 / std::sqrt(count), [&](double step) {
      const double tau = state.tau * std::exp(step);
      const double variance = state.slabbed(square(tau));
      return state.logTauPrior(tau) - (count * std::log(variance) + squares / variance) / 2;
    }));
    return Tally::of(true);
  }
};

}  // namespace farrier
