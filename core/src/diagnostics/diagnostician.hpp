#pragma once

#include <span>
#include <vector>

#include "diagnostics/sorted_draws.hpp"
#include "farrier/sampled.hpp"

namespace farrier {

/// Rank-normalised split R-hat, bulk and tail ESS and MCSE (Vehtari et al. 2021), for any number of
/// parameters whose draws have one shape: chain after chain, each of the same even length.
class Diagnostician {
 public:
  Diagnostician(int chains, int drawsPerChain);

  SampledSummary summarize(std::span<const float> draws, double level) const;

  /// Fills in only `rhat`, `essBulk` and `essTail`, which decide when to stop.
  SampledSummary screen(std::span<const float> draws) const { return screen(SortedDraws(draws)); }

  /// How many of each chain's draws fall in each of `bins` equal shares of all the draws.
  Matrix rankCounts(std::span<const float> draws, int bins) const;

 private:
  SampledSummary screen(const SortedDraws& sorted) const;
  double scoreOf(double rank) const;
  std::vector<float> normalScores(const SortedDraws& sorted) const;

  int chains_;
  int count_;
  std::vector<float> scores_;
};

}  // namespace farrier
