#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>

#include "numerics/scalar.hpp"

namespace farrier {

/// The second pass takes out the rounding of the first, which matters when the values share a large offset.
inline double average(std::span<const double> values) {
  const double count = static_cast<double>(values.size());
  const double first = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double excess = 0;
  for (const double value : values) excess += value - first;
  return first + excess / count;
}

/// With n - 1 as the divisor.
inline double sampleVariance(std::span<const double> values) {
  const double mean = average(values);
  double sum = 0;
  for (const double value : values) sum += square(value - mean);
  return sum / static_cast<double>(values.size() - 1);
}

/// True if the values differ by rounding at most, as 0.1 + 0.2 does from 0.3, or by so little that the
/// squares of their differences would underflow.
inline bool isConstant(std::span<const double> values) {
  const auto [least, most] = std::ranges::minmax(values);
  return most - least <= std::max(8 * std::numeric_limits<double>::epsilon() * std::abs(most), 1e-140);
}

}  // namespace farrier
