#include "regression/findings/set_finder.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"

namespace farrier {
namespace {

constexpr double leastPurity = 0.5;
constexpr std::size_t largestSet = 200;
/// Seeds are tried from the likeliest down, so after this many have come to nothing the rest will too.
constexpr int mostFailures = 30;

int countOfEither(const DrawSet& a, const DrawSet& b) {
  int count = 0;
  for (std::size_t word = 0; word < a.size(); ++word) count += std::popcount(a[word] | b[word]);
  return count;
}

class SetFinder {
 public:
  SetFinder(const SetEvidence& evidence, double level)
      : evidence_(evidence), level_(level), columns_(static_cast<int>(evidence.signals.size())) {
    for (int j = 0; j < columns_; ++j) chances_.push_back(coverage({j}));
  }

  std::vector<CredibleSet> findAll() {
    std::vector<CredibleSet> sets;
    int failures = 0;
    for (const int seed : largestFirst(chances_, columns_)) {
      if (chances_[seed] == 0) continue;
      std::vector<int> members = grow(seed);
      if (coverage(members) >= level_) prune(members);
      if (coverage(members) >= level_ && evidence_.hasOneSign(members)) {
        sets.push_back(describe(members));
        for (const int j : members) chances_[j] = 0;
      } else if (++failures == mostFailures) {
        break;
      }
    }
    return sets;
  }

 private:
  DrawSet covered(const std::vector<int>& members) const {
    DrawSet any = noDraws(evidence_.draws);
    for (const int j : members) addDraws(any, evidence_.signals[j]);
    return any;
  }
  double coverage(const std::vector<int>& members) const {
    return static_cast<double>(countOf(covered(members))) / evidence_.draws;
  }

  std::vector<int> grow(int seed) const {
    std::vector<int> members{seed};
    std::vector<int> candidates = indicesUpTo(columns_);
    while (coverage(members) < level_ && members.size() < largestSet) {
      std::erase_if(candidates, [&](int j) {
        return chances_[j] == 0 || j == members.back() ||
               std::abs(evidence_.correlation(j, members.back())) < leastPurity;
      });
      if (countOfEither(covered(members), covered(candidates)) < level_ * evidence_.draws) break;
      const DrawSet any = covered(members);
      std::vector<double> reach;
      for (const int j : candidates) reach.push_back(countOfEither(any, evidence_.signals[j]));
      if (reach.empty()) break;
      members.push_back(candidates[largestFirst(reach, 1)[0]]);
    }
    return members;
  }

  /// Later members may have made an earlier one needless. The seed stays.
  void prune(std::vector<int>& members) const {
    for (auto k = std::ssize(members) - 2; k > 0; --k) {
      std::vector<int> others = members;
      others.erase(others.begin() + k);
      if (coverage(others) >= level_) members = std::move(others);
    }
  }

  CredibleSet describe(const std::vector<int>& members) const {
    CredibleSet set{.coverage = coverage(members)};
    for (const int k : largestFirst(selectEntries(chances_, members), static_cast<int>(members.size()))) {
      const int j = members[k];
      for (const int other : set.columns)
        set.purity = std::min(set.purity, std::abs(evidence_.correlation(j, other)));
      set.columns.push_back(j);
      set.probabilities.push_back(chances_[j]);
    }
    return set;
  }

  const SetEvidence& evidence_;
  double level_;
  int columns_;
  /// A column's becomes 0 once it is in a set.
  std::vector<double> chances_;
};

}  // namespace

void addDraws(DrawSet& set, const DrawSet& more) {
  for (std::size_t word = 0; word < set.size(); ++word) set[word] |= more[word];
}

int countOf(const DrawSet& set) { return countOfEither(set, set); }

bool hasOneSign(const std::vector<double>& draws, double level) {
  const auto above = std::ranges::count_if(draws, [](double value) { return value > 0; });
  const auto below = std::ranges::count_if(draws, [](double value) { return value < 0; });
  return static_cast<double>(std::max(above, below)) >= level * static_cast<double>(draws.size());
}

std::vector<CredibleSet> findCredibleSets(const SetEvidence& evidence, double level) {
  return SetFinder(evidence, level).findAll();
}

}  // namespace farrier
