#include "diagnostics/diagnostician.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "diagnostics/split_chains.hpp"
#include "numerics/special.hpp"

namespace farrier {
namespace {

/// The distances from the median, in order: a merge of the two halves, with no second sort.
SortedDraws folded(const SortedDraws& sorted) {
  const double median = sorted.quantile(0.5);
  const auto distance = [&](int i) { return static_cast<float>(std::abs(sorted.values[i] - median)); };
  SortedDraws result = sorted;
  int left = 0;
  int right = static_cast<int>(sorted.values.size()) - 1;
  for (int rank = right; rank >= 0; --rank) {
    const bool fromLeft = distance(left) > distance(right);
    const int taken = fromLeft ? left : right;
    left += fromLeft;
    right -= !fromLeft;
    result.values[rank] = distance(taken);
    result.places[rank] = sorted.places[taken];
  }
  return result;
}

}  // namespace

Diagnostician::Diagnostician(int chains, int drawsPerChain)
    : chains_(chains), count_(chains * drawsPerChain), scores_(count_) {
  for (int rank = 0; rank < count_ / 2; ++rank) {
    scores_[rank] = static_cast<float>(scoreOf(rank));
    scores_[count_ - 1 - rank] = -scores_[rank];
  }
}

/// Blom's normal score, for ranks that count from 0.
double Diagnostician::scoreOf(double rank) const { return normalQuantile((rank + 0.625) / (count_ + 0.25)); }

std::vector<float> Diagnostician::normalScores(const SortedDraws& sorted) const {
  std::vector<float> result(count_);
  for (int first = 0; first < count_;) {
    int last = first;
    while (last + 1 < count_ && sorted.values[last + 1] == sorted.values[first]) ++last;
    const float score = first == last ? scores_[first] : static_cast<float>(scoreOf((first + last) / 2.0));
    while (first <= last) result[sorted.places[first++]] = score;
  }
  return result;
}

SampledSummary Diagnostician::screen(const SortedDraws& sorted) const {
  const SplitChains bulk(normalScores(sorted), chains_);
  const SplitChains spread(normalScores(folded(sorted)), chains_);
  const auto quantileEss = [&](double probability) {
    const float cut = sorted.values[static_cast<int>(probability * (count_ - 1))];
    std::vector<float> isBelow(count_);
    for (int rank = 0; rank < count_ && sorted.values[rank] <= cut; ++rank) isBelow[sorted.places[rank]] = 1;
    return SplitChains(std::move(isBelow), chains_).effectiveSize();
  };
  return {.rhat = std::max(bulk.rhat(), spread.rhat()),
          .essBulk = bulk.effectiveSize(),
          .essTail = std::min(quantileEss(0.05), quantileEss(0.95))};
}

SampledSummary Diagnostician::summarize(std::span<const float> draws, double level) const {
  const SortedDraws sorted(draws);
  const Summary summary = sorted.summary(level);
  const SampledSummary bulk = screen(sorted);
  // In units of the sd, so that squares neither overflow nor vanish in single precision.
  const double perSd = summary.sd > 0 ? 1 / summary.sd : 0;
  std::vector<float> scaled(draws.size());
  std::ranges::transform(draws, scaled.begin(),
                         [&](float draw) { return static_cast<float>((draw - summary.mean) * perSd); });
  const double meanEss = SplitChains(std::move(scaled), chains_).effectiveSize();
  return {.mean = summary.mean,
          .sd = summary.sd,
          .median = summary.median,
          .lower = summary.lower,
          .upper = summary.upper,
          .mcse = summary.sd / std::sqrt(meanEss),
          .rhat = bulk.rhat,
          .essBulk = bulk.essBulk,
          .essTail = bulk.essTail};
}

Matrix Diagnostician::rankCounts(std::span<const float> draws, int bins) const {
  const SortedDraws sorted(draws);
  const int length = count_ / chains_;
  Matrix counts = Matrix::zeros(bins, chains_);
  // Tied draws, such as a coefficient's exact zeros, are spread evenly over the ranks that they share.
  for (int first = 0; first < count_;) {
    std::vector<double> shares(chains_);
    int end = first;
    do {
      ++shares[sorted.places[end] / length];
    } while (++end < count_ && sorted.values[end] == sorted.values[first]);
    for (int rank = first; rank < end; ++rank) {
      const auto bin = static_cast<int>(std::int64_t{rank} * bins / count_);
      for (int chain = 0; chain < chains_; ++chain) counts(bin, chain) += shares[chain] / (end - first);
    }
    first = end;
  }
  return counts;
}

}  // namespace farrier
