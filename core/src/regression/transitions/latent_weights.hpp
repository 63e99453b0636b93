#pragma once

#include "designs/dense.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Redraws the weight of every row, given which the family is a Gaussian regression.
class LatentWeights final : public Transition<DenseDesign> {
 public:
  static bool applies(const State& state) { return state.traits.gaussianGiven != GaussianGiven::nothing; }
  explicit LatentWeights(const State& state)
      : Transition<DenseDesign>("latent weights",
                                {.passes = Passes::all, .cost = 7 * passCost(state.problem)}) {}

  Tally apply(State& state, DenseDesign& design, const Turn& turn) override {
    // Once an iteration is enough, unless a transition has integrated them out since.
    if (turn.pass > 0 && !state.weightsAreStale) return {};
    // The sweep divides by the root of a weight, in single precision.
    constexpr double leastWeight = 1e-30;
    const FamilyDefinition& family = state.problem.family();
    for (int i = 0; i < state.problem.x.rows; ++i) {
      double error = design.residual[i] / design.rootWeights[i];
      const double eta = design.target[i] - error;
      const LatentRow row =
          family.drawLatent(state.problem.outcome, i, eta, error / state.sigma, state.random);
      if (row.response) error = (design.target[i] = *row.response) - eta;
      design.rootWeights[i] = std::sqrt(std::max(row.weight, leastWeight));
      design.residual[i] = design.rootWeights[i] * error;
    }
    design.reweigh();
    state.weightsAreStale = false;
    return Tally::of(true);
  }
};

}  // namespace farrier
