#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace farrier {

/// Interpolates between neighbours, as R does by default. A probability beyond 0 or 1 gives that end.
double quantileOfSorted(const auto& sorted, double probability) {
  const double place = std::clamp(probability, 0.0, 1.0) * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  return std::lerp(double{sorted[below]}, double{sorted[std::min(below + 1, sorted.size() - 1)]},
                   place - static_cast<double>(below));
}

/// The middle value, or the average of the middle two.
inline double medianOf(std::vector<double> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::nth_element(values.begin(), middle, values.end());
  return values.size() % 2 == 1 ? *middle : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

}  // namespace farrier
