#include "regression/chain.hpp"

#include <array>
#include <utility>

#include "jobs/watch.hpp"
#include "numerics/moments.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "regression/columns.hpp"
#include "regression/variants.hpp"

namespace farrier {
namespace {

/// Gives the coefficient of each derived column to its parts.
void shareOutDerived(const RegressionProblem& problem, std::vector<double>& beta) {
  const int predictors = problem.predictors();
  for (int k = 0; k < predictors; ++k) {
    std::vector<double> own;
    for (const DerivedColumn& sum : problem.derived)
      own.push_back(std::exchange(beta[sum.column * predictors + k], 0));
    for (std::size_t d = 0; d < own.size(); ++d) {
      const auto& [column, parts, weights] = problem.derived[d];
      for (std::size_t m = 0; m < parts.size(); ++m) beta[parts[m] * predictors + k] += weights[m] * own[d];
    }
  }
}

void record(const GroupingState& grouping, const GroupingPlaces& places, std::span<double> draw) {
  std::ranges::copy(grouping.effects.values, draw.begin() + places.effects.first);
  for (int a = 0, pair = 0; a < places.sds.count; ++a) {
    draw[places.sds[a]] = std::sqrt(grouping.covariance(a, a));
    for (int b = 0; b < a; ++b)
      draw[places.correlations[pair++]] =
          grouping.covariance(a, b) / (draw[places.sds[a]] * draw[places.sds[b]]);
  }
}

}  // namespace

RegressionChain::RegressionChain(std::shared_ptr<const RegressionProblem> problem, int index)
    : problem_(std::move(problem)), index_(index), layout_(*problem_) {
  if (problem_->tables() > 0)
    problem_ = std::make_shared<const RegressionProblem>(withTable(*problem_, index));
  restartUnder(-1);
}

void RegressionChain::restartUnder(int variant) {
  sampler_.reset();
  if (variant >= 0) problem_ = std::make_shared<const RegressionProblem>(underVariant(*problem_, variant));
  variant_ = variant;
  iteration_ = 0;
  // The low streams are left to simulators, so that data and chains may share a seed.
  state_ = std::make_unique<State>(*problem_, Random(problem_->seed, 0x40000000 + index_));
  sampler_ = samplerFor(*state_);
}

Step<ChainDraws> RegressionChain::advance(const Round& round) {
  if (round.variant != variant_) restartUnder(round.variant);
  const int warmup = problem_->warmup;
  if (round.keepsMoreDraws) store_->growTo(5 * problem_->drawCapacity);
  for (int step = 0; step < round.iterations; ++step) {
    checkpoint();
    sampler_->iterate(*state_, ++iteration_);
    if (iteration_ == warmup) store_.emplace(offsets(), problem_->drawCapacity);
    if (iteration_ > warmup && store_->wants(iteration_ - warmup)) store_->add(currentDraw());
  }
  ChainDraws draws;
  // A chain that needs long to mix also needed long to arrive, so its first twentieth counts as warm-up.
  if (!round.parameters.empty())
    draws = store_->take(round.parameters, std::max(0, iteration_ / 20 - warmup));
  if (round.wantsMoments) store_->addMoments(draws);
  return {1, std::move(draws)};
}

double RegressionChain::uncentredPart(int predictor) const {
  double sum = 0;
  for (std::size_t j = 0; j < problem_->uncentred.size(); ++j)
    sum += problem_->uncentred[j] * state_->beta[j * state_->predictors + predictor];
  return sum;
}

std::vector<double> RegressionChain::usersCoefficients() const {
  std::vector<double> beta = state_->beta;
  for (int k = 0; k < problem_->overlap.columns; ++k)
    beta[k] -= dot(columnOf(problem_->overlap, k), state_->beta);
  for (int k = 0; k < layout_.intercepts.count; ++k) beta[k] += uncentredPart(k);
  shareOutDerived(*problem_, beta);
  // The data say nothing of what a column's coefficients have in common across classes.
  for (int first = 0; first < state_->columns && state_->predictors > 1; first += state_->predictors) {
    const std::span ofColumn = std::span(beta).subspan(first, state_->predictors);
    const double common = average(ofColumn);
    for (double& value : ofColumn) value -= common;
  }
  return beta;
}

/// Where each class has a predictor, only their differences matter, so each probe takes two in turn.
std::vector<double> RegressionChain::probed(Values beta) const {
  const Matrix& probes = problem_->probes;
  const int predictors = state_->predictors;
  std::vector<double> etas;
  for (int probe = 0; probe < probes.columns; ++probe) {
    double& eta = etas.emplace_back(predictors == 1 ? dot(columnOf(probes, probe), beta) : 0);
    for (int j = 0; j < probes.rows && predictors > 1; ++j) {
      eta += probes(j, probe) *
             (beta[j * predictors + probe % predictors] - beta[j * predictors + (probe + 1) % predictors]);
    }
  }
  return etas;
}

std::vector<double> RegressionChain::logWeights() const {
  if (problem_->variants.empty()) return {};
  const double own = logPriorUnder(priorOf(*problem_), *state_);
  std::vector<double> logs;
  for (const PriorVariant& variant : problem_->variants)
    logs.push_back(logPriorUnder(variant, *state_) - own);
  return logs;
}

std::vector<double> RegressionChain::currentDraw() const {
  std::vector<double> draw(layout_.size);
  const auto put = [&](Places places, Values values) {
    std::copy_n(values.begin(), std::min<std::size_t>(places.count, values.size()),
                draw.begin() + places.first);
  };
  const std::vector<double> beta = usersCoefficients();
  const int predictors = state_->predictors;
  std::vector<double> atOrigin(predictors);
  for (int column = 0; column < problem_->x.columns; ++column) {
    for (int k = 0; k < predictors; ++k)
      atOrigin[k] += problem_->origin[column] * beta[column * predictors + k];
  }
  const double common = predictors > 1 ? average(atOrigin) : 0;
  for (double& intercept : atOrigin) intercept -= common;
  const double slab = state_->slabPrecision;
  double nonzero = 0;
  double slabSlope = slab * state_->penalizedSquares() / square(state_->sigma);
  for (int j = state_->firstPenalized; j < state_->columns; ++j) {
    const double v = square(state_->tau) * state_->u[j];
    const double odds = sampler_->squaredNorm(j) * v;
    nonzero += odds / (1 + odds + v * slab);
    if (layout_.slabSlope) slabSlope -= v * slab / (1 + v * slab);
  }

  put(layout_.logTau, std::array{std::log(state_->tau)});
  put(layout_.logSlab, std::array{-std::log(slab) / 2});
  put(layout_.sigma, std::array{state_->sigma});
  put(layout_.sparsity, std::array{state_->sparsity});
  std::vector<double> own = state_->own;
  if (!own.empty() && !state_->traits.hasIntercept) own[0] -= uncentredPart(0);
  put(layout_.own, own);
  put(layout_.reported, problem_->family().reported(own, -atOrigin[0]));
  put(layout_.effectiveNonzero, std::array{nonzero});
  put(layout_.intercepts, atOrigin);
  put(layout_.coefficients, beta);
  for (std::size_t g = 0; g < layout_.groupings.size(); ++g)
    record(state_->groupings[g], layout_.groupings[g], draw);
  put(layout_.probes, probed(beta));
  put(layout_.logWeights, logWeights());
  put(layout_.slabSlope, std::array{slabSlope});
  for (int j = 0; j < layout_.isNonzero.count; ++j) draw[layout_.isNonzero[j]] = state_->beta[j] != 0;
  return draw;
}

/// Single precision cannot resolve a parameter that lies very many sds from 0, so it is kept less its value
/// now.
std::vector<double> RegressionChain::offsets() const {
  std::vector<double> offsets = currentDraw();
  // These are positive, and may wander over many powers of ten.
  for (const Places scales :
       {layout_.sigma, layout_.sparsity, layout_.clusterSd, layout_.effectiveNonzero, layout_.isNonzero})
    std::fill_n(offsets.begin() + scales.first, scales.count, 0);
  if (state_->traits.hasIntercept)
    std::fill_n(offsets.begin() + layout_.reported.first, layout_.reported.count, 0);
  for (int j = 0; j < state_->columns; ++j) {
    double& offset = offsets[layout_.coefficients[j]];
    if (square(offset / state_->sigma) * sampler_->squaredNorm(j) < 1e8) offset = 0;
  }
  return offsets;
}

}  // namespace farrier
