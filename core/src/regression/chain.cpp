#include "regression/chain.hpp"

#include <utility>

#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

RegressionChain::RegressionChain(std::shared_ptr<const RegressionProblem> problem, int index)
    : problem_(std::move(problem)),
      // The low streams are left to simulators, so that data and chains may share a seed.
      state_(*problem_, Random(problem_->seed, 0x40000000 + index)),
      schedule_(*problem_) {}

Step<ChainDraws> RegressionChain::advance(const Round& round) {
  const int warmup = problem_->warmup;
  for (int step = 0; step < round.iterations; ++step) {
    schedule_.iterate(state_, ++iteration_);
    if (iteration_ == warmup) store_.emplace(offsets(), problem_->drawCapacity);
    if (iteration_ > warmup && store_->wants(iteration_ - warmup)) store_->add(currentDraw());
  }
  if (round.parameters.empty()) return {1, ChainDraws{}};
  // A chain that needs long to mix also needed long to arrive, so its first twentieth counts as warm-up.
  return {1, store_->take(round.parameters, std::max(0, iteration_ / 20 - warmup))};
}

std::vector<double> RegressionChain::currentDraw() const {
  std::vector<double> draw(slot::firstCoefficient + state_.columns);
  const std::span beta = std::span(draw).subspan(slot::firstCoefficient);
  std::ranges::copy(state_.beta, beta.begin());
  for (int k = 0; k < problem_->overlap.columns; ++k)
    beta[k] -= dot(columnOf(problem_->overlap, k), state_.beta);
  draw[slot::logTau] = std::log(state_.tau);
  draw[slot::sigma] = state_.sigma;
  draw[slot::sparsity] = state_.sparsity;
  draw[slot::intercept] = dot(problem_->origin, beta);
  for (int j = state_.firstPenalized; j < state_.columns; ++j) {
    const double v = square(state_.tau) * state_.u[j];
    const double odds = state_.design.squaredNorm(j) * v;
    draw[slot::effectiveNonzero] += odds / (1 + odds + v * problem_->slabPrecision);
  }
  return draw;
}

/// Single precision cannot resolve a parameter that lies very many sds from 0, so it is kept less its value
/// now.
std::vector<double> RegressionChain::offsets() const {
  std::vector<double> offsets = currentDraw();
  offsets[slot::sigma] = offsets[slot::sparsity] = offsets[slot::effectiveNonzero] = 0;
  for (int j = 0; j < state_.columns; ++j) {
    double& offset = offsets[slot::firstCoefficient + j];
    if (square(offset / state_.sigma) * state_.design.squaredNorm(j) < 1e8) offset = 0;
  }
  return offsets;
}

}  // namespace farrier
