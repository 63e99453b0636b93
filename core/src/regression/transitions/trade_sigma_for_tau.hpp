#pragma once

#include "numerics/vectors.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Moves sigma and tau in opposite directions. With their product held, the coefficients' prior does not
/// change, so sigma is proposed from the likelihood alone.
template <Design D>
class TradeSigmaForTau final : public Transition<D> {
 public:
  static bool applies(const State& state) { return state.problem.hasSigma() && !state.problem.tauIsFixed; }
  explicit TradeSigmaForTau(const State& state)
      : Transition<D>("trade sigma for tau", {.cost = 0.25 * passCost(state.problem)}) {}

  Tally apply(State& state, D& design, const Turn& /*turn*/) override {
    const double slab = state.slabPrecision;
    const SigmaPrior prior = state.sigmaPriorGivenFree();
    const double squares = design.residualSquares() + (slab > 0 ? slab * state.penalizedSquares() : 0);
    const double shape = prior.shape + state.problem.observations / 2;
    const double sigma = std::sqrt((prior.scale + squares / 2) / state.random.gamma(shape));
    const double tau = state.tau * state.sigma / sigma;

    const auto logWeight = [&](double value) {
      return state.logTauPrior(value) + (slab > 0 ? sumLog1p(state.u, slab * square(value)) / 2 : 0);
    };
    if (!(sigma >= smallestSigma && logWeight(tau) - logWeight(state.tau) > -state.random.exponential()))
      return Tally::of(false);
    design.rounding *= state.sigma / sigma;
    state.sigma = sigma;
    state.tau = tau;
    return Tally::of(true);
  }
};

}  // namespace farrier
