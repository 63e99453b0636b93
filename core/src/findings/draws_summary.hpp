#pragma once

#include <algorithm>
#include <vector>

#include "numerics/moments.hpp"
#include "numerics/quantiles.hpp"

namespace farrier::findings {

inline Summary summaryOfDraws(std::vector<double> draws, double level) {
  std::ranges::sort(draws);
  return {average(draws), std::sqrt(sampleVariance(draws)), quantileOfSorted(draws, 0.5),
          quantileOfSorted(draws, (1 - level) / 2), quantileOfSorted(draws, (1 + level) / 2)};
}

}  // namespace farrier::findings
