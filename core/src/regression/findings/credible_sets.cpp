#include "regression/findings/credible_sets.hpp"

#include <bit>
#include <cstdint>

#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

/// In the standard errors that a column would have alone. Near copies may share one effect, which a higher
/// cut would miss.
constexpr double leastSignal = 0.5;
constexpr double leastPurity = 0.5;
constexpr std::size_t largestSet = 200;
/// Seeds are tried from the likeliest down, so after this many have come to nothing the rest will too.
constexpr int mostFailures = 30;

/// A bit for each draw.
using DrawSet = std::vector<std::uint64_t>;

int countOfEither(const DrawSet& a, const DrawSet& b) {
  int count = 0;
  for (std::size_t word = 0; word < a.size(); ++word) count += std::popcount(a[word] | b[word]);
  return count;
}

class SetFinder {
 public:
  explicit SetFinder(const RegressionPosterior& posterior)
      : posterior_(posterior),
        context_(posterior.context),
        draws_(posterior.draws.count()),
        none_((draws_ + 63) / 64),
        signals_(context_.x.columns, none_) {
    markSignals();
    for (int j = 0; j < context_.x.columns; ++j) {
      chances_.push_back(coverage({j}));
      norms_.push_back(std::sqrt(cross(j, j)));
    }
  }

  std::vector<CredibleSet> findAll() {
    std::vector<CredibleSet> sets;
    int failures = 0;
    for (const int seed : largestFirst(chances_, context_.x.columns)) {
      if (chances_[seed] == 0) continue;
      std::vector<int> members = grow(seed);
      if (coverage(members) >= context_.settings.level) prune(members);
      if (coverage(members) >= context_.settings.level && hasOneSign(members)) {
        sets.push_back(describe(members));
        for (const int j : members) chances_[j] = 0;
      } else if (++failures == mostFailures) {
        break;
      }
    }
    return sets;
  }

 private:
  /// The standard errors come from the curvature at the posterior mean.
  void markSignals() {
    const Outcome& outcome = context_.outcome;
    const std::vector<double> eta = posterior_.meanLinearPredictor();
    std::vector<double> score(eta.size());
    std::vector<double> curvature(eta.size());
    posterior_.family().likelihood(outcome)->expand(eta, posterior_.meanOwn(), score, curvature);
    const std::vector<double> sigma = posterior_.sigma().all();
    for (int entry = 0; entry < posterior_.entries(); ++entry) {
      const auto [predictor, j] = std::div(entry, context_.x.columns);
      if (posterior_.placeOf(entry) < 0 ||
          std::ranges::count(context_.settings.unpenalized, context_.names[j]) > 0)
        continue;
      const Values column = columnOf(context_.x, j);
      const double root =
          std::sqrt(dot(column, column, Values(curvature).subspan(predictor * column.size())));
      const Series beta = posterior_.draws.series(posterior_.placeOf(entry), context_.outcomeScale * root);
      for (int s = 0; s < draws_; ++s) {
        if (std::abs(beta.inUnits(beta.values[s])) > leastSignal * sigma[s])
          signals_[j][s / 64] |= 1ULL << (s % 64);
      }
    }
  }

  double cross(int j, int k) const {
    const std::vector<double>& weights = context_.outcome.weights;
    const Values a = columnOf(context_.x, j);
    return weights.empty() ? dot(a, columnOf(context_.x, k)) : dot(a, columnOf(context_.x, k), weights);
  }
  double correlation(int j, int k) const { return cross(j, k) / (norms_[j] * norms_[k]); }

  DrawSet covered(const std::vector<int>& members) const {
    DrawSet any = none_;
    for (const int j : members) {
      for (std::size_t word = 0; word < any.size(); ++word) any[word] |= signals_[j][word];
    }
    return any;
  }
  double coverage(const std::vector<int>& members) const {
    return static_cast<double>(countOfEither(covered(members), none_)) / draws_;
  }

  std::vector<int> grow(int seed) const {
    std::vector<int> members{seed};
    std::vector<int> candidates = indicesUpTo(context_.x.columns);
    while (coverage(members) < context_.settings.level && members.size() < largestSet) {
      std::erase_if(candidates, [&](int j) {
        return chances_[j] == 0 || j == members.back() ||
               std::abs(correlation(j, members.back())) < leastPurity;
      });
      if (countOfEither(covered(members), covered(candidates)) < context_.settings.level * draws_) break;
      const DrawSet any = covered(members);
      std::vector<double> reach;
      for (const int j : candidates) reach.push_back(countOfEither(any, signals_[j]));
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
      if (coverage(others) >= context_.settings.level) members = std::move(others);
    }
  }

  /// Where the prior shrinks little, correlated columns with no effect take large values that cancel. A
  /// signal moves them one way, in some linear predictor.
  bool hasOneSign(const std::vector<int>& members) const {
    for (int predictor = 0; predictor < posterior_.predictors(); ++predictor) {
      std::vector<double> sum(draws_);
      for (const int j : members) {
        addScaled(posterior_.draws.series(posterior_.placeOf(predictor * context_.x.columns + j)).all(),
                  cross(j, members[0]), sum);
      }
      const auto above =
          static_cast<double>(std::ranges::count_if(sum, [](double value) { return value > 0; }));
      const auto below =
          static_cast<double>(std::ranges::count_if(sum, [](double value) { return value < 0; }));
      if (std::max(above, below) >= context_.settings.level * draws_) return true;
    }
    return false;
  }

  CredibleSet describe(const std::vector<int>& members) const {
    CredibleSet set{.coverage = coverage(members)};
    for (const int k : largestFirst(selectEntries(chances_, members), static_cast<int>(members.size()))) {
      const int j = members[k];
      for (const int other : set.columns) set.purity = std::min(set.purity, std::abs(correlation(j, other)));
      set.columns.push_back(j);
      set.names.push_back(context_.names[j]);
      set.probabilities.push_back(chances_[j]);
    }
    return set;
  }

  const RegressionPosterior& posterior_;
  const RegressionContext& context_;
  int draws_;
  DrawSet none_;
  std::vector<DrawSet> signals_;
  /// A column's becomes 0 once it is in a set.
  std::vector<double> chances_;
  std::vector<double> norms_;
};

}  // namespace

std::vector<CredibleSet> credibleSetsOf(const RegressionPosterior& posterior) {
  return SetFinder(posterior).findAll();
}

}  // namespace farrier
