#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "numerics/moments.hpp"

namespace farrier::findings {

/// The change in a predictor for which its effect is quoted.
struct UnitStep {
  double size = 1;
  /// It has only two values, `lowest` and one step more.
  bool isBetweenTwo = false;
  double lowest = 0;
};

/// One unit, unless that is absurd beside the predictor's spread. It is then the power of ten just below its
/// sd.
inline UnitStep stepOf(std::vector<double> values) {
  std::erase_if(values, [](double value) { return std::isnan(value); });
  if (values.size() < 2 || isConstant(values)) return {};
  const double least = std::ranges::min(values);
  const double most = std::ranges::max(values);
  if (std::ranges::all_of(values, [&](double value) { return value == least || value == most; }))
    return {most - least, true, least};
  const double sd = std::sqrt(sampleVariance(values));
  const bool areWhole = std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
  return {(sd >= 0.5 || areWhole) && sd < 30 ? 1 : std::pow(10, std::floor(std::log10(sd)))};
}

}  // namespace farrier::findings
