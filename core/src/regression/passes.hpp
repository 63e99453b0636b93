#pragma once

#include <algorithm>

#include "regression/transition.hpp"

// How many passes an iteration makes over the columns, and which columns each of them visits.

namespace farrier {

/// Under a heavy tail, tau mixes as fast as columns pass in and out of the data's sight.
template <Fit F>
bool followsSeenColumns(const State& state) {
  return Design<F> && !state.tailsAreLight && !state.problem.tauIsFixed;
}

template <Fit F>
void planPasses(Tuning& tuning, const State& state, int mostRevisits) {
  // A visit under a general likelihood costs an exponential a row, so it is made less often.
  constexpr int columnsPerRevisit = Design<F> ? 120 : 600;
  constexpr int columnsPerStripe = 100;
  tuning.revisits = std::clamp(state.problem.x.columns / columnsPerRevisit, 1, mostRevisits);
  tuning.stripes = followsSeenColumns<F>(state)
                       ? std::clamp(state.columns / columnsPerStripe, 2, 3 * (tuning.revisits + 1))
                       : tuning.revisits + 1;
}

template <Fit F>
double leastSeenVariance(const State& state, const F& fit) {
  if (!followsSeenColumns<F>(state)) return infinity;
  constexpr double leastSeenOdds = 0.4;
  double norms = 0;
  for (int j = state.firstPenalized; j < state.columns; ++j) norms += fit.squaredNorm(j);
  return leastSeenOdds * (state.columns - state.firstPenalized) / norms;
}

}  // namespace farrier
