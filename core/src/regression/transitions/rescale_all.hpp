#pragma once

#include "designs/likelihood_fit.hpp"
#include "numerics/slice.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// When the classes can be separated, or the events put in order, the likelihood hardly limits the size of
/// eta. This multiplies tau and every coefficient by one factor g, and leaves u.
class RescaleAll final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& state) {
    const bool limitsLittle = state.traits.separable || !state.traits.hasIntercept;
    return limitsLittle && isWideWithFreeTau(state);
  }
  explicit RescaleAll(const State& /*state*/) : Transition<LikelihoodFit>("rescale all", {.local = false}) {}

  Tally apply(State& state, LikelihoodFit& fit, const Turn& /*turn*/) override {
    const LikelihoodFit::Line line = fit.alongAllBut({}, {}, state.beta);
    // A slab multiplies the density of beta_j by sqrt(1 + v_j / s^2) exp(-beta_j^2 / (2 s^2)).
    const double slab = state.slabPrecision;
    double squares = slab * state.penalizedSquares();
    for (int j = 0; j < state.firstPenalized; ++j) squares += state.precision(j) * square(state.beta[j]);
    const double factor = std::exp(sliceStep(state.random, 1, [&](double step) {
      const double g = std::exp(step);
      // Each free coefficient brings a Jacobian of g. Those of the others cancel against their priors.
      return state.logTauPrior(g * state.tau) + state.firstPenalized * step + fit.gain(line, g - 1) -
             g * g * squares / 2 +
             sumLog1p(std::span(state.u).subspan(state.firstPenalized), slab * square(g * state.tau)) / 2;
    }));
    state.tau *= factor;
    for (double& beta : state.beta) beta *= factor;
    fit.move(line, factor - 1);
    return Tally::of(factor != 1);
  }
};

}  // namespace farrier
