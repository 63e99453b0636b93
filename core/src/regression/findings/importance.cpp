#include "regression/findings/importance.hpp"

#include <numeric>
#include <vector>

#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"

namespace farrier {
namespace {

/// What is reported where a few draws hold all the weight, and no tail can be fitted.
constexpr double hopelessShape = 10;

struct ParetoTail {
  double shape;
  double scale;
};

/// The estimate of Zhang and Stephens (2009): a posterior mean of theta = -shape / scale over a grid, with
/// the shape profiled out. `excesses` fall from first to last.
ParetoTail fitTail(const std::vector<double>& excesses, double quartile) {
  const auto count = static_cast<double>(excesses.size());
  const auto shapeAt = [&](double theta) {
    double sum = 0;
    for (const double excess : excesses) sum += std::log1p(-theta * excess);
    return sum / count;
  };
  const int points = 30 + static_cast<int>(std::sqrt(count));
  double logTotal = -infinity;
  double mean = 0;
  for (int point = 0; point < points; ++point) {
    const double theta = 1 / excesses[0] + (1 - std::sqrt(points / (point + 0.5))) / (3 * quartile);
    const double shape = shapeAt(theta);
    const double profile = count * (std::log(-theta / shape) - shape - 1);
    if (!std::isfinite(profile)) continue;
    logTotal = logSum(logTotal, profile);
    mean += (theta - mean) * std::exp(profile - logTotal);
  }
  const double shape = shapeAt(mean);
  // Ten imagined draws pull a short tail's shape towards 0.5.
  return {(count * shape + 5) / (count + 10), -shape / mean};
}

double smoothTail(std::span<double> weights) {
  const auto draws = static_cast<double>(weights.size());
  const int length = static_cast<int>(std::min(draws / 5, 3 * std::sqrt(draws)));
  if (length < 5) return hopelessShape;
  const std::vector<int> order = largestFirst(weights, length + 1);
  const double cutoff = weights[order[length]];
  std::vector<double> excesses(length);
  for (int k = 0; k < length; ++k) excesses[k] = weights[order[k]] - cutoff;
  const double quartile = excesses[length - (length + 2) / 4];
  // Either the weights are level, or all but a few have underflowed.
  if (quartile < 1e-100) return cutoff > 0.1 ? 0 : hopelessShape;
  const auto [shape, scale] = fitTail(excesses, quartile);
  if (!(shape < hopelessShape && scale > 0)) return hopelessShape;
  for (int k = 0; k < length; ++k)
    weights[order[k]] =
        std::min(cutoff + scale * std::expm1(-shape * std::log((k + 0.5) / length)) / shape, 1.0);
  return shape;
}

}  // namespace

double smoothWeights(std::span<double> ratios) {
  const double largest = std::ranges::max(ratios);
  for (double& ratio : ratios) ratio = std::exp(ratio - largest);
  const double shape = smoothTail(ratios);
  const double total = std::accumulate(ratios.begin(), ratios.end(), 0.0);
  for (double& weight : ratios) weight /= total;
  return shape;
}

}  // namespace farrier
