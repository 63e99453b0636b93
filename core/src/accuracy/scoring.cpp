#include "accuracy/scoring.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "farrier/error.hpp"
#include "numerics/moments.hpp"

namespace farrier {
namespace {

/// So that one confident mistake costs at most 34.5 and not infinity.
constexpr double leastProbability = 1e-15;

}  // namespace

Linearized rootMeanSquaredError(std::span<const double> y, std::span<const double> predicted) {
  const double count = static_cast<double>(y.size());
  Linearized result;
  for (int i = 0; i < y.size(); ++i) result.value = std::hypot(result.value, y[i] - predicted[i]);
  result.value /= std::sqrt(count);
  for (int i = 0; i < y.size(); ++i) {
    const double relative = result.value > 0 ? (y[i] - predicted[i]) / result.value : 0;
    result.influence.push_back(result.value * (square(relative) - 1) / 2);
  }
  return result;
}

Linearized rSquared(std::span<const double> y, std::span<const double> predicted) {
  const Linearized error = rootMeanSquaredError(y, predicted);
  const Linearized spread = rootMeanSquaredError(y, std::vector<double>(y.size(), average(y)));
  const double ratio = error.value / spread.value;
  Linearized result{1 - square(ratio)};
  for (int i = 0; i < y.size(); ++i) {
    result.influence.push_back(-2 * ratio * (error.influence[i] - ratio * spread.influence[i]) /
                               spread.value);
  }
  return result;
}

Linearized logLoss(std::span<const double> y, std::span<const double> probability) {
  Linearized result;
  for (int i = 0; i < y.size(); ++i) {
    result.influence.push_back(
        -std::log(std::max(y[i] == 1 ? probability[i] : 1 - probability[i], leastProbability)));
  }
  result.value = average(result.influence);
  for (double& loss : result.influence) loss -= result.value;
  return result;
}

Linearized operator-(Linearized a, const Linearized& b) {
  a.value -= b.value;
  for (int i = 0; i < a.influence.size(); ++i) a.influence[i] -= b.influence[i];
  return a;
}

Score toScore(const Linearized& statistic) {
  const double count = static_cast<double>(statistic.influence.size());
  double norm = 0;
  for (const double part : statistic.influence) norm = std::hypot(norm, part);
  if (!std::isfinite(statistic.value + norm)) {
    throw Error("invalid-data",
                "The held-out errors are too large to score. Look for a value of x that is far from all the "
                "others in its column.");
  }
  return {statistic.value, norm / std::sqrt(count * (count - 1))};
}

Score areaUnderCurve(std::span<const double> y, std::span<const double> probability) {
  std::array<std::vector<double>, 2> classes;
  for (int i = 0; i < y.size(); ++i) classes[y[i] == 1].push_back(probability[i]);
  for (std::vector<double>& values : classes) std::sort(values.begin(), values.end());
  // For each row, the share of the other class that lies below it.
  std::array<std::vector<double>, 2> placements;
  double variance = 0;
  for (const int label : {0, 1}) {
    const std::vector<double>& other = classes[1 - label];
    for (const double value : classes[label]) {
      const auto ties = std::ranges::equal_range(other, value);
      const double below =
          static_cast<double>(ties.begin() - other.begin()) + static_cast<double>(ties.size()) / 2;
      placements[label].push_back(below / static_cast<double>(other.size()));
    }
    variance += sampleVariance(placements[label]) / static_cast<double>(placements[label].size());
  }
  return {average(placements[1]), std::sqrt(variance)};
}

}  // namespace farrier
