#include "regression/schedule.hpp"

#include <array>

#include "numerics/ordering.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

/// A block step of more multiplications than this would keep a worker busy for seconds.
constexpr double dearestBlockStep = 1e10;
/// The least and the most time that block steps take, beside that of all other transitions.
constexpr double leastBlockShare = 0.03;
constexpr double mostBlockShare = 4;

/// A stretch integrates out this many coefficients a row. Every few times it takes all, as a huge tau needs.
constexpr int stretchedPerRow = 3;
constexpr int fullStretchPeriod = 8;
/// The mean weight where the log odds are about 4.5 in size, and so the classes are all but separated.
constexpr double separatedWeight = 0.11;

constexpr int jointColumns = 24;
constexpr int partnersPerColumn = 6;
constexpr double leastPartnerCorrelation = 0.4;
constexpr double strongCorrelation = 0.7;

double blockStepCost(const RegressionProblem& problem) {
  const double rows = problem.x.rows;
  const double columns = problem.x.columns;
  const double size = std::min(rows, columns);
  const double evaluations = 1 + blockProposals(problem);
  const double products = problem.slabPrecision > 0 ? evaluations : 1;
  const double reduction = rows > columns ? 4 * rows * square(columns) : 0;
  return reduction + 2 * products * square(size) * columns + evaluations * square(size) * (size + 100) +
         20 * rows * columns;
}

double stretchCost(const RegressionProblem& problem) {
  const double rows = problem.x.rows;
  const double collapsed = std::min<double>(stretchedPerRow * rows, problem.x.columns);
  return (1 + stretchProposals) * square(rows) * (collapsed + rows + 100);
}

/// Few columns seldom separate the classes, and then the moves of the log odds would be a waste.
bool maySeparate(const RegressionProblem& problem) {
  return problem.family == Family::logistic && !problem.tauIsFixed && 4 * problem.x.columns > problem.x.rows;
}

std::vector<ColumnPair> closestPairs(const State& state, std::span<const int> columns) {
  std::vector<ColumnPair> pairs;
  std::vector<double> closeness(state.columns);
  for (const int j : columns) {
    for (int k = state.firstPenalized; k < state.columns; ++k)
      closeness[k] = square(state.design.cosine(j, k));
    for (const int k : largestFirst(closeness, partnersPerColumn + 1)) {
      if (k != j && closeness[k] > square(leastPartnerCorrelation))
        pairs.emplace_back(std::min(j, k), std::max(j, k));
    }
  }
  std::ranges::sort(pairs);
  pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
  return pairs;
}

void updateGlobalScales(State& state, bool overrelax) {
  const RegressionProblem& problem = state.problem;
  if (!problem.tauIsFixed) rescaleNoiseWithTau(state, overrelax);
  if (problem.hasSigma()) (problem.tauIsFixed ? rescaleNoiseWithSigma : tradeSigmaForTau)(state);
}

double distance(const State& state, std::span<const double> before) {
  double sum = 0;
  for (int j = state.firstPenalized; j < state.columns; ++j)
    sum += state.design.squaredNorm(j) * square(state.beta[j] - before[j]);
  return sum / square(state.sigma);
}

}  // namespace

double iterationCost(const RegressionProblem& problem) {
  const double passes = problem.family == Family::gaussian ? 5 : 12;
  return passes * (problem.x.rows + 150.0) * (problem.x.columns + 50.0);
}

Schedule::Schedule(const RegressionProblem& problem)
    : allColumns_(indicesUpTo(problem.x.columns)),
      revisits_(std::clamp(problem.x.columns / 120, 1, 5)),
      blockCost_(blockStepCost(problem) / iterationCost(problem)),
      blockPeriod_(static_cast<int>(std::min(1 + 2 * blockCost_, 0.6 * problem.warmup))),
      activity_(problem.x.columns) {
  if (blockStepCost(problem) > dearestBlockStep || problem.penalizedColumns() == 0) blockPeriod_ = 0;
}

void Schedule::iterate(State& state, int iteration) {
  if (iteration <= state.problem.warmup) return warmUp(state, iteration);
  moveLocally(state, iteration);
  if (blockPeriod_ > 0 && iteration % blockPeriod_ == 0) blockStep(state);
}

void Schedule::moveLocally(State& state, int iteration) const {
  const RegressionProblem& problem = state.problem;
  if (state.rounding > 200 || iteration % 64 == 0) state.recomputeResidual();
  if (maySeparate(problem)) moveLogOdds(state, iteration);
  if (problem.family != Family::gaussian) drawWeights(state);
  sweep(state, allColumns_);
  updateGlobalScales(state, iteration % 8 != 0 && iteration > problem.warmup / 5);
  for (int revisit = 0; revisit < revisits_; ++revisit) {
    if (revisit == 0 || revisitsJointly_) {
      swapPairs(state, pairs_);
      drawActiveJointly(state, jointColumns);
    }
    sweep(state, activeColumns_);
    updateGlobalScales(state, true);
  }
  if (state.scalesAreFixed && !problem.tauIsFixed) updateRidgeTau(state);
  if (state.prior.learnt() != nullptr) {
    constexpr std::array smallOdds{1.0, 0.1, 0.01};
    updateSparsityWithNoise(state, smallOdds[iteration % 3]);
    if (iteration % 4 == 0) updateSparsity(state, 0);
    if (iteration % 4 == 2 && !problem.tauIsFixed) updateSparsity(state, 1);
  }
}

void Schedule::moveLogOdds(State& state, int iteration) const {
  if (stretchPeriod_ == 0 || iteration % stretchPeriod_ != 0) return rescaleLogOdds(state);
  const bool full = iteration / stretchPeriod_ % fullStretchPeriod == 0;
  stretchLogOdds(state, full ? state.columns : stretchedPerRow * state.problem.x.rows);
}

void Schedule::warmUp(State& state, int iteration) {
  const int warmup = state.problem.warmup;
  // The first steps are long because the chain starts far away, which says nothing of how it will mix.
  const bool settled = iteration > warmup / 5;
  std::vector<double> before = state.beta;
  moveLocally(state, iteration);
  if (settled) localDistance_ += distance(state, before);
  if (blockPeriod_ > 0 && iteration % blockPeriod_ == 0) {
    before = state.beta;
    blockStep(state);
    if (settled) blockDistance_ += distance(state, before);
    blockSteps_ += settled;
  }
  for (int j = state.firstPenalized; j < state.columns; ++j)
    activity_[j] += 1 - 1 / (1 + state.signalOdds(j));
  if (settled) weight_ += dot(state.rootWeights, state.rootWeights) / state.problem.x.rows;
  if (iteration == warmup / 5 || iteration == warmup) adapt(state);
  if (iteration == warmup && blockSteps_ > 0) setPeriods(state.problem);
}

void Schedule::setPeriods(const RegressionProblem& problem) {
  const double iterations = 0.8 * problem.warmup;
  // A block step is worth as many iterations as it would take them to diffuse as far.
  const double worth = (blockDistance_ / blockSteps_) / (localDistance_ / iterations);
  double blockShare = worth / blockCost_;
  if (maySeparate(problem)) {
    // As the classes separate, stretches take up to half of the time, and the full ones replace block steps.
    const double separation =
        std::clamp(std::pow(separatedWeight * iterations / weight_, 4), leastBlockShare, 1.0);
    stretchPeriod_ = static_cast<int>(std::ceil(stretchCost(problem) / iterationCost(problem) / separation));
    blockShare *= square(1 - separation);
  }
  if (std::isfinite(blockShare))
    blockPeriod_ =
        static_cast<int>(std::ceil(blockCost_ / std::clamp(blockShare, leastBlockShare, mostBlockShare)));
}

void Schedule::adapt(State& state) {
  const int penalized = state.problem.penalizedColumns();
  const int count = 64 + penalized / 25;
  activeColumns_ = largestFirst(std::span(activity_).subspan(state.firstPenalized), count);
  for (int& j : activeColumns_) j += state.firstPenalized;
  // Finding one column's partners costs as much as a sweep.
  const int paired = std::min({penalized, count, 250});
  if (!state.scalesAreFixed) pairs_ = closestPairs(state, std::span(activeColumns_).first(paired));
  revisitsJointly_ =
      state.design.remembersCrosses() || std::ranges::any_of(pairs_, [&](const ColumnPair& pair) {
        return std::abs(state.design.cosine(pair.first, pair.second)) > strongCorrelation;
      });
}

}  // namespace farrier
