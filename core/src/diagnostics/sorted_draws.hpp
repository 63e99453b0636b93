#pragma once

#include <span>
#include <vector>

#include "farrier/types.hpp"
#include "numerics/quantiles.hpp"

namespace farrier {

/// One parameter's draws in increasing order, with the place that each came from.
struct SortedDraws {
  explicit SortedDraws(std::span<const float> draws);

  double quantile(double probability) const { return quantileOfSorted(values, probability); }
  Summary summary(double level) const;

  std::vector<float> values;
  std::vector<int> places;
};

}  // namespace farrier
