#include "regression/chain.hpp"

#include <array>
#include <utility>

#include "numerics/moments.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

RegressionChain::RegressionChain(std::shared_ptr<const RegressionProblem> problem, int index)
    : problem_(std::move(problem)),
      // The low streams are left to simulators, so that data and chains may share a seed.
      state_(*problem_, Random(problem_->seed, 0x40000000 + index)),
      sampler_(samplerFor(state_)),
      layout_(*problem_) {}

Step<ChainDraws> RegressionChain::advance(const Round& round) {
  const int warmup = problem_->warmup;
  for (int step = 0; step < round.iterations; ++step) {
    sampler_->iterate(state_, ++iteration_);
    if (iteration_ == warmup) store_.emplace(offsets(), problem_->drawCapacity);
    if (iteration_ > warmup && store_->wants(iteration_ - warmup)) store_->add(currentDraw());
  }
  if (round.parameters.empty()) return {1, ChainDraws{}};
  // A chain that needs long to mix also needed long to arrive, so its first twentieth counts as warm-up.
  return {1, store_->take(round.parameters, std::max(0, iteration_ / 20 - warmup))};
}

std::vector<double> RegressionChain::usersCoefficients() const {
  std::vector<double> beta = state_.beta;
  for (int k = 0; k < problem_->overlap.columns; ++k)
    beta[k] -= dot(columnOf(problem_->overlap, k), state_.beta);
  // What a free column's coefficients have in common across classes is only a draw from their wide prior.
  for (int first = 0; first < state_.firstPenalized && state_.predictors > 1; first += state_.predictors) {
    const std::span ofColumn = std::span(beta).subspan(first, state_.predictors);
    const double common = average(ofColumn);
    for (double& value : ofColumn) value -= common;
  }
  return beta;
}

std::vector<double> RegressionChain::currentDraw() const {
  std::vector<double> draw(layout_.size);
  const auto put = [&](Places places, Values values) {
    std::copy_n(values.begin(), places.count, draw.begin() + places.first);
  };
  const std::vector<double> beta = usersCoefficients();
  const int predictors = state_.predictors;
  std::vector<double> atOrigin(predictors);
  for (int column = 0; column < problem_->x.columns; ++column) {
    for (int k = 0; k < predictors; ++k)
      atOrigin[k] += problem_->origin[column] * beta[column * predictors + k];
  }
  const double common = predictors > 1 ? average(atOrigin) : 0;
  for (double& intercept : atOrigin) intercept -= common;
  double nonzero = 0;
  for (int j = state_.firstPenalized; j < state_.columns; ++j) {
    const double v = square(state_.tau) * state_.u[j];
    const double odds = sampler_->squaredNorm(j) * v;
    nonzero += odds / (1 + odds + v * problem_->slabPrecision);
  }

  put(layout_.logTau, std::array{std::log(state_.tau)});
  put(layout_.sigma, std::array{state_.sigma});
  put(layout_.sparsity, std::array{state_.sparsity});
  put(layout_.clusterSd, std::array{state_.clusterSd});
  put(layout_.own, state_.own);
  put(layout_.reported, problem_->family().reported(state_.own, -atOrigin[0]));
  put(layout_.effectiveNonzero, std::array{nonzero});
  put(layout_.intercepts, atOrigin);
  put(layout_.coefficients, beta);
  put(layout_.clusters, state_.clusterIntercepts);
  return draw;
}

/// Single precision cannot resolve a parameter that lies very many sds from 0, so it is kept less its value
/// now.
std::vector<double> RegressionChain::offsets() const {
  std::vector<double> offsets = currentDraw();
  // These are positive, and may wander over many powers of ten.
  for (const Places scales : {layout_.sigma, layout_.sparsity, layout_.clusterSd, layout_.effectiveNonzero})
    std::fill_n(offsets.begin() + scales.first, scales.count, 0);
  if (state_.traits.hasIntercept)
    std::fill_n(offsets.begin() + layout_.reported.first, layout_.reported.count, 0);
  for (int j = 0; j < state_.columns; ++j) {
    double& offset = offsets[layout_.coefficients[j]];
    if (square(offset / state_.sigma) * sampler_->squaredNorm(j) < 1e8) offset = 0;
  }
  return offsets;
}

}  // namespace farrier
