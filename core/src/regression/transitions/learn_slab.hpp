#pragma once

#include "numerics/slice.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Updates the slab given the coefficients.
template <Fit F>
class LearnSlab final : public Transition<F> {
 public:
  static bool applies(const State& state) { return state.problem.slabIsLearnt; }
  explicit LearnSlab(const State& /*state*/) : Transition<F>("slab", {.passes = Passes::last}) {}

  Tally apply(State& state, F& /*fit*/, const Turn& /*turn*/) override {
    const double step = sliceStep(state.random, 4, [&](double t) {
      const double precision = state.slabPrecision * std::exp(t);
      return logSlabPrior(precision / state.problem.slabPrecision) + state.logSlabFactor(precision);
    });
    state.slabPrecision *= std::exp(step);
    return Tally::of(step != 0);
  }
};

}  // namespace farrier
