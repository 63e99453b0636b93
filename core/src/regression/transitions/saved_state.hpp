#pragma once

#include "regression/state.hpp"

namespace farrier {

/// All that the least-squares transitions can change in a family with no sigma, kept so that a proposal made
/// by them can be undone.
struct SavedState {
  void save(const State& state) {
    beta = state.beta;
    u = state.u;
    tau = state.tau;
    slabPrecision = state.slabPrecision;
    sparsity = state.sparsity;
  }

  void restore(State& state) const {
    state.beta = beta;
    state.u = u;
    state.tau = tau;
    state.slabPrecision = slabPrecision;
    if (state.sparsity != sparsity) state.setSparsity(sparsity);
  }

  std::vector<double> beta, u;
  double tau = 0;
  double slabPrecision = 0;
  double sparsity = 0;
};

}  // namespace farrier
