#pragma once

#include "designs/dense.hpp"
#include "numerics/slice.hpp"
#include "numerics/slices.hpp"
#include "regression/transition.hpp"
#include "regression/transitions/log_odds_line.hpp"
#include "regression/transitions/tau_path.hpp"

namespace farrier {

/// When the classes can be separated, the likelihood hardly limits the size of eta, but the weights hold it
/// fast. This integrates them out, and moves along a path of tau whose cut may lie far above the noise.
class RescaleLogOdds final : public Transition<DenseDesign> {
 public:
  static bool applies(const State& state) { return maySeparate(state); }
  explicit RescaleLogOdds(const State& /*state*/)
      : Transition<DenseDesign>("rescale log odds", {.passes = Passes::first}) {}

  Tally apply(State& state, DenseDesign& design, const Turn& /*turn*/) override {
    Tally tally;
    // About a standard error, and half the slab, above which a coefficient no longer follows tau.
    const std::array heights{2.0, std::sqrt(state.problem.x.rows / state.slabPrecision) / 2};
    for (int round = 0; round < 2; ++round) {
      for (const double height : heights) tally += Tally::of(rescale(state, design, height));
    }
    state.weightsAreStale = true;
    return tally;
  }

 private:
  static bool rescale(State& state, DenseDesign& design, double height) {
    // Neither the cut nor anything else here may depend on the weights.
    TauPath path(state, height, 1, [&](int j) { return square(design.plainNorm(j)); });
    const DenseDesign::Line line = design.alongAllBut(path.held, path.heldParts, state.beta);
    LogOddsLine likelihood(state, design, line);
    const double step = sliceStep(state.random, 3, [&](double t) {
      return state.logTauPrior(std::exp(t) * state.tau) + path.logPrior(t) + likelihood.at(std::expm1(t));
    });
    path.take(step, design, line);
    return step != 0;
  }
};

}  // namespace farrier
