#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "diagnostics/pooled_draws.hpp"

namespace farrier {

/// Intervals rest on the tails, so those count as much as the centre.
inline double leastEss(const SampledSummary& summary) { return std::min(summary.essBulk, summary.essTail); }

/// About how many times longer the chains must be: ESS grows with their length, and R-hat - 1 falls with it.
inline double shortfallOf(const SampledSummary& summary, double targetEss, double rhatLimit = 1.01) {
  return std::max(targetEss / leastEss(summary), (summary.rhat - 1) / (rhatLimit - 1) * (1 + 1e-9));
}

/// What every chain is to do next: advance, then hand over its draws of some parameters, if any.
struct Round {
  int iterations = 0;
  std::vector<int> parameters;
  double fraction = 0;
  std::string stage;
  bool done = false;
  /// Which variant of the prior to sample under, or -1 for the problem's own. A change restarts the chain.
  int variant = -1;
  bool wantsMoments = false;
  /// A longer run would otherwise be thinned to the same number of draws.
  bool keepsMoreDraws = false;
};

struct SamplingPlan {
  int parameters = 0;
  /// The first few parameters, which are checked every time.
  int alwaysWatched = 0;
  int chains = 0;
  int warmup = 0;
  int maxIterations = 0;
  /// Few enough that progress is reported, and a cancellation heard, several times a second.
  int iterationsPerRound = 0;
  double targetEss = 0;
  double level = 0;
  /// The parameters that are effects, and the longest that the chains may be run to settle a borderline one.
  std::vector<int> effects;
  int settlingIterations = 0;
  /// The last few parameters, which are summarized but decide nothing.
  int undiagnosed = 0;
  double rhatLimit = 1.01;
  /// Each chain has its own imputed table, and so its own posterior.
  bool chainsDiffer = false;
};

/// Decides from the draws alone how long to sample, so that the result does not depend on where chains run.
/// Diagnostics of thousands of parameters are dear, so it watches the slowest few until they pass.
class StoppingRule {
 public:
  explicit StoppingRule(const SamplingPlan& plan);

  /// Takes each chain's answer to the previous round; at first, nothing.
  Round next(std::vector<ChainDraws> answers);

  /// Once done: the draws of all the parameters, and a summary of each in the units of the draws.
  const PooledDraws& draws() const { return *draws_; }
  const std::vector<SampledSummary>& summaries() const { return summaries_; }
  /// By the end of the last round that was given out, and not counting warm-up.
  int iterations() const { return iterations_; }
  bool converged() const { return shortfall_ <= 1; }

 private:
  double shortfallOf(const SampledSummary& summary) const;
  void checkWatched(const PooledDraws& draws);
  bool checkAll(const PooledDraws& draws);
  bool extendToSettle(const PooledDraws& draws);
  void postponeCheck();
  void gather(const std::vector<ChainDraws>& answers);
  Round askForMore() const;
  Round nextRound();

  SamplingPlan plan_;
  std::vector<int> watched_;
  /// Counted after warm-up, and so negative during it.
  int iterations_;
  int nextCheck_;
  bool askedForAll_ = false;
  /// While it asks for all the parameters: each chain's draws of those that have come so far.
  std::vector<ChainDraws> gathered_;
  int extensions_ = 0;
  /// About how many times longer the chains must be, at the last check, and their length then.
  double shortfall_ = 2;
  double expectedLength_;
  double smallestEss_ = 0;
  double fraction_ = 0;
  std::optional<PooledDraws> draws_;
  std::vector<SampledSummary> summaries_;
};

}  // namespace farrier
