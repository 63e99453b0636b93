#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace farrier::screening {

struct Level {
  double value;
  int count;
};

inline bool isWhole(double value) { return value == std::round(value); }

/// The distinct finite values, in ascending order.
inline std::vector<Level> tally(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::erase_if(sorted, [](double value) { return !std::isfinite(value); });
  std::sort(sorted.begin(), sorted.end());
  std::vector<Level> levels;
  for (const double value : sorted) {
    if (levels.empty() || levels.back().value != value) levels.push_back({value, 0});
    ++levels.back().count;
  }
  return levels;
}

inline int countOf(std::span<const Level> levels) {
  int count = 0;
  for (const Level& level : levels) count += level.count;
  return count;
}

}  // namespace farrier::screening
