#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>

#include "numerics/scalar.hpp"

namespace farrier {

/// The second pass takes out the rounding of the first, which matters when the values share a large offset.
/// No weights means that all are 1.
inline double average(std::span<const double> values, std::span<const double> weights = {}) {
  const double count = weights.empty() ? static_cast<double>(values.size())
                                       : std::accumulate(weights.begin(), weights.end(), 0.0);
  const auto meanBeyond = [&](double origin) {
    double sum = 0;
    for (std::size_t i = 0; i < values.size(); ++i)
      sum += (weights.empty() ? 1 : weights[i]) * (values[i] - origin);
    return sum / count;
  };
  const double first = meanBeyond(0);
  return first + meanBeyond(first);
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
