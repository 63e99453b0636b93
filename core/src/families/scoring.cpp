#include "families/scoring.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "farrier/error.hpp"
#include "numerics/moments.hpp"

namespace farrier {
namespace {

/// So that one confident mistake costs at most 34.5 and not infinity.
constexpr double leastProbability = 1e-15;

std::vector<double> weightsOrOnes(std::span<const double> weights, std::size_t rows) {
  return weights.empty() ? std::vector<double>(rows, 1) : std::vector(weights.begin(), weights.end());
}

double sumOf(std::span<const double> values) { return std::accumulate(values.begin(), values.end(), 0.0); }

}  // namespace

Linearized meanLoss(std::span<const double> losses, std::span<const double> weights) {
  Linearized result{average(losses, weights), {}, weightsOrOnes(weights, losses.size())};
  for (const double loss : losses) result.influence.push_back(loss - result.value);
  return result;
}

Linearized rootMeanSquaredError(std::span<const double> y, std::span<const double> predicted,
                                std::span<const double> weights) {
  Linearized result{.weights = weightsOrOnes(weights, y.size())};
  for (int i = 0; i < y.size(); ++i)
    result.value = std::hypot(result.value, std::sqrt(result.weights[i]) * (y[i] - predicted[i]));
  result.value /= std::sqrt(sumOf(result.weights));
  for (int i = 0; i < y.size(); ++i) {
    const double relative = result.value > 0 ? (y[i] - predicted[i]) / result.value : 0;
    result.influence.push_back(result.value * (square(relative) - 1) / 2);
  }
  return result;
}

Linearized rSquared(std::span<const double> y, std::span<const double> predicted,
                    std::span<const double> weights) {
  const Linearized error = rootMeanSquaredError(y, predicted, weights);
  const Linearized spread =
      rootMeanSquaredError(y, std::vector<double>(y.size(), average(y, weights)), weights);
  // Counts may all be the same, and differ only in their exposures.
  if (spread.value == 0) return meanLoss(std::vector<double>(y.size()), weights);
  const double ratio = error.value / spread.value;
  Linearized result{1 - square(ratio), {}, error.weights};
  for (int i = 0; i < y.size(); ++i) {
    result.influence.push_back(-2 * ratio * (error.influence[i] - ratio * spread.influence[i]) /
                               spread.value);
  }
  return result;
}

Linearized logLoss(std::span<const double> y, std::span<const double> probability,
                   std::span<const double> weights) {
  std::vector<double> losses(y.size());
  for (int i = 0; i < y.size(); ++i)
    losses[i] = -std::log(std::max(y[i] == 1 ? probability[i] : 1 - probability[i], leastProbability));
  return meanLoss(losses, weights);
}

Linearized operator-(Linearized a, const Linearized& b) {
  a.value -= b.value;
  for (int i = 0; i < a.influence.size(); ++i) a.influence[i] -= b.influence[i];
  return a;
}

Score toScore(const Linearized& statistic) {
  const double count = sumOf(statistic.weights);
  double norm = 0;
  for (int i = 0; i < statistic.influence.size(); ++i)
    norm = std::hypot(norm, std::sqrt(statistic.weights[i]) * statistic.influence[i]);
  if (!std::isfinite(statistic.value + norm)) {
    throw Error("invalid-data",
                "The held-out errors are too large to score. Look for a value of x that is far from all the "
                "others in its column.");
  }
  return {statistic.value, norm / std::sqrt(count * (count - 1))};
}

Score areaUnderCurve(std::span<const double> y, std::span<const double> probability,
                     std::span<const double> weights) {
  // For each class, its rows' probabilities and weights in order, and the weight that comes before each.
  std::array<std::vector<std::pair<double, double>>, 2> classes;
  for (int i = 0; i < y.size(); ++i)
    classes[y[i] == 1].emplace_back(probability[i], weights.empty() ? 1 : weights[i]);
  std::array<std::vector<double>, 2> before{{{0}, {0}}};
  for (const int label : {0, 1}) {
    std::sort(classes[label].begin(), classes[label].end());
    for (const auto& row : classes[label]) before[label].push_back(before[label].back() + row.second);
  }
  Score area;
  for (const int label : {0, 1}) {
    // For each row, the share of the other class that lies below it.
    std::vector<double> placements;
    std::vector<double> counts;
    const auto& other = classes[1 - label];
    const std::vector<double>& below = before[1 - label];
    for (const auto& [value, weight] : classes[label]) {
      const auto ties = std::ranges::equal_range(other, value, {}, &std::pair<double, double>::first);
      placements.push_back((below[ties.begin() - other.begin()] + below[ties.end() - other.begin()]) /
                           (2 * below.back()));
      counts.push_back(weight);
    }
    const Linearized mean = meanLoss(placements, counts);
    area = {mean.value, std::hypot(area.se, before[label].back() > 1 ? toScore(mean).se : 0.5)};
  }
  return area;
}

}  // namespace farrier
