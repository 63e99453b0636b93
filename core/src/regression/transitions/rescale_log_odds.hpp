#pragma once

#include "designs/dense.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Few columns seldom separate the classes, and then the moves that serve separation would be a waste.
inline bool isWideWithFreeTau(const State& state) {
  return !state.problem.tauIsFixed && 4 * state.problem.x.columns > state.problem.x.rows;
}

inline bool maySeparate(const State& state) { return state.traits.separable && isWideWithFreeTau(state); }

/// The logistic fit at another tau, with u and each coefficient's ratio to its prior sd held.
struct RescaledLogOdds {
  RescaledLogOdds(const State& state, double tau) : tau(tau), beta(state.beta), eta(state.problem.x.rows) {
    const RegressionProblem& problem = state.problem;
    for (int j = 0; j < state.columns; ++j) {
      if (const double slab = state.slabPrecision * state.u[j]; j >= state.firstPenalized)
        beta[j] *= std::sqrt((1 / square(state.tau) + slab) / (1 / square(tau) + slab));
      addScaled(columnOf(problem.x, j), beta[j], eta);
    }
    logDensity = state.logTauPrior(tau);
    for (int i = 0; i < problem.x.rows; ++i) logDensity -= softplus((1 - 2 * problem.outcome.y[i]) * eta[i]);
  }

  double tau;
  std::vector<double> beta;
  std::vector<double> eta;
  double logDensity;
};

/// When the classes can be separated, the likelihood hardly limits the size of eta, but the weights hold it
/// fast. This integrates them out, and moves tau and every penalised coefficient with its prior sd.
class RescaleLogOdds final : public Transition<DenseDesign> {
 public:
  static bool applies(const State& state) { return maySeparate(state); }
  explicit RescaleLogOdds(const State& /*state*/)
      : Transition<DenseDesign>("rescale log odds", {.passes = Passes::first}) {}

  Tally apply(State& state, DenseDesign& design, const Turn& /*turn*/) override {
    Tally tally;
    RescaledLogOdds current(state, state.tau);
    for (const double reach : {0.4, 1.0, 0.4}) {
      RescaledLogOdds proposed(state, current.tau * std::exp(reach * state.random.normal()));
      const bool accepted = proposed.logDensity - current.logDensity > -state.random.exponential();
      if (accepted) current = std::move(proposed);
      tally += Tally::of(accepted);
    }
    state.tau = current.tau;
    state.beta = std::move(current.beta);
    for (std::size_t i = 0; i < current.eta.size(); ++i)
      design.residual[i] = design.rootWeights[i] * (design.target[i] - current.eta[i]);
    design.rounding = 0;
    state.weightsAreStale = true;
    return tally;
  }
};

}  // namespace farrier
