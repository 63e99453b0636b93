#include "diagnostics/stopping_rule.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "diagnostics/clarity.hpp"
#include "jobs/watch.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// With no more than this, it costs little to keep and diagnose several times as many draws.
constexpr int fewParameters = 60;
/// A host copies an answer several times on its way between threads, so the draws travel in parts.
constexpr int parametersPerAnswer = 2048;

}  // namespace

StoppingRule::StoppingRule(const SamplingPlan& plan)
    : plan_(plan),
      watched_(indicesUpTo(plan.alwaysWatched)),
      iterations_(-plan.warmup),
      nextCheck_(std::min(std::max(250, static_cast<int>(plan.targetEss) / plan.chains), plan.maxIterations)),
      expectedLength_(20.0 * nextCheck_) {}

double StoppingRule::shortfallOf(const SampledSummary& summary) const {
  return farrier::shortfallOf(summary, plan_.targetEss, plan_.rhatLimit);
}

void StoppingRule::checkWatched(const PooledDraws& draws) {
  shortfall_ = 0;
  smallestEss_ = infinity;
  for (int k = 0; k < std::ssize(watched_); ++k) {
    const SampledSummary summary = draws.screen(draws.series(k));
    shortfall_ = std::max(shortfall_, shortfallOf(summary));
    smallestEss_ = std::min(smallestEss_, leastEss(summary));
  }
}

/// Returns whether sampling is over. Slow parameters tend to vary most, so in that order a failure shows
/// early.
bool StoppingRule::checkAll(const PooledDraws& draws) {
  const int diagnosed = plan_.parameters - plan_.undiagnosed;
  std::vector<double> variances(diagnosed, infinity);
  for (int k = plan_.alwaysWatched; k < diagnosed; ++k) variances[k] = draws.roughVariance(k);
  const bool atLimit = iterations_ == plan_.maxIterations;
  const int watchCount = 4 + std::min(diagnosed / 50, 40);
  std::vector<double> shortfalls(diagnosed);
  summaries_.assign(plan_.parameters, {});
  shortfall_ = 0;
  int checked = 0;
  for (const int k : largestFirst(variances, diagnosed)) {
    checkpoint();
    summaries_[k] = draws.summarize(draws.series(k), plan_.level);
    shortfall_ = std::max(shortfall_, shortfalls[k] = shortfallOf(summaries_[k]));
    smallestEss_ = std::min(smallestEss_, leastEss(summaries_[k]));
    if (++checked > 4 * watchCount && !converged() && !atLimit) break;
  }
  std::fill_n(shortfalls.begin(), plan_.alwaysWatched, infinity);
  watched_ = largestFirst(shortfalls, plan_.alwaysWatched + watchCount);
  if (!converged() && !atLimit) return false;
  for (int k = diagnosed; k < plan_.parameters; ++k) {
    const Summary plain = draws.series(k).summary(plan_.level);
    summaries_[k] = {plain.mean, plain.sd, plain.median, plain.lower, plain.upper};
  }
  return true;
}

/// Four times the draws halve the margin of doubt. That is done at most twice, and only while it is cheap.
bool StoppingRule::extendToSettle(const PooledDraws& draws) {
  const double longest = std::min(plan_.settlingIterations, plan_.maxIterations / 2);
  const int mostExtensions = plan_.parameters <= fewParameters ? 2 : 1;
  if (!converged() || longest < 2.0 * iterations_ || extensions_ == mostExtensions) return false;
  for (const int k : plan_.effects) {
    if (clarityOf(draws.series(k).falseSignRate(), summaries_[k].essTail, plan_.level) != Clarity::borderline)
      continue;
    expectedLength_ = nextCheck_ = static_cast<int>(std::min(4.0 * iterations_, longest));
    ++extensions_;
    return true;
  }
  return false;
}

void StoppingRule::postponeCheck() {
  expectedLength_ = iterations_ * std::max(shortfall_, 1.1);
  const double growth = std::clamp(std::pow(shortfall_, 0.8), 1.1, 3.0);
  nextCheck_ = static_cast<int>(std::min<double>(iterations_ * growth, plan_.maxIterations));
}

void StoppingRule::gather(const std::vector<ChainDraws>& answers) {
  for (std::size_t chain = 0; chain < answers.size(); ++chain) {
    const ChainDraws& part = answers[chain];
    if (chain == gathered_.size()) {
      gathered_.push_back({part.count, part.firstIteration, part.thinning});
      gathered_[chain].values.reserve(static_cast<std::size_t>(plan_.parameters) * part.count);
    }
    ChainDraws& whole = gathered_[chain];
    whole.values.insert(whole.values.end(), part.values.begin(), part.values.end());
    whole.offsets.insert(whole.offsets.end(), part.offsets.begin(), part.offsets.end());
  }
}

Round StoppingRule::askForMore() const {
  const int first = gathered_.empty() ? 0 : static_cast<int>(gathered_[0].offsets.size());
  std::vector<int> parameters(std::min(plan_.parameters - first, parametersPerAnswer));
  std::iota(parameters.begin(), parameters.end(), first);
  return {.parameters = std::move(parameters), .fraction = fraction_, .stage = "Checking convergence"};
}

Round StoppingRule::next(std::vector<ChainDraws> answers) {
  if (iterations_ < nextCheck_) return nextRound();
  if (askedForAll_) {
    gather(answers);
    if (std::ssize(gathered_[0].offsets) < plan_.parameters) return askForMore();
    answers = std::exchange(gathered_, {});
  }
  PooledDraws draws(std::move(answers), plan_.chainsDiffer);
  if (!askedForAll_) {
    checkWatched(draws);
  } else if (checkAll(draws)) {
    askedForAll_ = false;
    if (extendToSettle(draws)) return nextRound();
    draws_.emplace(std::move(draws));
    return {.fraction = 1, .stage = "Done", .done = true};
  }
  askedForAll_ = converged() || iterations_ == plan_.maxIterations;
  if (askedForAll_) return askForMore();
  postponeCheck();
  return nextRound();
}

Round StoppingRule::nextRound() {
  // Checks keep finding slower parameters, so the chains usually run longer than the last one suggested.
  const double expected = plan_.warmup + std::min<double>(1.5 * expectedLength_, plan_.maxIterations);
  fraction_ = std::max(fraction_, 0.95 * (plan_.warmup + iterations_) / expected);
  Round round{.iterations = std::min(plan_.iterationsPerRound, nextCheck_ - iterations_),
              .fraction = fraction_,
              .stage = iterations_ < 0 ? "Warming up" : "Sampling"};
  if (smallestEss_ >= plan_.targetEss) {
    round.stage += converged() ? " to settle borderline effects" : " until the chains agree";
  } else if (smallestEss_ > 0) {
    round.stage +=
        ": " + show(std::floor(smallestEss_)) + " of " + show(plan_.targetEss) + " effective draws";
  }
  round.keepsMoreDraws = extensions_ > 0 && plan_.parameters <= fewParameters;
  iterations_ += round.iterations;
  if (iterations_ == nextCheck_) round.parameters = watched_;
  return round;
}

}  // namespace farrier
