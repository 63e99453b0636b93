#pragma once

#include "regression/transitions/block_step.hpp"
#include "regression/transitions/cluster_effects.hpp"
#include "regression/transitions/cluster_sd.hpp"
#include "regression/transitions/cluster_shift.hpp"
#include "regression/transitions/frozen_quadratic.hpp"
#include "regression/transitions/frozen_weights.hpp"
#include "regression/transitions/joint_draw.hpp"
#include "regression/transitions/joint_hamiltonian.hpp"
#include "regression/transitions/joint_scales.hpp"
#include "regression/transitions/latent_weights.hpp"
#include "regression/transitions/learn_slab.hpp"
#include "regression/transitions/likelihood_sweep.hpp"
#include "regression/transitions/own_hamiltonian.hpp"
#include "regression/transitions/own_parameters.hpp"
#include "regression/transitions/rare_columns.hpp"
#include "regression/transitions/rescale_all.hpp"
#include "regression/transitions/rescale_log_odds.hpp"
#include "regression/transitions/rescale_noise.hpp"
#include "regression/transitions/rescale_under_slab.hpp"
#include "regression/transitions/ridge_tau.hpp"
#include "regression/transitions/shared_scales.hpp"
#include "regression/transitions/shift_classes.hpp"
#include "regression/transitions/sparsity.hpp"
#include "regression/transitions/stretch_log_odds.hpp"
#include "regression/transitions/swap_pairs.hpp"
#include "regression/transitions/sweep.hpp"
#include "regression/transitions/trade_sigma_for_tau.hpp"
#include "regression/transitions/wide_moves.hpp"

namespace farrier {

/// Adds those that apply, in order.
template <class... Listed, Fit F>
void addTransitions(Transitions<F>& transitions, const State& state) {
  ((Listed::applies(state) ? transitions.push_back(std::make_unique<Listed>(state)) : void()), ...);
}

template <Design D>
void addLeastSquares(Transitions<D>& all, const State& state) {
  addTransitions<SwapPairs<D>, JointDraw<D>, JointScales<D>, SharedScales<D>, Sweep<D>>(all, state);
  addTransitions<RescaleNoiseWithTau<D>, RescaleNoiseWithSigma<D>, TradeSigmaForTau<D>>(all, state);
}

template <Fit F>
void addPriorParameters(Transitions<F>& all, const State& state) {
  addTransitions<RidgeTau<F>, SparsityWithNoise<F>, Sparsity<F>, LearnSlab<F>>(all, state);
}

template <Design D>
Transitions<D> leastSquaresTransitions(const State& state) {
  Transitions<D> all;
  addLeastSquares(all, state);
  addPriorParameters(all, state);
  return all;
}

// To be listed here is to be run by the schedule, and to be tested in Geweke's manner by
// tests/core/transitions.
template <Fit F>
Transitions<F> transitionsFor(const State& state) {
  constexpr bool isDense = std::same_as<F, DenseDesign>;
  Transitions<F> all;
  // The first four leave the weights stale.
  if constexpr (isDense)
    addTransitions<StretchLogOdds, RescaleLogOdds, RescaleUnderSlab<F>, ThinLogOdds, LatentWeights,
                   ClusterDraw>(all, state);
  if constexpr (Design<F>) {
    addLeastSquares(all, state);
  } else {
    addTransitions<FrozenQuadratic, FrozenWeights, OwnParameters, OwnHamiltonian>(all, state);
    addTransitions<ClusterHamiltonian, RareColumns>(all, state);
    addTransitions<SharedScales<F>, LikelihoodSweep, SwapPairs<F>, WideMoves, JointHamiltonian>(all, state);
    addTransitions<RescaleNoiseWithTau<F>, RescaleAll, RescaleUnderSlab<F>, ShiftClasses>(all, state);
  }
  if constexpr (FitOfRows<F>) addTransitions<ClusterExchange<F>, ClusterSd<F>, ClusterShift<F>>(all, state);
  addPriorParameters(all, state);
  if constexpr (isDense) addTransitions<BlockStep>(all, state);
  return all;
}

}  // namespace farrier
