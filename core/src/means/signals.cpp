#include "means/signals.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "numerics/scalar.hpp"

namespace farrier::means {
namespace {

/// Half of all standard normal values are smaller than this.
constexpr double medianSize = 0.6745;

/// Below the accuracy of a false sign rate, shrinkage decides.
std::vector<int> surestFirst(std::vector<int> rows, const MeansFit& fit, const std::vector<double>& doubt) {
  std::vector<std::tuple<double, double, int>> keyed;
  keyed.reserve(rows.size());
  for (const int row : rows) keyed.emplace_back(std::max(doubt[row], 1e-6), fit.shrinkage[row], row);
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, rows.begin(), [](const auto& key) { return std::get<int>(key); });
  return rows;
}

/// Each row's two-sided p-value for lying at the centre.
class NullTest {
 public:
  NullTest(const MeansFit& fit, const MarginalModel& model) : data_(model.data()), center_(fit.center) {
    if (const std::optional<double> direct = data_.directSigma()) {
      sigma_ = *direct;
      if (!data_.knownSigma()) df_ = data_.size() * (data_.replicates() - 1.0);
      return;
    }
    // A prior can take noise for signal. The median distance cannot, and is worth 37% of the rows.
    sigma_ = std::max(fit.sigma.median, model.typicalDistance() / medianSize);
    df_ = 0.37 * data_.size();
  }

  double operator()(int row) const {
    double size = std::abs(data_.averages()[row] - center_) / (sigma_ * data_.relativeNoise(row));
    // Wallace's (1959) normal equivalent of a t statistic.
    if (df_ < infinity) size = (8 * df_ + 1) / (8 * df_ + 3) * std::sqrt(df_ * std::log1p(size * size / df_));
    return std::erfc(size / std::numbers::sqrt2);
  }

 private:
  const Observations& data_;
  double center_;
  double sigma_ = 1;
  double df_ = infinity;
};

// Under a continuous prior no mean is ever exactly at the centre, so the posterior cannot count the rows that
// are. Benjamini and Hochberg's rule holds whatever the prior. Storey's estimate of the share of nulls wins
// back its margin; that is kept above one half, where wrong signs would start to use the margin up.
std::vector<int> discoveries(const NullTest& pValueOf, int rows, double rate) {
  constexpr double leastNullShare = 0.5;
  std::vector<std::pair<double, int>> candidates;
  double large = 1;
  for (int row = 0; row < rows; ++row) {
    const double p = pValueOf(row);
    if (p > 0.5) ++large;
    if (p <= rate / leastNullShare) candidates.emplace_back(p, row);
  }
  const double nulls = std::clamp<double>(2 * large, leastNullShare * rows, rows);
  // No list is longer than this, so the rest need not be sorted.
  const double cut = rate * static_cast<double>(candidates.size()) / nulls;
  std::erase_if(candidates, [&](const auto& candidate) { return candidate.first > cut; });
  std::ranges::sort(candidates);
  while (!candidates.empty() &&
         candidates.back().first > rate * static_cast<double>(candidates.size()) / nulls)
    candidates.pop_back();
  std::vector<int> found;
  for (const auto& [p, row] : candidates) found.push_back(row);
  return found;
}

}  // namespace

std::vector<int> listSignals(const MeansFit& fit, const MarginalModel& model) {
  const int rows = model.data().size();
  if (fit.settings.signalRule == SignalRule::falseSignRate)
    return surestFirst(discoveries(NullTest(fit, model), rows, fit.settings.falseSignRate), fit, fit.lfsr);
  std::vector<int> unshrunk;
  for (int row = 0; row < rows; ++row) {
    if (fit.shrinkage[row] < 0.5) unshrunk.push_back(row);
  }
  return surestFirst(std::move(unshrunk), fit, fit.shrinkage);
}

}  // namespace farrier::means
