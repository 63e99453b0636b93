#include "families/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "families/outcome.hpp"
#include "numerics/moments.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/slices.hpp"

namespace farrier {
namespace {

bool areManyCounts(std::span<const double> y) { return y.size() >= 20 && std::ranges::all_of(y, isCount); }

double skewness(std::span<const double> y) {
  const double centre = average(y);
  const double sd = std::sqrt(sampleVariance(y));
  double sum = 0;
  for (const double value : y) sum += std::pow((value - centre) / sd, 3);
  return sum / static_cast<double>(y.size());
}

}  // namespace

bool looksLikeClasses(std::span<const double> y) {
  return areManyCounts(y) && std::set(y.begin(), y.end()).size() <= 7;
}

bool looksLikeCounts(std::span<const double> y) {
  return areManyCounts(y) && std::ranges::min(y) <= 1 + medianOf(copyOf(y)) / 20 && skewness(y) >= 0.75;
}

}  // namespace farrier
